"""Decides which frames of a recording get a picture, and packs those."""

import math

import cv2

from vision.arrays import Picture
from vision.capture.photos import to_jpeg
from vision.moment import Moment
from vision.recording.format import Still

CALM = 0.6  # the seconds without motion after which one picture serves several frames
IN_A_CALM = 0.3  # the seconds between pictures then


class Stills:
    def __init__(self, least_gap: float = 0, longest_side: float = math.inf) -> None:
        """`least_gap` is in seconds, and `longest_side` in pixels."""
        self._least_gap, self._longest_side = least_gap, longest_side
        self._latest: Still | None = None
        self._given_at = self._packed_at = -math.inf

    def of(self, moment: Moment, frame: Picture, quality: int) -> Still | None:
        now = moment.observation
        if not now.first and now.time - self._given_at < self._least_gap:
            return None
        self._given_at = now.time
        if now.calm_for < CALM or now.time - self._packed_at >= IN_A_CALM:
            if (zoom := self._longest_side / max(frame.shape)) < 1:
                frame = cv2.resize(frame, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
            self._latest, self._packed_at = Still(moment.frame, to_jpeg(frame, quality)), now.time
        return self._latest
