"""What has been moving in the last moments, and whether it was a hand or a die. Runs no model."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vision.arrays import Picture
from vision.backdrop import Backdrop
from vision.reading import Box
from vision.thumbnail import SPECKS, Thumbnail, area

MEMORY = 1.0  # seconds
STEP = 0.06  # motion is measured over at least this long, since fast cameras repeat frames
TOUCH = 1.5  # in widths of a die: the square around it in which a hand may be pushing it
HAND = 9  # the square that holds some of the palm, when its fingers touch the die
HAND_SPEED = 12  # by how much a second that square grows while the camera is not looking


class Arrival(NamedTuple):
    time: float  # since when a thing has looked as it does, as far as is remembered
    rolled: bool  # it came to rest with no hand or cup near it


class Motion:
    def __init__(self, frame: Picture, now: float) -> None:
        self.latest = Thumbnail(frame, now)
        self._backdrop = self._former = Backdrop(self.latest)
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
        if relit or area(self.moving) > SPECKS:
            self._last_moved = now
            self._relit_at = now if relit else self._relit_at
        elif self.calm >= 0.25 and self._backdrop.learnt_at <= self._last_moved:
            hands = self._hands_in(self.latest)
            if now - self._relit_at < 0.8 or not hands.any() or hands.mean() > 0.5:
                self._former, self._backdrop = (
                    self._backdrop,
                    Backdrop(self.latest, self._dice, self._backdrop.die_side),
                )
                self._hands[now] = np.zeros_like(hands)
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
        return self._hand_near(self.latest, near) if near else bool(self._hands_in(self.latest).any())

    def arrival(self, box: Box) -> Arrival:
        """When and how the die that now lies in this box got there."""
        first = self.latest
        for absent in reversed(self._recent):
            if absent.likeness(self.latest, box, play=1) < 0.6:
                break
            first = absent
        else:
            return Arrival(first.time, rolled=False)
        earlier = next(old for old in self._recent if old.time >= absent.time - 0.11)
        between_frames = min(HAND_SPEED * (first.time - absent.time), 1.5)
        reaches = ((earlier, TOUCH), (absent, TOUCH + between_frames), (first, 1.2))
        handled = any(self._hand_near(old, box.square(reach)) for old, reach in reaches)
        return Arrival(first.time, rolled=not handled and not self._fingers_on(absent, box))

    def held(self, dice: Sequence[Box]) -> list[float]:
        """For each die, how much of what surrounds it is hand or cup rather than table, from 0 to 1."""
        hands, around = self._backdrop.hands(self.latest, shadows=False), np.ones(self.moving.shape, bool)
        for die in self._dice:
            around[self.latest.window(die)] = False
        windows = [self.latest.window(die.square(1.8)) for die in dice]
        return [float((hands & around)[window].sum() / max(around[window].sum(), 1)) for window in windows]

    def _hand_near(self, thumbnail: Thumbnail, box: Box) -> bool:
        return bool(self._hands_in(thumbnail)[thumbnail.window(box)].any())

    def _fingers_on(self, thumbnail: Thumbnail, box: Box) -> bool:
        if not self._hand_near(thumbnail, box.square(HAND)):
            return False
        return bool(
            self._backdrop_of(thumbnail).with_fingers(thumbnail, self._hands_in(thumbnail))[thumbnail.window(box)].any()
        )

    def _hands_in(self, thumbnail: Thumbnail) -> Picture:
        if thumbnail.time not in self._hands:
            # Nothing moves in a calm, so one answer holds for all of it.
            same_calm = [time for time in self._hands if self._last_moved < time < thumbnail.time]
            self._hands[thumbnail.time] = (
                self._hands[max(same_calm)] if same_calm else self._backdrop_of(thumbnail).hands(thumbnail)
            )
        return self._hands[thumbnail.time]

    def _backdrop_of(self, thumbnail: Thumbnail) -> Backdrop:
        """Against a later one, the places where dice were yet to land would look like a hand."""
        return self._backdrop if thumbnail.time >= self._backdrop.learnt_at else self._former
