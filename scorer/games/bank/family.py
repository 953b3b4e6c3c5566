"""What the bank games share: stakes, their settlement, and the bank's way round the table."""

from dataclasses import dataclass, replace
from typing import Self, TypedDict

from scorer import limits
from scorer.errors import Illegal, Json
from scorer.games.bank.moves import Banco, Pass, Stake
from scorer.rules.moves import MoveType, Throw
from scorer.rules.options import Number
from scorer.rules.result import Result, Transfer
from scorer.rules.state import State, StatePayload
from scorer.rules.wording import Wording


class StakePayload(TypedDict):
    seat: int
    amount: int
    on: str | None


class BankStatePayload(StatePayload):
    banker: int | None
    stakes: list[StakePayload]
    may_stake: list[int]
    handovers_left: int
    same_stakes: list[Json]  # moves, ready to be played


@dataclass(frozen=True, kw_only=True)
class BankGame(State):
    """The leader is the banker."""

    unit = "counters"
    wording = State.wording | Wording({"pass": "{seat} passes the bank"}, next_leader="The bank goes to {seat}")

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

    def round_has_begun(self) -> bool:
        return bool(self.stakes)

    def objection(self, kind: MoveType) -> Illegal | None:
        if kind is Throw and not self.stakes:
            return Illegal("Nothing is staked yet, so the banker cannot throw.")
        if kind is Pass and self.stakes:
            return Illegal("The bank cannot be passed now that stakes are down.")
        return None

    def check_punter(self, seat: int) -> None:
        if seat == self.leader:
            raise Illegal("The banker does not stake.")
        if seat in self.arriving:
            raise Illegal("Whoever has just sat down stakes from the next coup.")

    def staking(self, move: Stake) -> Self:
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
        return replace(moved, leader=banker, result=replace(self.result, next_leader=banker))

    def without(self, seat: int) -> Self:
        return self.hand_over() if seat == self.leader else self.new_round()

    @property
    def handovers_left(self) -> int:
        return self.laps * len(self.seats) - self.handovers

    @property
    def punters(self) -> list[int]:
        return [seat for seat in self.in_the_round if seat != self.leader]

    def same_stakes(self) -> list[Stake]:
        """The last coup's stakes again, from those who can still place them."""
        if self.stakes or not self.allows(Stake):
            return []
        return [stake for stake in self.last_stakes if stake.seat in self.punters and stake.amount <= limits.AMOUNT]

    def describe(self) -> BankStatePayload:
        stakes = () if self.finished else self.stakes
        return {
            **super().describe(),
            "banker": None if self.draw else self.leader,
            "stakes": [{"seat": stake.seat, "amount": stake.amount, "on": stake.on} for stake in stakes],
            "may_stake": self.punters if self.allows(Stake) or self.allows(Banco) else [],
            "handovers_left": self.handovers_left,
            "same_stakes": [move.describe() for move in self.same_stakes()],
        }
