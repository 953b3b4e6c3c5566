"""The moves of the bank games."""

from dataclasses import dataclass
from typing import Annotated

from scorer.rules.fields import Amount, Seat, WordField
from scorer.rules.moves import Move, MoveType


@dataclass(frozen=True)
class PutUp(Move):
    type = "bank"

    amount: Amount


@dataclass(frozen=True)
class Stake(Move):
    type = "stake"

    seat: Seat
    amount: Amount
    on: Annotated[str | None, WordField("manque", "passe", optional=True)] = None

    def printed(self) -> str:
        return f"stake {self.amount}" + (f" on {self.on}" if self.on else "")


@dataclass(frozen=True)
class Banco(Move):
    type = "banco"

    seat: Seat


class Pass(Move):
    type = "pass"


ALL: tuple[MoveType, ...] = (PutUp, Stake, Banco, Pass)
