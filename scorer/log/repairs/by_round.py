"""Deals a game of rounds again, or the draw of any game.

A changed hand can bring a play-off or make one needless. It can change who leads the next round, who is still in it and
how often they may throw. So each round's turns are dealt in the order that the rules now ask for.
"""

from collections.abc import Sequence
from itertools import groupby, takewhile

from scorer.errors import Illegal
from scorer.log.entry import Entry
from scorer.log.repairs.dealer import Dealer, Line, is_arrival
from scorer.log.replay import Step
from scorer.rules.moves import Stand, Throw
from scorer.rules.state import State


def deal_rounds(dealer: Dealer, rounds: Sequence[Line], whole: Sequence[Line]) -> None:
    """`rounds` are the first lines of the `whole`."""
    last_with_throws = max((place for place, line in enumerate(whole) if line.has_throws), default=-1)
    for place, line in enumerate(rounds):
        if not dealer.state.finished:
            _Round(dealer, line, throws_follow=place < last_with_throws).deal(is_corrected=place == 0)


class _Round:
    """One round of the old sheet, on its way to the new one."""

    def __init__(self, dealer: Dealer, line: Line, throws_follow: bool) -> None:
        self._dealer, self._line, self._throws_follow = dealer, line, throws_follow
        self._turns = [list(turn) for _, turn in groupby(filter(_is_dice_move, line.play), key=_turn)]
        self._others = [step for step in line.play if not _is_dice_move(step) and not is_arrival(step)]
        self._arrivals = list(filter(is_arrival, line.play))
        self._old_play_offs = {0: 0}  # by the number of a new play-off, the old one whose throws it takes

    def deal(self, is_corrected: bool) -> None:
        dealer, line = self._dealer, self._line
        results, moves = dealer.state.results, len(dealer.draft.steps)
        if is_corrected and not self._begins_within_a_turn():
            dealer.draft.try_to_play(Entry(Stand()))  # the corrected turn used to end at its last throw
        is_closed = line.is_closed_already or (line.before.draw and not dealer.state.draw)
        while not is_closed and dealer.state.results == results and self._play_next():
            pass
        dealer.seat_arrivals(self._arrivals)
        if line.last_word and not dealer.draft.try_to_play(line.last_word.entry) and dealer.state.results == results:
            dealer.go_back_to(moves)  # the round was void, and must not run on into the next
            dealer.seat_arrivals(line.steps)

    def _begins_within_a_turn(self) -> bool:
        return any(
            first.before.turn_under_way or (first.entry.is_throw and _turn(first) == _turn_due(self._dealer.state))
            for first in [step for step in self._line.steps if not is_arrival(step)][:1]
        )

    def _play_next(self) -> bool:
        draft = self._dealer.draft
        if self._arrivals and _arrives_as_before(self._arrivals[0], draft.state):
            draft.play(self._arrivals.pop(0).entry)
        elif self._others and draft.try_to_play(self._others[0].entry):
            del self._others[0]
        elif turn := self._turn_for(draft.state):
            self._turns.remove(turn)
            self._play(turn)
        elif self._must_go_on(draft.state):
            self._dealer.ask()
        else:
            return False
        return True

    def _must_go_on(self, state: State) -> bool:
        """Whether old throws would be lost without the move that is due, or a settled round be left in a tie."""
        if self._line.last_word:
            return False
        if self._throws_follow or (state.play_off_number and self._line.was_played_out):
            return True
        stage = state.results, state.play_off_number
        steps = reversed(self._dealer.draft.steps)
        so_far = takewhile(lambda step: (step.before.results, step.before.play_off_number) == stage, steps)
        to_come = set(state.play_off_seats or state.in_the_round) - {step.seat for step in so_far}
        old = self._old_play_offs.get(state.play_off_number)
        throws = (step for turn in self._turns for step in turn if step.entry.is_throw)
        return any(step.seat in to_come and step.before.play_off_number == old for step in throws)

    def _turn_for(self, state: State) -> list[Step] | None:
        if not state.allows(Throw):
            return None
        if state.play_off_number not in self._old_play_offs:
            self._old_play_offs[state.play_off_number] = self._old_play_off(set(state.play_off_seats))
        wanted = state.to_play, self._old_play_offs[state.play_off_number]
        return next((turn for turn in self._turns if _turn(turn[0])[1:] == wanted), None)

    def _old_play_off(self, seats: set[int]) -> int:
        """The one between these seats, in any order, or failing that one with a seat more or less. -1 for none."""
        states, taken = (turn[0].before for turn in self._turns), self._old_play_offs.values()
        free = {
            state.play_off_number: set(state.play_off_seats) for state in states if state.play_off_number not in taken
        }
        alike = [number for number, old in free.items() if old <= seats or old >= seats]
        return min(alike, key=lambda number: free[number] != seats, default=-1)

    def _play(self, turn: list[Step]) -> None:
        """Where fewer throws are allowed the first ones go, so that the player keeps the hand on which they ended."""
        draft, throws = self._dealer.draft, [step for step in turn if step.entry.is_throw]
        for step in turn[len(throws) - _room_for(throws, draft.state) :]:
            draft.try_to_play(step.entry)
        if turn[-1].after.turn_under_way is None:
            draft.try_to_play(Entry(Stand()))


def _arrives_as_before(arrival: Step, state: State) -> bool:
    """In time for this round, or too late for it."""
    try:
        return bool(state.play(arrival.entry.move).arriving) == bool(arrival.after.arriving)
    except Illegal:
        return False


def _room_for(throws: Sequence[Step], state: State) -> int:
    for count, step in enumerate(throws, 1):
        if len(step.entry.faces) != state.dice_due or not (state := state.play(step.entry.move)).turn_under_way:
            return count
    return len(throws)


def _turn(step: Step) -> tuple[int, int | None, int]:
    return _turn_due(step.before)


def _turn_due(state: State) -> tuple[int, int | None, int]:
    return state.results, state.to_play, state.play_off_number


def _is_dice_move(step: Step) -> bool:
    return isinstance(step.entry.move, Throw | Stand)
