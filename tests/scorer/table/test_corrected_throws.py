"""A corrected throw remembers what it was."""

import pytest

from scorer.table.table import Table


def were(table):
    turns = [turn for line in table.snapshot()["game"]["sheet"] for turn in line["turns"]]
    return [move["was"] for turn in turns for move in turn["moves"] if "faces" in move]


@pytest.mark.parametrize("by_camera", [True, False])
def test_its_first_faces_outlast_later_corrections_until_they_are_restored(play, camera, table, by_camera):
    camera.throw(1, 2, 3) if by_camera else play.tap("123")
    play.edit("replace", 0, "223")
    play.edit("replace", 0, "253")
    assert were(table) == [[1, 2, 3]]
    play.edit("replace", 0, "123")
    assert (were(table), play.dice("read")) == ([None], [1, 2, 3] if by_camera else [None] * 3)
    play.undo()
    assert were(table) == [[1, 2, 3]]


def test_the_same_faces_in_another_order_are_no_correction(play, table):
    play.tap("653")
    play.edit("replace", 0, "365")
    assert were(table) == [None]
    play.edit("replace", 0, "654")
    assert were(table) == [[6, 5, 3]]


def test_a_kept_die_marks_only_the_throw_that_it_came_from(play, camera, table):
    camera.throw(6, 5, 3)
    camera.throw(6, 5, 2, kept=(0, 1))
    play.edit("replace", 1, "651")
    play.edit("replace", 0, "453")
    assert (play.moves, were(table)) == ("543 541", [[6, 5, 3], [4, 5, 2]])


def test_to_say_what_an_unread_die_shows_is_no_correction_but_to_change_that_is(play, camera, table):
    camera.throw_pipless(6, 5, "unread")
    play.edit("replace", 0, "652")
    assert were(table) == [None]
    play.edit("replace", 0, "651")
    assert were(table) == [[6, 5, 2]]


def test_it_outlasts_a_restart(play, camera, table, clock):
    play.tap("653")
    play.edit("replace", 0, "654")
    table.close()
    again = Table(table.folder, camera, clock)
    try:
        assert were(again) == [[6, 5, 3]]
    finally:
        again.close()
