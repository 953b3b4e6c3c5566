"""Keeps the uploads that are held in memory within a limit, by making some of them wait."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class UploadMemory:
    """The oldest upload never waits and is not counted, so that one can always finish and make room."""

    def __init__(self, most_bytes: int, wait_seconds: float) -> None:
        self._most_bytes, self._wait_seconds = most_bytes, wait_seconds
        self._changed = threading.Condition()
        self._held: dict[object, int] = {}  # the oldest first

    @contextmanager
    def share(self) -> Iterator[Callable[[int], bool]]:
        """Gives what takes so many bytes more, and says whether they could be had."""
        upload = object()

        def has_room(more: int) -> bool:
            oldest, *others = self._held
            return upload is oldest or sum(self._held[each] for each in others) + more <= self._most_bytes

        def take(more: int) -> bool:
            with self._changed:
                if is_taken := self._changed.wait_for(lambda: has_room(more), self._wait_seconds):
                    self._held[upload] += more
                return is_taken

        with self._changed:
            self._held[upload] = 0
        try:
            yield take
        finally:
            with self._changed:
                del self._held[upload]
                self._changed.notify_all()
