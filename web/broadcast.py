"""Sends the whole table to every open page at each change, as server-sent events.

Each stream holds a thread, and a page that has vanished does not say so. So a stream is cut after a set time, and the
browser opens a new one.
"""

import json
import threading
import time
from collections.abc import Callable, Iterator

from scorer.table.table import Table
from web.errors import Busy

MOST_PAGES = 32
STREAM_SECONDS = 45.0
PING_SECONDS = 5.0
_CHECK_SECONDS = 0.5  # how soon a closed page frees its place


class Broadcast:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._places = threading.BoundedSemaphore(MOST_PAGES)
        self._lock = threading.Lock()
        self._latest = (-1, b"")
        self._closed = False

    def take_place(self) -> Callable[[], None]:
        """Returns what gives it back."""
        if not self._places.acquire(blocking=False):
            raise Busy("{limit} pages are open already. Close one and try again.", limit=MOST_PAGES)
        return self._places.release

    def stream(self, still_wanted: Callable[[], bool]) -> Iterator[bytes]:
        yield b"retry: 250\n\n"
        opened = spoke = time.monotonic()
        sent = b""
        count, event = self._event(fresh=True)
        while time.monotonic() - opened < STREAM_SECONDS:
            if event != sent or time.monotonic() - spoke >= PING_SECONDS:
                yield event if event != sent else b"event: ping\ndata: {}\n\n"
                sent, spoke = event, time.monotonic()
            self._table.updates.wait(count, _CHECK_SECONDS)
            if self._closed or not still_wanted():
                return
            count, event = self._event()

    def close(self) -> None:
        self._closed = True
        self._table.updates.announce()

    def _event(self, fresh: bool = False) -> tuple[int, bytes]:
        """Built once for all the pages. A new stream builds it afresh, since the tally also lapses with time."""
        with self._lock:
            count = self._table.updates.count
            if fresh or count != self._latest[0]:
                data = json.dumps(self._table.snapshot(), separators=(",", ":"))
                self._latest = (count, f"event: table\ndata: {data}\n\n".encode())
            return self._latest
