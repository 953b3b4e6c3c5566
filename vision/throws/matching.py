"""Which of the dice that have just turned up were thrown, and which were only handled.

Every way to explain them all together is weighed. The best is taken, and the others say how sure that is.
"""

import itertools
import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vision.throws.explanations import Explanation, as_moved
from vision.throws.known_die import KnownDie
from vision.throws.row import in_a_row
from vision.throws.tunings import HEAP, IN_A_CUP, NEAR, NO_SIGN, SAME_PLACE, SAME_WAY, TOGETHER

SET_DOWN = 0.2  # a hand lays dice down with any faces, however many they are
SET_DOWN_LATER = 0.05  # the same, after it has taken them out of the picture
BY_AN_UNSEEN_HAND = 0.01  # no arm was found in the picture, and yet one was there
CARRIED_ALONG = 200.0  # for each further die that has gone the same way, as when the track or the camera is knocked
LINED_UP = 200.0  # three dice or more have kept their faces, and make a row
MOVED_DURING_A_THROW = 0.1  # a hand has moved one die just as others were thrown
ROLLED_INTO_A_HEAP = 0.1  # three dice or more lie as close together as a hand or a cup leaves them
SPARES = 0.02  # dice are set down, though none is missing
NONE_WAS_TAKEN = 0.0005  # more dice come than can have been picked up
MOST_WAYS = 300

Way = Sequence[Explanation]


def explain(newcomers: Sequence[KnownDie], settled: Sequence[KnownDie], dice_due: int) -> list[KnownDie]:
    """Each newcomer as the missing die that it is, or else as itself, with the chance that it was thrown.

    New dice that have settled are none of the missing ones, but how they came is weighed again with the newcomers.
    """
    missing = [old for old in settled if old.missing]
    unseen = max(0, dice_due - sum(die.role == "played" for die in settled))
    earlier = [die for die in settled if die.role == "new" and not die.missing]
    each = max(2, int(MOST_WAYS ** (1 / max(len(newcomers) + len(earlier), 1))))
    choices = [_explanations(new, missing, each) for new in newcomers] + [_explanations(die, [], 2) for die in earlier]
    ways = [*itertools.product(*choices), *_other_throws(choices)]
    weights = [
        _each_alone(way) * _set_down(way, missing) * _together(way) * _spread(way) * _supply(way, missing, unseen)
        for way in ways
    ]
    best = ways[weights.index(max(weights))]
    chances = [_chance(ways, weights, best, place) for place in range(len(best))]
    return list(map(_explained, _with_places_taken(best, missing), chances))


def _chance(ways: Sequence[Way], weights: Sequence[float], best: Way, place: int) -> float:
    """If it is taken for thrown, it stands for the throw, even where another die might be the one that was."""
    which = slice(None) if best[place].how == "thrown" else slice(place, place + 1)
    thrown = (any(each.how == "thrown" for each in way[which]) for way in ways)
    return sum(itertools.compress(weights, thrown)) / sum(weights)


def _explanations(new: KnownDie, missing: Sequence[KnownDie], most: int) -> list[Explanation]:
    """The likeliest, and always one that needs no particular missing die."""
    first, other = sorted((Explanation(new, "thrown"), Explanation(new, "set down")), key=lambda each: -each.as_it_came)
    moved = (each for old in missing if (each := as_moved(new, old)).fit > 0.001)
    return [first, *sorted((other, *moved), key=lambda each: -each.fit * each.as_it_came)[: most - 1]]


def _other_throws(choices: Sequence[Sequence[Explanation]]) -> Iterator[Way]:
    """Among many dice each has few explanations. One that hardly seemed thrown may still be, along with the others."""
    with_a_throw = ([Explanation(own[0].new, "thrown"), *[each for each in own if each.old][:1]] for own in choices)
    return (way for way in itertools.product(*with_a_throw) if not all(map(operator.contains, choices, way)))


def _each_alone(way: Way) -> float:
    """The dice of one throw deceive perception together, so they are not so many witnesses."""
    return math.prod(each.fit * math.pow(each.as_it_came, len(way) ** -0.5) for each in way)


def _set_down(way: Way, missing: Sequence[KnownDie]) -> float:
    dice = [each.new for each in way if each.how == "set down"]
    carried_off = any(old.was_gone_before(new) for new in dice for old in _not_moved(way, missing))
    weight = SET_DOWN_LATER if carried_off else SET_DOWN if dice else 1
    return weight * (BY_AN_UNSEEN_HAND if any(new.seen.with_no_arm for new in dice) else 1)


