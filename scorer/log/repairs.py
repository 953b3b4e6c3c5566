"""After a correction in a game whose turns are independent, lets everybody keep their own throws.

A changed hand can bring a rampo or make one needless, and in 421 it can change who leads the next round. So the later
turns are dealt again, round by round, in the order that the rules now ask for.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NotRequired, TypedDict

from scorer.errors import Illegal
from scorer.log.entry import Entry
from scorer.log.replay import Draft, Replay, Step
from scorer.rules.moves import End, Stand
from scorer.rules.state import State

# Dealing a round takes quadratic time, under the table's lock. Real dice never tie for this long.
LONGEST_ROUND = 100  # moves


class RepairPayload(TypedDict):
    kind: Literal["play_rampo", "drop_rampo", "keep_throws"]
    dropped: list[int]
    # Of the rampo that is to be played
    seats: NotRequired[list[int]]
    to_play: NotRequired[int | None]
    dice: NotRequired[int]
    can_stand: NotRequired[bool]


class RampoDue(Exception):
    """The repair needs throws that nobody has made yet."""

    def __init__(self, state: State) -> None:
        self.state = state

    def describe(self) -> RepairPayload:
        return {
            "kind": "play_rampo",
            "dropped": [],
            "seats": list(self.state.rampo_seats),
            "to_play": self.state.to_play,
            "dice": self.state.dice_due,
            "can_stand": self.state.allows(Stand),
        }


@dataclass(frozen=True)
class Repair:
    replay: Replay
    dropped: list[Step]

    def describe(self) -> RepairPayload:
        loses_a_rampo = any(step.before.rampo_number for step in self.dropped)
        return {
            "kind": "drop_rampo" if loses_a_rampo else "keep_throws",
            "dropped": [step.index for step in self.dropped],
        }


def repair(head: Replay, later: Sequence[Step], rampo: Sequence[Entry]) -> Repair | None:
    """None if a finished round cannot be dealt again. Raises RampoDue."""
    draft, supplied, dropped = Draft(head), list(rampo), []
    for line, steps in groupby(later, key=lambda step: step.before.results):
        while draft.state.results < line and not draft.state.finished:  # the corrected move was its round's last
            if not _fill_gap(draft, supplied):
                return None
        waiting = list(steps)
        if len(waiting) > LONGEST_ROUND:
            return None
        was_finished = waiting[-1].result is not None
        while draft.state.results == line and not draft.state.finished:
            if not _deal(draft, waiting) and not ((waiting or was_finished) and _fill_gap(draft, supplied)):
                break
        if was_finished and not draft.state.finished and (draft.state.results == line or any(map(_is_needed, waiting))):
            return None
        dropped += waiting
    if supplied:
        raise Illegal("The rampo is settled without all of those moves.")
    return Repair(draft.replay(), dropped)


def _deal(draft: Draft, waiting: list[Step]) -> bool:
    """Play the first waiting move of the seat that is to play, or else one that is out of turn, such as a leave."""
    state = draft.state
    for step in waiting:
        own = step.seat == state.to_play and step.before.rampo_seats == state.rampo_seats
        if (own or step.entry.move.named_seats or isinstance(step.entry.move, End)) and draft.try_to_play(step.entry):
            waiting.remove(step)
            return True
    return False


def _fill_gap(draft: Draft, supplied: list[Entry]) -> bool:
    """Play what the old moves lack: a rampo, or the stand of a turn that used to end at its last throw."""
    if draft.state.rampo_number:
        if not supplied:
            raise RampoDue(draft.state)
        draft.play(supplied.pop(0))
        return True
    return draft.state.turn_under_way is not None and draft.try_to_play(Entry(Stand()))


def _is_needed(step: Step) -> bool:
    return not step.before.rampo_number if step.entry.is_throw else not isinstance(step.entry.move, Stand)
