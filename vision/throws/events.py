"""What the decisions come to."""

from dataclasses import dataclass
from typing import Literal

from vision.dice import Die
from vision.observation import Colour
from vision.throws.tunings import SURE_FROM

Kind = Literal["throw", "short", "maybe", "too_many", "stand"]
Activity = Literal["waiting", "rolling", "short", "read", "not_sure"]


@dataclass(frozen=True)
class TaggedDie:
    die: Die
    tag: int  # stays the same until the die is thrown again, and is never used twice
    kept: bool
    thrown: float = 0  # the chance that this very die was, since the event before


@dataclass(frozen=True)
class Event:
    """throw: all the dice, at rest. short: a throw with dice missing. maybe: handled or thrown?

    too_many: more dice fell than make a throw. stand: the row gesture.
    """

    kind: Kind
    dice: tuple[TaggedDie, ...]
    amends: bool = False  # the last throw again, with its lost or leaning die thrown anew
    set_aside: tuple[int, ...] = ()  # with short: the faces that were taken out of view before the rest
    side: float | None = None  # from which the throwing arm came, in degrees clockwise from the picture's top
    sleeve: Colour | None = None
    thrown: float = 1  # the chance that the dice were thrown, and not handled

    @property
    def faces(self) -> list[int]:
        return sorted(tagged.die.face for tagged in self.dice)

    @property
    def kept(self) -> list[int]:
        return sorted(tagged.die.face for tagged in self.dice if tagged.kept)

    @property
    def thrown_tags(self) -> set[int]:
        return {tagged.tag for tagged in self.dice if not tagged.kept}

    @property
    def sure(self) -> bool:
        return self.thrown >= SURE_FROM and all(tagged.die.sure for tagged in self.dice)


@dataclass(frozen=True)
class Decision:
    """What was made of one frame. Without an event, `why` says what is waited for or left out, if anything."""

    why: str = ""
    event: Event | None = None
