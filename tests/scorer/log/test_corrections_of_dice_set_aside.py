"""Corrections where a turn's throws have different numbers of dice, and a throw can end it."""

import pytest

from scorer.errors import Illegal
from scorer.views import moves
from tests.scorer.log.test_corrections import change, warning
from tests.scorer.playing import pick, played, written


def game_of(written_moves, **options):
    return played("10000", written_moves, **{"opening": 0} | options)


def test_a_throw_with_a_die_too_many_or_too_few():
    game = game_of("643211 5432 . 655532 .")
    assert change(game, "replace", 1, "54332").state.scores == (150, 500)
    assert game.state.scores == (250, 500)
    with pytest.raises(Illegal, match="no 3 dice"):
        change(game, "replace", 1, "543")


def test_a_later_throw_whose_number_of_dice_no_longer_fits_is_entered_anew():
    game = game_of("643211 5432 . 655532 .")
    told = warning(game, "replace", 0, "643321")
    assert (told["anyway"]["dropped"], *pick(told["repair"], "kind", "faces")) == ([1], "throw_anew", [5, 4, 3, 2])
    assert told["repair"]["state"]["throw_sizes"] == [5]
    repaired = change(game, "replace", 0, "643321", repair="54332")
    assert written(repaired) == "643321 54332 . 655532 ."
    assert repaired.entries[1].id == game.replay.entries[1].id


def test_a_throw_that_turns_out_to_lose_the_turn_takes_the_rest_of_it_along():
    game = game_of("643211 5432 551 643321 . 655532 .")
    told = warning(game, "replace", 1, "6432")
    assert (told["repair"]["kind"], told["repair"]["dropped"]) == ("keep_throws", [2, 3, 4])
    assert change(game, "replace", 1, "6432", repair="").state.scores == (0, 500)


def test_a_lost_turn_that_turns_out_to_score_has_to_be_ended():
    game = game_of("643211 6432 655532 .")
    told = warning(game, "replace", 1, "5432")
    assert (told["anyway"]["dropped"], len(told["anyway"]["stands"]), told["repair"]["kind"]) == ([], 1, "add_moves")
    assert change(game, "replace", 1, "5432", confirm=True).state.scores == (250, 500)
    assert written(change(game, "replace", 1, "5432", repair="321 .")) == "643211 5432 321 . 655532 ."
    assert change(game_of("643211 6432"), "replace", 1, "5432").state.to_play == 0


def test_a_stand_that_no_longer_reaches_the_opening_needs_another_throw():
    game = game_of("655532 . 655532 .", opening=500)
    assert warning(game, "replace", 0, "644432")["repair"]["state"]["legal"][0] == "throw"
    assert change(game, "replace", 0, "644432", repair="321").state.scores == (500, 500)


def test_a_correction_can_bring_the_last_lap_forward():
    game = game_of("643211 . 655532 . 643211 .", target=1000)
    assert pick(warning(game, "replace", 0, "432111")["anyway"]["ending"], "winners", "scores") == ([0], [1000, 500])


def test_a_missing_throw_is_inserted_within_its_turn():
    assert change(game_of("643211 5432 . 655532 ."), "insert", 1, "54332").state.scores == (200, 500)


def test_a_missing_turn_is_played_out_and_the_later_ones_move_up_a_seat():
    game = game_of("655532 . 432111 .", opening=500)
    assert warning(game, "insert", 0, "643321")["repair"]["kind"] == "add_moves"
    repaired = change(game, "insert", 0, "643321", repair="66632 .", confirm=True)
    assert (written(repaired), repaired.state.scores) == ("643321 66632 . 655532 . 432111 .", (1700, 500))


def test_a_throw_can_be_another_players_only_if_its_number_of_dice_allows():
    game = game_of("654321 643321 54332 . 654321 . 643321")
    throws = [moves.throw(game, step) for step in game.replay.steps if step.entry.is_throw]
    assert [pick(each, "next_player", "same_player") for each in throws] == [
        (None, None),
        (1, None),
        (None, None),
        (None, None),
        (None, 1),
    ]
