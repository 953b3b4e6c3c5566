"""What the page is told of a repair."""

from typing import Literal, NotRequired, TypedDict

from scorer.log.effects import EffectsPayload
from scorer.log.repairs.dealer import MoveDue
from scorer.log.replay import Replay
from scorer.rules.state import StatePayload

RepairKind = Literal["add_play_off", "add_moves", "choose_anew", "throw_anew", "drop_play_off", "keep_throws"]


class RepairPayload(TypedDict):
    kind: RepairKind
    dropped: list[int]
    # While it needs a move from the players
    state: NotRequired[StatePayload]
    seats: NotRequired[list[int]]  # of a play-off
    faces: NotRequired[list[int]]  # of the throw that is to be entered anew


def asking(due: MoveDue) -> RepairPayload:
    state = due.state
    return {
        "kind": _kind(due),
        "dropped": [],
        "state": state.describe(),
        "seats": list(state.play_off_seats),
        "faces": list(due.in_place_of.faces) if due.in_place_of else [],
    }


def _kind(due: MoveDue) -> RepairKind:
    if due.in_place_of:
        return "choose_anew" if due.is_chosen_anew else "throw_anew"
    return "add_play_off" if due.state.play_off_number else "add_moves"


def offer(old: Replay, listed: EffectsPayload) -> RepairPayload:
    dropped = [old.steps[index] for index in listed["dropped"]]
    only_a_play_off = bool(dropped) and all(step.before.play_off_number for step in dropped) and not listed["ending"]
    return {"kind": "drop_play_off" if only_a_play_off else "keep_throws", "dropped": listed["dropped"]}
