"""Where something sharp and new has stopped moving: the only places worth searching while a hand is still about."""

from collections.abc import Iterable

import cv2
import numpy as np

from vision.arrays import NEIGHBOURS, Picture
from vision.reading import Box
from vision.thumbnail import Thumbnail, area

SHARP = 0.18  # as Thumbnail.detail counts


class Novelty:
    def __init__(self, calm: Thumbnail, dice: Iterable[Box]) -> None:
        """`calm` shows the table without hands. Its dice are wiped out, so that they are news when they reappear."""
        bare = calm.detail.copy()
        for die in dice:
            bare[calm.window(die.square(1.2))] = 0
        self._least = np.minimum(cv2.erode(bare, NEIGHBOURS), 0) - SHARP
        self._most = np.maximum(cv2.dilate(bare, NEIGHBOURS), 0) + SHARP
        self._told: Picture = np.zeros(bare.shape, bool)

    def where(self, latest: Thumbnail, moving: Picture, known: Iterable[Box], side: float) -> Box | None:
        """Each place is told of once for as long as it stays still. `side` is a die's, in the frame's pixels."""
        reach = max(3, round(0.3 * side * latest.zoom) * 2 + 1)
        near = np.ones((reach, reach), np.uint8)
        novel = (latest.detail < self._least) | (latest.detail > self._most)
        novel &= cv2.dilate(moving.view(np.uint8), near) == 0
        for box in known:
            novel[latest.window(box.square(1.2))] = False
        self._told &= cv2.dilate(novel.view(np.uint8), near) > 0
        news = novel & ~self._told
        if area(news) < max(2, 0.05 * (side * latest.zoom) ** 2):
            return None
        self._told |= cv2.dilate(news.view(np.uint8), NEIGHBOURS) > 0
        x, y, width, height = (length / latest.zoom for length in cv2.boundingRect(news.view(np.uint8)))
        return Box(x - 1.2 * side, y - 1.2 * side, x + width + 1.2 * side, y + height + 1.2 * side)
