"""A frame made small, and the cheap comparisons that decide when a model is worth running."""

from functools import cache, cached_property, lru_cache

import cv2
import numpy as np

from vision.arrays import NEIGHBOURS, Floats, Picture
from vision.dice import Box

SIDE = 160
FAINTEST = 0.1  # the least difference that counts, as a share of the brightness thereabouts
SHAKE = 2  # the most pixels by which a shaking table is followed
BORDER = 6  # the pixels in which a shake changes the detail, since things come into view there
SPECKS = 2  # so many pixels seem to move when nothing does


class Thumbnail:
    def __init__(self, frame: Picture, time: float) -> None:
        self.time = time
        self.zoom = SIDE / max(frame.shape)
        width, height = (max(3 * BORDER, round(length * self.zoom)) for length in frame.shape[1::-1])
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
        return _window(box, self.zoom, self.detail.shape)

    def differs(self, other: "Thumbnail") -> Picture:
        """Where anything at all has changed, noise aside."""
        difference = cv2.absdiff(self.detail, other.detail)
        samples = np.sort(difference[::5, ::5], axis=None)
        return np.asarray(difference > max(FAINTEST, 7 * float(samples[len(samples) // 2])))

    def moved(self, other: "Thumbnail") -> Picture:
        """Where the picture has changed by more than a shaking table or camera would explain."""
        if cv2.norm(self.detail, other.detail, cv2.NORM_INF) < FAINTEST:  # as in most frames, and quick to see
            return np.zeros(self.detail.shape, bool)
        least, most = other.leeway
        moved: Picture = cv2.inRange(self.detail, least, most) == 0
        if area(moved) > SPECKS and any(shake := self._shake(other)):
            detail, steadied = _inner(self.detail, *shake), np.zeros_like(moved)
            _inner(steadied)[:] = cv2.inRange(detail, _inner(least), _inner(most)) == 0
            return min(moved, steadied, key=area)
        return moved

    def _shake(self, other: "Thumbnail") -> tuple[int, int]:
        """By how many pixels the whole picture has slipped, to the right and down."""

        rows = _inner(other.detail)[::3]

        @cache
        def misfit(right: int, down: int) -> float:
            return cv2.norm(_inner(self.detail, right, down)[::3], rows, cv2.NORM_L1)

        x = y = 0
        for _ in range(SHAKE):
            x = min((x, x - 1, x + 1), key=lambda x: misfit(x, y))
            y = min((y, y - 1, y + 1), key=lambda y: misfit(x, y))
            if x == y == 0:
                break
        return x, y

    @cached_property
    def edges(self) -> Floats:
        return cv2.morphologyEx(self.detail, cv2.MORPH_GRADIENT, NEIGHBOURS)

    def drift(self, other: "Thumbnail") -> tuple[float, float]:
        """How far to the right and down the whole picture lies from the other, in the frame's pixels."""
        (x, y), _ = cv2.phaseCorrelate(other.detail.copy(), self.detail.copy())
        return x / self.zoom, y / self.zoom

    @cached_property
    def leeway(self) -> tuple[Floats, Floats]:
        """The least and the most that each pixel may become. A pip's contrast depends on how it falls on the pixels."""
        least, most = cv2.erode(self.detail, NEIGHBOURS), cv2.dilate(self.detail, NEIGHBOURS)
        return cv2.addWeighted(least, 1.15, most, -0.15, -FAINTEST), cv2.addWeighted(most, 1.15, least, -0.15, FAINTEST)

    def likeness(self, other: "Thumbnail", box: Box, play: int, was_at: Box | None = None) -> float:
        """Near 1 if what the other has in that box lies the same way here, give or take `play` of these pixels."""
        around = self.detail[self.window(Box(*np.add(was_at or box, np.array([-play, -play, play, play]) / self.zoom)))]
        thing = other.detail[self.window(box)]
        if np.less(around.shape, thing.shape).any():
            return 0  # it was beyond the edge
        return float(cv2.matchTemplate(around, thing, cv2.TM_CCOEFF_NORMED).max())


@lru_cache(maxsize=256)  # dice at rest ask for the same few at every frame
def _window(box: Box, zoom: float, shape: tuple[int, int]) -> tuple[slice, slice]:
    x0, y0, x1, y1 = (int(edge * zoom) for edge in box)
    left, top = min(max(x0, 0), shape[1] - 1), min(max(y0, 0), shape[0] - 1)
    return slice(top, max(y1, top) + 1), slice(left, max(x1, left) + 1)


def _inner(picture: Picture, right: int = 0, down: int = 0) -> Picture:
    height, width = picture.shape
    return picture[BORDER + down : height - BORDER + down, BORDER + right : width - BORDER + right]


def area(mask: Picture) -> int:
    return int(np.count_nonzero(mask))
