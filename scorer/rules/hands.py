"""The 56 hands of three dice, and orders in which they rank."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement

from scorer.errors import Json
from scorer.rules.moves import Faces

ALL_HANDS: tuple[Faces, ...] = tuple(combinations_with_replacement(range(6, 0, -1), 3))  # 666, 665 … 111
RUNS = "654 543 432 321"


@dataclass(frozen=True)
class Hand:
    faces: Faces
    kind: str
    worth: int | None
    rank: int  # 1 is the best, and hands that tie share a rank

    def describe(self) -> Json:
        return {
            "faces": list(self.faces),
            "digits": digits(self.faces),
            "kind": self.kind,
            "worth": self.worth,
            "rank": self.rank,
        }


@dataclass(frozen=True)
class Row:
    """A line of a game's table of hands. The earlier hand wins, unless they all tie."""

    kind: str
    worth: int | None
    hands: Iterable[Faces]
    tie: bool = False


class Order:
    """Built from rows, best first. A hand belongs to the first row that lists it."""

    def __init__(self, *rows: Row) -> None:
        self.hands: dict[Faces, Hand] = {}
        for row in rows:
            top = len(self.hands) + 1
            for faces in row.hands:
                rank = top if row.tie else len(self.hands) + 1
                self.hands.setdefault(faces, Hand(faces, row.kind, row.worth, rank))

    def __getitem__(self, faces: Iterable[int]) -> Hand:
        return self.hands[highest_first(faces)]


@dataclass(frozen=True)
class Judge:
    """Says which of two turns is the better."""

    order: Order
    reverse: bool = False
    quicker_zanzi_wins: bool = False

    def strength(self, hand: Hand, throws: int) -> tuple[int, int]:
        speed = -throws if self.quicker_zanzi_wins and hand.kind == "zanzi" else 0
        return (hand.rank if self.reverse else -hand.rank, speed)

    def is_top(self, hand: Hand) -> bool:
        return hand.rank == (len(ALL_HANDS) if self.reverse else 1)


def highest_first(faces: Iterable[int]) -> Faces:
    return tuple(sorted(faces, reverse=True))


def digits(faces: Iterable[int]) -> str:
    return "".join(map(str, highest_first(faces)))


def hands(written: str) -> list[Faces]:
    return [tuple(map(int, hand)) for hand in written.split()]
