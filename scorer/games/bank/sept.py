"""Jeu du sept: stake on under seven or over seven. Seven itself is the banker's."""

from typing import Self

from scorer.errors import Illegal
from scorer.games.bank.family import BankGame, BankStatePayload
from scorer.games.bank.moves import Pass, Stake
from scorer.rules.moves import Move, Throw
from scorer.rules.options import Number
from scorer.rules.wording import Wording


class SeptStatePayload(BankStatePayload):
    throws_left: int


class Sept(BankGame):
    id = "sept"
    own_moves = (Throw, Stake, Pass)
    wording = BankGame.wording | Wording(
        {"seven": "Seven, for the bank", "manque": "{total}, manque", "passe": "{total}, passe"}
    )

    bank_throws = Number(3)

    def apply(self, move: Move) -> Self:
        match move:
            case Throw(faces):
                return self._throw(sum(faces))
            case Stake(on=None):
                raise Illegal('A stake must be "on" manque or passe.')
            case Stake():
                return self.staking(move)
            case _:
                return self.pass_bank()

    def _throw(self, total: int) -> Self:
        side = "seven" if total == 7 else "manque" if total < 7 else "passe"
        settled = self.settle_coup(side, total, winning=tuple(stake for stake in self.stakes if stake.on == side))
        return settled.hand_over() if settled.coups == self.bank_throws else settled

    def describe(self) -> SeptStatePayload:
        return {**super().describe(), "throws_left": 0 if self.finished else self.bank_throws - self.coups}
