"""What the two bank games share: one banker throws two dice against the others' stakes, and the bank goes round."""

from dataclasses import dataclass, replace
from typing import Self

from scorer import limits
from scorer.errors import Illegal, Json
from scorer.rules.moves import Move, MoveType, Side
from scorer.rules.options import Number
from scorer.rules.result import Result, Transfer
from scorer.rules.state import State


@dataclass(frozen=True)
class Stake:
    seat: int
    amount: int
    on: Side | None = None


@dataclass(frozen=True, kw_only=True)
class BankGame(State):
    """The leader is the banker."""

    family = "bank"
    unit = "counters"

    laps = Number(1)

    stakes: tuple[Stake, ...] = ()
    last_stakes: tuple[Stake, ...] = ()
    coups: int = 0  # played by this banker
    handovers: int = 0

    def thrower(self) -> int:
        return self.leader

    def dice_in_play(self) -> int:
        return 2

    def round_phase(self) -> str:
        return "stakes"

    def new_round(self) -> Self:
        return replace(self, stakes=())

    def objection(self, kind: MoveType) -> Illegal | None:
        if kind == "throw" and not self.stakes:
            return Illegal("Nothing is staked yet, so the banker cannot throw.")
        if kind == "pass" and self.stakes:
            return Illegal("The bank cannot be passed now that stakes are down.")
        return None

    def check_punter(self, seat: int) -> None:
        if seat == self.leader:
            raise Illegal("The banker does not stake.")

    def staking(self, move: Move) -> Self:
        self.check_punter(move.seat)
        amounts = {(stake.seat, stake.on): stake.amount for stake in self.stakes}
        amounts[move.seat, move.on] = amounts.get((move.seat, move.on), 0) + move.amount
        return replace(self, stakes=tuple(Stake(seat, amount, on) for (seat, on), amount in amounts.items()))

    def settle_coup(self, kind: str, total: int, winning: tuple[Stake, ...]) -> Self:
        """The banker pays the winning stakes even money, and takes the others."""
        transfers = tuple(
            Transfer(self.leader, stake.seat, stake.amount)
            if stake in winning
            else Transfer(stake.seat, self.leader, stake.amount)
            for stake in self.stakes
        )
        settled = self.settle(Result(kind, self.round, self.leader, total=total, transfers=transfers))
        return replace(settled, last_stakes=self.stakes, coups=self.coups + 1).new_round()

    def pass_bank(self) -> Self:
        return self.announce(Result("pass", self.round, self.leader)).hand_over()

    def hand_over(self) -> Self:
        """Follows the result that caused it, and adds the new banker to that result."""
        assert self.result
        moved = replace(self.rotate_teams(self.leader), handovers=self.handovers + 1, coups=0).new_round()
        if not moved.handovers_left:
            return replace(moved, finished=True)
        banker = self.next_after(self.leader)
        return replace(moved, leader=banker, result=replace(self.result, next_banker=banker))

    def without(self, seat: int) -> Self:
        return self.hand_over() if seat == self.leader else self.new_round()

    @property
    def handovers_left(self) -> int:
        return self.laps * len(self.seats) - self.handovers

    @property
    def punters(self) -> list[int]:
        return [seat for seat in self.playing if seat != self.leader]

    def same_stakes(self) -> list[Move]:
        """The last coup's stakes again, from those who can still place them."""
        if self.stakes or not self.allows("stake"):
            return []
        again = [stake for stake in self.last_stakes if stake.seat in self.punters and stake.amount <= limits.AMOUNT]
        return [Move("stake", seat=stake.seat, amount=stake.amount, on=stake.on) for stake in again]

    def describe(self) -> Json:
        return super().describe() | {
            "banker": None if self.draw else self.leader,
            "stakes": [] if self.finished else [dict(vars(stake)) for stake in self.stakes],
            "may_stake": self.punters if self.allows("stake") or self.allows("banco") else [],
            "handovers_left": self.handovers_left,
            "same_stakes": [move.describe() for move in self.same_stakes()],
        }
