import pytest

from scorer.errors import Disturbs, Illegal, Unknown
from scorer.log.corrections import Edit, edited
from tests.scorer.playing import entries, played, written


def change(game, operation, index, moves="", rampo=None, **more):
    return edited(
        game.replay, Edit(operation, index, entries(moves), rampo=rampo if rampo is None else entries(rampo), **more)
    )


def warning(*args, **kwargs):
    with pytest.raises(Disturbs) as raised:
        change(*args, **kwargs)
    return raised.value.details


def test_a_corrected_move_keeps_its_id_and_the_score_follows():
    game = played(moves="654 . 653 .")
    corrected = change(game, "replace", 0, "666")
    assert corrected.state.scores == (0, 3)
    assert [entry.id for entry in corrected.entries] == [entry.id for entry in game.replay.entries]


def test_an_edit_that_disturbs_later_moves_says_so_first():
    game = played(moves="654 . 653 .")
    told = warning(game, "remove", 0)
    assert (told["dropped"], told["reassigned"]) == ([1], [2, 3])
    assert written(change(game, "remove", 0, confirm=True)) == "653 ."


def test_an_edit_that_is_itself_illegal_cannot_be_confirmed():
    with pytest.raises(Illegal, match="before throwing"):
        change(played(moves="654 ."), "replace", 0, ".", confirm=True)
    with pytest.raises(Unknown):
        change(played(moves="654 ."), "remove", 2)


def test_a_rampo_that_is_no_longer_due_can_be_dropped():
    game = played(moves="653 . 653 . 665 431  654 . 666 .")
    assert warning(game, "replace", 0, "654")["repair"] == {"kind": "drop_rampo", "dropped": [4, 5]}
    assert written(change(game, "replace", 0, "654", rampo="")) == "654 . 653 . 654 . 666 ."


def test_a_rampo_that_is_now_due_is_asked_for_a_move_at_a_time():
    game = played(moves="654 . 653 .  654 . 666 .")
    asked = [
        warning(game, "replace", 0, "653", rampo=so_far)["repair"] for so_far in (None, "665", "665 665", "665 665 421")
    ]
    assert [(each["kind"], each["to_play"]) for each in asked] == [("play_rampo", seat) for seat in (0, 1, 0, 1)]
    assert written(change(game, "replace", 0, "653", rampo="665 431")) == "653 . 653 . 665 431 654 . 666 ."


def test_a_rampo_falls_due_when_the_rounds_last_throw_is_corrected():
    game = played("421-bar", "653 652  654 666")
    assert written(change(game, "replace", 1, "653", rampo="665 431")) == "653 653 665 431 654 666"


def test_when_another_seat_should_have_led_everybody_keeps_their_own_throws():
    game = played(moves="654 . 653 .  542 543 . 666 .")
    assert warning(game, "replace", 0, "431")["repair"] == {"kind": "keep_throws", "dropped": []}
    assert written(change(game, "replace", 0, "431", rampo="")) == "431 . 653 . 666 . 542 543 ."


def test_removing_one_of_three_throws_can_leave_the_turn_ended():
    game = played(moves="653 652 654  666")
    assert written(change(game, "remove", 1, rampo="")) == "653 654 . 666"


def test_no_repair_is_offered_that_would_break_the_cap():
    game = played("421-bar", "654 . 653  542 543 . 666 .", charge_throws=3)
    assert warning(game, "replace", 0, "431")["repair"] is None


def test_no_repair_is_sought_for_a_round_of_endless_rampos():
    game = played(moves="653 . 653 . " + "431 431 " * 60)
    assert warning(game, "replace", 0, "654")["repair"] is None


def test_an_earlier_throw_is_given_to_the_next_player_once_confirmed():
    game = played(moves="654 321 322")
    assert warning(game, "next_player", 1) == {"dropped": [], "reassigned": [1, 2], "repair": None}
    assert written(change(game, "next_player", 1, confirm=True)) == "654 . 321 322"


def test_a_turns_first_throw_cannot_be_the_next_players():
    with pytest.raises(Illegal, match="next player"):
        change(played(moves="654"), "next_player", 0)


def test_the_next_players_421_stands_for_them():
    assert written(change(played(moves="653 654 421"), "next_player", 2)) == "653 654 . 421 ."
