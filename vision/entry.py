"""One die in the roster: where it lies, how it got there, and its part in the game."""

import itertools
from dataclasses import dataclass, field
from enum import Enum, auto

from vision.dice import Die
from vision.lying import Lying
from vision.motion import Arrival

_tags = itertools.count(1)  # never used twice, so that a new roster's dice are not taken for an old one's


class Role(Enum):
    PLAYED = auto()  # in the last throw
    THROWN = auto()  # new since then
    IDLE = auto()  # a spare die, or scenery that looks like one


@dataclass(eq=False)
class Entry:
    lying: Lying
    role: Role
    arrival: Arrival
    tag: int = field(default_factory=lambda: next(_tags))
    slid: bool = False
    in_doubt: bool = False  # it was moved, and nothing shows how
    touched: bool = False  # a hand has been over its place since it went missing
    gone_at: float | None = None  # when it was first missed with no hand there to hide it
    clearer: Lying | None = None  # the same die where it lay before, if it was easier to read there

    @property
    def best_view(self) -> Lying:
        return self.clearer or self.lying

    @property
    def die(self) -> Die:
        assert self.best_view.die
        return self.best_view.die

    @property
    def missing(self) -> bool:
        return self.lying.hidden_since is not None

    @property
    def rolled(self) -> bool:
        return self.arrival.rolled

    @property
    def may_be_a_token(self) -> bool:
        return self.die.may_be_a_token and not self.rolled

    def was_gone_before(self, other: "Entry") -> bool:
        """The track was seen with neither of the two, and no hand to hide them, before the other came."""
        return self.gone_at is not None and self.gone_at < other.arrival.time
