"""Zanzi, the older count: an ace is 100 and a six is 60, and the leader may call for the lowest hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from scorer.errors import Illegal
from scorer.games.rounds.hands import Comparison, HandOrder, Tier, by_zanzi_count
from scorer.games.rounds.moves import Call
from scorer.games.rounds.set_rounds import SetRoundsGame, SetRoundsStatePayload
from scorer.games.rounds.zanzibar import ZANZIS
from scorer.rules.fields import Field
from scorer.rules.moves import Move, MoveType, Stand, Throw
from scorer.rules.options import Switch

ORDER = HandOrder(
    *(Tier("zanzi", None, [(face, face, face)]) for face in ZANZIS),
    *(Tier("plain", count, hands, tie=True) for count, hands in by_zanzi_count()),
)
BY_CALL: dict[str | None, Comparison] = {"gros": Comparison(ORDER), "petits": Comparison(ORDER, lowest_wins=True)}


@dataclass(frozen=True, kw_only=True)
class Zanzi(SetRoundsGame):
    id = "zanzi"
    own_moves = (Throw, Stand, Call)

    calls = Switch()

    call: str | None = None

    @property
    def call_due(self) -> bool:
        return self.calls and self.call is None and bool(self.round_turns.done)

    def comparison(self) -> Comparison:
        return BY_CALL[self.call or "gros"]

    def comparisons_by_call(self) -> Mapping[str | None, Comparison]:
        return BY_CALL if self.calls and self.call is None else super().comparisons_by_call()

    def moves_in_use(self) -> dict[MoveType, Mapping[str, Field]]:
        return {kind: fields for kind, fields in super().moves_in_use().items() if self.calls or kind is not Call}

    def new_round(self) -> Self:
        return replace(super().new_round(), call=None)

    def thrower(self) -> int:
        return self.leader if self.call_due else super().thrower()

    def objection(self, kind: MoveType) -> Illegal | None:
        if self.call_due:
            return None if kind is Call else Illegal("The leader must first call gros or petits.")
        return Illegal("No call is due now.") if kind is Call else super().objection(kind)

    def apply(self, move: Move) -> Self:
        return replace(self, call=move.call) if isinstance(move, Call) else super().apply(move)

    def describe(self) -> SetRoundsStatePayload:
        return {**super().describe(), "call": None if self.finished else self.call}
