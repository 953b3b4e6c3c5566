"""The renderer and the shipped models have to agree, or one of them has drifted."""

import shutil

import pytest

from harness.doubts import tally
from simulator.render.artwork import Artwork
from simulator.render.chance import Chance
from simulator.render.scenes import any_scene
from simulator.render.tracer import Thing, face_up
from tests.footage import reader

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="rendering needs a C compiler")


def test_a_seed_gives_one_scene():
    first, again, other = (any_scene(Chance(seed), Artwork()).picture.tobytes() for seed in ("a", "a", "b"))
    assert first == again != other


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_lies_with_the_face_up_that_was_asked_for(face):
    assert Thing(axes=face_up(face, spin=0.7)).face == face


def test_new_scenes_are_read_as_labelled_and_hidden_dice_are_doubted():
    counts = tally(reader(), scenes=60)
    plain, cut = counts["flat and in full view"], counts["cut by the frame"]
    assert plain["sure"] > 0.7 * plain["dice"]
    assert plain["wrong"] <= 2
    assert cut["sure"] <= 0.05 * cut["dice"]
    sideways = counts["on its side, up to 45°"]
    assert sideways["sure"] > 0.4 * sideways["dice"]
    assert sideways["wrong"] == 0
