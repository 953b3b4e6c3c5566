"""Throws that were made before the call or the stake had been tapped."""

import secrets
from dataclasses import replace
from typing import TypedDict

from scorer.table.camera import Sighting

MOST = 32  # more than a round's throws


class WaitingPayload(TypedDict):
    id: int
    faces: list[int]


class Waiting:
    """They are held as sightings, since what they mean depends on the moves that come before them."""

    def __init__(self) -> None:
        self._sightings: dict[int, Sighting] = {}

    def __bool__(self) -> bool:
        return bool(self._sightings)

    def add(self, sighting: Sighting) -> None:
        if sighting.amends and self._sightings:
            _, amended = self._sightings.popitem()
            sighting = replace(sighting, side=amended.side)
        if len(self._sightings) < MOST:
            kind = sighting.kind if sighting.kind == "short" else "throw"
            self._sightings[secrets.randbits(52)] = replace(sighting, kind=kind, amends=False)

    def put_first(self, sighting: Sighting) -> None:
        later, self._sightings = self._sightings, {}
        self.add(sighting)
        self._sightings |= later

    def take_first(self) -> Sighting:
        return self._sightings.pop(next(iter(self._sightings)))

    def discard(self, throw_id: int | None) -> None:
        """None discards them all."""
        self._sightings = {each: held for each, held in self._sightings.items() if throw_id not in (None, each)}

    def describe(self) -> list[WaitingPayload]:
        return [{"id": each, "faces": [die.face for die in held.dice]} for each, held in self._sightings.items()]
