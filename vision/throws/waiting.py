"""Whether new dice are ready to be counted, or more is to come."""

import statistics

from vision.dice import Box
from vision.observation import Observation
from vision.throws.known_die import KnownDie
from vision.throws.memory import Memory
from vision.throws.rest import rested
from vision.throws.tunings import IN_A_CUP, LET_GO, NOTHING_ROLLS, PATIENCE, QUIET, TOGETHER


def more_to_come(memory: Memory, now: Observation, kept: list[KnownDie], dice_due: int) -> str | None:
    """What is still waited for, if anything."""
    new, missing = memory.present("new"), memory.missing("played")
    if len(new) + len(kept) < dice_due:
        return "more dice"
    # A die that the picture's edge cuts will stay so, and so will one that is covered with no arm about, as by a rim.
    picture, is_quiet = Box(0, 0, *now.size), now.clear and now.calm_for >= QUIET
    if not is_quiet and any(die.reading.covered and die.reading.box.is_inside(picture) for die in new):
        return "a die to be uncovered"
    if rested(new, now) < PATIENCE and any(map(_may_be_on_an_arm, new)):
        return "a doubtful one to stay, since it may be a button or a ring"
    if rested(new, now) >= TOGETHER or (now.calm_for >= NOTHING_ROLLS and now.all_read):
        return None
    if kept and len(new) > len(missing) > 0:
        return "the last die to stop, since one of these may be a spare"
    if any(memory.is_a_stranger(die) or not (die.rolled or die.reading.sure) for die in new):
        return "the last die to stop, since one of these may be a token"
    return None


def _may_be_on_an_arm(die: KnownDie) -> bool:
    return die.reading.face == 1 and not die.reading.sure and die.seen.arm != "away"


def lie_in_a_cup(new: list[KnownDie]) -> bool:
    return statistics.median(die.seen.held for die in new) > IN_A_CUP


def are_let_go(new: list[KnownDie]) -> bool:
    return max(die.seen.held for die in new) < LET_GO
