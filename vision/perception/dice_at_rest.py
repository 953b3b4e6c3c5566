"""Knows which dice lie at rest in the picture, and what they show."""

import itertools
import statistics
from collections import deque
from collections.abc import Callable

from vision.arrays import Picture
from vision.dice import Box, may_be_the_same_face
from vision.perception.appearance import Appearance
from vision.perception.motion import Motion
from vision.perception.resting_die import RestingDie
from vision.perception.search import SWEEP, WIDEST, Search
from vision.reader.faces import Estimate
from vision.reader.judging import SETTLED, is_a_die, judge
from vision.reader.likeness import compared
from vision.reader.pyramid import Pyramid
from vision.reader.reader import Reader

REST = 0.095  # for how many seconds a die must lie unchanged: one frame at ten a second
IN_A_SHADOW = 2.5  # the seconds for which the thrower's hand may stay by a die, and make it hard to read
MOST_ESTIMATES = 3
MOST_HIDDEN = 12
MOST_GONE = 24
MOST_SURE = 12


class DiceAtRest:
    def __init__(self, reader: Reader, motion: Motion, on_the_track: Callable[[Box], bool], first: Picture) -> None:
        self._reader, self._motion, self._ids = reader, motion, itertools.count(1)
        self.in_view: list[RestingDie] = []
        self.hidden: list[RestingDie] = []  # out of sight, but maybe only under an arm
        self._gone = deque[tuple[int, Estimate, Appearance]](maxlen=MOST_GONE)
        self._sure = deque[Estimate](maxlen=MOST_SURE)  # which show what this table's dice look like
        self._add([found for found in reader.search(Pyramid(first), WIDEST) if on_the_track(found.box)], first)
        self._search = Search(reader, motion, on_the_track, self.in_view)

    @property
    def all_read(self) -> bool:
        return self._search.done and all(die.reading for die in self.in_view)

    def see(self, frame: Picture, more_wanted: bool) -> None:
        pyramid = Pyramid(frame)
        self._follow(frame)
        self._look_for_the_hidden(pyramid)
        for die in [die for die in self.in_view if self._wants_reading(die)]:
            self._read_again(die, pyramid)
        for die in filter(self._may_be_clearer, self.in_view):
            self._read_if_clearer(die, pyramid)
        self._add(self._search.see(pyramid, self.in_view, more_wanted), frame)
        if self.hidden and self.all_read and not self._motion.arms.in_view():
            self.hidden = []

    def resembled_by(self, die: RestingDie) -> tuple[int, ...]:
        """The ids of the dice that went lately, and showed this one's face turned the same way."""
        return tuple(
            id
            for id, estimate, appearance in self._gone
            if id != die.id and _agree(estimate, die.estimate) and die.appearance.resembles(appearance)
        )

    def _add(self, found: list[Estimate], frame: Picture) -> None:
        self.in_view += [RestingDie(next(self._ids), estimate, frame, self._motion.latest) for estimate in found]

    def _follow(self, frame: Picture) -> None:
        latest = self._motion.latest
        for die in [die for die in self.in_view if not die.appearance.is_there(frame, latest)]:
            self.in_view.remove(die)
            self._search.vacated(die.box)
            if die.reading:
                self.hidden = [die, *self.hidden][:MOST_HIDDEN]
                self._gone.append((die.id, die.estimate, die.appearance))
        for die in self.in_view:
            die.note_creeping(latest)

    def _look_for_the_hidden(self, pyramid: Pyramid) -> None:
        latest = self._motion.latest
        for die in [die for die in self.hidden if die.appearance.is_back(pyramid.level(0), latest)]:
            if any(die.box.same_place(other.box) for other in self.in_view):
                continue
            self.hidden.remove(die)
            if die.appearance.just_the_same or self._reads_as_before(die, pyramid):
                die.came_back, die.still_since = True, latest.time
                self.in_view.append(die)

    def _reads_as_before(self, die: RestingDie, pyramid: Pyramid) -> bool:
        """Two faces can look much the same against the felt, and a faint die like none beside a bright token."""
        estimate = self._reader.estimate_again(pyramid, die.box, die.estimate)
        return is_a_die(estimate) and _agree(die.estimate, estimate)

    def _wants_reading(self, die: RestingDie) -> bool:
        now = self._motion.latest.time
        if die.reading is None:
            return now - die.still_since >= REST
        return die.reading.covered and self._may_look_different(die)

    def _may_look_different(self, die: RestingDie) -> bool:
        """Something has moved since it was read, so what covered or shaded it may have gone."""
        now = self._motion.latest.time
        return now - die.read_at >= SWEEP and now - self._motion.calm >= die.read_at

    def _may_be_clearer(self, die: RestingDie) -> bool:
        is_fresh = self._motion.latest.time - die.still_since < IN_A_SHADOW
        return bool(die.reading and not die.reading.sure) and is_fresh and self._may_look_different(die)

    def _read_if_clearer(self, die: RestingDie, pyramid: Pyramid) -> None:
        die.read_at = self._motion.latest.time
        estimate = compared(self._reader.estimate_again(pyramid, die.box, die.estimate), self._others(die))
        if estimate.confidence >= SETTLED:
            reading = judge(estimate, pyramid.frame, self._reader.emblem)
            if reading.sure:
                die.estimate, die.reading = estimate, reading

    def _others(self, die: RestingDie) -> list[Estimate]:
        return [*self._sure, *(other.estimate for other in self.in_view if other is not die)]

    def _read_again(self, die: RestingDie, pyramid: Pyramid) -> None:
        estimate = self._reader.estimate_again(pyramid, die.box, die.estimate)
        die.estimate = compared(estimate if die.reading else die.estimate.with_another(estimate), self._others(die))
        die.read_at = self._motion.latest.time
        if not is_a_die(die.estimate):
            self.in_view.remove(die)
            self._search.rule_out(die.appearance)
        elif die.reading or die.estimate.confidence >= SETTLED or die.estimate.times >= MOST_ESTIMATES:
            die.estimate = self._reader.studied(pyramid, die.estimate)
            die.reading = judge(die.estimate, pyramid.frame, self._reader.emblem)
            if not die.reading.may_be_a_token:
                self._sure.append(die.estimate)
            if sides := [other.box.side for other in self.in_view if other.reading and other.reading.sure]:
                self._search.side = statistics.median(sides)


def _agree(one: Estimate, other: Estimate) -> bool:
    return may_be_the_same_face(one.chances, other.chances)
