"""Holds a replay's events against what the players left on the sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from vision.recording.format import TrueThrow
from vision.throws.events import Event


def differences(events: Iterable[Event], truth: Sequence[TrueThrow]) -> list[tuple[list[int], list[int]]]:
    """Throw by throw, the faces that were read and the true ones, where they differ. Either may be empty."""
    found = []
    for event, true in zip_longest(_counted(events), truth):
        read, really = event.faces if event else [], sorted(true.faces) if true else []
        tapped_in = event and event.kind == "short" and Counter(read) <= Counter(really)  # the dice that it lacked
        if read != really and not tapped_in:
            found.append((read, really))
    return found


def _counted(events: Iterable[Event]) -> list[Event]:
    """Those that would reach the sheet."""
    throws: list[Event] = []
    for event in events:
        if event.kind in ("throw", "short"):
            throws = [*(throws[:-1] if event.amends else throws), event]
    return throws
