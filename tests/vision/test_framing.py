"""The part of the picture that the page shows as the track."""

import pytest

from vision.dice import Box
from vision.framing import Framing

HD = (1920, 1080)


def die(x, y, side=30):
    return Box.around(x, y, side, side)


@pytest.mark.parametrize("shape", [0.5, 1, 1.5, 4])
def test_an_outline_is_shown_whole_in_any_room_and_never_beyond_the_picture(shape):
    part = Framing().part(1, HD, [(0.5, 0.1), (0.99, 0.1), (0.8, 0.6)], [die(100, 100)], shape)
    assert Box(960, 108, 1900, 648).is_inside(part)
    assert part.is_inside(Box(0, 0, *HD))


def test_an_outline_fills_the_room():
    part = Framing().part(1, (1000, 1000), [(0.4, 0.4), (0.6, 0.4), (0.5, 0.6)], [], 2)
    assert part == pytest.approx(Box.around(500, 500, 432, 216))


def test_with_no_outline_it_closes_in_on_small_dice_once_and_then_only_widens():
    framing = Framing()

    def shown(*dice, footage=1):
        return framing.part(footage, HD, [], dice, 1)

    middle = shown()
    assert middle == Box.around(960, 540, 918, 918)
    close = shown(die(1400, 500), die(1500, 600))
    assert close == Box.around(1450, 550, 420, 420)
    assert [shown(), shown(die(1300, 400)), shown(die(1600, 700, side=20))] == [close] * 3
    wider = shown(die(1000, 500))
    assert close.is_inside(wider)
    assert die(1000, 500).is_inside(wider)
    assert shown(die(1450, 550)) == wider
    assert shown(footage=2) == middle


def test_large_dice_leave_it_as_it_was():
    framing = Framing()
    assert framing.part(1, HD, [], [], 1.2) == framing.part(1, HD, [], [die(800, 400, side=90)], 1.2)
