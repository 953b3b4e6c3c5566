"""zanzi watch --record and zanzi replay."""

import shutil
import signal
import subprocess
import sys
from contextlib import closing
from itertools import cycle

import pytest

from harness.camera_app import CameraApp
from harness.serving import ROOT, ZANZI
from tests.cli.running import lines, run, with_imports, zanzi
from tests.footage import clip, frames
from tests.vision.recording.making import with_header
from tests.vision.recording.test_saved_recordings import FOLDER, check

REPORT = FOLDER / "kept-dice-slid-aside.zip"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """The file, and what watch printed."""
    path = tmp_path_factory.mktemp("recorded") / "été.zip"
    result = zanzi("watch", "--json", clip("row"), "--record", path)
    assert (result.returncode, result.stderr, list(path.parent.iterdir())) == (0, "", [path])
    return path, result.stdout


def test_recording_changes_no_event_and_a_replay_gives_exactly_those(recorded):
    path, printed = recorded
    assert [event["event"] for event in lines(printed)] == ["throw", "stand"]
    assert printed == zanzi("watch", "--json", clip("row")).stdout == zanzi("replay", "--json", path).stdout


def test_a_replay_of_the_observations_loads_no_model_and_no_opencv(recorded):
    printed, imported = with_imports("replay", "--explain", recorded[0])
    assert "stand 6 5 4" in printed
    assert "numpy" in imported
    assert not imported & {"cv2", "onnxruntime"}


def test_a_replay_of_the_footage_reads_the_same_throws(recorded):
    path, printed = recorded
    again = lines(zanzi("replay", "--json", "--footage", path).stdout)
    assert [(event["event"], event["faces"]) for event in again] == [("throw", [4, 5, 6]), ("stand", [4, 5, 6])]
    assert all(abs(new["frame"] - old["frame"]) <= 2 for new, old in zip(again, lines(printed), strict=True))


def test_explain_adds_a_reason_to_each_event_and_in_text_to_each_wait(recorded):
    path, printed = recorded
    throw, stand = lines(zanzi("replay", "--json", "--explain", path).stdout)
    assert "the 6 rolled in" in throw.pop("why")
    assert "pushed into a row" in stand.pop("why")
    assert [throw, stand] == lines(printed)
    text = zanzi("replay", "--explain", REPORT).stdout
    assert "waiting for dice that were moved to be left alone" in text
    assert "The sheet has 4 2 1, from frame 61. This one was reported." in text


def test_a_plain_replay_says_where_the_players_sheet_differs(tmp_path):
    report = tmp_path / "report.zip"
    shutil.copy(REPORT, report)
    assert zanzi("replay", report).stdout.endswith("The players' sheet has the same throws.\n")
    truth = [{"frame": frame, "faces": faces} for frame, faces in [(5, [1, 1, 1]), (22, [6, 4, 2]), (61, [4, 3, 1])]]
    corrected = with_header(report, truth=truth)
    assert zanzi("replay", corrected).stdout.splitlines()[2:] == [
        "At frame 5, this replay has no throw where the players' sheet has 1 1 1.",
        "At frame 61, this replay has 4 2 1 where the players' sheet has 4 3 1.",
    ]
    assert len(lines(zanzi("replay", "--json", corrected).stdout)) == 2


def test_a_recording_without_a_truth_serves_as_a_test_of_its_own_events(recorded):
    check(recorded[0], from_footage=False)


def test_a_recording_is_renewed_from_its_footage_with_its_truth(tmp_path):
    renewed = tmp_path / "renewed.zip"
    printed = zanzi("replay", "--footage", "--explain", REPORT, "--record", renewed).stdout
    assert zanzi("replay", "--explain", renewed).stdout.startswith(printed.partition("It was recorded with")[0])
    assert "This one was reported" in printed


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_the_recording_of_a_camera_is_whole_however_watch_is_stopped(tmp_path, stop):
    footage, path = frames("nudge"), tmp_path / "live.zip"
    with closing(CameraApp(footage[0])) as phone:
        command = [*ZANZI, "watch", phone.url, "--record", path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as watching:
            phone.play = cycle(footage[:1] * 10 + footage)  # a busy computer may miss the first showing
            throw = watching.stdout.readline()
            watching.send_signal(getattr(signal, stop))
            rest = watching.stdout.read()
    assert (watching.returncode, "throw 6 5 3" in throw) == (128 + getattr(signal, stop), True)
    assert zanzi("replay", path).stdout == throw + rest


def test_a_full_recording_ends_and_the_watching_goes_on(tmp_path):
    program = "import vision.recording.format as limits, zanzi.cli; limits.MOST_FRAMES = 30; zanzi.cli.main()"
    result = run(sys.executable, "-c", program, "watch", clip("row"), "--record", tmp_path / "full.zip")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 2)
    assert result.stderr == f"{tmp_path / 'full.zip'}: the recording is full, and ends at frame 29\n"
    assert zanzi("replay", tmp_path / "full.zip").stdout.splitlines() == result.stdout.splitlines()[:1]


def test_bad_input_gets_one_plain_line_and_costs_no_file(tmp_path):
    video, report = (shutil.copy(file, tmp_path) for file in (clip("row"), REPORT))
    (tmp_path / "cut.zip").write_bytes(REPORT.read_bytes()[:-100])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for arguments, cause in [
        (["watch", video, "--record", video], "row.mp4: that file is no recording, so it is not overwritten"),
        (["watch", __file__, "--record", report], "not a video"),
        (["watch", video, "--record", tmp_path / "no" / "such.zip"], "such.zip: no such file or directory"),
        (["replay", report, "--record", report], "cannot be saved over the one that is replayed"),
        (["replay", video], "row.mp4: not a recording"),
        (["replay", tmp_path / "cut.zip"], "cut.zip: not a recording, or one that is cut short"),
        (["replay", tmp_path], str(tmp_path)),
    ]:
        result = zanzi(*arguments)
        [line] = result.stderr.splitlines()
        assert (result.returncode, result.stdout, cause in line) == (2, "", True), line
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
