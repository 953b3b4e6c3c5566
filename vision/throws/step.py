"""One step of the decisions, and what the camera's status says of them."""

from dataclasses import replace

from vision.dice import Die
from vision.observation import Observation
from vision.throws.any_number import with_any_number
from vision.throws.events import Activity, Decision
from vision.throws.memory import Memory
from vision.throws.read_again import with_a_die_read_again
from vision.throws.row import after_sliding
from vision.throws.throw import with_new_dice
from vision.throws.tunings import ROLLING_ENDS
from vision.throws.which_is_which import identify


def step(memory: Memory, now: Observation, dice_due: int, or_fewer: bool = False) -> tuple[Memory, Decision]:
    """`or_fewer`: any of the dice may be set aside, in view or out of it, so that no throw is short."""
    if now.first:
        return Memory(next_tag=memory.next_tag), Decision("the footage starts: dice that lie there are no throw")
    memory = _adopt_dice_found_lying(identify(memory, now, dice_due), dice_due)
    if or_fewer:
        return with_any_number(memory, now, dice_due)
    if memory.present("new"):
        return with_new_dice(memory, now, dice_due)
    return with_a_die_read_again(memory, now) or after_sliding(memory, now, dice_due)


def _adopt_dice_found_lying(memory: Memory, dice_due: int) -> Memory:
    """In a game that is resumed in mid-turn, some of them will be kept."""
    if not all(die.seen.from_the_start for die in memory.dice):
        return memory
    return memory.settling(
        replace(die, role="played" if len(memory.dice) == dice_due else "idle") for die in memory.dice
    )


def more_wanted(memory: Memory, dice_due: int) -> bool:
    """The dice that the game needs are not all lying there, so a throw may be on its way."""
    return bool(memory.missing("played")) or len(memory.present("played")) != dice_due


def activity(memory: Memory, now: Observation, dice_due: int) -> Activity:
    if memory.last and not memory.missing("played") and not memory.present("new"):
        event = memory.last.event
        return "short" if event.kind == "short" else "read" if event.sure else "not_sure"
    return "rolling" if now.calm_for < ROLLING_ENDS and more_wanted(memory, dice_due) else "waiting"


def dice_to_show(memory: Memory, doing: Activity) -> list[Die]:
    """Those at rest. While a throw is short of dice, only those that belong to it."""
    dice = memory.present("played") if doing == "short" else memory.in_view
    return [die.placed for die in dice]
