"""Holds a replay's events against what the players left on the sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from vision.recording.format import TrueThrow
from vision.throws.events import Event


class Difference(NamedTuple):
    """Either list of faces is empty where that side has no throw."""

    frame: int
    read: list[int]
    really: list[int]


def differences(events: Iterable[tuple[int, Event]], truth: Sequence[TrueThrow]) -> list[Difference]:
    """Each event comes with its frame. A throw that one side lacks does not make the later ones differ."""
    counted, found = _counted(events), []
    seen, true_faces = [tuple(event.faces) for _, event in counted], [tuple(sorted(each.faces)) for each in truth]
    for _, start, end, true_start, true_end in SequenceMatcher(None, seen, true_faces, autojunk=False).get_opcodes():
        for throw, true in zip_longest(counted[start:end], truth[true_start:true_end]):
            frame, event = throw or (true.frame, None)
            read, really = event.faces if event else [], sorted(true.faces) if true else []
            tapped_in = event and event.kind == "short" and Counter(read) <= Counter(really)  # the dice that it lacked
            thrown = event and Counter(read) - Counter(event.kept)  # some games list no others
            if read != really and not tapped_in and not (really and thrown == Counter(really)):
                found.append(Difference(frame, read, really))
    return found


def _counted(events: Iterable[tuple[int, Event]]) -> list[tuple[int, Event]]:
    """Those that would reach the sheet."""
    throws: list[tuple[int, Event]] = []
    for frame, event in events:
        if event.kind in ("throw", "short"):
            throws = [*(throws[:-1] if event.amends else throws), (frame, event)]
    return throws
