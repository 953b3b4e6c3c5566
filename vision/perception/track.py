"""The part of the picture that is watched."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.arrays import Picture
from vision.dice import Box

MARGIN = 0.08  # of the picture: arms are seen coming, and a die on the line is seen whole


class Track:
    def __init__(self, size: tuple[int, int], outline: Sequence[tuple[float, float]]) -> None:
        """`outline` is in shares of the picture's width and height. Without one, the track is the whole picture."""
        corners = np.array(outline if len(outline) >= 3 else [(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
        self._left, self._top = ((corners.min(axis=0) - MARGIN).clip(0, 0.9) * size).astype(int).tolist()
        self._right, self._bottom = np.ceil((corners.max(axis=0) + MARGIN).clip(0.1, 1) * size).astype(int).tolist()
        self._corners = (corners * size - (self._left, self._top)).astype(np.float32)

    def cut(self, frame: Picture) -> Picture:
        """The track and its margin. The boxes that the other methods take are in this cutting."""
        return frame[self._top : self._bottom, self._left : self._right]

    def holds(self, box: Box) -> bool:
        return cv2.pointPolygonTest(self._corners, box.centre, False) >= 0

    def in_the_frame(self, box: Box) -> Box:
        return box.shifted(self._left, self._top)
