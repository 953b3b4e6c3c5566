"""The moves of the games of rounds, besides Throw and Stand."""

from dataclasses import dataclass
from typing import Annotated

from scorer.rules.fields import WordField
from scorer.rules.moves import Move, MoveType


@dataclass(frozen=True)
class Call(Move):
    type = "call"

    call: Annotated[str, WordField("gros", "petits")]


ALL: tuple[MoveType, ...] = (Call,)
