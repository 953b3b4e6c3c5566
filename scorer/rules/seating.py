"""Who sits where. A seat keeps its number for the whole game, so a newcomer's is the next, wherever they sit."""

from dataclasses import dataclass
from typing import Self

from scorer.errors import Illegal
from scorer.parsing.document import shown
from scorer.parsing.names import Players, Team, repeated_name


@dataclass(frozen=True)
class Seating:
    players: Players  # by seat
    clockwise: tuple[int, ...]  # the seats, from seat 0

    @classmethod
    def of(cls, players: Players) -> Self:
        return cls(players, tuple(range(len(players))))

    def with_newcomer(self, team: Team, after: int | None) -> "Seating":
        """With no seat to sit after, they sit last. Raises Illegal."""
        players = (*self.players, team)
        if name := repeated_name(players):
            raise Illegal("Two players are called {name}.", name=shown(name))
        place = len(self.clockwise) if after is None else self.clockwise.index(after) + 1
        return Seating(players, (*self.clockwise[:place], len(self.players), *self.clockwise[place:]))

    def round_from(self, first: int, direction: int = 1) -> tuple[int, ...]:
        """Every seat, clockwise or, with -1, the other way."""
        seats = self.clockwise[::direction]
        place = seats.index(first)
        return seats[place:] + seats[:place]