def _together(way: Way) -> float:
    thrown_at = [each.new.arrived_at for each in way if each.how == "thrown"]
    slid = [each.new.seen.box for each in way if each.old]
    weight = LINED_UP if len(slid) > 2 and in_a_row(slid) else 1
    for place, each in enumerate(way):
        if each.old and any(other.old is each.old for other in way[:place]):
            return 0
        if along := [other for other in way if other is not each and _went_the_same_way(each, other)]:
            weight *= math.pow(CARRIED_ALONG, len(along) / (len(along) + 1))
        elif _was_handled(each) and any(abs(each.new.arrived_at - time) < TOGETHER for time in thrown_at):
            weight *= MOVED_DURING_A_THROW
    return weight


def _spread(way: Way) -> float:
    thrown = [each.new for each in way if each.how == "thrown"]
    widest = HEAP * math.sqrt(len(thrown))
    if len(thrown) < 3 or any(one.distance_to(other) > widest for one, other in itertools.combinations(thrown, 2)):
        return 1
    return max(ROLLED_INTO_A_HEAP, min(die.arrival.from_a_cup / (die.arrival.thrown + NO_SIGN) for die in thrown))


def _supply(way: Way, missing: Sequence[KnownDie], unseen: int) -> float:
    """Dice that are thrown or set down were picked up first. This counts the ways in which that can have been."""
    came = [each.new for each in way if not each.old]
    in_play = [old for old in missing if old.role == "played"] or missing
    taken = unseen + sum(any(map(old.may_have_become, came)) for old in _not_moved(way, in_play))
    are_spares = not taken and all(each.how != "thrown" for each in way)
    return math.perm(taken, len(came)) or (SPARES if are_spares else NONE_WAS_TAKEN)


def _not_moved(way: Way, missing: Sequence[KnownDie]) -> list[KnownDie]:
    return [old for old in missing if not any(each.old is old for each in way)]


def _was_handled(one: Explanation) -> bool:
    """It neither stayed where it lay, nor went so briefly that another die may have hit it."""
    old, new = one.old, one.new
    if old and old.agreement_with(new) > 0.5:
        stayed = old.distance_to(new) < NEAR and new.looks_like(old) and not old.was_gone_before(new)
        return not stayed and old.out_of_sight_until(new) >= TOGETHER
    return one.how != "thrown"


def _went_the_same_way(one: Explanation, other: Explanation) -> bool:
    ways = [each.old.way_to(each.new) for each in (one, other) if each.old and each.new.looks_like(each.old)]
    return len(ways) == 2 and abs(ways[0] - ways[1]) < SAME_WAY


def _with_places_taken(way: Way, missing: Sequence[KnownDie]) -> Way:
    """Dice that were set down are in play, in place of those that were picked up and not thrown."""
    left, taken = [old for old in _not_moved(way, missing) if old.role == "played"], []
    for each in way:
        if _is_put_in_play(each) and len(left) > sum(other.how == "thrown" for other in way):
            left.remove(old := max(left, key=each.new.agreement_with))
            each = each._replace(old=old)
        taken.append(each)
    return taken


def _is_put_in_play(one: Explanation) -> bool:
    return one.how == "set down" and not one.new.may_be_a_token and one.new.seen.held <= IN_A_CUP


def _explained(one: Explanation, thrown: float) -> KnownDie:
    new, old = one.new, one.old
    if old is None:
        return replace(new, thrown=thrown, why=new.why if one.how == "thrown" else "was set down")
    distance, same_face = old.distance_to(new), old.agreement_with(new) > 0.1
    keeps_its_reading = same_face and (_clarity(old) > _clarity(new) or (old.reading.sure and distance < NEAR))
    why = "was turned over" if not same_face else "lies where it lay" if distance < SAME_PLACE else "was slid"
    return replace(
        old,
        why="was set down" if one.how == "set down" else why,
        seen=new.seen,
        reading=old.reading if keeps_its_reading else new.reading,
        thrown=max(thrown, old.thrown),
        slid=old.slid or not same_face or distance >= SAME_PLACE,
        absence=None,
    )


def _clarity(die: KnownDie) -> tuple[bool, bool, float]:
    return die.reading.sure, not die.reading.covered, die.reading.confidence
