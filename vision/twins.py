"""Which of the dice that have just turned up are dice that went missing, and were not thrown."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from vision.entry import Entry, Role
from vision.motion import TOGETHER
from vision.reader.reader import SURE

QUICKEST_THROW = 0.35  # seconds out of sight; any less, and a die was only bumped
SLOWEST_SLIDE = 1.5  # any more, and it could have been picked up and put down again
SAME_PLACE, NEAR = 0.15, 0.6  # in widths of a die


def pair_up(
    newcomers: Sequence[Entry], missing: Sequence[Entry], under_a_hand: Callable[[Entry], bool]
) -> dict[Entry, Entry]:
    """For each newcomer that has one, its twin among the missing. The likeliest pairs go first."""
    in_play = [old for old in missing if old.role is Role.PLAYED]
    twins = _carried_along(newcomers, in_play)
    for new, old in sorted(itertools.product(newcomers, missing), key=lambda pair: _unlikeness(*pair)):
        free = new not in twins and old not in twins.values()
        if free and _could_be(new, old, in_play, under_a_hand(new)):
            twins[new] = old
    thrown = [new for new in newcomers if new not in twins and new.role is Role.THROWN]
    taken = [old for old in in_play if old not in twins.values()]
    if len(thrown) == len(taken) == 1 and _misread(thrown[0], taken[0]):
        return twins | {thrown[0]: taken[0]}
    return {new: old for new, old in twins.items() if not _came_with(thrown, new, old)}


def as_found_again(new: Entry, old: Entry) -> Entry:
    """The missing die, now where the newcomer lies."""
    apart, other_face = _apart(new, old), not _agree(new, old)
    clearer = (old.die.sure, old.die.confidence) > (new.die.sure, new.die.confidence)
    hides_pips = other_face and old.die.sure and apart < NEAR
    changed = other_face and not hides_pips and not old.die.covered
    return replace(
        old,
        lying=new.lying,
        arrival=old.arrival if apart < SAME_PLACE else new.arrival._replace(rolled=old.rolled),
        slid=old.slid or changed or apart >= SAME_PLACE,
        in_doubt=old.in_doubt or changed or (apart > 1 and _out_of_sight(old, new) > SLOWEST_SLIDE),
        touched=False,
        gone_at=None,
        clearer=old.best_view if clearer or hides_pips else None,
    )


def _unlikeness(new: Entry, old: Entry) -> tuple[float, ...]:
    near, same_face = _apart(new, old) < NEAR, new.die.face == old.die.face
    return not same_face, not _agree(new, old), not (near or new.lying.same_colour(old.lying)), _apart(new, old)


def _could_be(new: Entry, old: Entry, in_play: Sequence[Entry], under_a_hand: bool) -> bool:
    """`in_play`: those of the last throw that are missing."""
    near, gone = _apart(new, old) < NEAR, old.was_gone_before(new)
    if not _agree(new, old):
        # Fingers hide pips.
        return near and not gone and not new.rolled and (new.die.covered or old.die.covered or under_a_hand)
    if _apart(new, old) < (SAME_PLACE if old.touched else NEAR) and new.lying.resembles(old.lying):
        return True
    if gone and _time_for_a_throw(old, new):
        return False
    if near:
        return not (new.rolled and _time_for_a_throw(old, new))
    if new.role is Role.IDLE or (new.may_be_a_token and not new.lying.same_colour(old.lying)):
        return False
    if old.role is Role.IDLE and _out_of_sight(old, new) > SLOWEST_SLIDE:
        return False
    # A die that rolled in can be any of those that were picked up.
    return not (new.rolled and any(_time_for_a_throw(other, new) for other in [old, *in_play]))


def _misread(new: Entry, old: Entry) -> bool:
    """Everything but their faces says that the die was slid, and one of those was hard to read."""
    unsure = min(entry.best_view.look.face[1] for entry in (new, old)) < SURE
    return unsure and not new.rolled and not old.was_gone_before(new) and new.lying.same_colour(old.lying)


def _came_with(thrown: Sequence[Entry], new: Entry, old: Entry) -> bool:
    """It seemed to be slid, but turned up only with the thrown dice: it fell on the face that it had."""
    return (
        any(abs(new.arrival.time - other.arrival.time) < TOGETHER for other in thrown)
        and _time_for_a_throw(old, new)
        and (_apart(new, old) >= NEAR or (new.die.sure and not new.lying.resembles(old.lying)))
    )


def _carried_along(newcomers: Sequence[Entry], missing: Sequence[Entry]) -> dict[Entry, Entry]:
    """If the track or the camera was pushed, all the dice have kept their faces and gone the same way."""
    if not 2 <= len(missing) <= len(newcomers):
        return {}
    for first in newcomers:
        way = np.subtract(first.lying.box.centre, missing[0].lying.box.centre)
        twins = {
            new: old
            for old in missing
            for new in newcomers
            if _agree(new, old) and new.lying.box.overlap(old.lying.box.shifted(*way)) > 0.25
            if new.lying.resembles(old.lying)
        }
        if len(set(twins.values())) == len(twins) == len(missing):
            return twins
    return {}


def _agree(new: Entry, old: Entry) -> bool:
    return old.best_view.agrees_with(new.lying.look)


def _apart(new: Entry, old: Entry) -> float:
    return old.lying.apart(new.lying)


def _time_for_a_throw(old: Entry, new: Entry) -> bool:
    return _out_of_sight(old, new) >= QUICKEST_THROW


def _out_of_sight(old: Entry, new: Entry) -> float:
    """The seconds from the one's going to the other's coming."""
    assert old.lying.hidden_since is not None
    return new.arrival.time - old.lying.hidden_since
