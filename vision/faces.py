"""The second model: whether a box holds a die, which face is up, and how it lies."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vision.arrays import Floats, Picture
from vision.pyramid import Pyramid
from vision.reading import Box
from vision.runtime import Model

CROP = 48
MARGIN = 1.3  # a crop's side over the die's

# The model's answer, by column.
IS_DIE, FACE, COVERED, LEANING, SLANT, SHIFT, SIZE = 0, slice(1, 7), 7, 8, slice(9, 11), slice(11, 13), slice(13, 15)
ANSWERS = 15
_SIDEWAYS = [SLANT.start, SHIFT.start]  # the columns that change sign in a mirror


@dataclass(frozen=True, eq=False)
class Look:
    """One or more answers about the same box."""

    answers: Floats
    box: Box
    lead: float = 0.5  # the finder's score for it

    def chance(self, column: int) -> float:
        return float(1 / (1 + np.exp(-self.answers[:, column].mean())))

    @property
    def faces(self) -> Floats:
        """The chance of each face, from the one to the six."""
        odds = np.exp(self.answers[:, FACE].mean(axis=0))
        return np.asarray(odds / odds.sum())

    @property
    def slant(self) -> tuple[float, float]:
        right, down = self.answers[:, SLANT].mean(axis=0).tolist()
        return right, down

    def with_another(self, look: "Look") -> "Look":
        return Look(np.concatenate([self.answers, look.answers]), look.box, self.lead)


def prepare(crops: Picture) -> Floats:
    """Channels first, with each crop's own colour cast and contrast taken out."""
    batch = np.ascontiguousarray(crops.transpose(0, 3, 1, 2), np.float32)
    batch -= batch.mean(axis=(2, 3), keepdims=True)
    batch /= np.sqrt(np.square(batch).mean(axis=(1, 2, 3), keepdims=True)) + 2
    return batch


class Faces:
    def __init__(self, weights: Path) -> None:
        self.model = Model(weights)

    def look(self, pyramid: Pyramid, boxes: Sequence[Box], mirrored: bool = False) -> list[Look]:
        if not boxes:
            return []
        crops = np.stack([pyramid.cut(box.square(MARGIN), (CROP, CROP)) for box in boxes])
        answers = self.model(prepare(crops[:, :, ::-1] if mirrored else crops)).clip(-40, 40)
        if mirrored:
            answers[:, _SIDEWAYS] *= -1
        return [Look(answer[None], _refined(box, answer)) for box, answer in zip(boxes, answers, strict=True)]


def _refined(box: Box, answer: Floats) -> Box:
    x, y = (box.centre + box.side * answer[SHIFT].clip(-0.5, 0.5)).tolist()
    width, height = (box.side * np.exp(answer[SIZE].clip(-0.7, 0.7))).tolist()
    return Box.around(x, y, width, height)
