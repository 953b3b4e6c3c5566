"""The second model: whether a box holds a die, which face is up, and how it lies."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from vision.arrays import Floats, Picture
from vision.dice import Box
from vision.reader.pyramid import Pyramid
from vision.reader.runtime import Model

CROP, DIE = 48, 36  # the sides of a crop and of the die in it, in pixels
MIDDLE = slice(13, 36, 2)  # the rows and columns of a crop that lie on the die however it is turned
OBLONG = 1.15  # the ratio of a box's sides from which the picture may have been squeezed
CLOSER, TURN = 1.08, 12  # the zoom of a close study, and the degrees by which it turns the crop

# The model's answer, by column. FACE is the one to the six, and then an emblem.
IS_DIE, FACE, COVERED, LEANING = 0, slice(1, 8), 8, 9
SLANT, SHIFT, SIZE = slice(10, 12), slice(12, 14), slice(14, 16)
ANSWERS = 16
EMBLEM = 7
_SIDEWAYS = [SLANT.start, SHIFT.start]  # the columns that change sign in a mirror


@dataclass(frozen=True, eq=False)
class Estimate:
    """What the model has said about one thing, on average."""

    answer: Floats
    box: Box
    score: float  # the finder's score for it
    crop: Picture
    times: int = 1
    likeness: float = 0  # the log odds that other dice add to its being one
    rolled_in: bool = False  # it came as a die does, so it is one whatever the models say

    def chance(self, column: int) -> float:
        return 1 / (1 + math.exp(-self.answer[column]))

    @cached_property
    def chances(self) -> list[float]:
        """Of each face, from the one to the six, and then of an emblem."""
        return shares(list(map(math.exp, self.answer[FACE].tolist())))

    @cached_property
    def face(self) -> tuple[int, float]:
        """The likeliest face or EMBLEM, and its chance."""
        return self.chances.index(max(self.chances)) + 1, max(self.chances)

    @property
    def die_chance(self) -> float:
        return 1 / (1 + math.exp(-self.answer[IS_DIE] - self.likeness))

    @cached_property
    def colour(self) -> list[float]:
        """Of its body, and off zero, where noise makes great ratios."""
        middle = self.crop[:, MIDDLE, MIDDLE].reshape(3, -1)
        return [level + 20.0 for level in np.sort(middle)[:, middle.shape[1] // 2].tolist()]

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
        return replace(self, answer=answer, box=other.box, times=self.times + 1)


class Faces:
    def __init__(self, weights: Path) -> None:
        self.model = Model(weights)

    def estimate(self, pyramid: Pyramid, box: Box, score: float, mirrored: bool = False) -> Estimate:
        crop = _crop(pyramid, box.square())
        [answer] = self._answers([crop[..., ::-1] if mirrored else crop])
        if mirrored:
            answer[_SIDEWAYS] *= -1
        (x, y), side = box.centre, box.side
        right, down, wider, taller = (min(max(each, -0.6), 0.6) for each in answer[SHIFT.start : SIZE.stop].tolist())
        refined = Box.around(x + right * side, y + down * side, side * math.exp(wider), side * math.exp(taller))
        return Estimate(answer, refined, score, crop)

    def unsqueezed(self, pyramid: Pyramid, estimate: Estimate) -> Estimate:
        """The same estimate, or a bolder one if the thing looks more like a die once its box is made square."""
        if estimate.box.oblong < OBLONG:
            return estimate
        [square] = self._answers([_crop(pyramid, estimate.box)])
        answer = estimate.answer.copy()
        if square[FACE].argmax() == answer[FACE].argmax():
            answer[IS_DIE] = max(answer[IS_DIE], square[IS_DIE])
        return replace(estimate, answer=answer)

    def study(self, pyramid: Pyramid, estimate: Estimate) -> Estimate:
        """The same estimate, with its face weighed on four more views. Marks that pass for pips seldom do so in all."""
        crops = [_crop(pyramid, estimate.box.square(1 / CLOSER), turn) for turn in (-TURN, TURN)]
        faces = self._answers([view for crop in crops for view in (crop, crop[..., ::-1])])[:, FACE]
        answer = estimate.answer.copy()
        answer[FACE] = (answer[FACE] * estimate.times + faces.sum(axis=0)) / (estimate.times + len(faces))
        return replace(estimate, answer=answer)

    def _answers(self, crops: list[Picture]) -> Floats:
        return self.model(np.array(crops, np.float32, order="C")).clip(-40, 40)


def shares(odds: list[float]) -> list[float]:
    total = sum(odds)
    return [each / total for each in odds]


def _crop(pyramid: Pyramid, box: Box, turn: float = 0) -> Picture:
    """The box and its margin, stretched to a square. Channels first."""
    window = Box.around(*box.centre, (box.x1 - box.x0) * CROP / DIE, (box.y1 - box.y0) * CROP / DIE)
    return pyramid.cut(window, (CROP, CROP), turn).transpose(2, 0, 1)
