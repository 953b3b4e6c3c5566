"""The last half minute of footage, in memory only, for a replay or until a player asks for it as a recording."""

import threading
from collections import deque
from dataclasses import dataclass
from typing import IO

from vision.arrays import Picture
from vision.moment import Moment
from vision.recording.format import Still, TrueThrow
from vision.recording.stills import Stills
from vision.recording.writing import writing
from vision.throws.memory import Memory

SECONDS = 30
MOST_FRAMES = 120 * SECONDS
MOST_BYTES = 20_000_000  # of pictures. Past half of it they are packed harder, and past all of it the oldest go
QUALITY, LOWER_QUALITY = 75, 50
LEAST_GAP = 0.06  # seconds, which leaves 10 to 16 pictures a second of a faster camera's
LONGEST_SIDE = 1280


@dataclass(frozen=True)
class _Held:
    before: Memory
    moment: Moment
    picture: int | None


class RecentFootage:
    """One thread adds to it, and any may read it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stills = Stills(LEAST_GAP, LONGEST_SIDE)
        self._frames: deque[_Held] = deque(maxlen=MOST_FRAMES)
        self._pictures: dict[int, Still] = {}  # oldest first
        self._bytes = 0

    @property
    def frames(self) -> range:
        """The numbers of those that are held."""
        with self._lock:
            return range(self._frames[0].moment.frame, self._frames[-1].moment.frame + 1) if self._frames else range(0)

    def add(self, before: Memory, moment: Moment, frame: Picture) -> None:
        """`before` is the memory from which this moment was decided."""
        still = self._stills.of(moment, frame, QUALITY if self._bytes < MOST_BYTES / 2 else LOWER_QUALITY)
        with self._lock:
            self._frames.append(_Held(before, moment, still.frame if still else None))
            if still and still.frame == moment.frame:
                self._pictures[still.frame] = still
                self._bytes += len(still.jpeg)
            while not 0 <= moment.observation.time - self._frames[0].moment.observation.time <= SECONDS:
                self._frames.popleft()
            while self._pictures and (self._bytes > MOST_BYTES or self._oldest_picture < self._frames[0].moment.frame):
                self._bytes -= len(self._pictures.pop(self._oldest_picture).jpeg)

    def forget(self) -> None:
        with self._lock:
            self._frames.clear()
            self._pictures, self._bytes = {}, 0

    def around(self, frame: int, before: float, after: float) -> list[tuple[Moment, bytes]]:
        """The pictures of so many seconds before and after that frame, with their moments. None once it has gone."""
        with self._lock:
            moments, pictures = [held.moment for held in self._frames], dict(self._pictures)
        then = next((moment.observation.time for moment in moments if moment.frame == frame), None)
        return [
            (moment, pictures[moment.frame].jpeg)
            for moment in moments
            if then is not None and -before <= moment.observation.time - then <= after and moment.frame in pictures
        ]

    def save(self, file: IO[bytes], truth: tuple[TrueThrow, ...]) -> None:
        with self._lock:
            frames, pictures = list(self._frames), dict(self._pictures)
        with writing(file, frames[0].before if frames else Memory(), truth) as writer:
            for held in frames:
                writer.add(held.moment, None if held.picture is None else pictures.get(held.picture))

    @property
    def _oldest_picture(self) -> int:
        return next(iter(self._pictures))
