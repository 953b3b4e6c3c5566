"""Finds a leaning die. Alone it looks like a flat one seen from aside; beside flat ones it gives itself away."""

from collections.abc import Sequence
from dataclasses import replace

from vision.dice import Die

ASKEW = 0.28  # about the sine of the angle by which a leaning die's top face is off
PLAINLY_ASKEW = 0.34  # any less, and the die is only doubted
LENS = 0.75  # how far perspective turns a flat die from one side of a usual webcam's picture to the other
LOW_CAMERA = 0.45  # the sine of its angle from the vertical
MOST_FLAT = 30

Flat = tuple[Die, ...]  # dice that have lain flat on the table, which show the way that it faces


def check_leaning(dice: Sequence[Die], picture_side: float, flat: Flat = ()) -> tuple[list[Die], Flat]:
    """The same dice, with the one that is askew, if any, no longer sure; and the flat dice known after that."""
    if sum(_askew(die, flat, picture_side) > ASKEW for die in dice) > 1:
        flat = ()  # the camera has moved
    whole = [die for die in dice if not (die.covered or die.unread)]
    askew = {die: _askew(die, [*flat, *(other for other in whole if other is not die)], picture_side) for die in whole}
    odd = [max(askew, key=askew.__getitem__)] if max(askew.values(), default=0) > ASKEW else []
    undecided = bool(odd) and len(whole) == 2 and not flat  # either of the two could be the one
    plainly = not undecided and any(askew[die] > PLAINLY_ASKEW and not _may_be_behind_a_rim(die, whole) for die in odd)
    checked = [
        replace(die, sure=False, leaning=die.leaning or plainly) if die in odd or undecided else die for die in dice
    ]
    if odd and len(dice) == 1:
        flat = ()  # one die cannot tell whether it was the camera that moved
    return checked, with_flat(flat, checked)


def _may_be_behind_a_rim(die: Die, dice: Sequence[Die]) -> bool:
    """Under a low camera the near rim hides a die's sides, and then it seems to face the camera."""
    others = [abs(complex(*other.slant)) for other in dice if other is not die]
    return bool(others) and min(others) > max(LOW_CAMERA, abs(complex(*die.slant)))


def with_flat(flat: Flat, dice: Sequence[Die]) -> Flat:
    return (*flat, *(die for die in dice if die.sure and die not in flat))[-MOST_FLAT:]


def _askew(die: Die, flat: Sequence[Die], picture_side: float) -> float:
    """How far the die is from the slant that a flat one would have in its place, less what is not known of that."""
    if not flat:
        return 0
    places = [complex(*other.box.centre) / picture_side for other in flat]
    slants = [complex(*other.slant) for other in flat]
    middle, usual = sum(places) / len(flat), sum(slants) / len(flat)
    weight = 0.08 + sum(abs(place - middle) ** 2 for place in places)  # the usual lens counts for as much as a few dice
    together = sum((place - middle).conjugate() * (slant - usual) for place, slant in zip(places, slants, strict=True))
    lens, away = (0.08 * LENS + together.real) / weight, complex(*die.box.centre) / picture_side - middle
    unknown = 0.06 / len(flat) + 0.03 / weight * abs(away)
    return abs(complex(*die.slant) - usual - lens * away) - unknown
