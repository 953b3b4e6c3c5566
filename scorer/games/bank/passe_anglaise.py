"""Passe anglaise: the banker wins on 7 or 11, loses on 2, 3 or 12, and must throw any other total again before a 7."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from scorer import limits
from scorer.errors import Illegal
from scorer.games.bank.family import BankGame, BankStatePayload
from scorer.games.bank.moves import Banco, Pass, PutUp, Stake
from scorer.rules.fields import Field
from scorer.rules.moves import Move, MoveType, Throw
from scorer.rules.wording import Wording

ABATTAGE = (7, 11)
BARAQUE = (2, 3, 12)


class PasseAnglaiseStatePayload(BankStatePayload):
    bank: int
    uncovered: int
    point: int | None
    banco: int | None


@dataclass(frozen=True, kw_only=True)
class PasseAnglaise(BankGame):
    id = "passe-anglaise"
    own_moves = (Throw, PutUp, Stake, Banco, Pass)
    lead_direction = -1  # to the right
    wording = BankGame.wording | Wording(
        {
            "abattage": "{total}, abattage",
            "baraque": "{total}, baraque",
            "point_made": "{total}, the point is made",
            "point_lost": "7 before the point",
        }
    )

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

    def moves_in_use(self) -> dict[MoveType, Mapping[str, Field]]:
        against_the_bank = {name: field for name, field in Stake.fields().items() if name != "on"}
        return super().moves_in_use() | {Stake: against_the_bank}

    def objection(self, kind: MoveType) -> Illegal | None:
        if self.point:
            return None if kind is Throw else Illegal("The coup is under way: the banker throws for the point.")
        if kind is PutUp and self.bank:
            return Illegal("The bank is already up.")
        if kind in (Stake, Banco) and not self.bank:
            return Illegal("The banker must first put up a sum.")
        if (kind is Banco and self.banco is not None) or (kind is Stake and self.covered == self.bank):
            return Illegal("The whole bank is already covered.")
        return None if kind is Pass and self.coups else super().objection(kind)

    def apply(self, move: Move) -> Self:
        match move:
            case Throw(faces):
                return self._throw(sum(faces))
            case PutUp(amount):
                return replace(self, bank=amount)
            case Stake():
                return self._stake(move)
            case Banco(seat):
                self.check_punter(seat)
                return replace(self, stakes=(Stake(seat, self.bank),), banco=seat)
            case _:
                return self.pass_bank()

    def _stake(self, move: Stake) -> Self:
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

    def same_stakes(self) -> list[Stake]:
        again = super().same_stakes()
        return again if sum(move.amount for move in again) <= self.bank else []

    def describe(self) -> PasseAnglaiseStatePayload:
        return {
            **super().describe(),
            "bank": self.bank,
            "uncovered": self.bank - self.covered,
            "point": None if self.finished else self.point,
            "banco": None if self.finished else self.banco,
        }
