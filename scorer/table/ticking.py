"""Ticks a table in the background, so that what goes by time happens with no request and no frame."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from scorer.table.table import Table

EVERY = 0.2  # seconds


@contextmanager
def ticking(table: Table) -> Iterator[None]:
    stopped = threading.Event()

    def run() -> None:
        while not stopped.wait(EVERY):
            try:
                table.tick()
            except Exception:  # the evening goes on, whatever one tick did
                logging.getLogger(__name__).exception("The table's clock failed, and goes on.")

    thread = threading.Thread(target=run, name="clock", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
