"""A plain sheet: any seat may score at any time, and its entries fill its column from the top."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from scorer import limits
from scorer.errors import Illegal
from scorer.games.plain_sheet.moves import Points
from scorer.rules.fields import Field
from scorer.rules.moment import Moment
from scorer.rules.moves import Move, MoveType, Throw
from scorer.rules.options import Choice, Name, Number
from scorer.rules.result import Result
from scorer.rules.state import State, StatePayload
from scorer.rules.turn import Faces


class PlainSheetStatePayload(StatePayload):
    sum: int | None  # of the throw that is shown, until points are next entered


@dataclass(frozen=True, kw_only=True)
class PlainSheet(State):
    id = "points"
    unit = "points"
    own_moves = (Points, Throw)
    played_with = Points
    min_seats = 1
    scores_in_turn = False

    name = Name()
    wins = Choice("most", "fewest")
    target = Number[int | None](None, most=limits.AMOUNT)
    dice = Number(0, least=0, most=6)

    rows: tuple[int, ...] = ()  # by seat, how far down its column has come
    shown: Faces = ()

    def new_round(self) -> Self:
        return self if self.rows else replace(self, rows=(0,) * len(self.seats))

    def round_has_begun(self) -> bool:
        return False  # nobody has to wait: with_seat starts their column in the next row

    def with_seat(self, seat: int) -> Self:
        others = {self.rows[other] for other in self.in_the_round}
        rows = list(self.rows) if seat < len(self.rows) else [*self.rows, 0]
        rows[seat] = max(rows[seat], min(others) + (len(others) > 1))
        return replace(self, rows=tuple(rows))

    def without(self, seat: int) -> Self:
        return replace(self, shown=())._counting_rows()

    def thrower(self) -> int:
        return min(self.clockwise_from(self.leader), key=self.rows.__getitem__)

    def dice_in_play(self) -> int:
        return self.dice

    def standing(self, seat: int) -> tuple[int, ...]:
        came_too_late = self.finished and not self.turns_taken[seat] and any(self.rows[seat : seat + 1])
        return (came_too_late, self.scores[seat] if self.wins == "fewest" else -self.scores[seat])

    def moves_in_use(self) -> dict[MoveType, Mapping[str, Field]]:
        has_dice = self.dice or self.options.get("first") == "draw"
        return {kind: fields for kind, fields in super().moves_in_use().items() if has_dice or kind is not Throw}

    def objection(self, kind: MoveType) -> Illegal | None:
        return Illegal("This sheet is played without dice.") if kind is Throw and not self.dice else None

    def apply(self, move: Move) -> Self:
        if isinstance(move, Throw):
            return replace(self, shown=move.faces)
        assert isinstance(move, Points)
        seat, total = move.seat, self.scores[move.seat] + move.amount
        rows = tuple(row + (each == seat) for each, row in enumerate(self.rows))
        scored = self.announce(Result("points", rows[seat], seat, points=move.amount, total=total)).scoring(seat, total)
        return replace(scored.rotate_teams(seat), rows=rows, shown=())._counting_rows()

    def _counting_rows(self) -> Self:
        rows = {self.rows[seat] for seat in self.playing}
        is_reached = self.target is not None and max(self.scores) >= self.target
        return replace(self, rounds_played=min(rows), finished=is_reached and len(rows) == 1)

    def moment(self, move: Move, after: State) -> Moment | None:
        """The best entry, even where every entry counts against its player."""
        if not isinstance(move, Points):
            return None
        return Moment((-move.amount if self.wins == "fewest" else move.amount,), move.seat, amount=move.amount)

    def describe(self) -> PlainSheetStatePayload:
        return {**super().describe(), "sum": sum(self.shown) if self.shown and not self.finished else None}
