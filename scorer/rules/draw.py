"""Throwing one die each to see who starts."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypedDict


class DrawPayload(TypedDict):
    seats: list[int]
    faces: list[int]
    wins: Literal["lowest", "highest"]


@dataclass(frozen=True)
class Draw:
    seats: tuple[int, ...]
    lowest_wins: bool
    faces: tuple[int, ...] = ()

    @property
    def to_play(self) -> int:
        return self.seats[len(self.faces)]

    @property
    def decided(self) -> bool:
        """Asked after a throw: then to_play is the seat that starts."""
        return len(self.seats) == 1

    def throw(self, face: int) -> Self:
        faces = (*self.faces, face)
        if len(faces) < len(self.seats):
            return replace(self, faces=faces)
        winning = min(faces) if self.lowest_wins else max(faces)
        tied = tuple(seat for seat, thrown in zip(self.seats, faces, strict=True) if thrown == winning)
        return replace(self, seats=tied, faces=())

    def describe(self) -> DrawPayload:
        return {
            "seats": list(self.seats),
            "faces": list(self.faces),
            "wins": "lowest" if self.lowest_wins else "highest",
        }
