"""A frame made small, and the cheap comparisons that decide when a model is worth running."""

from functools import cached_property

import cv2
import numpy as np

from vision.arrays import NEIGHBOURS, Floats, Picture
from vision.reading import Box

SIDE = 160
FAINTEST = 0.1  # the least difference that counts, as a share of the brightness thereabouts


class Thumbnail:
    def __init__(self, frame: Picture, time: float) -> None:
        self.time = time
        self.zoom = SIDE / max(frame.shape)
        width, height = (max(4, round(length * self.zoom)) for length in frame.shape[1::-1])
        self.colour = cv2.resize(
            cv2.resize(frame, (2 * width, 2 * height)), (width, height), interpolation=cv2.INTER_AREA
        )
        grey = cv2.cvtColor(self.colour, cv2.COLOR_BGR2GRAY)
        self.brightness = cv2.mean(grey)[0] + 1
        around = cv2.blur(grey, (15, 15))
        # Light that changes, flickers or throws a soft shadow leaves this as it was.
        scale = cv2.addWeighted(around, 0.6, around, 0, 0.4 * self.brightness + 8, dtype=cv2.CV_32F)
        self.detail: Floats = cv2.subtract(grey, around, dtype=cv2.CV_32F) / scale

    def window(self, box: Box) -> tuple[slice, slice]:
        """The rows and columns that a box in the frame falls on: at least one of each."""
        height, width = self.detail.shape
        x0, y0, x1, y1 = box.scaled(self.zoom)
        left, top = min(max(int(x0), 0), width - 1), min(max(int(y0), 0), height - 1)
        return slice(top, max(int(y1), top) + 1), slice(left, max(int(x1), left) + 1)

    def differs(self, other: "Thumbnail") -> Picture:
        """Where anything at all has changed, noise aside."""
        difference = cv2.absdiff(self.detail, other.detail)
        samples = np.sort(difference[::5, ::5], axis=None)
        return np.asarray(difference > max(FAINTEST, 7 * float(samples[len(samples) // 2])))

    def moved(self, other: "Thumbnail") -> Picture:
        """Where the picture has changed by more than a shaking table or camera would explain."""
        least, most = other.leeway
        return np.asarray((self.detail < least) | (self.detail > most))

    @cached_property
    def leeway(self) -> tuple[Floats, Floats]:
        return cv2.erode(self.detail, NEIGHBOURS) - FAINTEST, cv2.dilate(self.detail, NEIGHBOURS) + FAINTEST

    def likeness(self, other: "Thumbnail", box: Box, play: int = 0) -> float:
        """Near 1 where the same thing lies the same way in both, give or take `play` of the thumbnail's pixels."""
        around = self.detail[self.window(Box(*np.add(box, np.array([-play, -play, play, play]) / self.zoom)))]
        return float(cv2.matchTemplate(around, other.detail[self.window(box)], cv2.TM_CCOEFF_NORMED).max())


def area(mask: Picture) -> int:
    return int(np.count_nonzero(mask))
