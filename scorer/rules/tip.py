"""What the coach tells the player whose turn it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypedDict

from scorer.rules.turn import Faces

# To beat the best hand so far; with none yet, to stay ahead of one rival; or to score at all with the next throw
Goal = Literal["beat", "lead", "score"]


class RiskPayload(TypedDict):
    dice: int
    chance: float


class TipPayload(TypedDict):
    goal: Goal
    chance: float
    keep: list[int] | None
    stand: bool
    choice: str | None
    risks: list[RiskPayload]


@dataclass(frozen=True)
class Tip:
    goal: Goal
    chance: Fraction  # of reaching the goal with best play
    keep: Faces | None = None  # None while there are no dice to keep
    stand: bool = False
    choice: str | None = None  # the word to choose, where the best play is a move of the family's own
    risks: Mapping[int, Fraction] = field(default_factory=dict)  # of losing the turn, by the number of dice thrown

    def describe(self) -> TipPayload:
        return {
            "goal": self.goal,
            "chance": float(self.chance),
            "keep": None if self.keep is None else list(self.keep),
            "stand": self.stand,
            "choice": self.choice,
            "risks": [{"dice": dice, "chance": float(chance)} for dice, chance in self.risks.items()],
        }
