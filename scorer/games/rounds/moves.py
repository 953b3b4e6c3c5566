"""The moves of the games of rounds, besides Throw and Stand."""

from dataclasses import dataclass
from typing import Annotated

from scorer.rules.fields import Amount, Seat, SeatOrPot, WordField
from scorer.rules.moves import Move, MoveType


@dataclass(frozen=True)
class Call(Move):
    type = "call"

    call: Annotated[str, WordField("gros", "petits")]


@dataclass(frozen=True)
class Give(Move):
    """A forfeit that the options do not cover."""

    type = "give"

    from_: SeatOrPot
    to: Seat
    amount: Amount

    def printed(self) -> str:
        return f"{'take' if self.from_ == 'pot' else 'give'} {self.amount}"


ALL: tuple[MoveType, ...] = (Call, Give)
