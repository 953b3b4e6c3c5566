"""Turns one picture into dice."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import models
from vision.arrays import Picture
from vision.dice import Box, Die
from vision.leaning import check_leaning
from vision.reader.arrivals import ArrivalNet
from vision.reader.faces import Estimate, Faces
from vision.reader.finder import Candidate, Finder
from vision.reader.judging import CERTAIN, SETTLED, evidence, is_a_die, is_settled, judge
from vision.reader.likeness import among_themselves, is_plain
from vision.reader.pyramid import Pyramid

LEAST_SCORE, LEAST_SCORE_OF_KNOWN_SIZE = 0.3, 0.2
MOST_CANDIDATES = 64
FIRST_SEARCH = 480  # the longest side at which the search starts
KNOWN_DIE = 18  # dice of a known size are searched for at this size
SUITS = 14, 28  # the sizes at which the finder is as good as at that one
DICE_ACROSS = 9  # a track is about this many dice wide
MIXED = 2  # people mix dice, but not dice that differ in size by more than this factor
ALIKE = 1.35  # dice of one set differ by less than this one
BEYOND_DOUBT = 6  # the evidence, of all dice together, at which no smaller ones are searched for
WELL_PLACED = 0.7  # the overlap of a candidate with the box that the face net makes of it
HOPELESS = -2  # the evidence below which a thing gets no second estimate


class Reader:
    def __init__(self, folder: Path = models.FINDER.parent, emblem: int | None = None) -> None:
        self.emblem = emblem  # the face that an emblem stands for, if that is known
        self._finder = Finder(folder / models.FINDER.name)
        self._faces = Faces(folder / models.FACES.name)
        self.arrival = ArrivalNet(models.ARRIVALS)

    @property
    def model_runs(self) -> int:
        return self._finder.model.runs + self._faces.model.runs + self.arrival.model.runs

    def read(self, picture: Picture, side: float | None = None) -> list[Die]:
        """The dice from left to right. It is quicker when told how many pixels wide they are."""
        pyramid = Pyramid(picture)
        estimates = self.confirm(pyramid, self.find(pyramid, side)) if side else self.search(pyramid)
        estimates = among_themselves([self.studied(pyramid, estimate) for estimate in estimates])
        dice = [judge(estimate, pyramid.frame, self.emblem) for estimate in estimates]
        return sorted(check_leaning(dice, pyramid.frame.side)[0], key=lambda die: die.box)

    def estimate_again(self, pyramid: Pyramid, box: Box, earlier: Estimate) -> Estimate:
        """Every other time in a mirror, so that an average of them is steadier than any one."""
        if earlier.rolled_in:
            return self.guess(pyramid, box)
        return self._faces.estimate(pyramid, box, earlier.score, mirrored=earlier.times % 2 == 1)

    def studied(self, pyramid: Pyramid, estimate: Estimate) -> Estimate:
        """The last word on a die. It costs nothing where the face is plain."""
        return estimate if estimate.face[1] > SETTLED else self._faces.study(pyramid, estimate)

    def guess(self, pyramid: Pyramid, box: Box) -> Estimate:
        """The likeliest face of something that is known to be a die, although the reader does not take it for one."""
        estimate = self._faces.estimate(pyramid, box, LEAST_SCORE)
        return replace(estimate, box=box, rolled_in=True)

    def search(self, pyramid: Pyramid, largest: float = math.inf) -> list[Estimate]:
        """Looks for dice of any size, the largest first, since each finer level costs four times as much.

        `largest` is a share of the picture's shorter side.
        """
        longest, shortest = pyramid.frame.side, min(pyramid.frame[2:])
        level = next(level for level in range(32) if longest / 2**level <= FIRST_SEARCH)

        searched: list[float] = []

        def with_those_at(levels: Sequence[float], found: Sequence[Estimate] = ()) -> list[Estimate]:
            searched.extend(levels)
            candidates = [each for at in levels if shortest / 2**at >= 24 for each in self._candidates_at(pyramid, at)]
            candidates = [each for each in candidates if each.box.side <= largest * shortest]
            found = self.confirm(pyramid, [each for each in candidates if each.score >= LEAST_SCORE], found)
            side = _usual_side(found)
            faint = [each for each in candidates if each.score < LEAST_SCORE and _fits(each.box, side, ALIKE)]
            return self.confirm(pyramid, faint, found) if side else found

        # Coarse levels cost so little that those halfway between them are searched too.
        estimates = with_those_at([level + 1, *(level + half / 2 for half in range(4, 12))])
        if sum(evidence(estimate) for estimate in estimates if evidence(estimate) > CERTAIN) < BEYOND_DOUBT:
            estimates = with_those_at([level], estimates)
        if len(estimates) == 1:
            estimates = self._dice_on(pyramid, estimates[0].box) or estimates
        finest = 1 if longest > 640 else 0  # a large picture is never searched at its full size
        while not (side := _usual_side(estimates)) and level > finest:
            level -= 1
            estimates = with_those_at([level], estimates)
        if not side or (all(map(is_plain, estimates)) and any(SUITS[0] <= side / 2**at <= SUITS[1] for at in searched)):
            return estimates
        # Once more at the size that suits the finder best, now that it is known.
        return self.confirm(pyramid, self.find(pyramid, side), estimates)

    def _dice_on(self, pyramid: Pyramid, box: Box) -> list[Estimate]:
        """A whole track can pass for a die, with the dice for its pips."""
        side = box.side / DICE_ACROSS
        estimates = self.confirm(pyramid, self.find(pyramid, side, box)) if side >= KNOWN_DIE else []
        return [estimate for estimate in estimates if evidence(estimate) > CERTAIN and estimate.box.side < 2 * side]

    def _candidates_at(self, pyramid: Pyramid, level: float) -> list[Candidate]:
        if level % 1:
            return self.find(pyramid, KNOWN_DIE * 2**level)
        found = self._finder.find(pyramid.level(int(level)), LEAST_SCORE_OF_KNOWN_SIZE)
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
            if _ruled_out(score, box, found, pyramid.frame) or any(box.overlap(other) > 0.6 for other in tried):
                continue
            tried.append(box)
            estimate = self._faces.estimate(pyramid, box, score)
            well_placed = estimate.box.square().overlap(box) > WELL_PLACED
            if evidence(estimate) > HOPELESS and not (well_placed and is_settled(estimate)):
                estimate = estimate.with_another(self._faces.estimate(pyramid, estimate.box, score, mirrored=True))
            if HOPELESS < evidence(estimate) <= 0:
                estimate = self._faces.unsqueezed(pyramid, estimate)
            if is_a_die(estimate):
                found = _distinct([*found, estimate])
        side = _usual_side(found)
        return [estimate for estimate in found if _fits(estimate.box, side)]


def _usual_side(estimates: Sequence[Estimate]) -> float | None:
    sides = [estimate.box.side for estimate in estimates if evidence(estimate) > CERTAIN]
    return statistics.median(sides) if sides else None


def _fits(box: Box, usual_side: float | None, factor: float = MIXED) -> bool:
    return not usual_side or 1 / factor < box.side / usual_side < factor


def _ruled_out(score: float, box: Box, found: Sequence[Estimate], frame: Box) -> bool:
    if frame.shared(box) < 0.55 * box.area or not _fits(box, _usual_side(found)):
        return True
    there = [other for other in found if box.same_place(other.box) and evidence(other) > CERTAIN]
    # A likelier and smaller thing within it may be one of two dice that were taken for one.
    return any(score <= other.score or box.overlap(other.box) > 0.5 for other in there)


def _distinct(estimates: list[Estimate]) -> list[Estimate]:
    """One estimate for each die: a face or a pip within a die is not another."""
    kept: list[Estimate] = []
    for estimate in sorted(estimates, key=evidence, reverse=True):
        if not any(estimate.box.same_place(other.box) or _is_a_side_of(other, estimate) for other in kept):
            kept.append(estimate)
    return kept


def _is_a_side_of(die: Estimate, other: Estimate) -> bool:
    """Seen from low down, a die's side passes for a second, less convincing die in front of it."""
    return evidence(other) < CERTAIN < evidence(die) and other.box.shared(die.box) > 0.42 * other.box.area
