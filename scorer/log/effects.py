"""What a correction does to the moves that follow it, found by comparing the game before and after."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import TypedDict

from scorer.log.replay import Replay, Step
from scorer.parsing.names import seat_names
from scorer.rules.moves import Arrival, Join, Stand
from scorer.rules.state import State
from scorer.rules.turn import Faces


class AddedStandPayload(TypedDict):
    seat: int | None
    member: int
    round: int
    phase: str
    faces: Faces


class EndingPayload(TypedDict):
    round: int
    winners: list[int]
    loser: int | None
    scores: list[int]


class EffectsPayload(TypedDict):
    """A move is named by its index in the game as it was."""

    dropped: list[int]
    lost_rounds: list[int]  # the numbers of those of which no throw would be left
    reassigned: list[int]
    moved: list[int]  # to another round
    into_play_off: list[int]
    out_of_play_off: list[int]
    swapped: list[int]  # choices that change places with the corrected one
    stands: list[AddedStandPayload]
    ending: EndingPayload | None  # if the game is over before all of its moves are played


def effects(later: Sequence[Step], new: Replay, start: int, asked_for: Collection[int] = ()) -> EffectsPayload:
    """`later` are the old steps that were fitted into `new` from `start` on. `asked_for`: the ids of new moves."""
    now = {step.entry.id: step for step in new.steps[start:]}
    kept = [(old, now[old.entry.id]) for old in later if old.entry.id in now]
    throws = [(old, step) for old, step in kept if old.entry.is_throw]
    choices = [(old, step) for old, step in kept if not old.entry.is_throw and old.entry.id not in asked_for]
    last_throw = max((old.index for old in later if old.entry.is_throw), default=-1)
    # The table takes back its own last stand freely: the player only gets the choice again.
    dropped = [old for old in later if old.entry.id not in now and not (old.entry.auto and old.index > last_throw)]
    last_kept = max((old.index for old, _ in kept), default=-1)
    cut_short = new.state.finished and any(old.index > last_kept and not _is_stand(old) for old in dropped)
    return {
        "dropped": [old.index for old in dropped],
        "lost_rounds": _lost_rounds(dropped, [old for old, _ in throws], new.steps[:start]),
        "reassigned": [old.index for old, step in kept if _player(old) != _player(step)],
        "moved": [old.index for old, step in kept if old.round != step.round and not _is_stand(old)],
        "into_play_off": [
            old.index for old, step in throws if step.before.play_off_number and not old.before.play_off_number
        ],
        "out_of_play_off": [
            old.index for old, step in throws if old.before.play_off_number and not step.before.play_off_number
        ],
        "swapped": [old.index for old, step in choices if old.entry.move != step.entry.move],
        "stands": _added_stands(later, new, start, asked_for),
        "ending": _ending(new.state) if cut_short else None,
    }


def renumbered(later: Sequence[Step], now: State) -> str | None:
    """A newcomer who would get another seat's number, and with it the moves that name that seat."""
    joins = ((step.seat, move.names) for step in later if isinstance(move := step.entry.move, Join))
    players = now.seating.players
    moved = (team for seat, team in joins if team in players and players.index(team) != seat)
    return next(iter(seat_names(tuple(moved))), None)


def _lost_rounds(dropped: Sequence[Step], kept: Sequence[Step], head: Sequence[Step]) -> list[int]:
    lost, left = ({step.before.round for step in steps if step.entry.is_throw} for steps in (dropped, (*head, *kept)))
    return sorted(lost - left - {0})  # which is the draw


def _ending(state: State) -> EndingPayload:
    return {"round": state.round, "winners": state.winners, "loser": state.loser, "scores": list(state.scores)}


def _added_stands(
    later: Sequence[Step], new: Replay, start: int, asked_for: Collection[int]
) -> list[AddedStandPayload]:
    """Without the table's stand on the corrected hand itself, which it makes as if that had just been thrown."""
    faces = {old.entry.id: old.entry.faces for old in later}
    stands: list[AddedStandPayload] = []
    for throw, step in pairwise(each for each in new.steps if not isinstance(each.entry.move, Arrival)):
        is_new = _is_stand(step) and step.entry.id not in faces and step.entry.id not in asked_for
        on_corrected_hand = step.entry.auto and faces.get(throw.entry.id) != throw.entry.faces
        if step.index >= start and is_new and not on_corrected_hand:
            (seat, member), state = _player(step), step.before
            stands.append(
                {"seat": seat, "member": member, "round": state.round, "phase": state.phase, "faces": throw.entry.faces}
            )
    return stands


def _is_stand(step: Step) -> bool:
    return isinstance(step.entry.move, Stand)


def _player(step: Step) -> tuple[int | None, int]:
    """A move that names its seat is the whole team's."""
    seat = step.seat
    return seat, 0 if seat is None or step.entry.move.named_seats else step.before.member(seat)
