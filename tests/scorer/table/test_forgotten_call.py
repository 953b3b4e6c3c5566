"""In zanzi with calls, the leader passes the dice on without standing or calling."""

import pytest


@pytest.fixture(autouse=True)
def start(play):
    play.start("zanzi", players=3, calls=True)


@pytest.mark.parametrize("by_camera", [False, True])
def test_the_next_players_throw_waits_for_the_call(play, camera, table, by_camera):
    table.remember(guess_turns=False)
    play.tap("654")
    camera.throw(3, 2, 1) if by_camera else play.tap("321")
    assert play.view["last_throw"]["next_player"] == 1
    play.edit("next_player", 1)
    assert (play.moves, play.waiting) == ("654 .", [[3, 2, 1]])
    play.tap("call:petits")
    assert (play.moves, play.waiting, play.view["last_throw"]["seat"]) == ("654 . call 321", [], 1)


def test_an_undo_puts_it_back_once(play):
    play.tap("654 321")
    play.edit("next_player", 1)
    play.undo()
    assert (play.moves, play.waiting) == ("654 321", [])


def test_a_draw_that_is_reopened_comes_before_the_throws_that_wait(play, camera):
    play.start("sept", first="draw")
    play.tap("6 2")
    camera.throw(4, 3)
    play.edit("replace", 1, "6")
    assert (play.moves, play.waiting) == ("6 6", [[4, 3]])
    camera.throw(5)
    camera.throw(1)
    assert (play.moves, play.waiting) == ("6 6 5 1", [[4, 3]])
    play.tap("stake:1:10:passe")
    assert (play.moves, play.waiting) == ("6 6 5 1 stake 43", [])
