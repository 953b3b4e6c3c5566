"""How well each explanation fits a die that has turned up: it was thrown, set down, or is a missing die that was moved.

A weight is a product of factors. Each says how much likelier the explanation makes one fact than a throw would, in
which any face falls anywhere. So a new cue is one more factor, and no factor decides anything alone.
"""

from typing import Literal, NamedTuple

from vision.throws.known_die import KnownDie
from vision.throws.tunings import BESIDE, NEAR, QUICKEST_USUAL_THROW, SAME_PLACE, SLOWEST_SLIDE

SUREST = 0.995  # that perception is believed, since it has not seen every kind of table
OFF_THE_TRACK = 0.02  # dice are often put there, and seldom roll there

# Of a die that keeps its face.
SLID = 4.0  # two thirds of the dice that are moved by hand do, where a throw brings the face back once in six
IN_ITS_PLACE, NUDGED, ELSEWHERE = 300.0, 15.0, 0.6
TURNED_THE_SAME_WAY, TURNED_ANOTHER_WAY = 2.5, 0.6
QUICK, SLOW, SEEN_GONE = 2.5, 0.3, 0.1

TURNED_OVER = 2.0  # of a die that shows another face, beside its old place
OTHER_COLOUR, TOKEN_OF_ANOTHER_COLOUR = 0.4, 0.002
A_SPARE = 0.01  # that a thing which lay about has been carried off, and comes back elsewhere


class Explanation(NamedTuple):
    new: KnownDie
    how: Literal["thrown", "set down", "moved"]
    fit: float = 1  # with all but the way in which it was seen to come
    old: KnownDie | None = None  # the missing die that was moved

    @property
    def as_it_came(self) -> float:
        thrown = min(max(self.new.arrival.thrown, 1 - SUREST), SUREST)
        return thrown * rolling_there(self.new) if self.how == "thrown" else 1 - thrown


def rolling_there(die: KnownDie) -> float:
    return OFF_THE_TRACK if die.seen.off_the_track else 1


def as_moved(new: KnownDie, old: KnownDie) -> Explanation:
    distance, agreement = old.distance_to(new), old.agreement_with(new)
    turned_over = distance < BESIDE and old.role != "idle" and not old.was_still_falling
    fit = agreement * _with_its_face(new, old) + (1 - agreement) * TURNED_OVER * turned_over
    if distance >= NEAR:
        fit *= 1 if new.same_colour(old) else TOKEN_OF_ANOTHER_COLOUR if new.may_be_a_token else OTHER_COLOUR
        fit *= A_SPARE if old.role == "idle" and old.out_of_sight_until(new) > SLOWEST_SLIDE else 1
    return Explanation(new, "moved", fit, old)


def _with_its_face(new: KnownDie, old: KnownDie) -> float:
    distance, turn = old.distance_to(new), TURNED_THE_SAME_WAY if new.looks_like(old) else TURNED_ANOTHER_WAY
    place = IN_ITS_PLACE if distance < SAME_PLACE else NUDGED if distance < NEAR else ELSEWHERE * (1 + 1 / distance)
    return SLID * place * turn * _out_of_sight(new, old)


def _out_of_sight(new: KnownDie, old: KnownDie) -> float:
    seconds, is_near = old.out_of_sight_until(new), old.distance_to(new) < NEAR
    if old.was_gone_before(new) and old.may_have_become(new):
        return SEEN_GONE
    if seconds > SLOWEST_SLIDE and (new.arrival.thrown > 0.5 or not is_near):  # a nudge may take any time
        return SLOW
    return QUICK if seconds < QUICKEST_USUAL_THROW and not is_near else 1
