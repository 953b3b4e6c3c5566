"""Dice for a board game: the board keeps the score, and this only says what was thrown and who is next."""

from dataclasses import dataclass, replace
from typing import Self

from scorer.rules.moment import Moment
from scorer.rules.moves import Move, Throw
from scorer.rules.options import Choice, Number
from scorer.rules.result import Result
from scorer.rules.state import State
from scorer.rules.turn import Faces


@dataclass(frozen=True, kw_only=True)
class Free(State):
    id = "free"
    unit = "pips"
    own_moves = (Throw,)
    min_seats = 1
    keeps_score = False

    dice = Number(2, most=6)
    again = Choice("never", "double", "six")

    waiting: tuple[int, ...] = ()  # the seats still to throw in this lap of the table

    def new_round(self) -> Self:
        return replace(self, waiting=self.clockwise_from(self.leader))

    def round_has_begun(self) -> bool:
        return not set(self.in_the_round).issubset(self.waiting)

    def without(self, seat: int) -> Self:
        # Nothing is void here: play goes on from the seat whose turn it was.
        return replace(self, leader=self.clockwise_from(self.waiting[0])[0]).new_round()

    def thrower(self) -> int:
        return self.waiting[0]

    def dice_in_play(self) -> int:
        return self.dice

    def apply(self, move: Move) -> Self:
        assert isinstance(move, Throw)
        seat = self.waiting[0]
        thrown = self.scoring(seat, sum(move.faces))
        if self._throws_again(move.faces):
            return thrown
        passed = replace(thrown.rotate_teams(seat), waiting=self.waiting[1:])
        return passed if passed.waiting else passed.settle(Result("lap", self.round)).new_round()

    def moment(self, move: Move, after: State) -> Moment:
        assert isinstance(move, Throw)
        return Moment((sum(move.faces),), self.thrower(), move.faces, amount=sum(move.faces))

    def _throws_again(self, faces: Faces) -> bool:
        double = len(faces) > 1 and len(set(faces)) == 1
        return (self.again == "double" and double) or (self.again == "six" and 6 in faces)
