"""Zanzibar for points: the round's best hand scores, and a zanzi beats any sum."""

from dataclasses import replace
from typing import Self

from scorer.errors import Json
from scorer.rules.hands import ALL_HANDS, Judge, Order, Row
from scorer.rules.options import Number
from scorer.rules.three_dice import ThreeDice

ZANZIS = {1: 100, 6: 60, 5: 5, 4: 4, 3: 3, 2: 2}  # best first, with their points

ORDER = Order(
    *(Row("zanzi", points, [(face, face, face)]) for face, points in ZANZIS.items()),
    *(Row("plain", total, [hand for hand in ALL_HANDS if sum(hand) == total], tie=True) for total in range(17, 3, -1)),
)


class Zanzibar(ThreeDice):
    id = "zanzibar"
    unit = "points"
    rampo_throws = 3
    orders = (({}, ORDER),)

    target = Number(200, most=10_000)
    rounds = Number[int | None](None)

    def judge(self) -> Judge:
        return Judge(ORDER, quicker_zanzi_wins=True)

    def pay(self) -> Self:
        won = self.win_round(self.picked[0].hand.worth or 0)
        return replace(
            won, finished=won.rounds_played == self.rounds if self.rounds else max(won.scores) >= self.target
        )

    def describe(self) -> Json:
        return super().describe() | {"target": None if self.rounds else self.target, "rounds": self.rounds}
