"""The table as it looks with no arm over it, and so where there is one now."""

from collections import deque
from collections.abc import Iterable

import cv2
import numpy as np

from vision.arrays import NEIGHBOURS, Floats, Picture, border
from vision.dice import Box
from vision.perception.edges import NewEdges
from vision.perception.thumbnail import Thumbnail, area

BETWEEN_SAMPLES = 1.5  # seconds; what looks the same at three samples in a row is part of the table, even an arm
LIFT = np.float32(8)


class Backdrop:
    def __init__(self, thumbnail: Thumbnail, dice: Iterable[Box] = (), former: "Backdrop | None" = None) -> None:
        self.learnt_at = thumbnail.time
        self.die_side: float = former.die_side if former else 11  # in the thumbnail's pixels; at first a guess
        self.table, self.new_edges = lifted(thumbnail), NewEdges(thumbnail)
        self._beneath: Floats | None = None  # the table before an arm or a cup became part of it
        if former and former._beneath is not None and self._is_large(unlike(self.table, former._beneath, False)):
            self._beneath = former._beneath
        self._samples = deque([thumbnail], maxlen=2)
        self._dice: Picture = np.zeros(thumbnail.detail.shape, bool)
        self.expect_dice(thumbnail, dice)

    def expect_dice(self, thumbnail: Thumbnail, dice: Iterable[Box]) -> None:
        """Dice come and go at these places, and a huddle of them with its shadows is no arm."""
        for die in dice:
            self._dice[thumbnail.window(die.square(1.4))] = True

    def absorb(self, thumbnail: Thumbnail, dice: Iterable[Box]) -> bool:
        """Now and then takes in what has stayed put, however busy the rest of the picture is. Says whether it did."""
        if thumbnail.time - self._samples[-1].time < BETWEEN_SAMPLES:
            return False
        if len(self._samples) == 2:
            now = lifted(thumbnail)
            busy = np.any([unlike(now, lifted(sample), shadows=True) for sample in self._samples], axis=0)
            if self._is_large(self.arms(thumbnail) & ~busy):
                self._beneath = self.table
            self.table = np.where(busy[..., None], self.table * _light(now / self.table), now)
            self._dice &= busy
            self.expect_dice(thumbnail, dice)
        self._samples.append(thumbnail)
        return True

    def arms(self, thumbnail: Thumbnail, shadows: bool = True, still: bool = False) -> Picture:
        """`still`: nothing moves, so that no die can be rolling in from the edge."""
        now = lifted(thumbnail)
        changed = unlike(now, self.table, shadows)
        if self._beneath is not None:
            changed &= unlike(now, self._beneath, shadows)
        found = cv2.morphologyEx(changed.view(np.uint8), cv2.MORPH_OPEN, NEIGHBOURS)
        arms: Picture = np.zeros_like(found)
        if area(found) <= self.die_side**2:
            return arms.view(bool)
        for contour in cv2.findContours(found, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
            if cv2.contourArea(contour) > self.die_side**2:
                patch = cv2.bitwise_and(found, cv2.drawContours(np.zeros_like(found), [contour], 0, (1,), cv2.FILLED))
                if self._is_arm_sized(patch, thumbnail, still) and self._is_solid(contour.reshape(-1, 2), now):
                    arms |= patch
        return arms.view(bool)

    def _is_large(self, mask: Picture) -> bool:
        return area(mask) > 6 * self.die_side**2

    def _is_arm_sized(self, patch: Picture, thumbnail: Thumbnail, still: bool) -> bool:
        """Too large for dice. Less will do at the end of an arm, which over wood may show only as edges."""
        size = area(patch.view(bool) & ~self._dice) / self.die_side**2
        if size <= 1.5:
            return False
        if size <= 3.5 and not border(patch).any() and not (still and self._ends_an_arm(patch, thumbnail)):
            return False
        # A track that has been pushed leaves long, thin traces of its rim.
        finger = max(3, round(0.5 * self.die_side))
        return bool(cv2.erode(patch, np.ones((finger, finger), np.uint8)).any())

    def _ends_an_arm(self, patch: Picture, thumbnail: Thumbnail) -> bool:
        return bool(self.new_edges.joined_to_border(thumbnail, patch, self.die_side)[patch.view(bool)].any())

    def _is_solid(self, contour: Picture, now: Floats) -> bool:
        """A shadow has no sharp edge. Where a cup stood from the start and is gone, only the old picture has one."""
        points = contour[::3]
        inside = ((points >= 2) & (points < np.subtract(now.shape[1::-1], 2))).all(axis=1)
        points = points[inside & ~self._dice[points[:, 1], points[:, 0]]]
        new, old = _sharpness(now, points), _sharpness(self.table, points)
        return area(new > 2 * old + 0.3) >= max(area(old > new + 0.2) / 3, len(points) / 6)


def lifted(thumbnail: Thumbnail) -> Floats:
    """Off zero, so that noise in the dark makes no great ratio."""
    return np.asarray(thumbnail.colour + LIFT)


def _sharpness(picture: Floats, points: Picture) -> Floats:
    """How much the colour changes across each of these points, whatever the light."""
    x, y = points.T
    steps = picture[[y, y + 2], [x + 2, x]] / picture[[y, y - 2], [x - 2, x]]
    return np.asarray(np.abs(np.log(steps)).sum(axis=(0, 2)))


def _light(ratio: Floats) -> Floats:
    """What the lamps and the exposure have done to the whole picture."""
    samples = np.sort(ratio[::8, ::8].reshape(-1, 3), axis=0)
    return np.asarray(samples[len(samples) // 2])


def unlike(now: Floats, then: Floats, shadows: bool) -> Picture:
    ratio = cv2.divide(now, then)
    lights = _light(ratio)
    if shadows:
        return np.asarray(cv2.inRange(ratio, 0.75 * lights.astype(float), 1.3 * lights.astype(float)) == 0)
    blue, green, red = (channel / light for channel, light in zip(cv2.split(ratio), lights, strict=True))
    least, most = cv2.min(cv2.min(blue, green), red), cv2.max(cv2.max(blue, green), red)
    return np.asarray((most > 1.3) | (most > 1.45 * least))
