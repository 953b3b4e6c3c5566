"""Follows footage that has breaks in it, with a new tracker for each stretch."""

from collections.abc import Sequence

from vision.arrays import Picture
from vision.events import Event
from vision.reader.reader import Reader
from vision.tracker import Tracker


class Relay:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.tracker: Tracker | None = None
        self._tracked: object = None

    def see(
        self, frame: Picture, now: float, dice: int, stretch: object = None, outline: Sequence[tuple[float, float]] = ()
    ) -> Event | None:
        """`stretch` is anything that changes at a break. A new size of picture or a new outline is one too."""
        tracked = (stretch, frame.shape, tuple(outline))
        if self.tracker is None or tracked != self._tracked:
            self.tracker, self._tracked = Tracker(self._reader, frame, now, dice, outline), tracked
            return None
        self.tracker.expect(dice)
        return self.tracker.see(frame, now)
