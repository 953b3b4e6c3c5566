"""Jeu du sept: stake on under seven or over seven. Seven itself is the banker's."""

from typing import Self

from scorer.errors import Illegal, Json
from scorer.rules.bank import BankGame
from scorer.rules.moves import Move
from scorer.rules.options import Number


class Sept(BankGame):
    id = "sept"
    own_moves = ("throw", "stake", "pass")

    bank_throws = Number(3)

    def apply(self, move: Move) -> Self:
        if move.type == "pass":
            return self.pass_bank()
        if move.type == "throw":
            return self._throw(sum(move.faces))
        if move.on is None:
            raise Illegal('A stake must be "on" manque or passe.')
        return self.staking(move)

    def _throw(self, total: int) -> Self:
        side = "seven" if total == 7 else "manque" if total < 7 else "passe"
        settled = self.settle_coup(side, total, winning=tuple(stake for stake in self.stakes if stake.on == side))
        return settled.hand_over() if settled.coups == self.bank_throws else settled

    def describe(self) -> Json:
        return super().describe() | {"throws_left": 0 if self.finished else self.bank_throws - self.coups}
