"""What an estimate comes to: whether it is a die, and how sure its face is."""

import math
from functools import lru_cache
from typing import cast

from vision.dice import Box, Chances, Die
from vision.reader.faces import COVERED, EMBLEM, IS_DIE, LEANING, Estimate, shares

SETTLED = 0.98  # an estimate this confident needs no other
SURE = 0.92
SUSPECT = {COVERED: 0.1, LEANING: 0.14}  # the chances from which a die is suspected to be so
PLAINLY_LEANING, TORN_AND_LEANING = 0.4, 0.14
UNTORN = 0.95  # the chance of a face from which the model is not torn between two
MAYBE_COVERED = 0.03  # too little to wait for a better view, and too much to be sure
PLAINLY_A_DIE = 0.96  # pips on something that looks less like a die than this may be partly hidden
NEEDED, NEEDED_OF_AN_EMBLEM = 1.2, 0.5  # the log odds from which a thing is a die
EMBLEM_IF_EXPECTED = 4  # how much commoner an emblem is on dice that have one than it was in training
CERTAIN = 3.5  # the evidence at which a die sets the size and the colour for the others
LONGEST = 1.45  # the ratio of a die's height to its width, when it is seen from aside
READABLE = 22  # the least side of a die, in pixels, at which its pips are plain


def judge(estimate: Estimate, frame: Box, emblem: int | None) -> Die:
    """`emblem` is the face that an emblem stands for. While that is not known, it is a one that is not sure."""
    *of_pips, of_an_emblem = estimate.chances
    *chances, of_an_emblem = shares([*of_pips, of_an_emblem * (EMBLEM_IF_EXPECTED if emblem else 1)])
    shows_an_emblem = of_an_emblem > max(chances)
    chances[(emblem or 1) - 1] += of_an_emblem
    face = chances.index(max(chances)) + 1
    confidence = estimate.die_chance * max(chances)
    is_emblem = shows_an_emblem and face == (emblem or 1)
    covered = estimate.chance(COVERED) > SUSPECT[COVERED] or not estimate.box.is_inside(frame)
    # A die that leans far shows two faces equally well, and the model is torn between them.
    leaning = estimate.chance(LEANING) > (PLAINLY_LEANING if estimate.face[1] >= UNTORN else TORN_AND_LEANING)
    suspect = estimate.chance(LEANING) > SUSPECT[LEANING] or estimate.chance(COVERED) >= MAYBE_COVERED
    suspect |= estimate.die_chance < PLAINLY_A_DIE and not is_emblem
    unread = evidence(estimate) <= 0
    sure = (confidence if emblem else estimate.confidence) >= SURE and not (
        covered or suspect or unread or (is_emblem and not emblem)
    )
    if unread:  # then nothing else that the models say of it holds
        covered = leaning = is_emblem = False
    of_each = cast(Chances, tuple(chances))
    return Die(face, confidence, sure, estimate.box, of_each, leaning, covered, estimate.slant, is_emblem, unread)


def is_a_die(estimate: Estimate) -> bool:
    return estimate.rolled_in or evidence(estimate) > 0


@lru_cache(maxsize=256)  # the reader asks about each estimate again for every candidate
def evidence(estimate: Estimate) -> float:
    """Log odds of a die. The finder and the face net both have a say, and a thing with no clear face is seldom one."""
    finders_odds = estimate.score / (1.001 - estimate.score)
    face, clear = estimate.face
    if face == EMBLEM:  # which the face net takes for a one, or for a cube with a letter on it, nearly as readily
        clear += estimate.chances[0]
    too_small = max(0, math.log(READABLE / estimate.box.side))  # enlarged specks and noise look like blurred pips
    too_long = max(0, math.log(estimate.box.oblong / LONGEST))  # two dice can pass for a top and a side
    odds = float(estimate.answer[IS_DIE]) + 1.5 * math.log(finders_odds) + 3 * math.log(clear)
    odds -= 6 * too_small + 15 * too_long
    return odds + estimate.likeness - (NEEDED_OF_AN_EMBLEM if face == EMBLEM else NEEDED)


def is_settled(estimate: Estimate) -> bool:
    return estimate.confidence > SETTLED and all(estimate.chance(fault) < least / 2 for fault, least in SUSPECT.items())
