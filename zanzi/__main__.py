"""python -m zanzi, as run.py starts it."""

import os
import signal
import threading
from contextlib import suppress

from zanzi.cli import main


def _stop_after(process_id: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(process_id).wait()
    signal.raise_signal(signal.SIGINT)


if (starter := os.environ.pop("ZANZI_STARTED_BY", "")).isdecimal():
    threading.Thread(target=_stop_after, args=[int(starter)], daemon=True).start()
main()
