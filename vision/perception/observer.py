"""Turns each frame of one unbroken stretch of footage into an observation."""

from collections.abc import Sequence
from dataclasses import replace

from vision.arrays import Picture
from vision.dice import Die
from vision.observation import Arrival, HiddenDie, Observation, ObservedDie
from vision.perception.arms_by_dice import ArmsByDice
from vision.perception.dice_at_rest import DiceAtRest
from vision.perception.earlier_view import is_unchanged
from vision.perception.felt import Felt
from vision.perception.motion import Motion
from vision.perception.resting_die import RestingDie
from vision.perception.track import Track
from vision.reader.reader import Reader

LONG_CALM, IN_A_CALM = 0.39, 0.15  # in seconds: after the one, frames are looked at no more often than the other
PLAINLY_THROWN = 0.9


class Observer:
    def __init__(self, reader: Reader, first: Picture, now: float, outline: Sequence[tuple[float, float]] = ()) -> None:
        self._size, self._started_at = (first.shape[1], first.shape[0]), now
        self._track = Track(self._size, outline)
        self._motion = Motion(self._track.cut(first), now, reader.arrival)
        self._dice = DiceAtRest(reader, self._motion, self._track.holds, self._track.cut(first))
        self._arms, self._felt = ArmsByDice(self._motion), Felt()
        self._earlier, self._is_steady = self._motion.latest, False
        self._observed: dict[int, ObservedDie] = {}
        self.latest = Observation(now, self._size, first=True)

    def see(self, frame: Picture, now: float, more_wanted: bool) -> Observation:
        """`more_wanted`: dice are expected to turn up, so it is worth searching while things move, and harder."""
        since = now - self._motion.latest.time
        if self._is_steady and since < IN_A_CALM:
            self.latest = replace(self.latest, time=now, calm_for=self._motion.calm + since)
        else:
            before, self.latest = self.latest, self._observe(frame, now, more_wanted)
            # A camera that pans counts as calm, but its dice have to be followed at every frame.
            self._is_steady = self._motion.calm >= LONG_CALM and self._dice.all_read and self.latest.dice == before.dice
        return self.latest

    def _observe(self, frame: Picture, now: float, more_wanted: bool) -> Observation:
        cutting = self._track.cut(frame)
        self._motion.see(cutting, now, [die.box for die in self._dice.in_view])
        self._dice.see(cutting, more_wanted)
        read = [die for die in self._dice.in_view if die.reading]
        observed = {die.id: self._observed.get(die.id) or self._on_arrival(die) for die in read}
        self._arms.see(
            read, self._dice.hidden, set_down={id for id, die in observed.items() if die.arrival.rolled < 0.5}
        )
        self._observed = {die.id: self._as_it_is_now(die, observed[die.id]) for die in read}
        return Observation(
            time=now,
            size=self._size,
            dice=tuple(self._observed.values()),
            hidden=tuple(HiddenDie(die.id, self._arms.by(die) == "over") for die in self._dice.hidden),
            calm_for=self._motion.calm,
            clear=self._arms.clear,
            all_read=self._dice.all_read,
        )

    def remember_view(self) -> None:
        """From now on, a die is `unchanged` if its place looked the same in the latest frame."""
        self._earlier = self._motion.latest

    def _on_arrival(self, die: RestingDie) -> ObservedDie:
        """These facts are costly, so they are worked out once."""
        assert die.reading
        arrived_at, arrival = (die.still_since, Arrival(0, 0)) if die.came_back else self._motion.arrival(die.box)
        off_the_track = self._felt.lacks(die.box, self._motion.arms.table, self._motion.latest)
        if arrival.thrown >= PLAINLY_THROWN:
            self._felt.rolled_to(die.box)
        return ObservedDie(
            id=die.id,
            reading=self._in_the_frame(die.reading),
            box=self._track.in_the_frame(die.box),
            first_box=self._track.in_the_frame(die.first_box),
            colour=die.colour,
            arrived_at=arrived_at,
            still_since=die.still_since,
            arrival=arrival,
            with_no_arm=not die.came_back
            and arrival.thrown < PLAINLY_THROWN
            and not self._motion.had_an_arm(arrived_at),
            side=self._motion.sides.busiest(self._motion.latest.time),
            sleeve=self._arms.sleeve,
            on_bare_table=self._motion.arms.is_bare_around(die.box),
            off_the_track=off_the_track,
            from_the_start=die.found_at == self._started_at,
            unchanged=is_unchanged(die.reading, self._earlier, self._motion.latest),
            looks_like=self._dice.resembled_by(die),
        )

    def _as_it_is_now(self, die: RestingDie, before: ObservedDie) -> ObservedDie:
        assert die.reading
        box, arm, held = self._track.in_the_frame(die.box), self._arms.by(die), self._arms.held(die)
        was = before.box, before.arm, before.held, before.still_since
        if (box, arm, held, die.still_since) == was and die.read_at < self._motion.latest.time:
            return before
        reading = self._in_the_frame(die.reading)
        return replace(before, reading=reading, box=box, still_since=die.still_since, arm=arm, held=held)

    def _in_the_frame(self, reading: Die) -> Die:
        return replace(reading, box=self._track.in_the_frame(reading.box))
