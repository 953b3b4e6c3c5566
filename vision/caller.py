"""Decides, from the dice that came and went, when there has been a throw."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from vision.entry import Entry, Role
from vision.events import Activity, Kind
from vision.leaning import Level
from vision.motion import TOGETHER, Motion
from vision.roster import Roster
from vision.row import in_a_row

PATIENCE = 1.0  # seconds of rest after which missing dice are taken to be out of view
BUSY_PATIENCE = 3.0  # the same, where something keeps moving
TURNED_BY_HAND = 0.5  # a die that a hand may just have knocked over, in picking it up, must rest this long
ROW = 0.7
TOPPLE = 1.0  # a die that changes this soon after a throw had not finished falling


@dataclass(frozen=True)
class Call:
    kind: Kind
    due: int  # how many dice the game wanted
    dice: list[Entry]
    thrown: set[int]  # their tags
    sure: bool = True  # that these are the right dice
    amends: bool = False
    set_aside: tuple[int, ...] = ()


class Caller:
    def __init__(self, motion: Motion, roster: Roster, level: Level, dice: int) -> None:
        self._motion, self._roster, self._level, self.dice = motion, roster, level, dice
        self._last: Call | None = None
        self._last_at = -math.inf
        self._leaning: set[int] = set()
        self._was_a_row = False

    @property
    def wanting(self) -> bool:
        """A throw may be on its way."""
        return bool(self._roster.missing(Role.PLAYED)) or len(self._roster.present(Role.PLAYED)) != self.dice

    @property
    def activity(self) -> Activity:
        last, roster = self._last, self._roster
        if last and not roster.missing(Role.PLAYED) and not roster.present(Role.THROWN):
            if last.kind == "short":
                return "short"
            return "read" if last.sure and all(entry.die.sure for entry in last.dice) else "not_sure"
        return "rolling" if self._motion.calm < 0.3 and self.wanting else "waiting"

    def call(self) -> Call | None:
        self._adopt_dice_found_lying()
        self._adopt_dice_lifted_into_a_row()
        if new := self._roster.present(Role.THROWN):
            call = self._throw(new)
            return self._close(call) if call else None
        return self._after_sliding()

    def _adopt_dice_found_lying(self) -> None:
        """In a game that is resumed in mid-turn, some of them will be kept."""
        found = self._roster.entries
        if self._last is None and found and all(entry.lying.from_the_start for entry in found):
            self._roster.cast(found, Role.PLAYED if len(found) == self.dice else Role.IDLE)

    def _adopt_dice_lifted_into_a_row(self) -> None:
        """No throw ends in a row with the faces that it had. Two dice that touch might."""
        new = self._roster.present(Role.THROWN)
        if not new or any(entry.rolled for entry in new) or _faces(new) != _faces(self._roster.missing(Role.PLAYED)):
            return
        dice = self._roster.present(Role.PLAYED, Role.THROWN)
        if len(dice) == self.dice > 2 and in_a_row([entry.lying.box for entry in dice]):
            self._roster.cast(new, Role.PLAYED)
            for entry in new:
                entry.slid = True

    def _throw(self, new: list[Entry]) -> Call | None:
        stayed, missing = self._roster.present(Role.PLAYED), self._roster.missing(Role.PLAYED)
        # The die of a draw is not kept in the throw of three that follows.
        kept = stayed if len(new) < self.dice and (not self._last or self._last.due == self.dice) else []
        patient = self._waited(new, PATIENCE)
        if not (patient or self._is_whole(new, kept, missing)) or not self._released(new, missing, patient):
            return None
        nothing_picked_up = not missing and len(stayed) >= self.dice
        a_spare = nothing_picked_up and (kept or (self.dice == 1 and not new[0].rolled))
        if a_spare or (len(new) < max(self.dice, 2) and all(map(self._roster.is_a_stranger, new))):
            if patient:
                self._roster.cast(new, Role.IDLE)
            return None
        return self._pick(new, kept, missing)

    def _pick(self, new: list[Entry], kept: list[Entry], missing: list[Entry]) -> Call | None:
        """With too many dice in view, those that took a missing one's place go first, and spares last."""
        kept = kept[: self.dice - max(1, min(len(new), len(missing)))]
        thrown = sorted(new, key=self._claim, reverse=True)[: self.dice - len(kept)]
        dice = kept + thrown
        set_down = bool(kept) and not any(entry.rolled for entry in thrown)  # or thrown from the fist
        put_back = set_down and _faces(thrown) <= _faces(missing)
        covered = any(entry.gone_at is None and self._motion.hands.over(entry.lying.box) for entry in missing)
        if len(dice) < self.dice and (put_back or covered):
            return None  # the others are yet to be put back, or may still lie under a hand
        amended = self._last if self._amends(kept, missing) else None
        return Call(
            kind="short" if len(dice) < self.dice else "maybe" if put_back else "throw",
            due=self.dice,
            dice=dice,
            thrown=_tags(thrown) | (amended.thrown if amended else set()),
            sure=len(thrown) == len(new) and (put_back or not set_down),
            amends=amended is not None,
            set_aside=_set_aside(missing, self.dice - len(dice)),
        )

    def _claim(self, entry: Entry) -> float:
        """How likely it is to be one of the thrown dice, when there are too many."""
        return entry.die.confidence + 0.5 * entry.rolled - 0.5 * self._roster.is_a_stranger(entry)

    def _close(self, call: Call) -> Call:
        self._last, self._last_at = call, self._motion.latest.time
        self._roster.close_throw(call.dice)
        self._was_a_row = in_a_row([entry.lying.box for entry in call.dice])
        self._level.learn([spare.die for spare in self._roster.present(Role.IDLE) if not spare.die.may_be_a_token])
        for entry, die in zip(call.dice, self._level.check([entry.die for entry in call.dice]), strict=True):
            entry.lying.die = die
        self._leaning = _tags(entry for entry in call.dice if entry.die.leaning) & call.thrown
        return call

    def _is_whole(self, new: list[Entry], kept: list[Entry], missing: list[Entry]) -> bool:
        """Whether there is no need to wait for more dice."""
        if len(new) + len(kept) < self.dice or any(entry.die.covered for entry in new):
            return False
        # One of those that lie there may be a spare or a token, with the real die still rolling.
        maybe_a_spare = bool(kept) and len(new) > len(missing) and not self._completes(kept, missing)
        maybe_a_token = any(self._roster.is_a_stranger(e) or not (e.rolled or e.die.sure) for e in new)
        if (maybe_a_spare or maybe_a_token) and self._rested(new) < TOGETHER:
            return self._motion.calm >= 0.1 and self._roster.up_to_date
        return True

    def _completes(self, kept: list[Entry], missing: list[Entry]) -> bool:
        """Whether these dice rolled in as a throw that still lacks some."""
        return bool(self._last and self._last.kind == "short") and not missing and all(entry.rolled for entry in kept)

    def _released(self, new: list[Entry], missing: list[Entry], patient: bool) -> bool:
        """Whether the dice are out of the hand or cup that brought them."""
        if any(entry.rolled for entry in new):
            return True
        last = max(new, key=lambda entry: entry.arrival.time)
        if not all(entry.was_gone_before(last) for entry in missing) and self._rested(new) < TURNED_BY_HAND:
            return False
        held = self._motion.hands.around([entry.lying.box for entry in new])
        if statistics.median(held) > 0.6:
            if self._rested(new) >= PATIENCE:
                self._roster.cast(new, Role.IDLE)  # they lie in the cup, or in a palm
            return False
        return patient or max(held) < 0.3

    def _amends(self, kept: list[Entry], missing: list[Entry]) -> bool:
        if not self._last or not (kept or self._last.due == self.dice == 1):
            return False
        if self._last.kind == "short":
            return not missing
        toppled = self._motion.latest.time - self._last_at < TOPPLE
        return bool(missing) and (toppled or _tags(missing) <= self._leaning)

    def _after_sliding(self) -> Call | None:
        dice = self._roster.present(Role.PLAYED)
        if len(dice) != self.dice or not any(entry.slid for entry in dice) or self._rested(dice) < ROW:
            return None
        if any(self._motion.hands.over(entry.lying.box.square(2)) for entry in dice):
            return None
        is_a_row, was_a_row = in_a_row([entry.lying.box for entry in dice]), self._was_a_row
        doubted = _tags(entry for entry in dice if entry.in_doubt)
        if not is_a_row and not self._waited(dice, ROW):
            return None  # the row may not be finished
        self._roster.close_throw(dice)
        self._was_a_row = is_a_row
        if is_a_row:
            return None if was_a_row else Call("stand", self.dice, dice, set())
        return Call("maybe", self.dice, dice, doubted) if doubted else None

    def _rested(self, dice: list[Entry]) -> float:
        return self._motion.latest.time - max(entry.lying.still_since for entry in dice)

    def _waited(self, dice: list[Entry], seconds: float) -> bool:
        rested = self._rested(dice)
        quiet = rested >= seconds and self._motion.calm >= 0.4 and self._roster.up_to_date
        return rested >= BUSY_PATIENCE or (quiet and not self._motion.hands.in_view())


def _tags(dice: Iterable[Entry]) -> set[int]:
    return {entry.tag for entry in dice}


def _faces(dice: list[Entry]) -> Counter[int]:
    return Counter(entry.die.face for entry in dice)


def _set_aside(missing: list[Entry], absent: int) -> tuple[int, ...]:
    """The faces of the dice that left first, if just as many left before the others as are absent now."""
    first = min((entry.gone_at for entry in missing if entry.gone_at is not None), default=None)
    early = [entry.die.face for entry in missing if first is not None and entry.gone_at == first]
    return tuple(sorted(early)) if len(early) == absent < len(missing) else ()
