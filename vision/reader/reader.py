"""Turns one picture into dice."""

import math
import statistics
from collections.abc import Sequence
from pathlib import Path

import models
from vision.arrays import Picture
from vision.dice import Box, Die
from vision.leaning import check_leaning
from vision.reader.faces import COVERED, IS_DIE, LEANING, Estimate, Faces
from vision.reader.finder import Candidate, Finder
from vision.reader.pyramid import Pyramid

LEAST_SCORE, LEAST_SCORE_OF_KNOWN_SIZE = 0.3, 0.2
MOST_CANDIDATES = 64
FIRST_SEARCH = 480  # the longest side at which the search starts
KNOWN_DIE = 18  # dice of a known size are searched for at this size
DICE_ACROSS = 9  # a track is about this many dice wide
MIXED = 2  # people mix dice, but not dice that differ in size by more than this factor
CERTAIN = 3.5  # the evidence at which a die sets the size for the others
SETTLED = 0.98  # a first estimate this confident needs no second
SURE = 0.9
SUSPECT = {COVERED: 0.1, LEANING: 0.25}  # the chances from which a die is suspected to be so
PLAINLY_LEANING, TORN_AND_LEANING = 0.4, 0.2  # a low side light takes a flat die up to about 0.12
MAYBE_COVERED = 0.03  # too little to wait for a better view, and too much to be sure


class Reader:
    def __init__(self, folder: Path = models.FINDER.parent, emblem: int | None = None) -> None:
        self.emblem = emblem  # the face that an emblem stands for, if that is known
        self._finder = Finder(folder / models.FINDER.name)
        self._faces = Faces(folder / models.FACES.name)

    @property
    def model_runs(self) -> int:
        return self._finder.model.runs + self._faces.model.runs

    def read(self, picture: Picture, side: float | None = None) -> list[Die]:
        """The dice from left to right. It is quicker when told how many pixels wide they are."""
        pyramid = Pyramid(picture)
        estimates = self.confirm(pyramid, self.find(pyramid, side)) if side else self.search(pyramid)
        dice = [judge(self.studied(pyramid, estimate), pyramid.frame) for estimate in estimates]
        return sorted(check_leaning(dice, pyramid.frame.side)[0], key=lambda die: die.box)

    def estimate_again(self, pyramid: Pyramid, box: Box, earlier: Estimate) -> Estimate:
        """Every other time in a mirror, so that an average of them is steadier than any one."""
        return self._faces.estimate(pyramid, box, earlier.score, mirrored=earlier.times % 2 == 1)

    def studied(self, pyramid: Pyramid, estimate: Estimate) -> Estimate:
        """The last word on a die. It costs nothing where the face is plain."""
        return estimate if estimate.face[1] > SETTLED else self._faces.study(pyramid, estimate)

    def search(self, pyramid: Pyramid, largest: float = math.inf) -> list[Estimate]:
        """Looks for dice of any size, the largest first, since each finer level costs four times as much.

        `largest` is a share of the picture's shorter side.
        """
        longest, shortest = pyramid.frame.side, min(pyramid.frame[2:])
        level = next(level for level in range(32) if longest / 2**level <= FIRST_SEARCH)
        coarse = [coarser for coarser in range(level, 32) if shortest / 2**coarser >= 16]
        candidates = [candidate for each in coarse for candidate in self._candidates_at(pyramid, each)]
        estimates = self.confirm(pyramid, [each for each in candidates if each.box.side <= largest * shortest])
        if len(estimates) == 1:
            estimates = self._dice_on(pyramid, estimates[0].box) or estimates
        finest = 1 if longest > 640 else 0  # a large picture is never searched at its full size
        while not (side := _usual_side(estimates)) and level > finest:
            level -= 1
            estimates = self.confirm(pyramid, self._candidates_at(pyramid, level), estimates)
        # Once more at the size that suits the finder best, now that it is known.
        return self.confirm(pyramid, self.find(pyramid, side), estimates) if side else estimates

    def _dice_on(self, pyramid: Pyramid, box: Box) -> list[Estimate]:
        """A whole track can pass for a die, with the dice for its pips."""
        side = box.side / DICE_ACROSS
        estimates = self.confirm(pyramid, self.find(pyramid, side, box)) if side >= KNOWN_DIE else []
        return [estimate for estimate in estimates if _evidence(estimate) > CERTAIN and estimate.box.side < 2 * side]

    def _candidates_at(self, pyramid: Pyramid, level: int) -> list[Candidate]:
        found = self._finder.find(pyramid.level(level), LEAST_SCORE)
        return [Candidate(score, box.scaled(2**level)) for score, box in found]

    def find(self, pyramid: Pyramid, side: float, area: Box | None = None) -> list[Candidate]:
        """Where there may be dice of about this size."""
        (x0, y0, x1, y1), zoom = (area or pyramid.frame).within(pyramid.frame), min(KNOWN_DIE / side, 1)
        width, height = max(8, round((x1 - x0) * zoom)), max(8, round((y1 - y0) * zoom))
        picture = pyramid.cut(Box(x0, y0, x0 + width / zoom, y0 + height / zoom), (width, height))
        candidates = self._finder.find(picture, LEAST_SCORE_OF_KNOWN_SIZE)
        return [Candidate(score, box.scaled(1 / zoom).shifted(x0, y0)) for score, box in candidates]

    def confirm(
        self, pyramid: Pyramid, candidates: Sequence[Candidate], found: Sequence[Estimate] = ()
    ) -> list[Estimate]:
        """Adds the candidates that are dice to those found. The best go first, and rule out many of the rest unseen."""
        found, tried = list(found), list[Box]()
        for score, box in sorted(candidates, reverse=True):
            if len(tried) == MOST_CANDIDATES:
                break
            if _ruled_out(box, found, pyramid.frame) or any(box.overlap(other) > 0.6 for other in tried):
                continue
            tried.append(box)
            estimate = self._faces.estimate(pyramid, box, score=score)
            if _evidence(estimate) > -2 and not _settled(estimate):
                estimate = estimate.with_another(self._faces.estimate(pyramid, estimate.box, mirrored=True))
            if is_a_die(estimate):
                found = _distinct([*found, estimate])
        side = _usual_side(found)
        return [estimate for estimate in found if _fits(estimate.box, side)]


