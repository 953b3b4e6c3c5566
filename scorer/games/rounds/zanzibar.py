"""Zanzibar for points: the round's best hand scores, and a zanzi beats any sum."""

from dataclasses import replace
from typing import Self

from scorer.games.rounds.family import RoundsGame, RoundsStatePayload
from scorer.games.rounds.hands import HANDS_OF_THREE, Comparison, HandOrder, Tier
from scorer.rules.options import Number

ZANZIS = {1: 100, 6: 60, 5: 5, 4: 4, 3: 3, 2: 2}  # best first, with their points

ORDER = HandOrder(
    *(Tier("zanzi", points, [(face, face, face)]) for face, points in ZANZIS.items()),
    *(
        Tier("plain", total, [hand for hand in HANDS_OF_THREE if sum(hand) == total], tie=True)
        for total in range(17, 3, -1)
    ),
)


class ZanzibarStatePayload(RoundsStatePayload):
    target: int | None
    rounds: int | None


class Zanzibar(RoundsGame):
    id = "zanzibar"
    unit = "points"

    target = Number(200, most=10_000)
    rounds = Number[int | None](None)

    def comparison(self) -> Comparison:
        return Comparison(ORDER, quicker_zanzi_wins=True)

    def throws_a_rampo(self) -> int:
        return 3

    def pay(self) -> Self:
        won = self.win_round(self.picked[0].hand.worth or 0)
        return replace(
            won, finished=won.rounds_played == self.rounds if self.rounds else max(won.scores) >= self.target
        )

    def describe(self) -> ZanzibarStatePayload:
        return {**super().describe(), "target": None if self.rounds else self.target, "rounds": self.rounds}
