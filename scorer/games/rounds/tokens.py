"""What the two 421 games share: the charge empties the pot, then the décharge moves tokens between seats."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from scorer.errors import Illegal
from scorer.games.rounds.family import Extreme, RoundsGame, RoundsStatePayload
from scorer.games.rounds.moves import Give
from scorer.rules.moves import Move, MoveType, Stand, Throw
from scorer.rules.options import Number
from scorer.rules.result import POT, Result, Transfer
from scorer.rules.turn import Faces
from scorer.rules.wording import Wording


class TokenStatePayload(RoundsStatePayload):
    pot: int


@dataclass(frozen=True, kw_only=True)
class TokenGame(RoundsGame):
    unit = "tokens"
    own_moves = (Throw, Stand, Give)
    wording = RoundsGame.wording | Wording(
        results={"charge": "{best} against {worst}", "decharge": "{best} against {worst}", "given": "A forfeit"},
        phases={"charge": "charge", "decharge": "décharge"},
    )

    tokens = Number(21)

    brought: int = 0  # by those who sat down in the décharge. They never were in the pot

    @abstractmethod
    def plays_to_one_loser(self) -> bool: ...

    def winner_leads(self) -> bool:
        return False

    def forfeits(self, pot: int) -> list[Transfer]:
        """What else is taken from the pot once a round of the charge is settled."""
        return []

    @property
    def pot(self) -> int:
        return self.tokens + self.brought - sum(self.scores)

    def round_phase(self) -> str:
        return "charge" if self.pot else "decharge"

    def at_stake(self) -> tuple[Extreme, ...]:
        return ("worst",) if self.pot else ("best", "worst")

    def objection(self, kind: MoveType) -> Illegal | None:
        if kind is Give and self.round_has_begun():
            return Illegal("Tokens can be given only before the first throw of a round.")
        return super().objection(kind)

    def apply(self, move: Move) -> Self:
        return self._give(move) if isinstance(move, Give) else super().apply(move)

    def _give(self, move: Give) -> Self:
        giver = POT if move.from_ == "pot" else move.from_
        if giver == move.to:
            raise Illegal("Nobody can give tokens to themselves.")
        if move.amount > self._held_by(giver):
            raise Illegal("That is more than there is to give: at most {held}.", held=self._held_by(giver))
        transfers = (Transfer(giver, move.to, move.amount),)
        result = Result("given", self.round, move.to, transfers=transfers)
        given = replace(self.announce(result), scores=self.paid(transfers))._going_out(self.leader)
        return given if given.finished else given.new_round()

    def pay(self) -> Self:
        worst = self.picked[-1]
        best = self.holding("best", (turn for turn in self.round_turns.done if turn != worst))[0]
        if not self.pot:
            best = self.picked[0]
        giver = POT if self.pot else best.seat
        amount = min(best.hand.worth or 0, self._held_by(giver))
        transfers = (Transfer(giver, worst.seat, amount), *(self.forfeits(self.pot - amount) if self.pot else ()))
        result = Result(self.round_phase(), self.round, worst.seat, best, worst, self.rampos > 0, transfers=transfers)
        return self.settle(result)._supplying_arrivals()._going_out(best.seat if self.winner_leads() else worst.seat)

    def with_seat(self, seat: int) -> Self:
        return self._supplying_arrivals()

    def _supplying_arrivals(self) -> Self:
        """Whoever came to the décharge with no token would win without a throw. They get as many as anyone has."""
        most, state = max(self.scores[seat] for seat in self.playing), self
        for seat in () if self.pot else self.arriving:
            if not self.scores[seat]:
                state = replace(state.scoring(seat, most), brought=state.brought + most)
        return state

    def _held_by(self, giver: int | None) -> int:
        return self.pot if giver is None else self.scores[giver]

    def _going_out(self, leader: int) -> Self:
        """Tokens have moved. If the pot is empty, those who hold none have won, or are safe."""
        clear = () if self.pot else tuple(seat for seat in self.playing if not self.scores[seat])
        if not (clear and self.plays_to_one_loser()):
            return replace(self, leader=leader, finished=bool(clear))
        assert self.result
        state = replace(self, out=(*self.out, clear), result=replace(self.result, out=clear))
        return replace(state, leader=state.clockwise_from(leader)[0], finished=len(state.playing) == 1)

    def named_hands(self) -> Mapping[Faces, str]:
        return {(4, 2, 1): "421", (2, 2, 1): "nenette"}

    @property
    def loser(self) -> int | None:
        return self.playing[0] if len(self.playing) == 1 else None

    def standing(self, seat: int) -> tuple[int, ...]:
        went_out = next((when for when, seats in enumerate(self.out) if seat in seats), len(self.out))
        return (went_out, self.scores[seat])

    def describe(self) -> TokenStatePayload:
        return {**super().describe(), "pot": self.pot}