def judge(estimate: Estimate, frame: Box) -> Die:
    covered = estimate.chance(COVERED) > SUSPECT[COVERED] or not estimate.box.is_inside(frame)
    # A die that leans far shows two faces equally well, and the model is torn between them.
    leaning = estimate.chance(LEANING) > (PLAINLY_LEANING if estimate.face[1] >= SURE else TORN_AND_LEANING)
    suspect = estimate.chance(LEANING) > SUSPECT[LEANING] or estimate.chance(COVERED) >= MAYBE_COVERED
    sure = estimate.confidence >= SURE and not covered and not suspect
    chances = tuple(estimate.chances.tolist())
    return Die(estimate.face[0], estimate.confidence, sure, estimate.box, chances, leaning, covered, estimate.slant)


def is_a_die(estimate: Estimate) -> bool:
    return _evidence(estimate) > 0


def _evidence(estimate: Estimate) -> float:
    """Log odds of a die. Both models have a say, and a thing with no clear face is seldom one."""
    needed = 2.7 if estimate.face[0] == 1 else 2  # tokens, studs and screws pass for ones
    finders_odds = estimate.score / (1.001 - estimate.score)
    return float(estimate.answer[IS_DIE]) + math.log(finders_odds) + 2 * math.log(estimate.face[1]) - needed


def _settled(estimate: Estimate) -> bool:
    return estimate.confidence > SETTLED and all(estimate.chance(fault) < least / 2 for fault, least in SUSPECT.items())


def _usual_side(estimates: Sequence[Estimate]) -> float | None:
    sides = [estimate.box.side for estimate in estimates if _evidence(estimate) > CERTAIN]
    return statistics.median(sides) if sides else None


def _fits(box: Box, usual_side: float | None) -> bool:
    return not usual_side or 1 / MIXED < box.side / usual_side < MIXED


def _ruled_out(box: Box, found: Sequence[Estimate], frame: Box) -> bool:
    if frame.shared(box) < 0.55 * box.area or not _fits(box, _usual_side(found)):
        return True
    return any(box.same_place(estimate.box) and _evidence(estimate) > CERTAIN for estimate in found)


def _distinct(estimates: list[Estimate]) -> list[Estimate]:
    """One estimate for each die: a face or a pip within a die is not another."""
    kept: list[Estimate] = []
    for estimate in sorted(estimates, key=_evidence, reverse=True):
        if not any(estimate.box.same_place(other.box) for other in kept):
            kept.append(estimate)
    return kept
