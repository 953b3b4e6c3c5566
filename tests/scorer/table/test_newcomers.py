"""Someone who joins late is known to corrections, to the camera's guesses and to the history."""

import json

import pytest

from scorer.errors import Disturbs, Illegal
from scorer.log.corrections import Edit, edited
from tests.scorer.playing import encoded, entries, pick, played, written


def throwers(replay):
    return [step.seat for step in replay.steps if step.entry.is_throw]


def test_a_repair_keeps_a_join_in_the_middle_of_its_round():
    replay = played("zanzi", "611 . 322 654 . join:Cy:1 321 665 . 432 532").replay
    repaired = edited(replay, Edit("replace", 2, entries("611"), repair=entries("654 321")))
    assert written(repaired) == "611 . 611 654 321 654 . join 321 665 . 432 532"
    assert throwers(repaired)[4:] == throwers(replay)[2:]


def test_a_join_that_was_entered_too_late_can_be_put_in_earlier():
    replay = played("free", "12 13 14 15 16").replay
    assert throwers(edited(replay, Edit("insert", 2, entries("join:Cy"), confirm=True))) == [0, 1, 0, 1, 2]


def test_removing_a_join_drops_only_the_newcomers_own_turns():
    replay = played("yams", "11111 score:ones join:Bo 22222 score:twos 33333 score:threes", players=1).replay
    assert edited(replay, Edit("remove", 2, repair=())).state.scores == (20,)
    replay = played("free", "join:Bo 12 66 13 66 14", players=1).replay
    assert written(edited(replay, Edit("remove", 0, repair=()))) == "21 31 41"


def test_a_join_outlasts_the_dropped_turn_in_which_it_was_made():
    replay = played("yams", "11111 score:ones 22222 join:Cy score:twos 33333 score:threes").replay
    assert edited(replay, Edit("insert", 2, entries("leave:1"), repair=())).state.scores == (5, 0, 15)


def test_no_correction_gives_a_later_newcomer_another_seats_number():
    replay = played("points", "join:Cy join:Di points:2:5 points:3:9").replay
    for edit in (Edit("remove", 0, confirm=True), Edit("insert", 1, entries("join:Ed"), literal=True, confirm=True)):
        with pytest.raises(Illegal, match="Di joined later"):
            edited(replay, edit)
    assert edited(replay, Edit("replace", 0, entries("join:Cyd:0"))).state.scores == (0, 0, 5, 9)
    with pytest.raises(Disturbs):
        edited(replay, Edit("remove", 1))


def test_a_corrected_die_that_was_kept_keeps_its_face_across_a_join(play, camera):
    camera.throw(6, 5, 1)
    play.tap("join:Cy")
    camera.throw(6, 3, 2, kept=(0,))
    play.edit("replace", 0, "451")
    assert play.moves == "541 join 432"


def test_the_table_learns_the_newcomers_side(play, camera):
    play.start("zanzibar", target=10_000)
    sides = {0: 0, 1: 240, 2: 120}

    def one_throw_each():
        for seat, faces in zip(play.view["state"]["order"], [(6, 5, 2), (3, 2, 1), (4, 2, 1)], strict=False):
            camera.throw(*faces, side=sides[seat])
            if play.view["state"]["turn"]:
                play.tap(".")

    one_throw_each()
    play.tap("join:Cy:0")
    for _ in range(3):
        one_throw_each()
    assert play.view["state"]["order"] == [1, 0, 2]
    one_throw_each()
    camera.throw(3, 2, 2, side=0)
    camera.throw(5, 3, 1, side=120)  # on so poor a hand, only the side says that Ana stood
    assert (play.view["last_throw"]["seat"], play.prompts) == (2, [])


def test_the_history_counts_and_renames_a_newcomer_also_in_what_undo_brings_back(play, table):
    play.start("zanzi", rounds=1, first=1)
    play.tap("join:Cy:0 321 . 432 666")
    table.history.rename("cy", "Cyd")
    summary = table.history.summaries()[-1]
    assert summary.players == table.game(play.id).players == (("Ana",), ("Bo",), ("Cyd",))
    assert pick(table.history.statistics()["players"][0], "name", "wins") == ("Cyd", 1)
    assert play.told("last_setup")["players"] == ["Ana", "Cyd", "Bo"]
    assert play.told("last_setup")["options"]["first"] == 2
    with pytest.raises(Illegal, match="same game"):
        table.history.rename("Ana", "Cyd", confirm=True)

    while play.view["can_undo"]:
        play.undo()
    assert table.history.summaries()[-1].players == (("Ana",), ("Bo",))
    table.redo(play.id, None)
    assert play.view["players"][2] == ("Cyd",)


def test_an_export_with_a_newcomer_is_recognised_on_import(table):
    summary, _ = table.history.import_game(encoded("points", "points:0:1 join:Cy points:2:4 end"))
    assert summary.describe()["players"] == (("Ana",), ("Bo",), ("Cy",))
    assert table.history.import_game(json.dumps(table.game(summary.id).file()).encode()) == (summary, False)
