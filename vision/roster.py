"""Which die is which: when one comes to rest, was it thrown, slid, or there all along?"""

import itertools
import math
from dataclasses import dataclass, field
from enum import Enum, auto

from vision.lookout import Lookout, Lying
from vision.motion import Motion
from vision.reading import Box, Die

QUICKEST_THROW = 0.4  # seconds out of sight; any less, and a die was only bumped
SLOWEST_SLIDE = 1.5  # any more, and it could have been picked up and put down again
SAME_PLACE, NEAR = 0.15, 0.6  # in widths of a die

_tags = itertools.count(1)  # never used twice, so that a new roster's dice are not taken for an old one's


class Role(Enum):
    PLAYED = auto()  # in the last throw
    THROWN = auto()  # new since then
    RETURNED = auto()  # taken out of view, and back from a hand or cup with the same face
    IDLE = auto()  # a spare die, or scenery that looks like one


@dataclass(eq=False)
class Entry:
    lying: Lying
    role: Role
    tag: int = field(default_factory=lambda: next(_tags))
    rolled: bool = False  # it came to rest with no hand near
    slid: bool = False
    in_doubt: bool = False  # it was moved, and nothing shows how
    missing_since: float | None = None
    gone_at: float | None = None  # when it was first missed with no hand there to hide it

    @property
    def die(self) -> Die:
        assert self.lying.die
        return self.lying.die

    def hidden_for(self, now: float) -> float:
        return 0 if self.missing_since is None else now - self.missing_since


class Roster:
    def __init__(self, motion: Motion, lookout: Lookout) -> None:
        self._motion, self._lookout = motion, lookout
        self.entries: list[Entry] = []
        self._scenery, self._scenery_dice = motion.latest, list[Box]()

    def present(self, *roles: Role) -> list[Entry]:
        return [entry for entry in self.entries if entry.role in roles and entry.missing_since is None]

    def missing(self, *roles: Role) -> list[Entry]:
        return [entry for entry in self.entries if entry.role in roles and entry.missing_since is not None]

    @property
    def up_to_date(self) -> bool:
        return self._lookout.up_to_date

    def update(self) -> None:
        now = self._motion.latest.time
        for entry in self.present(*Role):
            if entry.lying not in self._lookout.lying:
                entry.missing_since = now
        known = [entry.lying for entry in self.entries]
        new = [lying for lying in self._lookout.lying if lying.die and lying not in known]
        for lying in sorted(new, key=self._distance_to_missing):  # those that never moved claim their places first
            self._enrol(lying, now)
        hidden = [entry for entry in self.missing(*Role) if entry.gone_at is None]
        if hidden and self._motion.calm and self.up_to_date and not self._motion.hand_in_view():
            for entry in hidden:
                entry.gone_at = now

    def close_throw(self, dice: list[Entry]) -> None:
        """These are now the dice in play. Those left over are idle, and those that left are forgotten."""
        hidden_spares = [entry for entry in self.missing(Role.IDLE) if entry.gone_at is None][-8:]
        self.entries = self.present(*Role) + hidden_spares
        for entry in self.entries:
            entry.role = Role.PLAYED if entry in dice else Role.IDLE
            entry.slid = entry.in_doubt = False
        self._scenery, self._scenery_dice = self._motion.latest, [entry.lying.box for entry in dice]

    def _distance_to_missing(self, lying: Lying) -> float:
        return min((_apart(entry, lying) for entry in self.missing(*Role)), default=math.inf)

    def _enrol(self, lying: Lying, now: float) -> None:
        entry = Entry(lying, Role.THROWN)
        twin = self._twin(entry, now)
        if twin and _apart(twin, lying) < SAME_PLACE:
            _resume(twin, lying)
            return
        if lying.from_the_start or self._never_moved(lying):
            entry.role = Role.IDLE
        else:
            entry.rolled = self._motion.rolled_in(lying.box)
            if twin and not self._was_thrown(entry, twin, now):
                if twin.gone_at is None:
                    twin.slid = True
                    twin.in_doubt |= twin.hidden_for(now) > SLOWEST_SLIDE and _apart(twin, lying) > 1
                    _resume(twin, lying)
                    return
                entry.role = Role.RETURNED if twin.role is Role.PLAYED else Role.THROWN
        self.entries.append(entry)

    def _was_thrown(self, entry: Entry, twin: Entry, now: float) -> bool:
        """Though it shows the twin's face. If it lies far from the twin, it can be any die that was picked up."""
        suspects = [twin] if _apart(twin, entry.lying) < NEAR else self.missing(*Role)
        return entry.rolled and any(other.hidden_for(now) >= QUICKEST_THROW for other in suspects)

    def _twin(self, entry: Entry, now: float) -> Entry | None:
        """The missing die that this one is likeliest to be."""

        def could_be(other: Entry) -> bool:
            apart = _apart(other, entry.lying)
            # While dice in play are out, one that comes to lie far from a hidden spare is rather one of them.
            if (
                other.role is Role.IDLE
                and apart >= NEAR
                and (self.missing(Role.PLAYED) or other.hidden_for(now) > SLOWEST_SLIDE)
            ):
                return False
            unmoved = apart < (NEAR if other.gone_at is None else SAME_PLACE)
            return other.die.face == entry.die.face or (unmoved and not (other.die.sure and entry.die.sure))

        return min(filter(could_be, self.missing(*Role)), key=lambda other: _apart(other, entry.lying), default=None)

    def _never_moved(self, lying: Lying) -> bool:
        """It has looked like this since the last throw, bumps aside, and has only now been taken for a die."""
        was_a_die = self._distance_to_missing(lying) < 1 or any(lying.box.shared(box) for box in self._scenery_dice)
        return not was_a_die and self._scenery.likeness(self._motion.latest, lying.box, play=3) > 0.85


def _resume(entry: Entry, lying: Lying) -> None:
    if entry.die.sure and lying.die and not lying.die.sure:
        lying.look, lying.die = entry.lying.look, entry.die  # the better view of the same face
    entry.lying, entry.missing_since, entry.gone_at = lying, None, None


def _apart(entry: Entry, lying: Lying) -> float:
    """In widths of a die."""
    return math.dist(entry.lying.box.centre, lying.box.centre) / lying.box.side
