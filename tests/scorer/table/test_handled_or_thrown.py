"""Where the camera cannot tell a throw from handled dice, the game and the side of the arm have their say."""

import pytest

ANA, BO = 90, 270  # their sides


@pytest.fixture(autouse=True)
def a_round_has_shown_the_sides(play, camera):
    for faces, kept, side in [("653", (), ANA), ("652", (0, 1), ANA), ("532", (), BO), ("542", (0, 2), BO)]:
        camera.throw(*map(int, faces), kept=kept, side=side)
    play.tap(".")
    play.before = play.moves


def since(play):
    return play.moves.removeprefix(play.before).strip(), play.questions


def to_throw(play):
    return [ANA, BO][play.view["state"]["to_play"]]


def test_a_die_that_its_thrower_may_have_thrown_again_was(play, camera):
    camera.throw(6, 2, 1, side=(side := to_throw(play)))
    camera.maybe(4, 2, 1, kept=(1, 2), side=side, thrown=0.3)
    assert since(play) == ("621 421 .", [])


def test_a_die_that_the_next_player_may_have_turned_over_is_only_asked_about(play, camera):
    camera.throw(6, 1, 1, side=(side := to_throw(play)))
    camera.throw(4, 1, 1, kept=(1, 2), side=ANA + BO - side, thrown=0.6)
    assert since(play) == ("611", [("handled", [4, 1, 1])])


def test_a_die_that_is_worth_keeping_was_only_slid_aside(play, camera):
    camera.throw(6, 1, 1, side=(side := to_throw(play)))
    camera.maybe(6, 1, 1, kept=(0, 1), side=side, thrown=0.2)
    assert since(play) == ("611", [])


def test_a_turn_does_not_open_with_kept_dice(play, camera):
    camera.throw(5, 4, 6, kept=(0, 1), thrown=0.7)
    assert since(play) == ("", [])


def test_kept_dice_that_no_throw_left_are_asked_about_since_one_may_be_missing(play, camera):
    camera.maybe(1, 1, 6, kept=(0, 2), thrown=0.1)
    assert since(play) == ("", [("handled", [1, 1, 6])])


@pytest.mark.parametrize("by_the_last_thrower", [True, False])
def test_dice_that_come_after_a_turn_were_handed_on_or_thrown_by_whose_arm_it_was(play, camera, by_the_last_thrower):
    camera.throw(4, 2, 1, side=(side := to_throw(play)))
    camera.throw(6, 4, 3, side=side if by_the_last_thrower else ANA + BO - side, thrown=0.55)
    assert since(play) == ("421 ." if by_the_last_thrower else "421 . 643", [])


def test_the_game_never_silences_a_throw_that_the_camera_is_sure_of(play, camera):
    camera.throw(5, 4, 6, kept=(0, 1), thrown=0.9)
    assert since(play) == ("", [("handled", [5, 4, 6])])


def test_what_amends_a_throw_that_was_only_asked_about_leaves_the_throw_before_alone(play, camera):
    camera.throw(6, 1, 1, side=(side := to_throw(play)))
    camera.throw(4, 1, 1, kept=(1, 2), side=ANA + BO - side, thrown=0.6)
    camera.throw(5, 1, 1, kept=(1, 2), side=ANA + BO - side, thrown=0.6, amends=True)
    assert (since(play)[0], play.questions[0]) == ("611", ("handled", [5, 1, 1]))
