"""Orders in which hands rank, for any number of dice, and which of two turns is the better."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement

from scorer.rules.turn import Faces, Hand, highest_first

Strength = tuple[int, int]  # the greater wins


def every_hand(dice: int) -> tuple[Faces, ...]:
    """Read as numbers, downwards: 666, 665 … 111."""
    return tuple(combinations_with_replacement(range(6, 0, -1), dice))


def from_digits(written: str) -> list[Faces]:
    return [tuple(map(int, hand)) for hand in written.split()]


HANDS_OF_THREE = every_hand(3)
RUNS_OF_THREE = from_digits("654 543 432 321")


@dataclass(frozen=True)
class Tier:
    """A line of a game's table of hands. The earlier hand wins, unless they all tie."""

    kind: str
    worth: int | None
    hands: Iterable[Faces]
    tie: bool = False


def by_zanzi_count() -> list[tuple[int, list[Faces]]]:
    """Each count with its hands, highest first. An ace counts 100, a six 60, and the rest their pips."""
    counts = {hand: sum({1: 100, 6: 60}.get(face, face) for face in hand) for hand in HANDS_OF_THREE}
    highest = sorted(set(counts.values()), reverse=True)
    return [(count, [hand for hand in HANDS_OF_THREE if counts[hand] == count]) for count in highest]


class HandOrder:
    """Built from tiers, best first. A hand belongs to the first tier that lists it.

    Orders that say the same are equal, so the odds worked out for one serve every game that has those options.
    """

    def __init__(self, *tiers: Tier) -> None:
        self._by_faces: dict[Faces, Hand] = {}
        for tier in tiers:
            top = len(self._by_faces) + 1
            for faces in tier.hands:
                rank = top if tier.tie else len(self._by_faces) + 1
                self._by_faces.setdefault(faces, Hand(faces, tier.kind, tier.worth, rank))
        self.hands = tuple(self._by_faces.values())
        self.dice = len(self.hands[0].faces)
        self._hash = hash(self.hands)

    def __getitem__(self, faces: Iterable[int]) -> Hand:
        return self._by_faces[highest_first(faces)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandOrder) and self.hands == other.hands

    def __hash__(self) -> int:
        return self._hash


@dataclass(frozen=True)
class Comparison:
    order: HandOrder
    lowest_wins: bool = False
    quicker_zanzi_wins: bool = False

    def strength(self, hand: Hand, throws: int) -> Strength:
        speed = -throws if self.quicker_zanzi_wins and hand.kind == "zanzi" else 0
        return (hand.rank if self.lowest_wins else -hand.rank, speed)

    def is_top(self, hand: Hand) -> bool:
        return hand.rank == self.order.hands[-1 if self.lowest_wins else 0].rank
