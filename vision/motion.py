"""What has been moving in the last moments, and whether it was a hand or a die. Runs no model."""

from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np

from vision.arrays import Picture
from vision.reading import Box
from vision.thumbnail import Thumbnail

MEMORY = 1.5  # seconds
STEP = 0.06  # motion is measured over at least this long, since fast cameras repeat frames
FURNITURE = 3  # whatever has not moved for this long is part of the table, even an arm


class Motion:
    def __init__(self, frame: Picture, now: float) -> None:
        self.latest = self._table = Thumbnail(frame, now)
        self._recent = deque([self.latest])
        self._moving: Picture = np.zeros(self.latest.detail.shape, bool)
        self._last_moved = now
        self._hands: dict[float, Picture] = {}
        self.die_side = max(frame.shape) / 14  # a guess until dice have been seen

    @property
    def calm(self) -> float:
        """For how many seconds nothing has moved."""
        return self.latest.time - self._last_moved

    def see(self, frame: Picture, now: float) -> None:
        self.latest = Thumbnail(frame, now)
        before = next((old for old in reversed(self._recent) if now - old.time >= STEP), self._recent[0])
        self._recent.append(self.latest)
        while now - self._recent[0].time > MEMORY:
            self._hands.pop(self._recent.popleft().time, None)
        self._moving = self.latest.moved(before)
        if np.count_nonzero(self._moving) > 1:
            self._last_moved = now
        elif self.calm >= 0.3 and self._table.time <= self._last_moved:
            self._relearn_table()

    def moves(self, box: Box) -> bool:
        return bool(self._moving[self.latest.window(box.square(0.7))].mean() > 0.06)

    def hand_in_view(self, near: Box | None = None) -> bool:
        hands = self._hands_in(self.latest)
        return bool(hands[self.latest.window(near)].any() if near else hands.any())

    def rolled_in(self, box: Box) -> bool:
        """Whether the die that now lies in this box came to rest with no hand or cup near it."""
        arrival = next((old.time for old in reversed(self._recent) if old.likeness(self.latest, box) < 0.6), None)
        if arrival is None:
            return False
        window = self.latest.window(box.square(1.7))
        last_moments = [old for old in self._recent if arrival - 0.11 <= old.time <= arrival]
        return not any(self._hands_in(old)[window].any() for old in {last_moments[0], last_moments[-1]})

    def held(self, box: Box, dice: Sequence[Box]) -> float:
        """How much of what surrounds a die is hand or cup rather than table, from 0 to 1."""
        found, others = self.latest.intruders(self._table, shadows=False), np.ones(self._moving.shape, bool)
        for die in dice:
            others[self.latest.window(die)] = False
        window = self.latest.window(box.square(1.8))
        return float(self._large(found * others)[window].sum() / max(others[window].sum(), 1))

    def _relearn_table(self) -> None:
        hands = self._hands_in(self.latest)
        if not hands.any() or hands.mean() > 0.5 or self.calm >= FURNITURE:
            self._table = self.latest

    def _hands_in(self, thumbnail: Thumbnail) -> Picture:
        if thumbnail.time not in self._hands:
            # Nothing new moves in a calm, so its first answer holds for all of it.
            calm = [hands for time, hands in self._hands.items() if self._last_moved < time < thumbnail.time]
            fresh = not calm or self._table.time > self._last_moved
            self._hands[thumbnail.time] = (
                self._large(thumbnail.intruders(self._table, shadows=True)) if fresh else calm[0]
            )
        return self._hands[thumbnail.time]

    def _large(self, found: Picture) -> Picture:
        """Keeps the patches that are too large for dice. An arm comes in from the edge, so there less will do."""
        _, patches, sizes, _ = cv2.connectedComponentsWithStats(found)
        left, top, width, height, area = sizes.T
        at_the_edge = (left == 0) | (top == 0) | (left + width == found.shape[1]) | (top + height == found.shape[0])
        large = area > np.where(at_the_edge, 2.5, 10) * (self.die_side * self.latest.zoom) ** 2
        large[0] = False
        return np.asarray(large[patches] if large.any() else np.zeros(found.shape, bool))
