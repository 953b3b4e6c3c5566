"""Sends the table to everyone who follows it at each change, as server-sent events.

Each stream holds a thread, and a page that has vanished does not say so. So a page's stream is cut after a set time,
and the browser opens a new one. A script would not, so its stream goes on until a write to it fails.
"""

import json
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from scorer.table.table import Table
from web.errors import Busy
from web.feeds import for_a_board, for_scripts

MOST_PAGES = 32
STREAM_SECONDS = 45.0
PING_SECONDS = 5.0
_CHECK_SECONDS = 0.5  # how soon a closed page frees its place


@dataclass(frozen=True)
class Feed:
    describe: Callable[[Table], object]
    to_a_page: bool = True  # whose events are named, since it has to see the pings


PAGE, BOARD, SCRIPT = Feed(Table.snapshot), Feed(for_a_board), Feed(for_scripts, to_a_page=False)


class Broadcast:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._places = threading.BoundedSemaphore(MOST_PAGES)
        self._lock = threading.Lock()
        self._latest: dict[Feed, tuple[int, bytes]] = {}
        self._closed = False

    def take_place(self) -> Callable[[], None]:
        """Returns what gives it back."""
        if not self._places.acquire(blocking=False):
            raise Busy("{limit} pages are open already. Close one and try again.", limit=MOST_PAGES)
        return self._places.release

    def stream(self, feed: Feed, still_wanted: Callable[[], bool]) -> Iterator[bytes]:
        yield b"retry: 250\n\n"
        opened = spoke = time.monotonic()
        sent = b""
        ping = b"event: ping\ndata: {}\n\n" if feed.to_a_page else b": ping\n\n"
        count, event = self._event(feed, fresh=True)
        while not feed.to_a_page or time.monotonic() - opened < STREAM_SECONDS:
            if event != sent or time.monotonic() - spoke >= PING_SECONDS:
                yield event if event != sent else ping
                sent, spoke = event, time.monotonic()
            self._table.updates.wait(count, _CHECK_SECONDS)
            if self._closed or not still_wanted():
                return
            count, event = self._event(feed)

    def close(self) -> None:
        self._closed = True
        self._table.updates.announce()

    def _event(self, feed: Feed, fresh: bool = False) -> tuple[int, bytes]:
        """Built once for all its streams. A new stream builds it afresh, since the tally also lapses with time."""
        with self._lock:
            count = self._table.updates.count
            if fresh or count != self._latest[feed][0]:
                data = json.dumps(feed.describe(self._table), separators=(",", ":"))
                name = "event: table\n" if feed.to_a_page else ""
                self._latest[feed] = (count, f"{name}data: {data}\n\n".encode())
            return self._latest[feed]
