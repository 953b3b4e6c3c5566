"""What rolls in with the dice is a die, even if the reader cannot read it."""

import pytest

from tests.footage import watch
from tests.vision.collage import TOKEN, Collage
from tests.vision.doubting import Doubting

A, B, C, UNREAD = (250, 130), (330, 240), (240, 320), (410, 190)


def seen(table):
    return watch(table.frames, by=Doubting(UNREAD, -30))


def test_it_completes_the_throw_and_only_its_face_is_in_doubt():
    table = Collage()
    table.roll({A: 6, C: 4, UNREAD: 2})
    [event] = seen(table)
    assert event.kind == "throw"
    assert [(each.die.unread, each.die.sure) for each in event.dice] == [(False, True), (False, True), (True, False)]
    assert event.dice[2].die.box.centre == pytest.approx(UNREAD, abs=10)


def test_it_can_be_the_one_die_that_is_thrown_again():
    table = Collage()
    table.roll({A: 6, B: 2, C: 4})
    table.pick_up(B)
    table.wait()
    table.roll({UNREAD: 5})
    _, second = seen(table)
    assert (second.kind, second.kept, [each.die.unread for each in second.dice]) == (
        "throw",
        [4, 6],
        [False, False, True],
    )


@pytest.mark.parametrize("set_down", [False, True])
def test_what_lay_there_before_or_was_set_down_is_not_taken_for_a_lost_die(set_down):
    table = Collage({} if set_down else {UNREAD: 2})
    if set_down:
        table.set_down(UNREAD, 2)
    table.roll({A: 6, C: 4})
    assert [(event.kind, event.faces) for event in seen(table)] == [("short", [4, 6])]


def test_a_token_that_is_tossed_in_while_a_die_is_in_hand_is_no_throw():
    table = Collage()
    table.roll({A: 6, B: 2, C: 4})
    table.pick_up(B)
    table.wait()
    table.roll({UNREAD: TOKEN})
    assert len(seen(table)) == 1
