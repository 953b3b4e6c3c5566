"""Joins perception to the decisions. Time comes from the frames, so a file gives the same events at any speed."""

from collections.abc import Sequence

from vision.arrays import Picture
from vision.moment import Moment
from vision.perception.observer import Observer
from vision.perception.padding import Padding
from vision.reader.reader import Reader
from vision.throws.memory import Memory
from vision.throws.step import more_wanted, step


class ThrowDetector:
    def __init__(self, reader: Reader) -> None:
        self.memory = Memory()
        self._reader = reader
        self._observer: Observer | None = None
        self._padding: Padding | None = None
        self._stretch: object = None
        self._frames = 0

    def see(
        self,
        frame: Picture,
        now: float,
        dice: int,
        stretch: object = None,
        outline: Sequence[tuple[float, float]] = (),
        or_fewer: bool = False,
    ) -> Moment:
        """`stretch` is anything that changes at a break in the footage, after which the detector starts afresh.

        A new size of picture or a new outline is a break too.
        """
        outline = tuple(outline)
        if self._observer is None or self._padding is None or self._stretch != (stretch, frame.shape, outline):
            self._observer, self._stretch = Observer(self._reader, frame, now, outline), (stretch, frame.shape, outline)
            self._padding, observation = Padding(frame, now), self._observer.latest
        elif self._padding.is_a_repeat(frame, now):
            observation = self._observer.latest
        else:
            observation = self._observer.see(frame, now, more_wanted(self.memory, dice))
        self.memory, decision = step(self.memory, observation, dice, or_fewer)
        if self.memory.noted_at == now:
            self._observer.remember_view()
        self._frames += 1
        return Moment(self._frames - 1, dice, outline, observation, decision, self._reader.emblem, or_fewer)
