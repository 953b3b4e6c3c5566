"""Turns one picture into dice."""

import math
import statistics
from collections.abc import Sequence
from pathlib import Path

import models
from vision.arrays import Picture
from vision.dice import Box, Die
from vision.leaning import Level
from vision.reader.faces import COVERED, IS_DIE, LEANING, Faces, Look
from vision.reader.finder import Finder, Lead
from vision.reader.pyramid import Pyramid

LEAST_LEAD, LEAST_LEAD_OF_KNOWN_SIZE = 0.3, 0.2
MOST_LEADS = 64
FIRST_SEARCH = 480  # the longest side at which the search starts
KNOWN_DIE = 18  # dice of a known size are searched for at this size
DICE_ACROSS = 9  # a track is about this many dice wide
MIXED = 2  # people mix dice, but not dice that differ in size by more than this factor
CERTAIN = 3.5  # the evidence at which a die sets the size for the others
SETTLED = 0.98  # a first look this confident needs no second
SURE = 0.9
SUSPECT = {COVERED: 0.1, LEANING: 0.25}  # the chances from which a die is taken to be so
TORN_AND_LEANING = 0.1
MAYBE_COVERED = 0.03  # too little to wait for a better view, and too much to be sure


class Reader:
    def __init__(self, folder: Path = models.FINDER.parent) -> None:
        self._finder = Finder(folder / models.FINDER.name)
        self.faces = Faces(folder / models.FACES.name)

    @property
    def model_runs(self) -> int:
        return self._finder.model.runs + self.faces.model.runs

    def read(self, picture: Picture, side: float | None = None) -> list[Die]:
        """The dice from left to right. It is quicker when told how many pixels wide they are."""
        pyramid = Pyramid(picture)
        looks = self.confirm(pyramid, self.find(pyramid, side)) if side else self.search(pyramid)
        dice = [judge(self.studied(pyramid, look), pyramid.frame) for look in looks]
        return sorted(Level(pyramid.frame).check(dice), key=lambda die: die.box)

    def studied(self, pyramid: Pyramid, look: Look) -> Look:
        """The last word on a die. It costs nothing where the face is plain."""
        return look if look.face[1] > SETTLED else self.faces.study(pyramid, look)

    def search(self, pyramid: Pyramid, largest: float = math.inf) -> list[Look]:
        """Looks for dice of any size, the largest first, since each finer level costs four times as much.

        `largest` is a share of the picture's shorter side.
        """
        longest, shortest = pyramid.frame.side, min(pyramid.frame[2:])
        level = next(level for level in range(32) if longest / 2**level <= FIRST_SEARCH)
        coarse = [coarser for coarser in range(level, 32) if shortest / 2**coarser >= 16]
        leads = [lead for each in coarse for lead in self._leads_at(pyramid, each)]
        looks = self.confirm(pyramid, [lead for lead in leads if lead.box.side <= largest * shortest])
        if len(looks) == 1:
            looks = self._dice_on(pyramid, looks[0].box) or looks
        finest = 1 if longest > 640 else 0  # a large picture is never searched at its full size
        while not (side := _usual_side(looks)) and level > finest:
            level -= 1
            looks = self.confirm(pyramid, self._leads_at(pyramid, level), looks)
        # Once more at the size that suits the finder best, now that it is known.
        return self.confirm(pyramid, self.find(pyramid, side), looks) if side else looks

    def _dice_on(self, pyramid: Pyramid, box: Box) -> list[Look]:
        """A whole track can pass for a die, with the dice for its pips."""
        side = box.side / DICE_ACROSS
        looks = self.confirm(pyramid, self.find(pyramid, side, box)) if side >= KNOWN_DIE else []
        return [look for look in looks if _evidence(look) > CERTAIN and look.box.side < 2 * side]

    def _leads_at(self, pyramid: Pyramid, level: int) -> list[Lead]:
        return [Lead(score, box.scaled(2**level)) for score, box in self._finder.find(pyramid.level(level), LEAST_LEAD)]

    def find(self, pyramid: Pyramid, side: float, area: Box | None = None) -> list[Lead]:
        """Where there may be dice of about this size."""
        (x0, y0, x1, y1), zoom = (area or pyramid.frame).within(pyramid.frame), min(KNOWN_DIE / side, 1)
        width, height = max(8, round((x1 - x0) * zoom)), max(8, round((y1 - y0) * zoom))
        picture = pyramid.cut(Box(x0, y0, x0 + width / zoom, y0 + height / zoom), (width, height))
        leads = self._finder.find(picture, LEAST_LEAD_OF_KNOWN_SIZE)
        return [Lead(score, box.scaled(1 / zoom).shifted(x0, y0)) for score, box in leads]

    def confirm(self, pyramid: Pyramid, leads: Sequence[Lead], found: Sequence[Look] = ()) -> list[Look]:
        """Adds the leads that are dice to those found. The best go first, and rule out many of the rest unseen."""
        found, tried = list(found), list[Box]()
        for score, box in sorted(leads, reverse=True):
            if len(tried) == MOST_LEADS:
                break
            if _ruled_out(box, found, pyramid.frame) or any(box.overlap(other) > 0.6 for other in tried):
                continue
            tried.append(box)
            look = self.faces.look(pyramid, box, lead=score)
            if _evidence(look) > -2 and not _settled(look):
                look = look.with_another(self.faces.look(pyramid, look.box, mirrored=True))
            if is_a_die(look):
                found = _distinct([*found, look])
        side = _usual_side(found)
        return [look for look in found if _fits(look.box, side)]


def judge(look: Look, frame: Box) -> Die:
    covered = look.chance(COVERED) > SUSPECT[COVERED] or look.box.within(frame) != look.box
    # A die that leans far shows two faces equally well, and the model is torn between them.
    leaning = look.chance(LEANING) > (SUSPECT[LEANING] if look.face[1] >= SURE else TORN_AND_LEANING)
    sure = look.confidence >= SURE and not covered and not leaning and look.chance(COVERED) < MAYBE_COVERED
    return Die(look.face[0], look.confidence, sure, look.box, leaning, covered, look.slant)


def is_a_die(look: Look) -> bool:
    return _evidence(look) > 0


def _evidence(look: Look) -> float:
    """Log odds of a die. Both models have a say, and a thing with no clear face is seldom one."""
    needed = 2.7 if look.face[0] == 1 else 2  # tokens, studs and screws pass for ones
    return float(look.answer[IS_DIE]) + math.log(look.lead / (1.001 - look.lead)) + 2 * math.log(look.face[1]) - needed


def _settled(look: Look) -> bool:
    return look.confidence > SETTLED and all(look.chance(fault) < least / 2 for fault, least in SUSPECT.items())


def _usual_side(looks: Sequence[Look]) -> float | None:
    sides = [look.box.side for look in looks if _evidence(look) > CERTAIN]
    return statistics.median(sides) if sides else None


def _fits(box: Box, usual_side: float | None) -> bool:
    return not usual_side or 1 / MIXED < box.side / usual_side < MIXED


def _ruled_out(box: Box, found: Sequence[Look], frame: Box) -> bool:
    if frame.shared(box) < 0.55 * box.area or not _fits(box, _usual_side(found)):
        return True
    return any(box.same_place(look.box) and _evidence(look) > CERTAIN for look in found)


def _distinct(looks: list[Look]) -> list[Look]:
    """One look for each die: a face or a pip within a die is not another."""
    kept: list[Look] = []
    for look in sorted(looks, key=_evidence, reverse=True):
        if not any(look.box.same_place(other.box) for other in kept):
            kept.append(look)
    return kept
