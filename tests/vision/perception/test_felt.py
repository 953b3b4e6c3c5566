"""Whether a die lies off the track."""

import numpy as np

from tests.vision.collage import Collage
from vision.dice import Box
from vision.perception.backdrop import lifted
from vision.perception.felt import Felt
from vision.perception.observer import Observer
from vision.perception.thumbnail import Thumbnail
from vision.reader.reader import Reader

GREEN, WOOD, RED = (40, 120, 30), (60, 110, 170), (40, 40, 170)
RIM = 400  # the felt lies to the left of it
PLACES = [(60, 60), (200, 100), (300, 300), (100, 400), (220, 240), (330, 150)]


def table(paint=lambda picture: None):
    picture = np.full((480, 640, 3), WOOD, np.uint8)
    picture[:, :RIM] = GREEN
    paint(picture)
    return Thumbnail(picture, 0)


def is_off(x, bare=None, now=None, places=PLACES):
    felt, bare = Felt(), bare or table()
    for place in places:
        felt.rolled_to(Box.around(*place, 40, 40))
    return felt.lacks(Box.around(x, 240, 40, 40), lifted(bare), now or bare)


def test_a_die_beside_the_felt_is_off_it_and_one_against_the_rim_is_not():
    assert [is_off(x) for x in (100, RIM - 10, RIM + 100)] == [False, False, True]


def test_nothing_is_off_until_several_dice_have_rolled():
    assert not is_off(RIM + 100, places=PLACES[:3])


def test_a_shadow_is_felt():
    def shade(picture):
        picture[:, :150] //= 3

    assert not is_off(70, table(shade))


def test_an_arm_or_a_cup_that_hides_the_felt_in_one_view_changes_nothing():
    def cover(picture):
        picture[150:330, :150] = WOOD

    assert (is_off(70, now=table(cover)), is_off(70, table(cover), now=table())) == (False, False)


def test_a_cloth_of_several_colours_has_no_track():
    def halve(picture):
        picture[:200, :RIM] = RED

    assert not is_off(RIM + 100, table(halve))


def test_the_observer_learns_the_felt_from_the_dice_that_roll():
    footage = Collage()
    for y in (170, 300):
        footage.roll({(250, y): 2, (330, y): 3, (410, y): 4})
    footage.roll({(590, 430): 5})
    for frame in footage.frames:
        frame[370:, 530:] = frame[370:, 530:, [0, 2, 1]] * (0.6, 0.6, 1)  # another ground, under that last die
    observer = Observer(Reader(), footage.frames[0], 0)
    for number, frame in enumerate(footage.frames[1:], 1):
        seen = observer.see(frame, number / 10, True)
    assert sorted((die.reading.face, die.off_the_track) for die in seen.dice)[-3:] == [
        (4, False),
        (4, False),
        (5, True),
    ]
