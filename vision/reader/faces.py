"""The second model: whether a box holds a die, which face is up, and how it lies."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from vision.arrays import Floats, Picture
from vision.dice import Box
from vision.reader.pyramid import Pyramid
from vision.reader.runtime import Model

CROP = 48
MARGIN = 1.3  # a crop's side over the die's
CLOSER, TURN = 1.2, 12  # the margin of a close study, and the degrees by which it turns the crop

# The model's answer, by column.
IS_DIE, FACE, COVERED, LEANING, SLANT, SHIFT, SIZE = 0, slice(1, 7), 7, 8, slice(9, 11), slice(11, 13), slice(13, 15)
ANSWERS = 15
_SIDEWAYS = [SLANT.start, SHIFT.start]  # the columns that change sign in a mirror


@dataclass(frozen=True, eq=False)
class Estimate:
    """What the model has said about one thing, on average."""

    answer: Floats
    box: Box
    score: float  # the finder's score for it
    times: int = 1

    def chance(self, column: int) -> float:
        return 1 / (1 + math.exp(-self.answer[column]))

    @cached_property
    def chances(self) -> Floats:
        """Of each face, from the one to the six."""
        odds = np.exp(self.answer[FACE])
        return np.asarray(odds / odds.sum())

    @cached_property
    def face(self) -> tuple[int, float]:
        """The likeliest face, and its chance."""
        return int(self.chances.argmax()) + 1, float(self.chances.max())

    @property
    def die_chance(self) -> float:
        return self.chance(IS_DIE)

    @property
    def confidence(self) -> float:
        """That it is a die, and shows that face."""
        return self.die_chance * self.face[1]

    @property
    def slant(self) -> tuple[float, float]:
        right, down = self.answer[SLANT].tolist()
        return right, down

    def with_another(self, other: "Estimate") -> "Estimate":
        answer = (self.answer * self.times + other.answer) / (self.times + 1)
        return Estimate(answer, other.box, self.score, self.times + 1)


def prepare(crop: Picture) -> Floats:
    """Channels first, with the crop's own colour cast and contrast taken out."""
    mean, spread = (np.asarray(figures, np.float32) for figures in cv2.meanStdDev(crop))
    contrast = math.hypot(*spread.ravel()) / math.sqrt(3) + 2
    return np.asarray((crop.transpose(2, 0, 1).astype(np.float32, order="C") - mean[..., None]) / np.float32(contrast))


class Faces:
    def __init__(self, weights: Path) -> None:
        self.model = Model(weights)

    def estimate(self, pyramid: Pyramid, box: Box, score: float = 0.5, mirrored: bool = False) -> Estimate:
        crop = pyramid.cut(box.square(MARGIN), (CROP, CROP))
        answer = self.model(prepare(cv2.flip(crop, 1) if mirrored else crop)[None])[0].clip(-40, 40)
        if mirrored:
            answer[_SIDEWAYS] *= -1
        (x, y), side = box.centre, box.side
        right, down, wider, taller = answer[SHIFT.start : SIZE.stop].clip(-0.6, 0.6).tolist()
        refined = Box.around(x + right * side, y + down * side, side * math.exp(wider), side * math.exp(taller))
        return Estimate(answer, refined, score)

    def study(self, pyramid: Pyramid, estimate: Estimate) -> Estimate:
        """The same estimate, with its face weighed on four more views. Marks that pass for pips seldom do so in all."""
        crops = [pyramid.cut(estimate.box.square(CLOSER), (CROP, CROP), turn) for turn in (-TURN, TURN)]
        views = np.stack([prepare(view) for crop in crops for view in (crop, cv2.flip(crop, 1))])
        faces = self.model(views)[:, FACE].clip(-40, 40)
        answer = estimate.answer.copy()
        answer[FACE] = (answer[FACE] * estimate.times + faces.sum(axis=0)) / (estimate.times + len(faces))
        return replace(estimate, answer=answer)
