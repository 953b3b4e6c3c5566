"""Something that a player did and the table may remember, once the game is over."""

from dataclasses import dataclass
from typing import TypedDict

from scorer.rules.turn import Faces, Hand, HandPayload


class MomentPayload(TypedDict):
    round: int
    seat: int
    faces: list[int]
    hand: HandPayload | None
    choice: str | None
    amount: int | None


@dataclass(frozen=True)
class Moment:
    merit: tuple[int, ...]  # the higher, the better the moment
    seat: int
    faces: Faces = ()
    hand: Hand | None = None  # where the faces make one
    choice: str | None = None
    amount: int | None = None  # what it added to the seat's score

    def describe(self, in_round: int) -> MomentPayload:
        return {
            "round": in_round,
            "seat": self.seat,
            "faces": list(self.faces),
            "hand": self.hand.describe() if self.hand else None,
            "choice": self.choice,
            "amount": self.amount,
        }
