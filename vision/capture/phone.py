"""A phone's browser as a source of frames. It posts JPEGs, which may come late, out of order or not at all."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import Literal

import cv2
import numpy as np
from PIL.JpegImagePlugin import JpegImageFile

from vision.arrays import Picture
from vision.capture.frame_source import Frames, PhoneFault, SourceError
from vision.errors import UnreadableError

MOST_PIXELS, SHORTEST_SIDE = 1920 * 1080, 120
MOST_WAITING = 12  # frames
# The rest are in seconds.
PATIENCE = 0.2  # for a frame that a later one has overtaken
STALE = 0.4  # a frame that has waited this long gives way to later ones, or a slow computer would stay behind
SILENCE = 1.8  # under the feed's own limit, so that the cause is named and not just "frozen"
HANDOVER = 5.0  # of no frames from the newer phone, after which the one that it replaced may go on
NOTE_SHOWN = 8.0
SLOW_RATE, RATE_OVER = 7, 4.0  # fewer frames a second than this, over that long

Note = Literal["phone_turned", "phone_replaced", "phone_slow"]


@dataclass(frozen=True)
class _Sent:
    jpeg: bytes
    taken_at: float  # by the phone's clock
    arrived_at: float


class Phone:
    """Each visit to the phone's page is a `session`, which numbers all that it sends. The newest one to film wins."""

    name = "phone"
    is_remote = may_repeat_frames = True
    when_lost: PhoneFault = "phone_silent"

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._changed = threading.Condition()
        self._sessions: deque[str] = deque(maxlen=32)  # those that have filmed, the present one last
        self._waiting: dict[int, _Sent] = {}
        self._done = -1  # a frame numbered up to this comes too late
        self._trouble: PhoneFault | None = "no_phone"
        self._heard_at = self._filmed_at = self._unbroken_since = -np.inf
        self._arrivals: deque[float] = deque(maxlen=round(SLOW_RATE * RATE_OVER))
        self._is_tall: bool | None = None
        self._noted: dict[Note, float] = {}
        self._latest = -np.inf  # the time of the last frame that was handed on

    # From the server's threads

    def receive(self, session: str, number: int, taken_at: float, jpeg: bytes) -> None:
        """Raises UnreadableError. Only the header is read here."""
        width, height = _opened(jpeg).size
        with self._changed:
            if self.is_replaced(session):
                return
            now = self._clock()
            if session != self._session:
                self._hand_over(session, now)
            if number <= self._done:
                return
            if self.fault:
                self._unbroken_since = now
                self._waiting.clear()
            if self._is_tall not in (None, height > width):
                self._noted["phone_turned"] = now
            self._is_tall, self._trouble = height > width, None
            self._heard_at = self._filmed_at = now
            self._arrivals.append(now)
            self._waiting[number] = _Sent(jpeg, taken_at, now)
            if len(self._waiting) > MOST_WAITING:
                del self._waiting[min(self._waiting)]
            self._changed.notify_all()

    def report(self, session: str, number: int, trouble: PhoneFault) -> None:
        """A phone says why it sends no frames. One that is not the camera is heard only while no other films."""
        with self._changed:
            if session == self._session:
                if number <= max(self._waiting, default=self._done):
                    return
                self._done = number  # frames that are still on their way must not pass for its return
            elif self.is_replaced(session) or not self.fault:
                return
            self._trouble, self._heard_at = trouble, self._clock()
            self._waiting.clear()
            self._changed.notify_all()

    def is_replaced(self, session: str) -> bool:
        with self._changed:
            return session != self._session and session in self._sessions and self._clock() - self._filmed_at < HANDOVER

    @property
    def fault(self) -> PhoneFault | None:
        if self._trouble in ("no_phone", "phone_locked"):  # a locked phone says nothing more
            return self._trouble
        return "phone_silent" if self._clock() - self._heard_at > SILENCE else self._trouble

    @property
    def notes(self) -> tuple[Note, ...]:
        """What players should know of a phone that works."""
        with self._changed:
            now = self._clock()
            recent = tuple(note for note, at in self._noted.items() if now - at < NOTE_SHOWN)
            is_slow = bool(self._arrivals) and now - max(self._arrivals[0], self._unbroken_since) > RATE_OVER
            return () if self.fault else (*recent, "phone_slow") if is_slow else recent

    @property
    def _session(self) -> str | None:
        return self._sessions[-1] if self._sessions else None

    def _hand_over(self, session: str, now: float) -> None:
        if self.fault or session in self._sessions:  # one phone has reloaded, or the first one is back
            self._noted.pop("phone_replaced", None)
        else:
            self._noted["phone_replaced"] = now
        self._sessions.append(session)
        self._waiting.clear()
        self._done, self._is_tall, self._unbroken_since = -1, None, now

    # From the feed's thread

    def frames(self) -> Frames:
        """With the phone's own times, so that a delay on the network does not look like motion."""
        with self._changed:
            if fault := self.fault:
                raise SourceError(self.name, fault)
            return self._frames_of(self._session)

    def _frames_of(self, session: str | None) -> Frames:
        before, offset, given_at = None, 0.0, 0.0
        while True:
            sent = self._next(session)
            if before is None:
                offset = max(self._clock(), self._latest + SILENCE) - sent.taken_at
            elif not 0 <= sent.taken_at - before <= SILENCE:
                raise SourceError(self.name, "connecting")  # its clock has jumped, which is a break in the footage
            if sent.taken_at == before or (picture := _decoded(sent.jpeg)) is None:
                continue
            if before is not None:
                # The feed keeps only the newest frame, so those that came in a bunch go on at twice their speed.
                time.sleep(max(0, given_at + min(sent.taken_at - before, 0.1) / 2 - time.monotonic()))
            before, given_at, self._latest = sent.taken_at, time.monotonic(), sent.taken_at + offset
            yield picture, self._latest

    def _next(self, session: str | None) -> _Sent:
        with self._changed:
            while True:
                if fault := self.fault:
                    raise SourceError(self.name, fault)
                if session != self._session:
                    raise SourceError(self.name, "connecting")
                while len(self._waiting) > 1 and self._clock() - self._waiting[min(self._waiting)].arrived_at > STALE:
                    self._done = min(self._waiting)
                    del self._waiting[self._done]
                if self._waiting:
                    first, since = min(self._waiting), min(sent.arrived_at for sent in self._waiting.values())
                    if first == self._done + 1 or self._clock() - since >= PATIENCE:
                        self._done = first
                        return self._waiting.pop(first)
                self._changed.wait(0.02 if self._waiting else 0.1)


def _opened(jpeg: bytes) -> JpegImageFile:
    try:
        image = JpegImageFile(BytesIO(jpeg))
    except (OSError, SyntaxError, ValueError):
        raise UnreadableError("a frame has to be a JPEG") from None
    if image.info.get("progressive"):  # no browser sends one, and a small one can take minutes to decode
        raise UnreadableError("a frame cannot be a progressive JPEG")
    if image.width * image.height > MOST_PIXELS or min(image.size) < SHORTEST_SIDE:
        raise UnreadableError(f"a frame has at most {MOST_PIXELS} pixels, and at least {SHORTEST_SIDE} each way")
    return image


def _decoded(jpeg: bytes) -> Picture | None:
    """By the library that measured it. OpenCV would also print its complaints about a damaged one."""
    try:
        return cv2.cvtColor(np.asarray(_opened(jpeg).convert("RGB")), cv2.COLOR_RGB2BGR)
    except (OSError, SyntaxError, ValueError):
        return None
