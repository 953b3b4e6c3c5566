"""What Zanzi and Poker dice share: the best hand takes the round, and so many rounds are played."""

from dataclasses import replace
from typing import Self

from scorer.games.rounds.family import RoundsGame, RoundsStatePayload
from scorer.rules.options import Number


class SetRoundsStatePayload(RoundsStatePayload):
    rounds: int


class SetRoundsGame(RoundsGame):
    unit = "rounds"

    rounds = Number(10)

    def pay(self) -> Self:
        won = self.win_round(1)
        return replace(won, finished=won.rounds_played == self.rounds)

    def describe(self) -> SetRoundsStatePayload:
        return {**super().describe(), "rounds": self.rounds}
