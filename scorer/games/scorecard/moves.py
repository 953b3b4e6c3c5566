"""The move that ends a turn."""

from dataclasses import dataclass
from typing import Annotated

from scorer.games.scorecard.card import BOXES
from scorer.rules.fields import WordField
from scorer.rules.moves import Move, MoveType


@dataclass(frozen=True)
class Score(Move):
    type = "score"
    once_a_seat = True

    box: Annotated[str, WordField(*BOXES)]


ALL: tuple[MoveType, ...] = (Score,)
