"""What the three-dice games share: rounds of turns, the cap and the rampo."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from scorer.errors import Illegal, Json
from scorer.rules.hands import Judge, Order
from scorer.rules.heat import Heat, Turn
from scorer.rules.moves import Move, MoveType
from scorer.rules.result import Result
from scorer.rules.state import State

Place = Literal["best", "worst"]
NOBODY = Heat()


@dataclass(frozen=True, kw_only=True)
class ThreeDice(State):
    family = "three_dice"
    own_moves: ClassVar[tuple[MoveType, ...]] = ("throw", "stand")
    capped: ClassVar[bool] = True
    rampo_throws: ClassVar[int] = 1
    orders: ClassVar[tuple[tuple[Json, Order], ...]]  # each with the options under which it holds

    turns: Heat = NOBODY  # the round's own
    rampo: Heat | None = None
    rampos: int = 0  # begun in this round
    picked: tuple[Turn, ...] = ()  # the round's turns that have taken the places at stake, so far

    @abstractmethod
    def judge(self) -> Judge: ...

    @abstractmethod
    def pay(self) -> Self:
        """Every place at stake has been picked: settle the round."""

    def at_stake(self) -> tuple[Place, ...]:
        """The places that need one seat each, in the order in which ties for them are played off."""
        return ("best",)

    def throws_a_turn(self) -> int:
        return 3

    def new_round(self) -> Self:
        turns = Heat(self.clockwise_from(self.leader), self.throws_a_turn(), self.capped)
        return replace(self, turns=turns, rampo=None, rampos=0, picked=())

    @property
    def heat(self) -> Heat:
        """What is being played now."""
        return NOBODY if self.finished or self.draw else self.rampo or self.turns

    def thrower(self) -> int:
        return self.heat.to_play

    def dice_in_play(self) -> int:
        return 3

    def objection(self, kind: MoveType) -> Illegal | None:
        if kind == "stand" and not self.heat.under_way:
            return Illegal("Nobody can stand before throwing.")
        return None

    def apply(self, move: Move) -> Self:
        heat = self.heat.throw(self.judge().order[move.faces]) if move.type == "throw" else self.heat.stand()
        state = replace(self, rampo=heat) if self.rampo else replace(self, turns=heat)
        return state._pick(heat.done) if heat.over else state

    def _pick(self, contenders: Iterable[Turn]) -> Self:
        tied = tuple(turn.seat for turn in self.holding(self._place_open(), contenders))
        if len(tied) > 1:
            return replace(self, rampo=Heat(tied, self.rampo_throws), rampos=self.rampos + 1)
        # A rampo only picks a seat: what is paid goes by the round's own hand.
        state = replace(self, rampo=None, picked=(*self.picked, *(t for t in self.turns.done if t.seat in tied)))
        if len(state.picked) < len(self.at_stake()):
            return state._pick(turn for turn in self.turns.done if turn not in state.picked)
        paid = state.rotate_teams(*self.turns.seats).pay()
        return paid if paid.finished else paid.new_round()

    def _place_open(self) -> Place:
        return self.at_stake()[len(self.picked)]

    def holding(self, place: Place, turns: Iterable[Turn]) -> list[Turn]:
        """The turns that share the best or the worst hand, in playing order."""
        judge = self.judge()
        strengths = [(judge.strength(turn.hand, turn.throws), turn) for turn in turns]
        extreme = (max if place == "best" else min)((strength for strength, _ in strengths), default=None)
        return [turn for strength, turn in strengths if strength == extreme]

    def win_round(self, points: int) -> Self:
        """The best hand scores, and the lead moves on."""
        (best,) = self.picked
        result = Result("won", self.round, best.seat, best=best, rampo=self.rampos > 0, points=points)
        won = self.settle(result).scoring(best.seat, self.scores[best.seat] + points)
        return replace(won, leader=self.next_after(self.leader))

    @property
    def to_beat(self) -> Turn | None:
        return self.holding(self._place_open(), self.heat.done)[0] if self.heat.done else None

    def possible_judges(self) -> dict[str | None, Judge]:
        """The ways in which this turn may come to be judged, by the call that would choose each."""
        return {None: self.judge()}

    def cannot_be_bettered(self) -> bool:
        turn = self.heat.under_way
        return turn is not None and all(judge.is_top(turn.hand) for judge in self.possible_judges().values())

    def describe(self) -> Json:
        heat, to_beat = self.heat, self.to_beat
        two_places = heat.done and not self.rampo and len(self.at_stake()) > 1
        return super().describe() | {
            "hand": heat.under_way and heat.under_way.hand.describe(),
            "throws_used": heat.throws_used,
            "throws_left": heat.throws_left,
            "cap": heat.cap,
            "order": list(heat.seats),
            "hands": [turn.describe() for turn in heat.done],
            "to_beat": to_beat and to_beat.describe(),
            "to_escape": self.holding("worst", heat.done)[0].describe() if two_places else None,
            "rampo": {"for": self._place_open(), "seats": list(heat.seats)} if heat is self.rampo else None,
            "call": None,
        }


def turn_under_way(state: State) -> Turn | None:
    """The turn in which dice may be kept from an earlier throw, in any game."""
    return state.heat.under_way if isinstance(state, ThreeDice) else None


def rampo_number(state: State) -> int:
    """0 outside a rampo, else which of its round's rampos this is."""
    return state.rampos if isinstance(state, ThreeDice) and state.heat is state.rampo else 0
