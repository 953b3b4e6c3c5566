from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

import models
import samples
from tests.footage import frames, reader
from vision.advice import advise
from vision.capture.photos import load_photo


@pytest.fixture
def photo():
    return load_photo(samples.PHOTO)


def faces(picture, **hints):
    return sorted(die.face for die in reader().read(picture, **hints))


def test_the_sample_is_read_for_sure_and_its_holed_tokens_are_no_ones(photo):
    dice = reader().read(photo)
    assert sorted(die.face for die in dice) == [1, 2, 4]
    assert all(die.sure and 38 < die.box.side < 62 for die in dice)


@pytest.mark.parametrize("zoom", [0.5, 0.7, 1.4, 2, 3, 6.3])
def test_dice_are_read_at_any_size(photo, zoom):
    assert faces(cv2.resize(photo, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)) == [1, 2, 4]


def test_small_dice_are_found_in_a_large_picture(photo):
    small = cv2.resize(photo, None, fx=0.55, fy=0.55, interpolation=cv2.INTER_AREA)
    assert faces(cv2.copyMakeBorder(small, 400, 416, 900, 668, cv2.BORDER_CONSTANT, value=(90, 110, 130))) == [1, 2, 4]


def test_one_die_may_fill_most_of_the_picture(photo):
    for die in reader().read(photo):
        x0, y0, x1, y1 = map(round, die.box.square(1.6))
        assert faces(cv2.resize(photo[y0:y1, x0:x1], (600, 600))) == [die.face]


@pytest.mark.parametrize("zoom", [1, 2, 3])
def test_a_track_is_no_die_with_the_dice_for_its_pips(zoom):
    rendered = load_photo(Path(__file__).parents[2] / "fixtures" / "track-like-a-two.jpg")
    dice = reader().read(cv2.resize(rendered, None, fx=zoom, fy=zoom))
    assert all(die.box.side < 60 * zoom for die in dice)
    assert {4, 6} <= {die.face for die in dice}


def test_a_known_size_gives_the_same_faces(photo):
    assert faces(photo, side=48) == [1, 2, 4]


def test_a_die_cut_by_the_frame_is_never_sure(photo):
    die = reader().read(photo)[0]
    for share in (0.2, 0.35, 0.5):
        cut = reader().read(photo[:, round(die.box.x0 + share * die.box.side) :])
        assert not any(other.sure and other.box.x0 < 0 for other in cut)
        assert sum(other.sure for other in cut) < 3


def test_a_half_covered_die_is_never_sure(photo):
    for die in reader().read(photo):
        x, y = map(round, die.box.centre)
        finger = cv2.line(photo.copy(), (x + 16, y - 8), (x + 16, y + 34), (110, 135, 190), 32)
        assert not any(other.sure and other.box.overlap(die.box) > 0.2 for other in reader().read(finger))


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (15, 15), (33, 47), (480, 640)])
def test_blank_and_noisy_pictures_of_any_shape_hold_no_dice(shape):
    assert faces(np.zeros((*shape, 3), np.uint8)) == []
    assert faces(np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)) == []


def test_an_empty_track_holds_no_dice():
    assert faces(frames("keep")[0]) == []


def test_the_weights_are_small():
    assert models.FINDER.stat().st_size + models.FACES.stat().st_size < 5_000_000


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda photo: photo, ()),
        (lambda photo: photo // 6, ("too_dark",)),
        (lambda photo: cv2.resize(photo, None, fx=0.52, fy=0.52, interpolation=cv2.INTER_AREA), ("move_closer",)),
        (lambda photo: cv2.GaussianBlur(photo, (0, 0), 3), ("out_of_focus",)),
        (lambda photo: cv2.GaussianBlur(photo, (0, 0), 12), ("out_of_focus",)),
        (lambda photo: np.full_like(photo, 120), ()),
    ],
)
def test_advice_names_what_is_wrong_with_the_picture(photo, spoil, advice):
    picture = spoil(photo)
    assert advise(picture, reader().read(picture)) == advice


def test_glare_is_named_only_where_it_makes_a_die_hard_to_read(photo):
    die = reader().read(photo)[0]
    whited_out = cv2.circle(photo.copy(), tuple(map(round, die.box.centre)), 12, (250, 250, 250), -1)
    doubted = replace(die, confidence=0.4, sure=False)
    assert advise(whited_out, [doubted]) == ("glare",)
    assert advise(whited_out, [die]) == advise(photo, [doubted]) == ()
