"""What the camera saw when dice came, and which of those that lay there may have been the thrown ones."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, product
from typing import NamedTuple

from scorer.guess.handling import ASKED
from scorer.guess.signs import Signs
from scorer.rules.turn import Faces

MOST_DICE = 8
MOST_PICKS = 6  # for each number of dice
HARDLY = 0.005  # the camera's lower chances of a throw mean no more, since dice that stop under the hand get them too

# Of one die, if any were thrown: the chance that it is among them.
SEEMED_TO_STAY = 0.004
LEAST, MOST, MOST_IF_UNSURE = 0.05, 0.99, 0.9  # of one that came
IF_UNREAD = 0.1  # of a thing in which the reader sees no die. The camera always looks for more here, and finds shadows
UNCOVERED = 0.7  # at least, if it came with a look that amends
HIDDEN_AGAIN = 0.6  # of one that such a look no longer has

# The chance that a look is of the same throw as the one before, though that was some time ago.
LOST = 0.03  # a die had left the picture, and is thrown after the others
THROWN_ANEW = 0.008  # one had jumped the rim or lay cocked, in view


@dataclass(frozen=True)
class LyingDie:
    tag: int
    face: int
    sure: bool = True
    thrown: float | None = None  # the chance that it was. None if it lies as it lay
    chances: tuple[float, ...] = ()  # of each face, from the one to the six
    unread: bool = False
    gone: bool = False  # only an earlier look at the same throw had it


class Pick(NamedTuple):
    chance: float
    thrown: tuple[LyingDie, ...]
    others: tuple[LyingDie, ...]  # that are in view


@dataclass(frozen=True)
class Look:
    ids: tuple[int, ...]  # of the sightings that it is made of
    dice: tuple[LyingDie, ...]
    thrown: float = 1  # the chance that any were, and not just handled
    amends: bool = False  # it came so soon after the look before that both are of one throw
    signs: Signs = field(default_factory=Signs)

    @property
    def came(self) -> list[LyingDie]:
        return [die for die in self.dice if die.thrown is not None]

    @cached_property
    def picks(self) -> dict[int, list[Pick]]:
        """By the number of dice that are taken for thrown."""
        dice = sorted(self.dice, key=self._chance_if_any, reverse=True)[:MOST_DICE]
        chances, found = list(map(self._chance_if_any, dice)), dict[int, list[Pick]]()
        for taken in product((True, False), repeat=len(dice)):
            chance = math.prod(each if is_taken else 1 - each for each, is_taken in zip(chances, taken, strict=True))
            thrown = tuple(compress(dice, taken))
            if thrown and chance > SEEMED_TO_STAY**2:
                left = (die for die, is_taken in zip(dice, taken, strict=True) if not is_taken)
                others = tuple(die for die in left if not (die.gone or die.unread))
                found.setdefault(len(thrown), []).append(Pick(chance, thrown, others))
        return {number: sorted(picks, key=lambda pick: -pick.chance)[:MOST_PICKS] for number, picks in found.items()}

    def _chance_if_any(self, die: LyingDie) -> float:
        if die.thrown is None:
            return SEEMED_TO_STAY
        most = MOST if die.sure else IF_UNREAD if die.unread else MOST_IF_UNSURE
        return min(max((die.thrown + HARDLY) / (self.thrown + HARDLY), LEAST), most)


def chance_of_one_throw(earlier: Look, later: Look) -> float:
    if later.amends:
        return 1
    stayed = {die.tag for die in later.dice if die.thrown is None}
    picked_up = sum(die.tag not in stayed for die in earlier.came if not die.gone)
    if not picked_up:
        return later.thrown * math.pow(LOST, len(later.came))
    return later.thrown * THROWN_ANEW if picked_up == len(later.came) == 1 else 0


def as_one_throw(earlier: Look, later: Look) -> Look:
    thrown, before = 1 - (1 - earlier.thrown) * (1 - later.thrown), {die.tag: die for die in earlier.came}
    least, lay = UNCOVERED * thrown * later.amends, {die.tag for die in earlier.dice}
    lay -= set(before) if earlier.thrown >= ASKED else set()  # or else they were only being set aside

    def as_it_is_now(die: LyingDie) -> LyingDie:
        chances = [each.thrown for each in (die, before.pop(die.tag, die)) if each.thrown is not None]
        may_be_a_token = die.face == 1 and not die.sure
        return replace(die, thrown=max(0 if may_be_a_token or die.tag in lay else least, *chances)) if chances else die

    known = {die.tag for die in earlier.dice}
    dice, newly = list(map(as_it_is_now, later.dice)), Counter(die.face for die in later.dice if die.tag not in known)
    for die in before.values():  # if a like one has turned up, that is probably the same die
        is_hidden = later.amends and not newly[die.face]
        dice.append(replace(die, thrown=min(die.thrown or 0, HIDDEN_AGAIN * thrown * is_hidden), gone=True))
    signs = earlier.signs if earlier.thrown >= 0.5 else later.signs  # anybody may fetch a lost die
    return Look((*earlier.ids, *later.ids), tuple(dice), thrown, earlier.amends, signs)


def faces_of(dice: tuple[LyingDie, ...]) -> Faces:
    return tuple(die.face for die in dice)
