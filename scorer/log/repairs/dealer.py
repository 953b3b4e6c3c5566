"""The new sheet while a repair is writing it, and the moves that the players have supplied for its gaps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from scorer.errors import Illegal
from scorer.log.entry import Entry
from scorer.log.replay import Draft, Replay, Step
from scorer.rules.moves import Arrival, End, Move
from scorer.rules.state import State


class MoveDue(Exception):
    """The repair needs a move that nobody has made yet."""

    def __init__(self, state: State, in_place_of: Entry | None) -> None:
        self.state, self.in_place_of = state, in_place_of

    @property
    def is_chosen_anew(self) -> bool:
        return self.in_place_of is not None and not self.in_place_of.is_throw


class Dealer:
    def __init__(self, head: Replay, supplied: Sequence[Entry]) -> None:
        self.draft = Draft(head)
        self.asked_for: set[int] = set()  # the ids of the supplied moves
        self._supplied = list(supplied)

    @property
    def state(self) -> State:
        return self.draft.state

    def ask(self, in_place_of: Entry | None = None) -> None:
        """Plays the next supplied move. Raises MoveDue if there is none, and Illegal if it does not fit."""
        if not self._supplied:
            raise MoveDue(self.state, in_place_of)
        entry = self._supplied.pop(0)
        if in_place_of and in_place_of.move.type == entry.move.type:
            entry = replace(entry, id=in_place_of.id)
        self.draft.play(entry)
        self.asked_for.add(entry.id)

    def seat_arrivals(self, steps: Sequence[Step]) -> None:
        """Whoever sat down in these old steps, and has not yet on the new sheet."""
        for step in filter(is_arrival, steps):
            self.draft.try_to_play(step.entry)

    def go_back_to(self, moves: int) -> None:
        self.draft = Draft(self.draft.replay().until(moves))

    def finish(self) -> Replay:
        if self._supplied:
            raise Illegal("Not all of those moves are needed.")
        return self.draft.replay()


@dataclass(frozen=True)
class Line:
    """Old moves that led to one result: a draw, a round, a box or a coup. In Just dice, one seat's part of a lap."""

    before: State
    steps: list[Step]
    is_closed_already: bool = False  # on the new sheet

    @property
    def last_word(self) -> Step | None:
        """A move that closed it before it was played out, such as someone's leaving."""
        last = self.steps[-1] if self.steps else None
        return last if last and last.result and is_out_of_turn(last.entry.move) else None

    @property
    def play(self) -> list[Step]:
        return self.steps[:-1] if self.last_word else self.steps

    def closed_already(self) -> "Line":
        """What is left of it: who came and who went."""
        return Line(self.before, [step for step in self.steps if is_arrival(step) or step is self.last_word], True)

    @property
    def was_played_out(self) -> bool:
        return not self.steps or (self.steps[-1].result is not None and not self.last_word)

    @property
    def has_throws(self) -> bool:
        return any(step.entry.is_throw for step in self.steps)


def lines_of(steps: Sequence[Step]) -> list[Line]:
    def line(step: Step) -> tuple[int, int | None]:
        state = step.before
        return state.results, None if state.plays_in_rounds or state.draw else state.to_play

    groups = (list(group) for _, group in groupby(steps, key=line))
    return [Line(group[0].before, group) for group in groups]


def has_wrong_number_of_dice(step: Step, state: State) -> bool:
    """Whether this old throw cannot go on with the turn that is now under way."""
    return step.entry.is_throw and bool(state.turn_under_way) and len(step.entry.faces) not in state.next_throws


def is_out_of_turn(move: Move) -> bool:
    return bool(move.named_seats) or isinstance(move, Arrival | End)


def is_arrival(step: Step) -> bool:
    return isinstance(step.entry.move, Arrival)
