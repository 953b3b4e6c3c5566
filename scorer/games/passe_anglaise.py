"""Passe anglaise: the banker wins on 7 or 11, loses on 2, 3 or 12, and must throw any other total again before a 7."""

from dataclasses import dataclass, replace
from typing import Self

from scorer import limits
from scorer.errors import Illegal, Json
from scorer.rules.bank import BankGame, Stake
from scorer.rules.moves import Move, MoveType

ABATTAGE = (7, 11)
BARAQUE = (2, 3, 12)


@dataclass(frozen=True, kw_only=True)
class PasseAnglaise(BankGame):
    id = "passe-anglaise"
    own_moves = ("throw", "bank", "stake", "banco", "pass")
    lead_direction = -1  # to the right

    bank: int = 0
    banco: int | None = None
    point: int | None = None

    @property
    def covered(self) -> int:
        return sum(stake.amount for stake in self.stakes)

    def round_phase(self) -> str:
        return "point" if self.point else "stakes" if self.bank else "bank"

    def new_round(self) -> Self:
        return replace(super().new_round(), banco=None, point=None)

    def hand_over(self) -> Self:
        return replace(super().hand_over(), bank=0)

    def objection(self, kind: MoveType) -> Illegal | None:
        if self.point:
            return None if kind == "throw" else Illegal("The coup is under way: the banker throws for the point.")
        if kind == "bank" and self.bank:
            return Illegal("The bank is already up.")
        if kind in ("stake", "banco") and not self.bank:
            return Illegal("The banker must first put up a sum.")
        if (kind == "banco" and self.banco is not None) or (kind == "stake" and self.covered == self.bank):
            return Illegal("The whole bank is already covered.")
        return None if kind == "pass" and self.coups else super().objection(kind)

    def apply(self, move: Move) -> Self:
        match move.type:
            case "bank":
                return replace(self, bank=move.amount)
            case "stake":
                return self._stake(move)
            case "banco":
                self.check_punter(move.seat)
                return replace(self, stakes=(Stake(move.seat, self.bank),), banco=move.seat)
            case "pass":
                return self.pass_bank()
            case _:
                return self._throw(sum(move.faces))

    def _stake(self, move: Move) -> Self:
        if move.on:
            raise Illegal('In this game a stake is against the bank, not "on" a side.')
        staked = self.staking(move)
        if staked.covered > self.bank:
            raise Illegal("That is more than the bank: at most {most} can be staked.", most=self.bank - self.covered)
        return staked

    def _throw(self, total: int) -> Self:
        if self.point is None:
            if total in ABATTAGE:
                return self._win("abattage", total)
            return self._lose("baraque", total) if total in BARAQUE else replace(self, point=total)
        if total == self.point:
            return self._win("point_made", total)
        return self._lose("point_lost", total) if total == 7 else self

    def _win(self, kind: str, total: int) -> Self:
        return replace(self.settle_coup(kind, total, winning=()), bank=min(self.bank + self.covered, limits.AMOUNT))

    def _lose(self, kind: str, total: int) -> Self:
        lost = replace(self.settle_coup(kind, total, winning=self.stakes), bank=0)
        return lost if kind == "baraque" and not self.coups else lost.hand_over()

    def same_stakes(self) -> list[Move]:
        again = super().same_stakes()
        return again if sum(move.amount for move in again) <= self.bank else []

    def describe(self) -> Json:
        coup = {"bank": self.bank, "uncovered": self.bank - self.covered, "point": self.point, "banco": self.banco}
        return super().describe() | coup | ({"point": None, "banco": None} if self.finished else {})
