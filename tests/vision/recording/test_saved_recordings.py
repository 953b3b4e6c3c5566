"""Each file in tests/recordings is a regression test. docs/recordings.md says how to add one."""

from contextlib import closing
from pathlib import Path

import pytest

from harness.events import summary
from tests.footage import reader
from vision.recording.footage import replay_footage
from vision.recording.opening import Recording
from vision.recording.replay import replay
from vision.recording.truth import differences

FOLDER = Path(__file__).parents[2] / "recordings"
LEAD_IN = 2  # the seconds in which footage that starts in mid-game may not show all of a throw


def moments(lines):
    return [line.moment for line in lines]


def events(moments, after):
    return [(each.frame, each.decision.event) for each in moments if each.decision.event and each.frame > after]


def check(path, from_footage):
    """Against what the players left on the sheet, or without that, against the recorded events."""
    with closing(Recording(path)) as recording:
        truth, recorded = recording.header.truth, moments(recording.lines())
        decided = moments(replay_footage(recording, reader()) if from_footage else replay(recording))
    after, start = -1, next(each for each in recorded if each.frame == decided[0].frame)
    if from_footage and not start.observation.first:
        after = max(each.frame for each in recorded if 0 <= each.observation.time - start.observation.time <= LEAD_IN)
    if truth is None:
        expected = [summary(event) for _, event in events(recorded, after)]
        assert expected, "the recording has no event and no truth, so it would test nothing"
        assert [summary(event) for _, event in events(decided, after)] == expected
        return
    really = [each for each in truth if each.frame > after]
    assert really, "no throw of the truth is wholly in the footage"
    assert differences(events(decided, after), really) == []


@pytest.mark.parametrize("from_footage", [False, True], ids=["observations", "footage"])
@pytest.mark.parametrize("path", sorted(FOLDER.glob("[!.]*")), ids=lambda path: path.name)
def test_a_saved_recording_is_scored_rightly(path, from_footage):
    check(path, from_footage)
