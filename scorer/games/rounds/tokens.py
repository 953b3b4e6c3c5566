"""What the two 421 games share: the charge empties the pot, then the décharge moves tokens between seats."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from scorer.games.rounds.family import Extreme, RoundsGame, RoundsStatePayload
from scorer.rules.options import Number
from scorer.rules.result import POT, Result, Transfer
from scorer.rules.wording import Wording


class TokenStatePayload(RoundsStatePayload):
    pot: int


@dataclass(frozen=True, kw_only=True)
class TokenGame(RoundsGame):
    unit = "tokens"
    wording = RoundsGame.wording | Wording(
        results={"charge": "{best} against {worst}", "decharge": "{best} against {worst}"},
        phases={"charge": "charge", "decharge": "décharge"},
    )

    tokens = Number(21)

    @abstractmethod
    def plays_to_one_loser(self) -> bool: ...

    def forfeits(self, pot: int) -> list[Transfer]:
        """What else is taken from the pot once a round of the charge is settled."""
        return []

    @property
    def pot(self) -> int:
        return self.tokens - sum(self.scores)

    def round_phase(self) -> str:
        return "charge" if self.pot else "decharge"

    def at_stake(self) -> tuple[Extreme, ...]:
        return ("worst",) if self.pot else ("best", "worst")

    def pay(self) -> Self:
        worst = self.picked[-1]
        best = self.holding("best", (turn for turn in self.round_turns.done if turn != worst))[0]
        if not self.pot:
            best = self.picked[0]
        giver, available = (POT, self.pot) if self.pot else (best.seat, self.scores[best.seat])
        amount = min(best.hand.worth or 0, available)
        transfers = (Transfer(giver, worst.seat, amount), *(self.forfeits(self.pot - amount) if self.pot else ()))
        scores = self.paid(transfers)
        clear = tuple(seat for seat in self.playing if not scores[seat] and sum(scores) == self.tokens)
        out = clear if self.plays_to_one_loser() else ()
        result = Result(
            self.round_phase(), self.round, worst.seat, best, worst, self.rampos > 0, transfers=transfers, out=out
        )
        finished = len(self.playing) - len(out) == 1 if self.plays_to_one_loser() else bool(clear)
        return replace(
            self.settle(result), leader=worst.seat, out=(*self.out, out) if out else self.out, finished=finished
        )

    def standing(self, seat: int) -> tuple[int, ...]:
        went_out = next((when for when, seats in enumerate(self.out) if seat in seats), len(self.out))
        return (went_out, self.scores[seat])

    def describe(self) -> TokenStatePayload:
        return {**super().describe(), "pot": self.pot}
