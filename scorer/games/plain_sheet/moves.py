"""The move that writes on the sheet."""

from dataclasses import dataclass

from scorer.rules.fields import Seat, SignedAmount
from scorer.rules.moves import Move, MoveType


@dataclass(frozen=True)
class Points(Move):
    type = "points"

    seat: Seat
    amount: SignedAmount

    def printed(self) -> str:
        return f"{self.amount:+}"


ALL: tuple[MoveType, ...] = (Points,)
