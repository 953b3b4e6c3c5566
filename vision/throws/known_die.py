"""One die as the decisions know it: where it lies, how it got there, and its part in the game."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from vision.dice import Die, chance_of_the_same_face
from vision.observation import Arrival, ObservedDie
from vision.throws.events import TaggedDie
from vision.throws.tunings import HIDDEN_PIPS, NEAR, QUICKEST_THROW, SHADE, TINT, TOPPLE

# played: in the last throw. new: it has turned up since. idle: a spare die, or something that only looks like one.
DieRole = Literal["played", "new", "idle"]
ROLES: tuple[DieRole, ...] = get_args(DieRole)


@dataclass(frozen=True)
class Absence:
    since: float
    gone_at: float | None = None  # when it was first missed with no arm there to hide it


@dataclass(frozen=True)
class KnownDie:
    tag: int
    role: DieRole
    why: str  # how it came to lie there, in words that follow "the 4"
    seen: ObservedDie  # as it was last observed
    reading: Die  # the clearest since it was thrown, which may be from where it lay before
    arrived_at: float
    arrival: Arrival = field(default_factory=Arrival)  # as it was first observed
    thrown: float = 0  # the chance that it was, since the dice were last noted
    slid: bool = False
    absence: Absence | None = None

    @property
    def missing(self) -> bool:
        return self.absence is not None

    @property
    def missing_since(self) -> float:
        assert self.absence
        return self.absence.since

    @property
    def gone_at(self) -> float | None:
        assert self.absence
        return self.absence.gone_at

    @property
    def placed(self) -> Die:
        """Its reading, at the place where it lies now."""
        return replace(self.reading, box=self.seen.box)

    @property
    def rolled(self) -> bool:
        return self.arrival.rolled > 0.5

    @property
    def may_be_a_token(self) -> bool:
        """One that is tossed in or knocked passes for a die only where the reader is in doubt."""
        return self.reading.may_be_a_token and not (self.rolled and self.reading.sure)

    def doubted(self, why: str) -> "KnownDie":
        return replace(self, reading=replace(self.reading, sure=False), why=why)

    def is_one_with(self, other: "KnownDie") -> bool:
        return self.tag == other.tag or self.seen.id == other.seen.id

    def was_gone_before(self, later: "KnownDie") -> bool:
        """The track was seen with neither of the two, and no arm to hide them, before the other came."""
        return self.gone_at is not None and self.gone_at < later.arrived_at

    @property
    def was_still_falling(self) -> bool:
        """It went so soon after it came that it had not come to rest."""
        return self.missing_since - self.arrived_at < TOPPLE

    def may_have_become(self, later: "KnownDie") -> bool:
        """There was time to pick it up and let it go again, or else it has toppled."""
        toppled = self.was_still_falling and self.agreement_with(later) < 0.5
        return toppled or self.out_of_sight_until(later) >= QUICKEST_THROW

    def out_of_sight_until(self, later: "KnownDie") -> float:
        """The seconds from this one's going to the other's coming."""
        return later.arrived_at - self.missing_since

    def way_to(self, later: "KnownDie") -> complex:
        """From where this one was last seen to where the other turned up, in widths of a die."""
        return (complex(*later.seen.first_box.centre) - complex(*self.seen.box.centre)) / later.seen.box.side

    def distance_to(self, later: "KnownDie") -> float:
        return abs(self.way_to(later))

    def agreement_with(self, later: "KnownDie") -> float:
        """The chance that the two show one face. A finger may hide pips of a die that lies where it lay."""
        agreement = chance_of_the_same_face(self.reading.chances, later.reading.chances)
        partly_hidden = self.reading.covered or later.reading.covered or later.seen.arm == "over"
        return max(agreement, HIDDEN_PIPS if partly_hidden and self.distance_to(later) < NEAR else 0)

    def looks_like(self, earlier: "KnownDie") -> bool:
        """It shows the same face, turned the same way."""
        return earlier.seen.id in self.seen.looks_like

    def same_colour(self, other: "KnownDie") -> bool:
        change = [own - its for own, its in zip(self.seen.colour, other.seen.colour, strict=True)]
        return max(change) - min(change) < TINT and abs(sum(change)) / len(change) < SHADE


def in_words(dice: Iterable[KnownDie]) -> str:
    return "; ".join(f"the {_doubt(die.reading)}{die.reading.face} {die.why}" for die in dice)


def _doubt(reading: Die) -> str:
    return "leaning " * reading.leaning + "covered " * reading.covered or "doubtful " * (not reading.sure)


def tagged(dice: Iterable[KnownDie], thrown: Container[int] = (), sure: bool = True) -> tuple[TaggedDie, ...]:
    """As an event gives them, from left to right. `thrown` holds tags, and `sure` is that those are the right dice."""

    def one(die: KnownDie) -> TaggedDie:
        kept = die.tag not in thrown
        return TaggedDie(
            replace(die.placed, sure=die.reading.sure and (sure or kept)), die.tag, kept, round(die.thrown, 3)
        )

    return tuple(sorted(map(one, dice), key=lambda each: each.die.box))
