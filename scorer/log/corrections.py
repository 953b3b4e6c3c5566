"""Playing and correcting moves, with the automatic stand. A correction that upsets later moves has to be confirmed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from scorer.errors import Disturbs, Illegal, Unknown
from scorer.log.effects import EffectsPayload, effects, renumbered
from scorer.log.entry import Entry
from scorer.log.repairs.dealer import Dealer, MoveDue, has_wrong_number_of_dice
from scorer.log.repairs.offer import RepairPayload, asking, offer
from scorer.log.repairs.repair import repair
from scorer.log.replay import Draft, Replay, Step
from scorer.log.whose_throw import next_players_turn, same_players_turn
from scorer.rules.moves import Arrival, Stand, Throw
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
    repair: tuple[Entry, ...] | None = None  # take the repair on offer, with these moves where it asks for any


class WarningPayload(TypedDict):
    """What the page is told of a correction that it has to confirm."""

    anyway: EffectsPayload  # of playing the later moves in their old order
    repair: RepairPayload | None
    repaired: EffectsPayload | None  # unknown while the repair still needs a move


def edited(replay: Replay, edit: Edit, revise: Callable[[Replay], Replay] = lambda sheet: sheet) -> Replay:
    """Raises Unknown or Illegal, and Disturbs if later moves would suffer and the edit is not confirmed.

    `revise` makes the table's guesses anew, so that what it changes is warned of too.
    """
    head, later = _cut(replay, edit)
    if edit.literal:
        return _literally(replay, edit, head, later)
    # Some player has chosen not to stand on the best hand, and a correction further up is no reason to overrule that.
    may_stand = edit.operation != "remove" and not (later and replay.state.cannot_be_bettered())
    may_stand |= edit.operation in WHOSE_THROW

    dealer = Dealer(head, edit.repair or ())

    def outcome(sheet: Replay) -> tuple[Replay, EffectsPayload]:
        if edit.operation == "remove" and len(sheet.steps) == edit.index:
            sheet = sheet.reopened()  # a stand that was made because the next player threw goes when that throw does
        sheet = revise(standing_if_best(sheet) if may_stand else sheet)
        old = [replay.steps[step.index] for step in later]
        return sheet, effects(old, sheet, len(head.steps), dealer.asked_for)

    plain, anyway = outcome(_refit(head, later, may_add_stands=True)[0])
    if not any(anyway.values()) or _hands_on_the_latest_throw(edit, later, anyway):
        return plain
    found = _seek_repair(replay, edit, dealer, later)
    # Without that choice the turn would run on into the next player's, which is never what happened at the table.
    must_choose = isinstance(found, MoveDue) and found.is_chosen_anew
    if edit.confirm and edit.repair is None and not must_choose:
        return plain
    warning: WarningPayload = {"anyway": anyway, "repair": None, "repaired": None}
    if isinstance(found, MoveDue):
        warning["repair"] = asking(found)
    elif found:
        repaired, listed = outcome(found)
        # What follows from new moves is known only once they are given, so that needs a confirmation of its own.
        if edit.repair is not None and (edit.confirm or not edit.repair or not any(listed.values())):
            return repaired
        if edit.repair or listed != anyway:
            warning["repair"], warning["repaired"] = offer(replay, listed), listed
    raise _disturbs().having(**warning)


def _literally(replay: Replay, edit: Edit, head: Replay, later: Sequence[Step]) -> Replay:
    """The public routes warn only of moves that are dropped or fall to another seat."""
    plain, dropped, reassigned = _refit(head, later)
    if edit.confirm or not (dropped or reassigned):
        return plain
    found, offered = _seek_repair(replay, edit, Dealer(head, ()), later), None
    if isinstance(found, MoveDue):
        offered = asking(found)
    elif found:
        offered = offer(replay, effects(later, found, len(head.steps)))
    raise _disturbs().having(dropped=dropped, reassigned=reassigned, repair=offered)


def _disturbs() -> Disturbs:
    return Disturbs("Later moves would no longer fit, or would fall to other players.")


def _hands_on_the_latest_throw(edit: Edit, later: Sequence[Step], found: EffectsPayload) -> bool:
    """Then the button has said it all."""
    throws = [step.index for step in later if step.entry.is_throw]
    return edit.operation in WHOSE_THROW and len(throws) == 1 and throws[0] not in found["dropped"]


def throws_before_the_choice(replay: Replay, edit: Edit) -> list[Entry]:
    """The throws that this edit gives to the next player while a choice is due, and so have to wait."""
    if edit.operation != "next_player":
        return []
    head, later = _cut(replay, edit)
    if _is_ready(head.state) or not all(isinstance(step.entry.move, Throw | Stand) for step in later):
        return []
    return [step.entry for step in later if step.entry.is_throw]


def standing_if_allowed(replay: Replay) -> Replay:
    return replay.playing(Entry(Stand())) if replay.state.allows(Stand) else replay


def _is_ready(state: State) -> bool:
    """For the next player's first throw."""
    return state.allows(Throw) and not state.turn_under_way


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
        return head, later[1:] if target.entry.is_throw and later and later[0].entry.auto else later
    if edit.operation == "next_player":
        if next_players_turn(target) is None:
            raise Illegal("That move cannot have been the next player's throw.")
        return _choice_first(standing_if_allowed(head), [_answered(target), *later])
    if edit.operation == "same_player":
        if same_players_turn(replay, target) is None:
            raise Illegal("That throw cannot have been the same player's.")
        return replay.until(index - 1), (_answered(target), *later)
    (new,) = edit.entries
    entry = new if edit.operation == "amend" else target.entry.corrected_to(new)
    return head.playing(entry), later if edit.literal else _swap(target, entry, _carry(target.entry, entry, later))


