"""Some seats taking one turn each: a round, or a rampo."""

from dataclasses import dataclass, replace
from typing import Self

from scorer.rules.turn import Hand, Turn


@dataclass(frozen=True)
class Turns:
    seats: tuple[int, ...] = ()
    throws: int = 3
    capped: bool = False  # the others get no more throws than the first seat used
    exact: bool = False  # nor, under the cap, any fewer
    done: tuple[Turn, ...] = ()
    under_way: Turn | None = None

    @property
    def over(self) -> bool:
        return len(self.done) == len(self.seats)

    @property
    def to_play(self) -> int:
        return self.seats[len(self.done)]

    @property
    def cap(self) -> int | None:
        return self.done[0].throws if self.capped and self.done else None

    @property
    def must_use_every_throw(self) -> bool:
        return self.exact and self.cap is not None

    @property
    def throws_used(self) -> int:
        return self.under_way.throws if self.under_way else 0

    @property
    def throws_left(self) -> int:
        return 0 if self.over else (self.cap or self.throws) - self.throws_used

    def throw(self, hand: Hand) -> Self:
        thrown = replace(self, under_way=Turn(self.to_play, hand, self.throws_used + 1))
        return thrown if thrown.throws_left else thrown.stand()

    def stand(self) -> Self:
        assert self.under_way
        return replace(self, done=(*self.done, self.under_way), under_way=None)
