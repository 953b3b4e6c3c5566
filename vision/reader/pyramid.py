"""A picture and its halvings, each made when first needed."""

import math

import cv2
import numpy as np

from vision.arrays import Picture
from vision.dice import Box


class Pyramid:
    def __init__(self, picture: Picture) -> None:
        self._levels = [picture]
        self.frame = Box(0, 0, picture.shape[1], picture.shape[0])

    def level(self, halvings: int) -> Picture:
        while len(self._levels) <= halvings:
            last = self._levels[-1]
            height, width = max(last.shape[0] // 2, 1), max(last.shape[1] // 2, 1)
            # An exact half takes OpenCV's fast path.
            self._levels.append(
                cv2.resize(last[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)
            )
        return self._levels[halvings]

    def cut(self, box: Box, size: tuple[int, int], turn: float = 0) -> Picture:
        """The box's content at this width and height, turned by so many degrees. The picture's edge is repeated."""
        shrink = (box.x1 - box.x0) / size[0]
        halvings = max(0, math.floor(math.log2(shrink / 0.75)))  # leaves too little shrinking to alias
        x0, y0, x1, y1 = box.scaled(0.5**halvings)
        across, down = (x1 - x0) / size[0], (y1 - y0) / size[1]
        matrix = np.array([[across, 0, x0 + (across - 1) / 2], [0, down, y0 + (down - 1) / 2]])
        if turn:
            middle = ((size[0] - 1) / 2, (size[1] - 1) / 2)
            matrix = matrix @ np.vstack([cv2.getRotationMatrix2D(middle, turn, 1), (0, 0, 1)])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self.level(halvings), matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
