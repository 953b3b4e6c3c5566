"""The plain dice on a table speak for or against a doubtful thing."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import samples
from tests.footage import reader
from vision.capture.photos import load_photo
from vision.dice import Box
from vision.reader.faces import EMBLEM, FACE, IS_DIE
from vision.reader.judging import evidence, judge
from vision.reader.likeness import among_themselves
from vision.reader.pyramid import Pyramid

FRAME = Box(0, 0, 640, 480)


@cache
def plain_dice():
    return reader().search(Pyramid(load_photo(samples.PHOTO)))


def doubtful(face=4, tint=(1, 1, 1), size=1, odds=0.5):
    """One of the sample's dice, made into a thing with only so much evidence."""
    die = plain_dice()[0]
    answer = die.answer.copy()
    answer[FACE] = 12 * (np.arange(1, EMBLEM + 1) == face)
    box, crop = die.box.square(size), die.crop * np.reshape(tint, (3, 1, 1))
    thing = replace(die, answer=answer, box=box, crop=crop, score=0.6)
    answer[IS_DIE] += odds - evidence(replace(thing))
    return thing


@pytest.mark.parametrize("face", [1, 4, EMBLEM])
def test_a_doubtful_thing_that_is_like_the_dice_is_one(face):
    assert len(among_themselves([*plain_dice(), doubtful(face)])) == 4


@pytest.mark.parametrize("unlike", [{"tint": (0.2, 1, 0.3)}, {"size": 1.8}, {"size": 0.6}])
def test_a_doubtful_thing_of_another_colour_or_size_is_no_die(unlike):
    assert len(among_themselves([*plain_dice(), doubtful(**unlike)])) == 3
    assert len(among_themselves([doubtful(**unlike)])) == 1


def test_a_plain_die_of_another_colour_and_size_stays():
    assert len(among_themselves([*plain_dice(), doubtful(tint=(0.2, 1, 0.3), size=1.5, odds=6)])) == 4


def test_a_doubtful_emblem_on_its_own_is_no_die():
    assert among_themselves([doubtful(EMBLEM)]) == []


def test_a_clear_face_is_sure_on_a_thing_like_the_dice():
    thing = doubtful(odds=2)
    assert not judge(thing, FRAME, None).sure
    assert judge(among_themselves([*plain_dice(), thing])[-1], FRAME, None).sure
