"""What has been moving in the last moments, and whether it was a hand or a die. Runs no model."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from vision.arrays import Picture
from vision.backdrop import Backdrop
from vision.reading import Box
from vision.thumbnail import Thumbnail, area

MEMORY = 1.0  # seconds
STEP = 0.06  # motion is measured over at least this long, since fast cameras repeat frames


class Motion:
    def __init__(self, frame: Picture, now: float) -> None:
        self.latest = Thumbnail(frame, now)
        self._backdrop = Backdrop(self.latest)
        self._recent = deque([self.latest])
        self.moving: Picture = np.zeros(self.latest.detail.shape, bool)
        self._last_moved = self.last_calm = now
        self._relit_at = -math.inf  # when a lamp was last switched
        self._dice: Sequence[Box] = ()
        self._hands: dict[float, Picture] = {}  # by the time of the frame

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
        self.moving = self.latest.moved(before)
        relit = self.calm > 0.2 and not 0.8 < self.latest.brightness / before.brightness < 1.25
        if relit or area(self.moving) > 1:
            self._last_moved = now
            self._relit_at = now if relit else self._relit_at
        elif self.calm >= 0.25 and self._backdrop.learnt_at <= self._last_moved:
            hands = self._hands_in(self.latest)
            if now - self._relit_at < 0.8 or not hands.any() or hands.mean() > 0.5:
                self._backdrop.learn(self.latest, self._dice)
                self._hands = {now: np.zeros_like(hands)}
        if self.calm >= 0.15:
            self.last_calm = now
        if self._backdrop.learnt_at <= self._last_moved and self._backdrop.absorb(self.latest, self._dice):
            self._hands.clear()

    def note_dice(self, dice: Sequence[Box]) -> None:
        if dice and dice != self._dice:
            self._backdrop.die_side = min(die.side for die in dice) * self.latest.zoom
            self._backdrop.expect_dice(self.latest, dice)
        self._dice = dice

    def moves(self, box: Box) -> bool:
        return bool(self.moving[self.latest.window(box.square(0.7))].mean() > 0.06)

    def hand_in_view(self, near: Box | None = None) -> bool:
        hands = self._hands_in(self.latest)
        return bool(hands[self.latest.window(near)].any() if near else hands.any())

    def rolled_in(self, box: Box) -> bool:
        """Whether the die that now lies in this box came to rest with no hand or cup near it."""
        arrival = next(
            (old.time for old in reversed(self._recent) if old.likeness(self.latest, box, play=1) < 0.6), None
        )
        if arrival is None:
            return False
        window = self.latest.window(box.square(2.8))
        last_moments = [old for old in self._recent if arrival - 0.11 <= old.time <= arrival]
        return not any(self._hands_in(old)[window].any() for old in (last_moments[0], last_moments[-1]))

    def held(self, dice: Sequence[Box]) -> list[float]:
        """For each die, how much of what surrounds it is hand or cup rather than table, from 0 to 1."""
        hands, around = self._backdrop.hands(self.latest, shadows=False), np.ones(self.moving.shape, bool)
        for die in self._dice:
            around[self.latest.window(die)] = False
        windows = [self.latest.window(die.square(1.8)) for die in dice]
        return [float((hands & around)[window].sum() / max(around[window].sum(), 1)) for window in windows]

    def _hands_in(self, thumbnail: Thumbnail) -> Picture:
        if thumbnail.time not in self._hands:
            # Nothing moves in a calm, so one answer holds for all of it.
            same_calm = (hands for time, hands in self._hands.items() if self._last_moved < time < thumbnail.time)
            known = next(same_calm, None)
            self._hands[thumbnail.time] = self._backdrop.hands(thumbnail) if known is None else known
        return self._hands[thumbnail.time]
