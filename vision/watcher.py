"""Runs a detector on a feed, in the background, for as long as the game goes on."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from vision.advice import Advice, advise
from vision.arrays import Picture
from vision.capture.feed import Feed, LiveFeed
from vision.capture.frame_source import Fault
from vision.detector import ThrowDetector
from vision.dice import Die
from vision.reader.reader import Reader
from vision.recording.recent import SECONDS, RecentFootage
from vision.resuming import Resuming
from vision.throws.events import Activity, Event, TaggedDie
from vision.throws.step import activity, dice_to_show

ADVICE_EVERY = 1.0  # seconds


@dataclass(frozen=True)
class Status:
    fault: Fault | None = "connecting"
    activity: Activity = "waiting"
    advice: tuple[Advice, ...] = ()
    dice: tuple[Die, ...] = ()
    size: tuple[int, int] = (1, 1)  # the picture's width and height


class _Stretch(NamedTuple):
    """Footage can be compared for as long as none of these changes."""

    feed: Feed
    breaks: int
    restarts: int
    failures: int


class Watcher:
    """`dice`, `or_fewer`, `outline`, `feed` and `restarts` may be set from any thread. Callbacks run on its own.

    After a break in the footage, `on_found` is called with no dice, and then with those that lie there, if they are as
    many as are due. It and `on_event` also get the frame, and what `restarts` was when that frame was taken.
    """

    def __init__(
        self,
        reader: Reader,
        on_event: Callable[[Event, Picture, int], None],
        on_found: Callable[[Sequence[TaggedDie], Picture, int], None],
        on_change: Callable[[], None],
    ) -> None:
        self.restarts = 0  # raising it starts afresh: the dice that lie there then are no throw
        self.feed: Feed | None = None
        self.dice, self.or_fewer = 3, False
        self.outline: Sequence[tuple[float, float]] = ()
        self.outline_is_tall: bool | None = None  # the shape of the picture that it was drawn on, and holds for
        self._latest: tuple[Feed | None, Status] = None, Status()
        self.recent = RecentFootage()
        self._filming: object = None  # the feed and the restart that the recent footage is of
        self._detector = ThrowDetector(reader)
        self._on_event, self._on_found, self._on_change = on_event, on_found, on_change
        self._failures = 0
        self._resuming = Resuming()
        self._before: _Stretch | None = None  # of the last frame
        self._advised_at = self._filmed_at = 0.0
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="detector", daemon=True)

    @property
    def status(self) -> Status:
        """A camera that has just been switched to is not credited with the picture of the one before."""
        feed, (of, status) = self.feed, self._latest
        return Status() if feed is not of and isinstance(feed, LiveFeed) else status

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self.feed:
            self.feed.close()
        if self._thread.is_alive():
            self._thread.join(1)

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                self._step()
            except Exception:  # the evening goes on, whatever one frame did
                logging.getLogger(__name__).exception("The detector failed, and starts afresh.")
                self._failures += 1
                self._closed.wait(1)

    def _step(self) -> None:
        restarts, feed, status = self.restarts, self.feed, self.status
        if self._filming != (feed, restarts) or time.monotonic() - self._filmed_at > SECONDS:
            self._filming = feed, restarts
            self.recent.forget()
        if feed is None:
            self._closed.wait(0.1)
            return
        if frame := feed.next_frame(timeout=0.1):
            status = self._see(feed, restarts, *frame)
        fault = feed.fault
        status = replace(status, fault=fault) if fault in (None, "ended", "damaged") else Status(fault)
        (of, before), self._latest = self._latest, (feed, status)
        if of is not feed or _gist(before) != _gist(status):
            self._on_change()

    def _see(self, feed: Feed, restarts: int, frame: Picture, now: float) -> Status:
        stretch = _Stretch(feed, feed.breaks, restarts, self._failures)
        before, retries = self._detector.memory, self._resuming.retries
        outline = self.outline if self.outline_is_tall in (None, frame.shape[0] > frame.shape[1]) else ()
        moment = self._detector.see(frame, now, self.dice, (stretch, retries), outline, self.or_fewer)
        self.recent.add(before, moment, frame)
        self._filmed_at = time.monotonic()
        if moment.observation.first:
            self._start_afresh(stretch, frame)
        if moment.decision.event:
            self._on_event(moment.decision.event, frame, restarts)
        if lying := self._resuming.found(moment, self._detector.memory):
            self._on_found(lying, frame, restarts)
        doing = activity(self._detector.memory, moment.observation, self.dice)
        dice = tuple(dice_to_show(self._detector.memory, doing))
        advice: tuple[Advice, ...] = tuple(each for each in self.status.advice if each != "too_slow")
        if doing != "rolling" and time.monotonic() - self._advised_at > ADVICE_EVERY:
            advice, self._advised_at = advise(frame, dice), time.monotonic()
        if feed.outruns_the_computer:
            advice = ("too_slow", *advice)
        return Status(None, doing, advice, dice, moment.observation.size)

    def _start_afresh(self, stretch: _Stretch, frame: Picture) -> None:
        before, self._before = self._before or stretch, stretch
        if not isinstance(stretch.feed, LiveFeed) or stretch.restarts != before.restarts:
            self._resuming.end()
            return
        self._resuming.begin()
        if stretch.feed is before.feed and stretch != before:
            self._on_found((), frame, stretch.restarts)


def _gist(status: Status) -> object:
    """What the table shows at all times. The dice's places are only fetched with the picture."""
    return status.fault, status.activity, status.advice, status.size, status.activity == "short" and len(status.dice)
