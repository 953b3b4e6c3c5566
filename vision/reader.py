"""Turns one picture into dice."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import models
from vision.arrays import Picture
from vision.faces import COVERED, IS_DIE, LEANING, Faces, Look
from vision.finder import Finder, Lead
from vision.level import Level
from vision.pyramid import Pyramid
from vision.reading import Box, Die

LEAST_LEAD = 0.3
MOST_LEADS = 64
FIRST_SEARCH = 480  # the longest side at which the search starts
SMALL_DIE = 17  # where the dice look smaller than this, smaller ones may be hiding, and the search goes finer
KNOWN_DIE = 17  # dice of a known size are searched for at this size
SETTLED = 0.99  # a first look this confident needs no second
SURE = 0.9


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
        return sorted(
            Level(pyramid.frame).check([judge(look, pyramid.frame) for look in looks]), key=lambda die: die.box
        )

    def search(self, pyramid: Pyramid) -> list[Look]:
        """Looks for dice of any size, the largest first, since each finer level costs four times as much."""
        longest, shortest = pyramid.frame.side, min(pyramid.frame[2:])
        first = next(level for level in range(32) if longest / 2**level <= FIRST_SEARCH)
        levels = [level for level in range(first, 32) if shortest / 2**level >= 16]
        finest = 0 if longest <= 640 else 1
        looks: list[Look] = []
        while True:
            leads = [
                Lead(score, box.scaled(2**level))
                for level in levels
                for score, box in self._finder.find(pyramid.level(level), LEAST_LEAD)
                if pyramid.frame.shared(box.scaled(2**level)) > 0.55 * box.area * 4**level
            ]
            looks = _distinct(looks + self.confirm(pyramid, _unexplained(leads, [look.box for look in looks])))
            sides = [look.box.side / 2**first for look in looks if _evidence(look) > 2]
            if first <= finest or (sides and (first == 1 or min(sides) >= SMALL_DIE)):
                return _alike(looks)
            first -= 1
            levels = [first]

    def find(self, pyramid: Pyramid, side: float, area: Box | None = None) -> list[Lead]:
        """Where there may be dice of about this size."""
        area, zoom = (area or pyramid.frame).within(pyramid.frame), min(KNOWN_DIE / side, 1)
        width, height = (max(8, round((end - start) * zoom)) for start, end in zip(area[:2], area[2:], strict=True))
        picture = pyramid.cut(Box(area.x0, area.y0, area.x0 + width / zoom, area.y0 + height / zoom), (width, height))
        leads = self._finder.find(picture, LEAST_LEAD)
        return _unexplained([Lead(score, box.scaled(1 / zoom).shifted(area.x0, area.y0)) for score, box in leads], [])

    def confirm(self, pyramid: Pyramid, leads: Sequence[Lead]) -> list[Look]:
        """Keeps the leads that are dice. A doubtful one is looked at again, better centred and in a mirror."""
        found = []
        for lead, look in zip(leads, self.faces.look(pyramid, [lead.box for lead in leads]), strict=True):
            look = replace(look, lead=lead.score)
            if _evidence(look) > -1.5 and not _settled(look):
                look = look.with_another(*self.faces.look(pyramid, [look.box], mirrored=True))
            if is_a_die(look):
                found.append(look)
        return _distinct(found)


def same_place(one: Box, other: Box) -> bool:
    return one.shared(other) > 0.62 * min(one.area, other.area)


def is_a_die(look: Look) -> bool:
    return _evidence(look) > 0


def _evidence(look: Look) -> float:
    """Log odds of a die. Both models have a say, and a thing with no clear face is seldom one."""
    believed = min(float(look.answers[:, IS_DIE].mean()), 7)
    return believed + 2 * math.log(look.lead / (1.001 - look.lead)) + 4 * math.log(look.faces.max()) - 2


def judge(look: Look, frame: Box) -> Die:
    confidence = _confidence(look)
    covered = look.chance(COVERED) > 0.5 or frame.shared(look.box) < 0.93 * look.box.area
    leaning = look.chance(LEANING) > 0.5
    sure = confidence >= SURE and not covered and not leaning
    return Die(int(look.faces.argmax()) + 1, confidence, sure, look.box, leaning, covered, look.slant)


def _confidence(look: Look) -> float:
    return look.chance(IS_DIE) * float(look.faces.max())


def _settled(look: Look) -> bool:
    return _confidence(look) > SETTLED and max(look.chance(COVERED), look.chance(LEANING)) < 0.3


def _unexplained(leads: list[Lead], dice: list[Box]) -> list[Lead]:
    """The best leads, one for each place, less those that lie on dice already found."""
    kept: list[Lead] = []
    for lead in sorted(leads, reverse=True)[: 4 * MOST_LEADS]:
        on_a_die = any(die.shared(lead.box) > 0.7 * lead.box.area for die in dice)
        if not on_a_die and all(lead.box.overlap(other.box) < 0.5 for other in kept):
            kept.append(lead)
    return kept[:MOST_LEADS]


def _distinct(looks: list[Look]) -> list[Look]:
    """One look for each die: a face or a pip within a die is not another."""
    kept: list[Look] = []
    for look in sorted(looks, key=_evidence, reverse=True):
        if not any(same_place(look.box, other.box) for other in kept):
            kept.append(look)
    return kept


def _alike(looks: list[Look]) -> list[Look]:
    """People mix dice, but not dice of wildly different sizes."""
    if not looks:
        return []
    usual = max(looks, key=_evidence).box.side
    return [look for look in looks if 0.4 < look.box.side / usual < 2.5]
