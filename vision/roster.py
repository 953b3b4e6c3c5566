"""Keeps the list of dice: those in play, those thrown since, and those that only lie about."""

from collections.abc import Iterable

from vision.entry import Entry, Role
from vision.lookout import Lookout
from vision.lying import Lying
from vision.motion import Motion
from vision.scenery import Scenery
from vision.twins import as_found_again, pair_up

PROBATION = 0.5  # seconds
MOST_MISSING = 12  # of those that are not in play


class Roster:
    """A die that turns up is explained anew at every frame, until it has lain in the open for a while.

    So a glimpse between fingers, or a die taken for another that was only hidden, leaves no trace.
    """

    def __init__(self, motion: Motion, lookout: Lookout) -> None:
        self._motion, self._lookout = motion, lookout
        self.entries: list[Entry] = []
        self._settled: list[Entry] = []
        self._newcomers: dict[Lying, Entry] = {}  # as they are if they have no twin
        self._scenery = Scenery(motion.latest)

    def present(self, *roles: Role) -> list[Entry]:
        return [entry for entry in self.entries if entry.role in roles and not entry.missing]

    def missing(self, *roles: Role) -> list[Entry]:
        return [entry for entry in self.entries if entry.role in roles and entry.missing]

    @property
    def up_to_date(self) -> bool:
        return self._lookout.up_to_date

    def is_a_stranger(self, entry: Entry) -> bool:
        """It may be a token, and is unlike the dice in play. Only a hint, since people mix dice."""
        played = [other for other in self.entries if other.role is Role.PLAYED]
        unlike = bool(played) and not any(entry.lying.same_colour(other.lying) for other in played)
        return unlike and entry.may_be_a_token

    def update(self) -> None:
        self._welcome()
        stale = [entry for entry in self._settled if entry.missing and entry.role is not Role.PLAYED][:-MOST_MISSING]
        self._settled = [entry for entry in self._settled if entry not in stale]
        newcomers = [entry for entry in self._newcomers.values() if not entry.missing]
        twins = pair_up(newcomers, [entry for entry in self._settled if entry.missing], self._under_a_hand)
        explained = [as_found_again(entry, twins[entry]) if entry in twins else entry for entry in newcomers]
        self.entries = [entry for entry in self._settled if entry not in twins.values()] + explained
        now = self._motion.latest.time
        self._settle(e for e in explained if now - e.lying.still_since >= PROBATION and not self._under_a_hand(e))
        self._note_who_is_gone()

    def cast(self, dice: list[Entry], role: Role) -> None:
        self._settle(dice)
        for entry in dice:
            entry.role = role

    def close_throw(self, dice: list[Entry]) -> None:
        """These are now the dice in play. Those left over are idle, and those that left are forgotten."""
        self._settle(self.present(*Role))
        self.entries = self.present(*Role) + [entry for entry in self.missing(Role.IDLE) if entry.gone_at is None]
        self._settled = list(self.entries)
        for entry in self.entries:
            entry.role = Role.PLAYED if entry in dice else Role.IDLE
            entry.slid = entry.in_doubt = False
        self._scenery = Scenery(self._motion.latest, [entry.lying.box for entry in dice])

    def _welcome(self) -> None:
        seen, settled = self._lookout.lying + self._lookout.hidden, {entry.lying for entry in self._settled}
        self._newcomers = {
            lying: self._newcomers.get(lying) or self._first_impression(lying)
            for lying in seen
            if lying.die and lying not in settled and (lying in self._newcomers or lying.hidden_since is None)
        }

    def _first_impression(self, lying: Lying) -> Entry:
        entry = Entry(lying, Role.THROWN, self._motion.arrival(lying.box))
        was_a_die = any(lying.box.shared(other.lying.box) for other in self._settled if other.role is not Role.IDLE)
        if lying.from_the_start or (not was_a_die and self._scenery.holds(entry.die, self._motion.latest)):
            entry.role, entry.arrival = Role.IDLE, entry.arrival._replace(rolled=False)
        return entry

    def _settle(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._settled = [other for other in self._settled if other.tag != entry.tag] + [entry]
            if entry.clearer:
                entry.lying.look, entry.lying.die, entry.clearer = entry.clearer.look, entry.clearer.die, None

    def _note_who_is_gone(self) -> None:
        for entry in self.entries:
            if not entry.missing:
                entry.gone_at, entry.touched = None, False
            elif entry.gone_at is None:
                entry.touched = entry.touched or self._under_a_hand(entry)
                if self._motion.calm and not self._motion.hands.in_view():
                    entry.gone_at = self._motion.latest.time

    def _under_a_hand(self, entry: Entry) -> bool:
        return self._motion.hands.over(entry.lying.box)
