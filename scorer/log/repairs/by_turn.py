"""Deals a game again in which each turn is settled by itself: a box, a time as the banker, or a throw for a board.

Each seat gets its own turns back, in their order, whenever the rules now give it the dice.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import groupby

from scorer.log.repairs.dealer import Dealer, Line, has_wrong_number_of_dice
from scorer.log.replay import Step
from scorer.rules.moves import End


def deal_turns(dealer: Dealer, corrected_seat: int | None, lines: Sequence[Line]) -> None:
    """`corrected_seat` had the turn in which the correction was made."""
    turns = [(seat, list(turn)) for seat, turn in groupby(lines, key=lambda line: line.before.to_play)]
    rest_of_the_turn = turns.pop(0)[1] if turns and turns[0][0] == corrected_seat else []
    dealing = _Turns(dealer, turns)
    dealing.deal(corrected_seat, rest_of_the_turn)
    while not dealer.state.finished and dealing.deal_the_next():
        pass
    for step in lines[-1].steps[-1:] if lines else ():
        if isinstance(step.entry.move, End):  # it comes last, in whatever order the turns now do
            dealer.draft.try_to_play(step.entry)


class _Turns:
    def __init__(self, dealer: Dealer, turns: Sequence[tuple[int | None, list[Line]]]) -> None:
        self._dealer = dealer
        self._to_come: dict[int | None, deque[list[Line]]] = defaultdict(deque)
        for seat, turn in turns:
            self._to_come[seat].append(turn)

    def deal_the_next(self) -> bool:
        self._pass_over_absent_seats()
        seat = self._dealer.state.to_play
        if self._to_come[seat]:
            self.deal(seat, self._to_come[seat].popleft())
        elif self._throws_wait():
            self._dealer.ask()
        else:
            return False
        return True

    def _pass_over_absent_seats(self) -> None:
        """Their turns are dropped as play goes past them, but whoever sat down meanwhile still does."""
        while turns := [(waiting[0][0].steps[0].index, seat) for seat, waiting in self._to_come.items() if waiting]:
            _, seat = min(turns)
            if seat in self._dealer.state.playing:
                return
            self._dealer.seat_arrivals([step for line in self._to_come[seat].popleft() for step in line.steps])

    def deal(self, seat: int | None, turn: Sequence[Line]) -> None:
        dealer = self._dealer
        last_with_throws = max((place for place, line in enumerate(turn) if line.has_throws), default=-1)
        for place, line in enumerate(turn):
            if not line.is_closed_already:
                self._deal_line(seat, line, throws_follow=place < last_with_throws)
            dealer.seat_arrivals(line.steps)
            if line.last_word and not isinstance(line.last_word.entry.move, End):
                dealer.draft.try_to_play(line.last_word.entry)
        while seat is not None and dealer.state.to_play == seat and self._throws_wait(besides=seat):
            dealer.ask()

    def _deal_line(self, seat: int | None, line: Line, throws_follow: bool) -> None:
        dealer, steps, results = self._dealer, line.play, self._dealer.state.results
        while (dealer.state.to_play, dealer.state.results) == (seat, results):
            if steps and has_wrong_number_of_dice(steps[0], dealer.state):
                dealer.ask(in_place_of=steps[0].entry)
                steps = steps[1:]
            elif (played := self._play_the_first_that_fits(steps)) is not None:
                steps = steps[played + 1 :]
            elif choice := next(filter(self._is_a_choice_to_make_anew, steps), None):
                dealer.ask(in_place_of=choice.entry)
            elif self._is_a_throw_held_up(steps) or (line.was_played_out and (throws_follow or self._throws_wait())):
                dealer.ask()
            else:
                return

    def _play_the_first_that_fits(self, steps: Sequence[Step]) -> int | None:
        return next((place for place, step in enumerate(steps) if self._dealer.draft.try_to_play(step.entry)), None)

    def _is_a_choice_to_make_anew(self, step: Step) -> bool:
        move = step.entry.move
        return move.once_a_seat and self._dealer.state.allows(type(move))

    def _is_a_throw_held_up(self, steps: Sequence[Step]) -> bool:
        """For lack of a move that has to come first, such as a stake."""
        return not self._dealer.state.turn_under_way and any(step.entry.is_throw for step in steps)

    def _throws_wait(self, besides: int | None = None) -> bool:
        turns = (turn for seat in self._dealer.state.playing if seat != besides for turn in self._to_come[seat])
        return any(line.has_throws for turn in turns for line in turn)
