"""Reads uploaded photos one at a time, in a process of its own.

A decoder that crashes or runs on then costs only that photo. The process ends when it is idle, and frees its memory.
"""

import multiprocessing
import threading
from collections.abc import Callable
from contextlib import ExitStack
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from vision.capture.photos import START_BYTES, Photo, UnreadablePhoto, check_start, is_heic
from web.photos import PhotoDiePayload, PhotoError
from zanzi.photos import jobs

WAIT_SECONDS = 60.0  # for the photos before this one
READ_SECONDS = 30.0
IDLE_SECONDS = 120.0

Result = TypeVar("Result")


class PhotoProcess:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._running = ExitStack()
        self._pipe: Connection | None = None
        self._idle: threading.Timer | None = None

    def dice(self, photo: bytes, heic: bool) -> list[PhotoDiePayload]:
        return self._run(jobs.dice, photo, heic)

    def small_jpeg(self, photo: bytes, heic: bool) -> bytes:
        return self._run(jobs.small_jpeg, photo, heic)

    def close(self) -> None:
        """The next photo starts it again."""
        if self._idle:
            self._idle.cancel()
        self._pipe = None
        self._running.close()

    def _run(self, job: Callable[[Photo], Result], photo: bytes, heic: bool) -> Result:
        _check(photo[:START_BYTES], heic)
        if not self._turn.acquire(timeout=WAIT_SECONDS):
            raise PhotoError("busy")
        try:
            answer = self._ask(job, photo)
            self._close_when_idle()
        finally:
            self._turn.release()
        if isinstance(answer, PhotoError):
            raise answer
        return cast(Result, answer)

    def _ask(self, job: Callable[[Photo], object], photo: bytes) -> object:
        if self._pipe and self._pipe.poll():  # it has ended since its last answer
            self.close()
        pipe = self._pipe = self._pipe or self._start()
        try:
            pipe.send(job)
            pipe.send_bytes(photo)
            if pipe.poll(READ_SECONDS):
                return pipe.recv()
            failure = PhotoError("too_slow")
        except (EOFError, OSError):
            failure = PhotoError("damaged")
        self.close()
        raise failure

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")  # a fork would copy the locks that other threads hold
        ours, theirs = context.Pipe()
        process = context.Process(target=jobs.work, args=[theirs], daemon=True)
        with theirs:
            process.start()
        for step in (ours.close, process.join, process.kill):  # they run from the last to the first
            self._running.callback(step)
        return ours

    def _close_when_idle(self) -> None:
        def close_between_photos() -> None:
            with self._turn:
                self.close()

        if self._idle:
            self._idle.cancel()
        self._idle = threading.Timer(IDLE_SECONDS, close_between_photos)
        self._idle.daemon = True
        self._idle.start()


def _check(start: bytes, heic: bool) -> None:
    """By the first bytes alone, so that junk waits for no other photo."""
    if is_heic(start) and not heic:
        raise PhotoError("heic")
    try:
        check_start(start, jobs.NAME)
    except UnreadablePhoto as error:
        raise PhotoError(error.fault) from None
