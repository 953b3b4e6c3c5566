"""The first model: where in a picture there may be dice."""

import math
from pathlib import Path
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
    gain = 2 * MIDDLE / (mean.mean() + 2 * spread.mean() + 8)
    return cv2.convertScaleAbs(cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA), alpha=gain)


class Finder:
    def __init__(self, weights: Path) -> None:
        self.model = Model(weights)

    def find(self, picture: Picture, least: float) -> list[Candidate]:
        heat, right, down, size = self.model(prepare(picture)[None])[0]
        peaks = (heat > math.log(least / (1 - least))) & (heat == cv2.dilate(heat, NEIGHBOURS))
        candidates = []
        for row, column in np.argwhere(peaks).tolist():
            side = USUAL * math.exp(size[row, column])
            x, y = (column + 0.5 + float(right[row, column])) * STRIDE, (row + 0.5 + float(down[row, column])) * STRIDE
            candidates.append(Candidate(1 / (1 + math.exp(-heat[row, column])), Box.around(x, y, side, side)))
        return candidates
