"""A turn of any number of dice: the hand that lies on the track, and what may be kept of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import TypedDict

Faces = tuple[int, ...]


class HandPayload(TypedDict):
    faces: list[int]
    digits: str
    kind: str
    worth: int | None
    rank: int
    scoring: list[int] | None


@dataclass(frozen=True)
class Hand:
    """In a game that does not rank hands, the faces are all there is to say."""

    faces: Faces  # highest first
    kind: str = "plain"
    worth: int | None = None
    rank: int = 1  # 1 is the best, and hands that tie share a rank
    scoring: Faces | None = None  # those that make its worth, in a game where some dice may count for nothing

    def describe(self) -> HandPayload:
        return {
            "faces": list(self.faces),
            "digits": digits(self.faces),
            "kind": self.kind,
            "worth": self.worth,
            "rank": self.rank,
            "scoring": None if self.scoring is None else list(self.scoring),
        }


class TurnPayload(TypedDict):
    seat: int
    hand: HandPayload
    throws: int


@dataclass(frozen=True)
class Turn:
    seat: int
    hand: Hand
    throws: int

    def describe(self) -> TurnPayload:
        return {"seat": self.seat, "hand": self.hand.describe(), "throws": self.throws}


def highest_first(faces: Iterable[int]) -> Faces:
    return tuple(sorted(faces, reverse=True))


def digits(faces: Iterable[int]) -> str:
    return "".join(map(str, highest_first(faces)))


def keeps(faces: Faces, size: int) -> list[Faces]:
    """The different ways to keep so many of these dice, highest first."""
    return sorted(set(combinations(highest_first(faces), size)), reverse=True)


@cache
def every_keep(faces: Faces) -> list[Faces]:
    """All that leave a die to throw, the largest first."""
    return [keep for size in reversed(range(len(faces))) for keep in keeps(faces, size)]
