"""What the games of rounds share: turns, the cap and the rampo."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self, TypedDict

from scorer.errors import Illegal
from scorer.games.rounds import habits
from scorer.games.rounds.coach import Coach
from scorer.games.rounds.hands import Comparison
from scorer.games.rounds.moves import Call
from scorer.games.rounds.turns import Turns
from scorer.rules.moment import Moment
from scorer.rules.moves import Move, MoveType, Stand, Throw
from scorer.rules.result import Result
from scorer.rules.state import State, StatePayload
from scorer.rules.tip import Tip
from scorer.rules.turn import Faces, Hand, HandPayload, Turn, TurnPayload
from scorer.rules.wording import Wording

Extreme = Literal["best", "worst"]
NOBODY = Turns()

RampoPayload = TypedDict("RampoPayload", {"for": Extreme, "seats": list[int]})


class RoundsStatePayload(StatePayload):
    hand: HandPayload | None
    throws_used: int
    throws_left: int
    cap: int | None
    order: list[int]
    hands: list[TurnPayload]
    to_beat: TurnPayload | None
    to_escape: TurnPayload | None
    rampo: RampoPayload | None
    call: str | None


@dataclass(frozen=True, kw_only=True)
class RoundsGame(State):
    own_moves: ClassVar[tuple[MoveType, ...]] = (Throw, Stand)
    plays_in_rounds = True
    wording = State.wording | Wording({"won": "{seat} wins with {best} and scores {points}"}, play_off="rampo")

    round_turns: Turns = NOBODY
    rampo_turns: Turns | None = None
    rampos: int = 0  # begun in this round
    picked: tuple[Turn, ...] = ()  # the round's turns that have been found best or worst, so far

    # What each game says for itself. Any of it may depend on the options.

    @abstractmethod
    def comparison(self) -> Comparison:
        """Its order of hands also says how many dice the game has."""

    @abstractmethod
    def pay(self) -> Self:
        """A turn has been picked for everything at stake: settle the round."""

    def at_stake(self) -> tuple[Extreme, ...]:
        """What needs one seat each, in the order in which ties are played off."""
        return ("best",)

    def throws_a_turn(self) -> int:
        return 3

    def throws_a_rampo(self) -> int:
        return 1

    def capped(self) -> bool:
        return True

    def cap_is_exact(self) -> bool:
        return False

    def comparisons_by_call(self) -> Mapping[str | None, Comparison]:
        """The ways in which this round may come to be decided, by the call that would choose each."""
        return {None: self.comparison()}

    # Playing

    def new_round(self) -> Self:
        turns = Turns(self.clockwise_from(self.leader), self.throws_a_turn(), self.capped(), self.cap_is_exact())
        return replace(self, round_turns=turns, rampo_turns=None, rampos=0, picked=())

    def round_has_begun(self) -> bool:
        return bool(self.round_turns.done or self.round_turns.under_way)

    @property
    def turns(self) -> Turns:
        """What is being played now."""
        return NOBODY if self.finished or self.draw else self.rampo_turns or self.round_turns

    def thrower(self) -> int:
        return self.turns.to_play

    def dice_in_play(self) -> int:
        return self.comparison().order.dice

    def objection(self, kind: MoveType) -> Illegal | None:
        if kind is Stand and not self.turn_under_way:
            return Illegal("Nobody can stand before throwing.")
        if kind is Stand and self.turns.must_use_every_throw:
            return Illegal("Everybody must throw as often as the leader did.")
        return None

    def apply(self, move: Move) -> Self:
        turns = self.turns.throw(self.comparison().order[move.faces]) if isinstance(move, Throw) else self.turns.stand()
        state = replace(self, rampo_turns=turns) if self.rampo_turns else replace(self, round_turns=turns)
        return state._pick(turns.done) if turns.over else state

    def _pick(self, contenders: Iterable[Turn]) -> Self:
        tied = tuple(turn.seat for turn in self.holding(self._to_pick(), contenders))
        if len(tied) > 1:
            return replace(self, rampo_turns=Turns(tied, self.throws_a_rampo()), rampos=self.rampos + 1)
        # A rampo only picks a seat: what is paid goes by the round's own hand.
        played = self.round_turns.done
        state = replace(self, rampo_turns=None, picked=(*self.picked, *(turn for turn in played if turn.seat in tied)))
        if len(state.picked) < len(self.at_stake()):
            return state._pick(turn for turn in played if turn not in state.picked)
        paid = state.rotate_teams(*self.round_turns.seats).pay()
        return paid if paid.finished else paid.new_round()

    def _to_pick(self) -> Extreme:
        return self.at_stake()[len(self.picked)]

    def holding(self, extreme: Extreme, turns: Iterable[Turn]) -> list[Turn]:
        """The turns that share the best or the worst hand, in playing order."""
        comparison = self.comparison()
        strengths = [(comparison.strength(turn.hand, turn.throws), turn) for turn in turns]
        sought = (max if extreme == "best" else min)((strength for strength, _ in strengths), default=None)
        return [turn for strength, turn in strengths if strength == sought]

    def win_round(self, points: int) -> Self:
        """The best hand scores, and the lead moves on."""
        (best,) = self.picked
        result = Result("won", self.round, best.seat, best=best, play_off=self.rampos > 0, points=points)
        won = self.settle(result).scoring(best.seat, self.scores[best.seat] + points)
        return replace(won, leader=self.next_after(self.leader))

    # Answers for the table, the log and the page

    @property
    def turn_under_way(self) -> Turn | None:
        return self.turns.under_way

    @property
    def to_beat(self) -> Turn | None:
        return self.holding(self._to_pick(), self.turns.done)[0] if self.turns.done else None

    @property
    def _to_escape(self) -> Turn | None:
        """The worst turn so far, where that matters as well as the best."""
        matters = self.turns.done and not self.rampo_turns and len(self.at_stake()) > 1
        return self.holding("worst", self.turns.done)[0] if matters else None

    @property
    def play_off_number(self) -> int:
        return self.rampos if self.turns is self.rampo_turns else 0

    @property
    def play_off_seats(self) -> tuple[int, ...]:
        return self.turns.seats if self.play_off_number else ()

    def hand_of(self, faces: Faces) -> Hand | None:
        return None if self.draw else self.comparison().order[faces]

    def hands_best_first(self) -> Sequence[Hand]:
        return self.comparison().order.hands

    def moment(self, move: Move, after: State) -> Moment | None:
        """The best hand of a round, which is better still in fewer throws."""
        best = after.result.best if after.result and after.results > self.results else None
        return Moment((-best.hand.rank, -best.throws), best.seat, best.hand.faces, best.hand) if best else None

    def cannot_be_bettered(self) -> bool:
        turn = self._may_stand_on()
        return turn is not None and all(each.is_top(turn.hand) for each in self.comparisons_by_call().values())

    def chance_to_stand(self) -> float:
        turn, turns = self.turn_under_way, self.turns
        assert turn
        if self.cannot_be_bettered():
            return habits.ON_THE_BEST
        is_last, comparisons = len(turns.done) == len(turns.seats) - 1, self.comparisons_by_call().values()
        return max(habits.chance_to_stand(turn, each, self._to_escape or self.to_beat, is_last) for each in comparisons)

    def chances_to_keep(self) -> Mapping[Faces, float]:
        if not self.turn_under_way:
            return super().chances_to_keep()
        return habits.chances_to_keep(self.turn_under_way.hand.faces, self.comparison(), self.turns.throws_left)

    def _may_stand_on(self) -> Turn | None:
        return self.turn_under_way if self.allows(Stand) else None

    def likeliest_keeps(self, keeps: Iterable[Faces]) -> list[Faces]:
        return self._coach().best_first(keeps)

    def tip(self) -> Tip | None:
        if self.turns.over:
            return None
        return self._coach().best_call() if self.allows(Call) else self._coach().tip()

    def _coach(self) -> Coach:
        return Coach(self.turns, self.to_beat, self.comparison(), self.comparisons_by_call())

    def describe(self) -> RoundsStatePayload:
        turns, to_beat, to_escape = self.turns, self.to_beat, self._to_escape
        return {
            **super().describe(),
            "hand": turns.under_way.hand.describe() if turns.under_way else None,
            "throws_used": turns.throws_used,
            "throws_left": turns.throws_left,
            "cap": turns.cap,
            "order": list(turns.seats),
            "hands": [turn.describe() for turn in turns.done],
            "to_beat": to_beat.describe() if to_beat else None,
            "to_escape": to_escape.describe() if to_escape else None,
            "rampo": {"for": self._to_pick(), "seats": list(turns.seats)} if self.play_off_number else None,
            "call": None,
        }
