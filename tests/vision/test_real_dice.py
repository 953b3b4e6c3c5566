"""Floors under the figures of docs/figures.md, on real photos and clips."""

import json
from functools import cache
from itertools import islice

import pytest

from harness.clips import labelled_clips
from harness.events import detect, verdicts
from harness.game_files import FilmedGame
from harness.games import first_wrong_round, marked_rounds, score_film, throws_of, true_game
from harness.trays import tally
from simulator.spoilers import SPOILERS
from tests.footage import REAL, needs_real_dice, reader
from vision.advice import advise
from vision.capture.photos import load_photo
from vision.capture.video_file import VideoFile
from vision.detector import ThrowDetector
from vision.errors import UnreadableError

pytestmark = needs_real_dice
CAMERAS = ("plain", "grey")  # in grey, a hand is hard to tell from the table


@cache
def events_by_camera(path, dice):
    """Side by side, so that the clip is decoded once."""
    detectors, events = {camera: ThrowDetector(reader()) for camera in CAMERAS}, {camera: [] for camera in CAMERAS}
    for frame, now in VideoFile(path).frames():
        for camera, detector in detectors.items():
            moment = detector.see(SPOILERS[camera](frame, now), now, dice)
            if moment.decision.event:
                events[camera].append((moment.frame, moment.decision.event))
    return events


def test_real_photos_are_read():
    right = fooled = 0
    for labels in REAL.glob("check/*/labels.jsonl"):
        for photo in map(json.loads, labels.read_text("utf-8").splitlines()):
            dice = reader().read(load_photo(labels.parent / photo["image"]))
            seen, truth = sorted(die.face for die in dice), sorted(die["face"] for die in photo["dice"])
            right += seen == truth
            fooled += seen != truth and len(seen) == len(truth) and all(die.sure for die in dice)
    assert right >= 185
    assert fooled <= 1


def test_crowded_dice_are_found_whether_they_show_pips_or_an_emblem():
    counts = tally(reader(), REAL / "trays", range(1, 6))
    assert counts["right"] >= 361
    assert counts["invented"] <= 1


@pytest.mark.parametrize(
    "clip", list(labelled_clips(REAL / "clips")) if REAL.is_dir() else [], ids=lambda clip: clip[0].stem
)
@pytest.mark.parametrize("camera", CAMERAS)
def test_every_event_of_a_labelled_clip_is_reported_and_no_other(clip, camera):
    path, dice, fps, truths = clip
    found = verdicts(truths, events_by_camera(path, dice)[camera], fps)
    assert [verdict.outcome for verdict in found] == ["right"] * len(truths)


@cache
def scored(name):
    film = FilmedGame(REAL / "games" / f"{name}.mp4")
    return score_film(film, reader()), true_game(film)


@pytest.mark.parametrize("name", ["cup", "side-light", "toying", "handing-on", "lost-ace"])
def test_a_filmed_game_gives_the_right_sheet_with_no_tap_and_no_question(name):
    film, true = scored(name)
    assert (throws_of(film.sheet), film.questions) == (throws_of(true), 0)


def test_dice_that_a_rim_hides_are_read_or_asked_for():
    film, true = scored("laptop-lid")
    wrong_from = first_wrong_round(film.sheet, true)
    assert wrong_from is None or wrong_from in marked_rounds(film.sheet)
    assert len([event for _, event in film.events if event.kind in ("throw", "short")]) == len(throws_of(true))


@pytest.mark.parametrize(("name", "advised"), [("laptop-lid", True), ("toying", False)])
def test_a_low_camera_gets_the_advice_to_raise_it(name, advised):
    film = FilmedGame(REAL / "games" / f"{name}.mp4")
    at_rest = [throw["frame"] + 3 for throw in film.notes["throws"][:5]]
    frames = [frame for number, (frame, _) in enumerate(islice(film.footage(), at_rest[-1] + 1)) if number in at_rest]
    assert any("raise_camera" in advise(frame, reader().read(frame)) for frame in frames) == advised


def test_real_fingers_that_turn_a_die_over_throw_nothing():
    detector, events = ThrowDetector(reader()), []
    with pytest.raises(UnreadableError, match="cut short"):  # as the file is, after the fingers have gone
        for frame, now in VideoFile(REAL / "no-throws" / "matousc89-fingers.avi").frames():
            events.append(detector.see(frame, now, 1).decision.event)
    assert len(events) > 100
    assert not any(events)


def test_six_real_dice_in_a_game_of_three_are_too_many():
    events = [event for _, event in detect(reader(), VideoFile(REAL / "clips" / "ImCiechaN-2.mp4").frames(), 3)]
    assert (events[-1].kind, len(events[-1].faces)) == ("too_many", 6)
    assert len(events) == 1 + events[-1].amends


def test_the_far_pips_of_see_through_dice_are_not_counted():
    events = [event for _, event in detect(reader(), VideoFile(REAL / "clips" / "see-through.mp4").frames(), 3)]
    assert [sorted(event.faces) for event in events] == [[2, 4, 4]]
