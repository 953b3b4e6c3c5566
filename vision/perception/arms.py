"""Where the arms are, now and a moment ago. An arm is any hand, arm or cup."""

from collections.abc import Sequence

import numpy as np

from vision.arrays import Picture
from vision.dice import Box
from vision.perception.backdrop import Backdrop
from vision.perception.cups import REACH, Colours, colours_of, is_a_cup
from vision.perception.thumbnail import Thumbnail, area

RELEARN = 0.25  # the seconds of calm after which the table is learnt anew
COVERING = 0.35  # in areas of a die
SHORTEST_FINGERS, LONGEST_SHADOW = 2.3, 3.5  # in widths of a die


class Arms:
    def __init__(self, first: Thumbnail) -> None:
        self._latest = first
        self._last_moved = self._checked_at = first.time
        self._backdrop = self._former = Backdrop(first)
        self._dice: Sequence[Box] = ()
        self.hand: Colours | None = None  # the last arm that took a die away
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
        return area(self.mask) > 0

    def over(self, box: Box, then: Thumbnail | None = None) -> bool:
        thumbnail = then or self._latest
        return area(self._in(thumbnail)[thumbnail.window(box)]) > 0

    def is_bare_around(self, die: Box) -> bool:
        return self._backdrop.new_edges.is_bare_around(die)

    def colours_by(self, die: Box, then: Thumbnail, reach: float = REACH) -> Colours:
        window = then.window(die.square(reach))
        table = self._backdrop_of(then).picture(window)
        return colours_of(then.colour[window], self._in(then)[window], table, die.side * then.zoom)

    def cover(self, die: Box, then: Thumbnail) -> bool:
        """Unlike `over`, this takes no shadow or mere edge for one."""
        return self.colours_by(die, then, reach=1).area > COVERING

    def cup_over(self, die: Box, then: Thumbnail) -> bool:
        return self.hand is not None and is_a_cup(self.colours_by(die, then), self.hand)

    def fingers_on(self, die: Box, then: Thumbnail) -> bool:
        """Fingers of the table's own colour show only as edges, which reach further than the die's do now."""
        backdrop = self._backdrop_of(then)
        edges = backdrop.new_edges
        span = edges.span(then, die)
        return (
            span > SHORTEST_FINGERS
            and span > min(edges.span(self._latest, die) + 0.9, LONGEST_SHADOW)
            and bool(edges.joined_to_border(then, self._in(then), backdrop.die_side)[then.window(die)].any())
        )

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
