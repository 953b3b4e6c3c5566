"""Tells a cup from a hand: it has a colour that the hand which took the dice did not have."""

import numpy as np

from vision.arrays import Floats, Picture
from vision.dice import Box
from vision.perception.thumbnail import Thumbnail

REACH = 5  # in widths of a die: the square around it in which the hand or the cup is looked at
SAMPLES = 120
SHADE = 0.3  # for how much a difference in brightness counts beside one in tint, since light falls unevenly
OTHER = 0.16  # how far the logarithms of two colours are apart, at least, if they are not of one thing
LEAST_CUP = 3.5  # in areas of a die


class Cups:
    def __init__(self) -> None:
        self._hand: Floats | None = None

    def note_hand(self, die: Box, thumbnail: Thumbnail, arms: Picture) -> None:
        """It has just reached this die."""
        self._hand = _colours(thumbnail.colour, thumbnail, arms, die)[0]

    def is_a_cup(self, die: Box, thumbnail: Thumbnail, arms: Picture, table: Picture) -> bool:
        """Whether one was over this die's place in that thumbnail. `table` is the picture without arms."""
        colours, pixels = _colours(thumbnail.colour, thumbnail, arms, die)
        if self._hand is None or not len(self._hand) or not pixels:
            return False
        beneath = colours - _colours(table, thumbnail, arms, die)[0]
        shadow = (np.linalg.norm(beneath[:, :2], axis=1) < OTHER) & (beneath[:, 2] < 0)
        other = np.linalg.norm(colours[:, None] - self._hand, axis=2).min(axis=1) > OTHER
        return bool((other & ~shadow).mean() * pixels > LEAST_CUP * (die.side * thumbnail.zoom) ** 2)


def _colours(picture: Picture, thumbnail: Thumbnail, arms: Picture, die: Box) -> tuple[Floats, int]:
    """Samples of where the arms are near this die, each as two tints and a brightness; and the pixels in all."""
    window = thumbnail.window(die.square(REACH))
    pixels = picture[window][arms[window]]
    blue, green, red = np.log(pixels[:: 1 + len(pixels) // SAMPLES] + np.float32(12)).T
    return np.stack([blue - green, red - green, SHADE * (blue + green + red) / 3], axis=1), len(pixels)
