"""A thing at rest in the picture, followed by its appearance alone for as long as that stays the same."""

import cv2
import numpy as np

from vision.arrays import Picture
from vision.dice import Box
from vision.perception.thumbnail import FAINTEST, Thumbnail

PATTERN, PLAY = 24, 4  # a pattern's side, and how far it is searched for from one frame to the next
SAME = 0.9  # the least correlation
JUST_THE_SAME = 0.97


class Appearance:
    def __init__(self, box: Box, frame: Picture, thumbnail: Thumbnail) -> None:
        self.box = box
        self.just_the_same = True  # as it was at first, when it was last found to be there
        self._setting = _surroundings(frame, box)
        self._pattern = self._setting[PLAY:-PLAY, PLAY:-PLAY]
        self._glimpse_at(thumbnail)

    def is_there(self, frame: Picture, thumbnail: Thumbnail) -> bool:
        """Follows a slow drift, as under a hand-held camera. A turn, a jump or an arm over it is the end of it."""
        if cv2.norm(self._glimpse, thumbnail.detail[self._window], cv2.NORM_INF) < FAINTEST:
            return True
        _, likeness, _, (x, y) = cv2.minMaxLoc(
            cv2.matchTemplate(_surroundings(frame, self.box), self._pattern, cv2.TM_CCOEFF_NORMED)
        )
        if likeness < SAME:
            return False
        self.just_the_same = likeness >= JUST_THE_SAME
        step = self.box.side / PATTERN
        self.box = self.box.shifted((x - PLAY) * step, (y - PLAY) * step)
        self._glimpse_at(thumbnail)
        return True

    def is_back(self, frame: Picture, thumbnail: Thumbnail) -> bool:
        """Like `is_there`, but quick to say no."""
        change = cv2.norm(self._glimpse, thumbnail.detail[self._window], cv2.NORM_L2)
        return change < 0.7 * cv2.norm(self._glimpse) and self.is_there(frame, thumbnail)

    def resembles(self, other: "Appearance") -> bool:
        """Wherever the two lie, they look the same and are turned the same way."""
        return bool(cv2.matchTemplate(self._setting, other._pattern, cv2.TM_CCOEFF_NORMED).max() > 0.8)

    def _glimpse_at(self, thumbnail: Thumbnail) -> None:
        self._window = thumbnail.window(self.box)
        self._glimpse = thumbnail.detail[self._window].copy()  # a view would keep the whole thumbnail alive


def _surroundings(frame: Picture, box: Box) -> Picture:
    side = PATTERN + 2 * PLAY
    width = max(1, round(box.side * side / PATTERN))
    cutting = cv2.cvtColor(cv2.getRectSubPix(frame, (width, width), box.centre), cv2.COLOR_BGR2GRAY)
    small = cv2.resize(cv2.resize(cutting, (2 * side, 2 * side)), (side, side), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small, (3, 3), 0))
