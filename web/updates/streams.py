"""Sends the table to everyone who follows it at each change, as server-sent events.

Each stream holds a thread, and a page that has vanished does not say so. So a page's stream is cut after a set time,
and the browser opens a new one. A script would not, so its stream goes on until a write to it fails.

A browser has six connections for all its pages, so only its newest few streams are kept. The other pages are told that
they are `crowded` out, and ask for the latest table several times a second.
"""

import json
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from scorer.table.table import Table
from web.serving.errors import Busy
from web.updates.scores_only import for_a_board, for_scripts

MOST_PAGES = 32
STREAM_SECONDS = 45.0
PING_SECONDS = 5.0
_CHECK_SECONDS = 0.5  # how soon a stream notices that its time is up


@dataclass(frozen=True)
class Audience:
    describe: Callable[[Table], object]
    to_a_page: bool = True  # whose events are named, since it has to see the pings
    in_one_browser: int = 1


PAGE = Audience(Table.snapshot, in_one_browser=2)
BOARD = Audience(for_a_board)
SCRIPT = Audience(for_scripts, to_a_page=False)


class News(NamedTuple):
    updates: int  # how many the table had had
    json: bytes
    tag: str


class EventStreams:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._places = threading.BoundedSemaphore(MOST_PAGES)
        self._lock = threading.Lock()
        self._latest: dict[Audience, News] = {}
        self._of_browsers: dict[Hashable, list[object]] = {}  # their streams, the newest last
        self._pings_asked = 0
        self._closed = False

    def take_place(self) -> Callable[[], None]:
        """Returns what gives it back."""
        for wait in (0, 0.1, 0.1, 0.3):
            if self._places.acquire(timeout=wait):
                return self._places.release
            self._pings_asked += 1  # the second write to a page that has been closed fails, and frees its place
            self._table.updates.announce()
        raise Busy("{limit} pages are open already. Close one and try again.", limit=MOST_PAGES)

    def stream(self, audience: Audience, browser: Hashable | None, still_wanted: Callable[[], bool]) -> Iterator[bytes]:
        yield b"retry: 250\n\n"
        opened = spoke = time.monotonic()
        sent, pings = "", self._pings_asked
        name = b"event: table\n" if audience.to_a_page else b""
        ping = b"event: ping\ndata: {}\n\n" if audience.to_a_page else b": ping\n\n"
        with self._among_its_like(audience, browser) as is_crowded_out:
            news = self.latest(audience, fresh=True)
            while not audience.to_a_page or time.monotonic() - opened < STREAM_SECONDS:
                if news.tag != sent or pings != self._pings_asked or time.monotonic() - spoke >= PING_SECONDS:
                    pings = self._pings_asked
                    yield b"%bdata: %b\n\n" % (name, news.json) if news.tag != sent else ping
                    sent, spoke = news.tag, time.monotonic()
                if is_crowded_out():
                    yield b"event: crowded\ndata: {}\n\n"
                    return
                self._table.updates.wait(news.updates, _CHECK_SECONDS)
                if self._closed or not still_wanted():
                    return
                news = self.latest(audience)

    def latest(self, audience: Audience, fresh: bool = False) -> News:
        """Built once for all who follow it. A newcomer has it built afresh, since the tally also lapses with time."""
        with self._lock:
            count = self._table.updates.count
            if fresh or audience not in self._latest or count != self._latest[audience].updates:
                data = json.dumps(audience.describe(self._table), separators=(",", ":")).encode()
                self._latest[audience] = News(count, data, sha256(data).hexdigest()[:32])
            return self._latest[audience]

    def close(self) -> None:
        self._closed = True
        self._table.updates.announce()

    @contextmanager
    def _among_its_like(self, audience: Audience, browser: Hashable | None) -> Iterator[Callable[[], bool]]:
        """The newest streams are kept, since an older one may be that of a page which has been closed."""
        stream = object()
        key = (audience, browser or stream)
        with self._lock:
            streams = self._of_browsers.setdefault(key, [])
            streams.append(stream)
        try:
            if len(streams) > audience.in_one_browser:
                self._table.updates.announce()
            yield lambda: stream not in streams[-audience.in_one_browser :]
        finally:
            with self._lock:
                streams.remove(stream)
                if not streams:
                    del self._of_browsers[key]
