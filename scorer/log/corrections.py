"""Playing and correcting moves, with the automatic stand, and finding out what a correction does to later moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from scorer.errors import Disturbs, Illegal, Unknown
from scorer.log.entry import Entry
from scorer.log.repairs import RampoDue, RepairPayload, repair
from scorer.log.replay import Draft, Replay, Step
from scorer.rules.moves import Stand, Throw
from scorer.rules.state import State

# To replace corrects what was recorded of a throw. To amend puts another throw in its place: a die was thrown anew.
Operation = Literal["insert", "replace", "amend", "remove", "next_player", "same_player"]
WHOSE_THROW: tuple[Operation, ...] = ("next_player", "same_player")


@dataclass(frozen=True)
class Edit:
    operation: Operation
    index: int | None = None  # None is the end of the game
    entries: tuple[Entry, ...] = ()
    literal: bool = False  # do this and no more: no automatic stand, and no correction carried to later throws
    confirm: bool = False
    rampo: tuple[Entry, ...] | None = None  # take the repair on offer, with these moves for a rampo that is now due


def edited(replay: Replay, edit: Edit) -> Replay:
    """Raises Unknown or Illegal, and Disturbs if later moves would suffer and the edit is not confirmed."""
    head, later = _cut(replay, edit)
    plain, dropped, reassigned = _refit(head, later)
    on_latest_throw = edit.operation in WHOSE_THROW and sum(step.entry.is_throw for step in later) == 1
    if (dropped or reassigned) and not on_latest_throw and (edit.rampo is not None or not edit.confirm):
        repaired, offer = _seek_repair(replay, edit, head, later)
        if repaired is None or edit.rampo is None:
            refusal = Disturbs("Later moves would no longer fit, or would fall to other players.")
            raise refusal.having(dropped=dropped, reassigned=reassigned, repair=offer)
        plain = repaired
    if edit.literal:
        return plain
    if edit.operation != "remove":
        return standing_if_best(plain)
    # A stand that was made because the next player threw goes when that throw does.
    return plain.reopened() if len(plain.steps) == edit.index else plain


def standing_if_best(replay: Replay) -> Replay:
    """The table stands at once on a hand that cannot be bettered."""
    is_best = replay.steps and replay.steps[-1].entry.is_throw and replay.state.cannot_be_bettered()
    return replay.playing(Entry(Stand(), auto=True)) if is_best else replay


def _cut(replay: Replay, edit: Edit) -> tuple[Replay, Sequence[Step]]:
    """The game up to and including the edit, and the old steps that are still to be fitted after it."""
    index = len(replay.steps) if edit.index is None else edit.index
    if edit.operation == "insert":
        if index > len(replay.steps):
            raise Illegal(
                "A move cannot be inserted at {index}: the last place is {last}.", index=index, last=len(replay.steps)
            )
        return replay.until(index).playing(*edit.entries), replay.steps[index:]
    if index >= len(replay.steps):
        raise Unknown("There is no move {index} in this game.", index=index)
    head, target, later = replay.until(index), replay.steps[index], replay.steps[index + 1 :]
    if edit.operation == "remove":
        return head, later[1:] if later and later[0].entry.auto else later
    if edit.operation == "next_player":
        if next_players_turn(target) is None:
            raise Illegal("That move cannot have been the next player's throw.")
        return head.playing(Entry(Stand())), (_answered(target), *later)
    if edit.operation == "same_player":
        if same_players_turn(replay, target) is None:
            raise Illegal("That throw cannot have been the same player's.")
        return replay.until(index - 1), (_answered(target), *later)
    (new,) = edit.entries
    entry = new if edit.operation == "amend" else target.entry.corrected_to(new)
    return head.playing(entry), later if edit.literal else _carry(target.entry, entry, later)


def next_players_turn(step: Step) -> State | None:
    """The state in which this throw would have been made, had the player stood before it."""
    if not step.entry.is_throw or not step.before.allows(Stand):
        return None
    stood = step.before.play(Stand())
    return stood if stood.allows(Throw) else None


def same_players_turn(replay: Replay, step: Step) -> State | None:
    """The state in which this throw would have been made, had the player before not stood."""
    previous = replay.steps[step.index - 1]
    return previous.before if step.entry.is_throw and step.index and isinstance(previous.entry.move, Stand) else None


def _answered(step: Step) -> Step:
    doubts = tuple(doubt for doubt in step.entry.doubts if doubt != "turn")
    return replace(step, entry=replace(step.entry, doubts=doubts))


def _carry(old: Entry, new: Entry, later: Sequence[Step]) -> list[Step]:
    """A corrected die keeps its new face through the later throws of the turn that left it lying."""
    carried = list(later)
    for position, step in enumerate(later):
        if not (step.entry.is_throw and step.before.turn_under_way and len(old.faces) == len(new.faces)):
            break
        faces = list(step.entry.faces)
        for place, (face, die) in enumerate(step.entry.thrown):
            same = [was for was, other in enumerate(new.dice) if die.tag is not None and other.tag == die.tag]
            source = same[0] if same else place if die.tag is None else None
            if die.kept and source is not None and face == old.faces[source]:
                faces[place] = new.faces[source]
        old, new = step.entry, step.entry.showing(tuple(faces))
        carried[position] = replace(step, entry=new)
    return carried


def _refit(head: Replay, later: Sequence[Step]) -> tuple[Replay, list[int], list[int]]:
    """Play the later moves in their old order, and list those that are now illegal or another seat's."""
    draft, dropped, reassigned = Draft(head), [], []
    last_throw = max((step.index for step in later if step.entry.is_throw), default=-1)
    for step in later:
        if step.entry.auto and step.index > last_throw and _is_spoilt(step, draft.state):
            continue  # the hand is spoilt and nobody has thrown since, so the player gets the choice back
        if not draft.try_to_play(step.entry):
            dropped.append(step.index)
        elif draft.steps[-1].seat != step.seat:
            reassigned.append(step.index)
    return draft.replay(), dropped, reassigned


def _is_spoilt(stand: Step, now: State) -> bool:
    """Whether a player is less likely to stand now than when the table stood."""
    if now.cannot_be_bettered():
        return False
    return not now.allows(Stand) or now.chance_to_stand() < stand.before.chance_to_stand()


def _seek_repair(
    replay: Replay, edit: Edit, head: Replay, later: Sequence[Step]
) -> tuple[Replay | None, RepairPayload | None]:
    """The repaired game, if it can be completed, and the offer to show."""
    touched = edit.entries[0] if edit.entries else replay.steps[edit.index or 0].entry
    if edit.operation in WHOSE_THROW or not touched.is_throw or not head.state.turns_are_independent:
        return None, None  # adding or removing a stand is meant to hand throws to someone else
    try:
        found = repair(head, later, edit.rampo or ())
    except RampoDue as due:
        return None, due.describe()
    return (found.replay, found.describe()) if found else (None, None)
