"""Zanzibar as English rule books have it: everybody hands chips to the worst hand, and the first with none wins."""

from dataclasses import replace
from typing import Self

from scorer.games.rounds.family import Extreme, RoundsGame
from scorer.games.rounds.hands import Comparison, HandOrder, Tier, by_zanzi_count, from_digits
from scorer.rules.options import Number
from scorer.rules.result import Result, Transfer
from scorer.rules.wording import Wording

ORDER = HandOrder(
    Tier("zanzibar", 4, from_digits("654")),
    Tier("triple", 3, from_digits("111 222 333 444 555 666")),
    Tier("run", 2, from_digits("321")),
    *(Tier("plain", 1, hands, tie=True) for _, hands in by_zanzi_count()),
)


class ZanzibarChips(RoundsGame):
    id = "zanzibar-chips"
    unit = "chips"
    wording = RoundsGame.wording | Wording({"chips": "{best} against {worst}"})

    chips = Number(20)

    def starting_score(self) -> int:
        return self.chips

    def comparison(self) -> Comparison:
        return Comparison(ORDER)

    def at_stake(self) -> tuple[Extreme, ...]:
        return ("best", "worst")

    def pay(self) -> Self:
        best, worst = self.picked
        givers = (seat for seat in self.round_turns.seats if seat != worst.seat)
        transfers = tuple(Transfer(seat, worst.seat, min(best.hand.worth or 0, self.scores[seat])) for seat in givers)
        paid = self.settle(Result("chips", self.round, worst.seat, best, worst, self.rampos > 0, transfers=transfers))
        return replace(paid, leader=best.seat, finished=0 in paid.scores)

    def standing(self, seat: int) -> tuple[int, ...]:
        return (self.scores[seat],)
