"""Where the arms are, now and a moment ago. An arm is any hand, arm or cup."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.arrays import Floats, Picture
from vision.dice import Box
from vision.observation import Colour
from vision.perception.backdrop import Backdrop
from vision.perception.thumbnail import Thumbnail, area

RELEARN = 0.25  # the seconds of calm after which the table is learnt anew
SLEEVE = 10  # the thumbnail's pixels from its border, within which an arm's colour is taken
SHADE = 0.3  # for how much a difference in brightness counts beside one in tint, since light falls unevenly


class Arms:
    def __init__(self, first: Thumbnail) -> None:
        self._latest = first
        self._last_moved = self._checked_at = first.time
        self._backdrop = self._former = Backdrop(first)
        self._dice: Sequence[Box] = ()
        self._found: dict[float, Picture] = {}  # by the time of the frame, and only when asked for

    def see(self, latest: Thumbnail, dice: Sequence[Box], last_moved: float, relit: bool) -> None:
        """`relit`: a lamp has just been switched, and its shadows are no arms."""
        if dice and dice != self._dice:
            self._backdrop.die_side = min(die.side for die in dice) * latest.zoom
            self._backdrop.expect_dice(latest, dice)
        self._latest, self._dice, self._last_moved = latest, dice, last_moved
        if self._backdrop.learnt_at > last_moved:
            return
        if latest.time - last_moved >= RELEARN:
            if self.in_view() and self._checked_at < last_moved:
                # A calm's first frame may still show the end of a sway, which must not pass for an arm throughout.
                self._found[latest.time], self._checked_at = self._find(latest), latest.time
            arms = self._in(latest)
            if relit or not arms.any() or arms.mean() > 0.5:
                self._former = self._backdrop
                self._backdrop = Backdrop(latest, self._dice, self._former)
                self._found[latest.time] = np.zeros_like(arms)
                return
        if self._backdrop.absorb(latest, self._dice):
            self._found[latest.time] = self._find(latest)

    def forget(self, thumbnail: Thumbnail) -> None:
        self._found.pop(thumbnail.time, None)

    @property
    def mask(self) -> Picture:
        """Of the latest frame. It is the very same array for as long as nothing can have changed."""
        return self._in(self._latest)

    def in_view(self) -> bool:
        return self.were_in(self._latest)

    def were_in(self, thumbnail: Thumbnail) -> bool:
        return area(self._in(thumbnail)) > 0

    def over(self, box: Box) -> bool:
        return area(self.mask[self._latest.window(box)]) > 0

    @property
    def table(self) -> Floats:
        """As it looks with no arm over it."""
        return self._backdrop.table

    def is_bare_around(self, die: Box) -> bool:
        return self._backdrop.new_edges.is_bare_around(die)

    def sleeve(self, die: Box) -> Colour | None:
        """Of the arm that is over this die, where it comes into the picture."""
        arms = self.mask & self._backdrop.arms(self._latest, shadows=False)
        _, patches = cv2.connectedComponents(self.mask.view(np.uint8))
        own = arms & np.isin(patches, patches[self._latest.window(die)])
        own[SLEEVE:-SLEEVE, SLEEVE:-SLEEVE] = False
        if area(own) < 2 * SLEEVE:
            return None
        colour, table = np.median(self._latest.colour[own], axis=0), self._latest.colour[~self.mask].mean(axis=0)
        blue, green, red = np.log((colour + 12) / (table + 12)).tolist()  # off zero, where noise makes great ratios
        return round(blue - green, 3), round(red - green, 3), round(SHADE * (blue + green + red) / 3, 3)

    def around(self, dice: Sequence[Box]) -> list[float]:
        """For each die, how much of what surrounds it is arm rather than table, from 0 to 1."""
        arms = self._backdrop.arms(self._latest, shadows=False)
        no_die = np.ones(arms.shape, bool)
        for die in self._dice:
            no_die[self._latest.window(die)] = False
        windows = [self._latest.window(die.square(1.8)) for die in dice]
        return [float((arms & no_die)[window].sum() / max(no_die[window].sum(), 1)) for window in windows]

    def _in(self, thumbnail: Thumbnail) -> Picture:
        if thumbnail.time not in self._found:
            # Nothing moves in a calm, so one answer holds for all of it.
            same_calm = [time for time in self._found if self._last_moved < time < thumbnail.time]
            self._found[thumbnail.time] = self._found[max(same_calm)] if same_calm else self._find(thumbnail)
        return self._found[thumbnail.time]

    def _find(self, thumbnail: Thumbnail) -> Picture:
        return self._backdrop_of(thumbnail).arms(thumbnail, still=thumbnail.time > self._last_moved)

    def _backdrop_of(self, thumbnail: Thumbnail) -> Backdrop:
        """Against a later one, the places where dice were yet to land would look like an arm."""
        return self._backdrop if thumbnail.time >= self._backdrop.learnt_at else self._former
