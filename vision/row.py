"""The shape of the row gesture."""

import statistics
from collections.abc import Sequence

import numpy as np

from vision.dice import Box


def in_a_row(dice: Sequence[Box]) -> bool:
    """In a straight line, each touching the next."""
    if len(dice) < 2:
        return False
    centres = np.array([die.centre for die in dice]) / statistics.median(die.side for die in dice)
    centres -= centres.mean(axis=0)
    along, across = np.linalg.svd(centres)[2] @ centres.T
    return bool(np.abs(across).max() < 0.18 and np.diff(np.sort(along)).max() < 1.12)
