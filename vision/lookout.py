"""Knows which dice lie at rest in the picture, and runs the reader only when that may have changed."""

import statistics
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from vision.arrays import Picture
from vision.faces import Look
from vision.motion import Motion
from vision.pyramid import Pyramid
from vision.reader import SETTLED, Reader, is_a_die, judge
from vision.reading import Box, Die
from vision.spot import Spot
from vision.thumbnail import Thumbnail

REST = 0.095  # seconds for which a die must lie unchanged: one frame at ten a second
MOST_ANSWERS = 5  # a doubtful die is read again on later frames, up to this many times in all
# Seconds between searches: once all is still, while something moves, and while only faint things change.
EAGER, BUSY, IDLE = 0.09, 0.19, 0.35


class Lying(Spot):
    """A die, and all that the reader has said of it."""

    def __init__(self, look: Look, frame: Picture, thumbnail: Thumbnail, from_the_start: bool) -> None:
        super().__init__(look.box, frame, thumbnail)
        self.look, self.from_the_start, self.read_at = look, from_the_start, thumbnail.time
        self.die: Die | None = None  # until it has rested, and been read on a second frame


class Lookout:
    def __init__(self, reader: Reader, motion: Motion, on_the_track: Callable[[Box], bool]) -> None:
        self._reader, self._motion, self._on_the_track = reader, motion, on_the_track
        self.lying: list[Lying] = []
        self._duds: list[Spot] = []  # leads that were no dice
        self._side: float | None = None
        self._searched: Thumbnail | None = None
        self._searched_wide: Thumbnail | None = None
        self._explained: list[Box] = []  # where dice have lain since the last wide search
        self._owed = False  # a search, whatever the thumbnails say

    @property
    def up_to_date(self) -> bool:
        """Every die in view has been found and read."""
        searched = self._searched is not None and not self._owed and not self._changed(self._searched)
        return searched and all(lying.die for lying in self.lying)

    def see(self, frame: Picture, wanting: bool) -> None:
        """`wanting`: some of the dice in play are out of sight, so a throw may be on its way."""
        thumbnail, pyramid = self._motion.latest, Pyramid(frame)
        before = len(self.lying)
        self.lying = [lying for lying in self.lying if lying.is_there(frame, thumbnail)]
        self._owed |= len(self.lying) < before
        self._read_again(pyramid)
        if self._searched is None or self._is_lost(wanting):
            self._search(pyramid, None)
        elif self._is_due(self._searched, wanting):
            self._search(pyramid, self._side)

    def _changed(self, since: Thumbnail) -> bool:
        return np.count_nonzero(self._motion.latest.moved(since)) > 1

    def _is_due(self, searched: Thumbnail, wanting: bool) -> bool:
        latest, calm = self._motion.latest, self._motion.calm
        waited = latest.time - searched.time
        if waited < (EAGER if calm else BUSY) or (not wanting and calm < 0.1):
            return False
        if self._owed or self._changed(searched):
            return True
        return wanting and waited >= IDLE and calm < 2 * IDLE and np.count_nonzero(latest.differs(searched)) > 3

    def _is_lost(self, wanting: bool) -> bool:
        """Something has come to rest that is no die of the known size: the camera may have moved, or the dice changed."""
        latest, since = self._motion.latest, self._searched_wide
        if not wanting or since is None or self._motion.calm < IDLE or latest.time - since.time <= self._motion.calm:
            return False
        strange = latest.moved(since)
        for box in self._explained:
            strange[latest.window(box.square(2.2))] = False
        self._searched_wide, self._explained = latest, [lying.box for lying in self.lying]
        return np.count_nonzero(strange) > 3

    def _search(self, pyramid: Pyramid, side: float | None) -> None:
        frame, thumbnail, first = pyramid.level(0), self._motion.latest, self._searched is None
        self._searched, self._owed = thumbnail, False
        if side is None:
            self._searched_wide = thumbnail
            looks = [look for look in self._reader.search(pyramid) if self._on_the_track(look.box)]
        else:
            looks = self._follow_leads(pyramid, side)
        for look in looks:
            if not _taken(look.box, self.lying):
                self.lying.append(Lying(look, frame, thumbnail, first))
                self._explained = [*self._explained[-99:], look.box]

    def _follow_leads(self, pyramid: Pyramid, side: float) -> list[Look]:
        frame, thumbnail = pyramid.level(0), self._motion.latest
        self._duds = [dud for dud in self._duds if dud.is_there(frame, thumbnail)]
        leads = [
            lead
            for lead in self._reader.find(pyramid, side)
            if self._on_the_track(lead.box)
            and not _taken(lead.box, self.lying)
            and all(lead.box.overlap(dud.box) < 0.7 for dud in self._duds)
        ]
        still = [lead for lead in leads if not self._motion.moves(lead.box)]
        self._owed = len(still) < len(leads)
        looks = self._reader.confirm(pyramid, still)
        self._duds += [
            Spot(lead.box, frame, thumbnail)
            for lead in still
            if all(lead.box.overlap(look.box) < 0.3 for look in looks)
        ]
        return looks

    def _read_again(self, pyramid: Pyramid) -> None:
        now = self._motion.latest.time
        for lying in [lying for lying in self.lying if self._wants_reading(lying, now)]:
            mirrored = len(lying.look.answers) % 2 == 1
            [look] = self._reader.faces.look(pyramid, [lying.box], mirrored)
            afresh = lying.die and lying.die.covered
            lying.look = replace(look, lead=lying.look.lead) if afresh else lying.look.with_another(look)
            lying.read_at = now
            if not is_a_die(lying.look):
                self.lying.remove(lying)
                self._duds.append(lying)
                continue
            die = judge(lying.look, pyramid.frame)
            if lying.die or die.confidence >= SETTLED or len(lying.look.answers) >= MOST_ANSWERS - 2:
                lying.die = die
        if sides := [lying.die.box.side for lying in self.lying if lying.die and lying.die.sure]:
            self._side = self._motion.die_side = statistics.median(sides)

    def _wants_reading(self, lying: Lying, now: float) -> bool:
        if lying.die is None:
            return now - lying.still_since >= REST
        # What covered it may have gone.
        return lying.die.covered and now - lying.read_at >= BUSY and now - self._motion.calm >= lying.read_at


def _taken(box: Box, lying: list[Lying]) -> bool:
    return any(box.shared(other.box) > 0.62 * min(box.area, other.box.area) for other in lying)
