"""The first model: where in a picture there may be dice."""

import math
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import NEIGHBOURS, Picture
from vision.dice import Box
from vision.reader.runtime import Model

STRIDE = 4
SMALLEST, USUAL, LARGEST = 11, 20, 32  # the sides, in pixels, of the dice that the model knows
MIDDLE = 48  # the level that the model takes for zero, which leaves room for white dice on black felt


class Candidate(NamedTuple):
    score: float
    box: Box


def prepare(picture: Picture) -> Picture:
    """With four channels, and as bright in a dim room as in a lit one."""
    mean, spread = cv2.meanStdDev(picture)
    gain = 2 * MIDDLE / (fmean(mean.flat) + 2 * fmean(spread.flat) + 8)
    return cv2.convertScaleAbs(cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA), alpha=gain)


class Finder:
    def __init__(self, weights: Path) -> None:
        self.model = Model(weights)

    def find(self, picture: Picture, least: float) -> list[Candidate]:
        answers, least_heat = self.model(prepare(picture)[None])[0], math.log(least / (1 - least))
        heat = answers[0]
        if cv2.minMaxLoc(heat)[1] <= least_heat:  # only for speed
            return []
        rows, columns = (heat >= np.maximum(cv2.dilate(heat, NEIGHBOURS), least_heat)).nonzero()
        return list(map(_candidate, rows.tolist(), columns.tolist(), answers[:, rows, columns].T.tolist()))


def _candidate(row: int, column: int, answer: list[float]) -> Candidate:
    heat, right, down, size = answer
    x, y, side = (column + 0.5 + right) * STRIDE, (row + 0.5 + down) * STRIDE, USUAL * math.exp(size)
    return Candidate(1 / (1 + math.exp(-heat)), Box.around(x, y, side, side))