def _choice_first(head: Replay, later: list[Step]) -> tuple[Replay, Sequence[Step]]:
    """The player tapped their choice only after the next player's throws."""
    choice = next((step for step in later if not isinstance(step.entry.move, Throw | Stand | Arrival)), None)
    draft = Draft(head)
    is_due = choice and not _is_ready(head.state) and (head.state.turn_under_way or not choice.result)
    if choice and is_due and draft.try_to_play(choice.entry):
        return draft.replay(), [step for step in later if step is not choice]
    return head, later


def _answered(step: Step) -> Step:
    doubts = tuple(doubt for doubt in step.entry.doubts if doubt != "turn")
    return replace(step, entry=replace(step.entry, doubts=doubts))


def _carry(old: Entry, new: Entry, later: Sequence[Step]) -> list[Step]:
    """A corrected die keeps its new face through the later throws of the turn that left it lying."""
    carried = list(later)
    for position, step in enumerate(later):
        if isinstance(step.entry.move, Arrival):
            continue
        if not (step.entry.is_throw and step.before.turn_under_way and len(old.faces) == len(new.faces)):
            break
        faces = list(step.entry.faces)
        gone, come = Counter(old.faces) - Counter(new.faces), Counter(new.faces) - Counter(old.faces)
        for place, (face, die) in enumerate(step.entry.thrown):
            same = [was for was, other in enumerate(new.dice) if die.tag is not None and other.tag == die.tag]
            source = same[0] if same else place if die.tag is None else None
            if die.kept and source is not None and face == old.faces[source]:
                faces[place] = new.faces[source]
            elif die.kept and die.read and not old.dice and face in gone and die.read in come:
                faces[place] = die.read  # a tap had overruled the camera
        old, new = step.entry, step.entry.showing(tuple(faces))
        carried[position] = replace(step, entry=new)
    return carried


def _swap(old: Step, new: Entry, later: list[Step]) -> list[Step]:
    """If the seat made the new choice later on, that turn takes the old one."""
    if not new.move.once_a_seat or new.move.type != old.entry.move.type:
        return later
    twin = next((step for step in later if (step.seat, step.entry.move) == (old.seat, new.move)), None)
    return [replace(step, entry=replace(step.entry, move=old.entry.move)) if step is twin else step for step in later]


def _refit(head: Replay, later: Sequence[Step], may_add_stands: bool = False) -> tuple[Replay, list[int], list[int]]:
    """Play the later moves in their old order, and list those that are now illegal or another seat's."""
    draft, dropped, reassigned = Draft(head), [], []
    last_throw = max((step.index for step in later if step.entry.is_throw), default=-1)
    for step in later:
        if step.entry.auto and step.index > last_throw and _is_spoilt(step, draft.state):
            continue  # the hand is spoilt and nobody has thrown since, so the player gets the choice back
        if may_add_stands and _opens_a_turn_too_soon(step, draft.state):
            draft.try_to_play(Entry(Stand()))
        if not draft.try_to_play(step.entry):
            dropped.append(step.index)
        elif draft.steps[-1].seat != step.seat:
            reassigned.append(step.index)
    if name := renumbered(later, draft.state):
        raise Illegal("{name} joined later, and must keep that seat. Take that move back first.", name=name)
    return draft.replay(), dropped, reassigned


def _opens_a_turn_too_soon(step: Step, now: State) -> bool:
    return not step.before.turn_under_way and not step.before.draw and has_wrong_number_of_dice(step, now)


def _is_spoilt(stand: Step, now: State) -> bool:
    """Whether a player is less likely to stand now than when the table stood."""
    if now.cannot_be_bettered():
        return False
    return not now.allows(Stand) or now.chance_to_stand() < stand.before.chance_to_stand()


def _seek_repair(replay: Replay, edit: Edit, dealer: Dealer, later: Sequence[Step]) -> Replay | MoveDue | None:
    old = replay.steps[edit.index or 0]
    touched = (edit.entries[0] if edit.entries else old.entry).move
    if edit.operation in WHOSE_THROW or not touched.fields():
        return None  # a bare move, such as a stand, is added or removed in order to hand throws to someone else
    try:
        if edit.operation == "insert" and _opens_a_turn_too_soon(later[0], dealer.state):
            return _with_a_missing_turn(dealer, later)
        repaired = repair(dealer, old.before, touched, later)
    except MoveDue as due:
        return due
    return None if repaired and renumbered(later, repaired.state) else repaired


def _with_a_missing_turn(dealer: Dealer, later: Sequence[Step]) -> Replay:
    """The inserted throw has begun a turn of its own, which has to end before the later ones move up a seat."""
    while dealer.state.turn_under_way:
        dealer.ask()
    return _refit(dealer.finish(), later, may_add_stands=True)[0]
