import signal

import pytest

from scorer.table.table import Table
from tests.live import Live
from tests.stand_in import StandInCamera

LONGEST_FIRST = ("browser", "vision", "simulator", "cli")


def pytest_configure():
    """A job in the background ignores these, and so would each zanzi that a test starts and then stops with one."""
    for each in (getattr(signal, name) for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)):
        if signal.getsignal(each) == signal.SIG_IGN:
            signal.signal(each, lambda *_: None)  # a handler is not inherited


def pytest_collection_modifyitems(items):
    """So that no worker ends alone with a long file, and each starts Chromium only once."""
    places = {f"tests/{folder}/": place for place, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: next((places[each] for each in places if item.nodeid.startswith(each)), len(places)))


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def camera():
    return StandInCamera()


@pytest.fixture
def open_table(tmp_path, camera, clock):
    """Each call closes the table of the call before, as a restart would."""

    def opened():
        if camera.table:
            camera.table.close()
        camera.table = Table(tmp_path / "data", camera, clock)
        return camera.table

    yield opened
    if camera.table:
        camera.table.close()


@pytest.fixture
def table(open_table):
    return open_table()


@pytest.fixture
def live(tmp_path):
    running = Live(tmp_path / "data")
    yield running
    running.stop()
