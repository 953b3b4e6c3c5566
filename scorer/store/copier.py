"""Decides when the database is copied. That is done on a thread of its own, so that no move waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from scorer.errors import StorageError
from scorer.store.database import Database

EVERY_SECONDS = 600  # while anything changes


class Copier:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._thread = ThreadPoolExecutor(1, "copier")
        self._running: Future[None] | None = None
        self._is_due = True  # the file may have been put there by hand, or be older than the copies
        self._tried_at = clock()
        self._tried = self._copied = ""  # revisions
        self._failures: list[StorageError] = []

    def soon(self) -> None:
        self._is_due = True

    @property
    def is_busy(self) -> bool:
        return self._running is not None and not self._running.done()

    def tick(self) -> None:
        if self.is_busy:
            return
        self.wait()
        is_behind = self._copied != self._database.revision and abs(self._clock() - self._tried_at) >= EVERY_SECONDS
        if (self._is_due or is_behind) and self._database.is_in_place():
            self._is_due, self._tried_at, self._tried = False, self._clock(), self._database.revision
            self._running = self._thread.submit(self._database.copy_alongside, self._tried_at)

    def wait(self) -> None:
        running, self._running = self._running, None
        try:
            if running:
                running.result()
                self._copied = self._tried
                while self._failures:
                    self._database.withdraw(self._failures.pop())
        except StorageError as failure:
            self._failures.append(failure)
            self._database.warn(failure)

    def close(self) -> None:
        self._thread.shutdown()
        with suppress(StorageError):  # the database holds everything, and the next start tries again
            self._database.last_copy(self._clock())
