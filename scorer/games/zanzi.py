"""Zanzi, the older count: an ace is 100 and a six is 60, and the leader may call for the lowest hand."""

from dataclasses import dataclass, replace
from typing import Self

from scorer.errors import Illegal, Json
from scorer.games.zanzibar import ZANZIS
from scorer.rules.hands import ALL_HANDS, Judge, Order, Row
from scorer.rules.moves import Call, Move, MoveType
from scorer.rules.options import Number, Switch
from scorer.rules.three_dice import ThreeDice

_COUNTS = {hand: sum({1: 100, 6: 60}.get(face, face) for face in hand) for hand in ALL_HANDS}

ORDER = Order(
    *(Row("zanzi", None, [(face, face, face)]) for face in ZANZIS),
    *(
        Row("plain", count, [hand for hand in ALL_HANDS if _COUNTS[hand] == count], tie=True)
        for count in sorted(set(_COUNTS.values()), reverse=True)
    ),
)
JUDGES: dict[str | None, Judge] = {"gros": Judge(ORDER), "petits": Judge(ORDER, reverse=True)}


@dataclass(frozen=True, kw_only=True)
class Zanzi(ThreeDice):
    id = "zanzi"
    unit = "rounds"
    own_moves = ("throw", "stand", "call")
    orders = (({}, ORDER),)

    rounds = Number(10)
    calls = Switch()

    call: Call | None = None

    @property
    def call_due(self) -> bool:
        return self.calls and self.call is None and bool(self.turns.done)

    def judge(self) -> Judge:
        return JUDGES[self.call or "gros"]

    def possible_judges(self) -> dict[str | None, Judge]:
        return JUDGES if self.calls and self.call is None else super().possible_judges()

    def new_round(self) -> Self:
        return replace(super().new_round(), call=None)

    def thrower(self) -> int:
        return self.leader if self.call_due else super().thrower()

    def objection(self, kind: MoveType) -> Illegal | None:
        if self.call_due:
            return None if kind == "call" else Illegal("The leader must first call gros or petits.")
        return Illegal("No call is due now.") if kind == "call" else super().objection(kind)

    def apply(self, move: Move) -> Self:
        return replace(self, call=move.call) if move.type == "call" else super().apply(move)

    def pay(self) -> Self:
        won = self.win_round(1)
        return replace(won, finished=won.rounds_played == self.rounds)

    def describe(self) -> Json:
        return super().describe() | {"call": None if self.finished else self.call, "rounds": self.rounds}
