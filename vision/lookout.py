"""Knows which dice lie at rest in the picture, and what they show."""

import statistics
from collections.abc import Callable

from vision.arrays import Picture
from vision.dice import Box
from vision.lying import Lying
from vision.motion import Motion
from vision.reader.faces import Look
from vision.reader.pyramid import Pyramid
from vision.reader.reader import SETTLED, Reader, is_a_die, judge
from vision.search import SWEEP, WIDEST, Search

REST = 0.095  # for how many seconds a die must lie unchanged: one frame at ten a second
MOST_LOOKS = 3
MOST_HIDDEN = 12


class Lookout:
    def __init__(self, reader: Reader, motion: Motion, on_the_track: Callable[[Box], bool], first: Picture) -> None:
        self._reader, self._motion = reader, motion
        looks = [look for look in reader.search(Pyramid(first), WIDEST) if on_the_track(look.box)]
        self.lying = [Lying(look, first, motion.latest, from_the_start=True) for look in looks]
        self.hidden: list[Lying] = []  # out of sight, but maybe only under a hand
        self._search = Search(reader, motion, on_the_track, self.lying)

    @property
    def up_to_date(self) -> bool:
        """Every die in view has been found and read."""
        return self._search.done and all(lying.die for lying in self.lying)

    def see(self, frame: Picture, wanting: bool) -> None:
        """`wanting`: the dice that the game needs are not all lying there, so a throw may be on its way."""
        pyramid = Pyramid(frame)
        self._follow(frame)
        self._look_for_the_hidden(pyramid)
        for lying in [lying for lying in self.lying if self._wants_reading(lying)]:
            self._read_again(lying, pyramid)
        for look in self._search.see(pyramid, self.lying, wanting):
            self.lying.append(Lying(look, frame, self._motion.latest))
        if self.hidden and self.up_to_date and not self._motion.hands.in_view():
            self.hidden = []

    def _follow(self, frame: Picture) -> None:
        latest = self._motion.latest
        for lying in [lying for lying in self.lying if not lying.is_there(frame, latest)]:
            self.lying.remove(lying)
            self._search.vacated(lying.box)
            lying.hidden_since = latest.time
            if lying.die:
                self.hidden = [lying, *self.hidden][:MOST_HIDDEN]
        for lying in self.lying:
            lying.note_creeping(latest)

    def _look_for_the_hidden(self, pyramid: Pyramid) -> None:
        latest = self._motion.latest
        for lying in [lying for lying in self.hidden if lying.is_back(pyramid.level(0), latest)]:
            if any(lying.box.same_place(other.box) for other in self.lying):
                continue
            self.hidden.remove(lying)
            # Two faces can look much the same against the felt, and a faint die like none beside a bright token.
            look = self._look(lying, pyramid)
            if is_a_die(look) and lying.agrees_with(look):
                lying.hidden_since, lying.still_since = None, latest.time
                self.lying.append(lying)

    def _wants_reading(self, lying: Lying) -> bool:
        now = self._motion.latest.time
        if lying.die is None:
            return now - lying.still_since >= REST
        # What covered it may have gone.
        return lying.die.covered and now - lying.read_at >= SWEEP and now - self._motion.calm >= lying.read_at

    def _read_again(self, lying: Lying, pyramid: Pyramid) -> None:
        look = self._look(lying, pyramid)
        lying.look = look if lying.die else lying.look.with_another(look)
        lying.read_at = self._motion.latest.time
        if not is_a_die(lying.look):
            self.lying.remove(lying)
            self._search.rule_out(lying)
            lying.hidden_since = lying.read_at
        elif lying.die or lying.look.confidence >= SETTLED or lying.look.times >= MOST_LOOKS:
            lying.look = self._reader.studied(pyramid, lying.look)
            lying.die = judge(lying.look, pyramid.frame)
            if sides := [other.box.side for other in self.lying if other.die and other.die.sure]:
                self._search.side = statistics.median(sides)

    def _look(self, lying: Lying, pyramid: Pyramid) -> Look:
        return self._reader.faces.look(pyramid, lying.box, lying.look.lead, mirrored=lying.look.times % 2 == 1)
