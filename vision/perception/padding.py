"""Knows the frames that only repeat the last, to pad a slow camera's footage to a faster rate.

On those, a rolling die would seem to be at rest. A repeat looks just like a frame in which nothing moves, so the
padding is measured while things do move.
"""

import statistics
from collections import deque

import cv2

from vision.arrays import Picture

SAMPLES = (128, 96)
LEVELS = 12  # by which a sample has to differ, since a repeat is compressed anew
MOST_IN_A_REPEAT, LEAST_IN_A_MOVE = 1, 40  # samples that differ
LONGEST = 0.45  # seconds: any longer, and things were simply still
AT_FIRST = 0.2  # seconds of padding that are allowed for after the first move, before any has been measured
REMEMBERED = 5


class Padding:
    def __init__(self, first: Picture, now: float) -> None:
        self._last = _sampled(first)
        self._last_at = self._shown_at = now
        self._moved_at: float | None = None  # with nothing but repeats since
        self._repeated_for = deque[float](maxlen=REMEMBERED)  # between the latest moves

    def is_a_repeat(self, frame: Picture, now: float) -> bool:
        """To be asked of every frame. Where nothing moves, frames are let through at the camera's own rate."""
        sample = _sampled(frame)
        differing = cv2.countNonZero(cv2.threshold(cv2.absdiff(sample, self._last), LEVELS, 1, cv2.THRESH_BINARY)[1])
        if differing >= LEAST_IN_A_MOVE:
            if self._moved_at is not None and now - self._moved_at <= LONGEST:
                self._repeated_for.append(self._last_at - self._moved_at)
            self._moved_at = now
        elif differing > MOST_IN_A_REPEAT:
            self._moved_at = None
        step, self._last, self._last_at = now - self._last_at, sample, now
        if differing <= MOST_IN_A_REPEAT and now - self._shown_at < self._usual_padding() + step / 2:
            return True
        self._shown_at = now
        return False

    def _usual_padding(self) -> float:
        """Where one rate is no multiple of the other, it alternates between two lengths, and this is the longer."""
        if not self._repeated_for:
            return AT_FIRST if self._shown_at == self._moved_at else 0
        usual = statistics.median_low(self._repeated_for)
        return max(each for each in self._repeated_for if each <= 1.6 * usual)


def _sampled(frame: Picture) -> Picture:
    return cv2.cvtColor(cv2.resize(frame, SAMPLES), cv2.COLOR_BGR2GRAY)
