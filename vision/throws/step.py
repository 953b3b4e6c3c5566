"""One step of the decisions, and what their state means for those who watch."""

from dataclasses import replace

from vision.dice import Die
from vision.observation import Observation
from vision.throws.events import Activity, Decision
from vision.throws.row import adopt_dice_lifted_into_a_row, after_sliding
from vision.throws.state import State
from vision.throws.throw import with_new_dice
from vision.throws.tunings import ROLLING_ENDS
from vision.throws.which_is_which import identify


def step(state: State, now: Observation, dice_due: int) -> tuple[State, Decision]:
    if now.first:
        return State(next_tag=state.next_tag), Decision("the footage starts: dice that lie there are no throw")
    state = _adopt_dice_found_lying(identify(state, now), dice_due)
    state = adopt_dice_lifted_into_a_row(state, dice_due)
    return with_new_dice(state, now, dice_due) if state.present("new") else after_sliding(state, now, dice_due)


def _adopt_dice_found_lying(state: State, dice_due: int) -> State:
    """In a game that is resumed in mid-turn, some of them will be kept."""
    if not all(die.seen.from_the_start for die in state.dice):
        return state
    return state.settling(replace(die, role="played" if len(state.dice) == dice_due else "idle") for die in state.dice)


def more_wanted(state: State, dice_due: int) -> bool:
    """The dice that the game needs are not all lying there, so a throw may be on its way."""
    return bool(state.missing("played")) or len(state.present("played")) != dice_due


def activity(state: State, now: Observation, dice_due: int) -> Activity:
    if state.last and not state.missing("played") and not state.present("new"):
        event = state.last.event
        return "short" if event.kind == "short" else "read" if event.sure else "not_sure"
    return "rolling" if now.calm_for < ROLLING_ENDS and more_wanted(state, dice_due) else "waiting"


def dice_to_show(state: State, doing: Activity) -> list[Die]:
    """Those at rest. While a throw is short of dice, only those that belong to it."""
    dice = state.present("played") if doing == "short" else state.in_view
    return [die.placed for die in dice]
