"""The plain sheet."""

import pytest

from scorer.errors import Disturbs, Invalid
from scorer.log.corrections import Edit, edited
from scorer.views import sheet
from scorer.views.printout import printout
from tests.scorer.playing import entries, pick, played, refused, state


def rows(moves, **setup):
    """Each entry's seat and row."""
    steps = played("points", moves, **setup).replay.steps
    return [(step.seat, step.round) for step in steps if step.entry.move.type == "points"]


def test_entries_fill_each_column_from_the_top_and_the_shortest_is_to_play():
    moves = "points:1:5 points:1:-7 points:2:0"
    assert rows(moves, players=3) == [(1, 1), (1, 2), (2, 1)]
    assert pick(state("points", moves, 3), "scores", "to_play", "round") == ([0, -2, 0], 0, 1)
    assert state("points", "points:2:1", 3, first=2)["to_play"] == 0


def test_a_total_that_falls_back_before_the_row_is_full_does_not_end_the_game():
    assert not state("points", "points:0:12 points:0:-5 points:1:0 points:1:0", target=10)["finished"]
    assert state("points", "points:0:10", players=1, target=10)["finished"]


def test_the_column_of_someone_who_left_is_not_waited_for():
    assert pick(state("points", "points:0:12 leave:1", target=10), "finished", "winners") == (True, [0])
    assert "no longer playing" in refused("points", "leave:1 points:1:3")


def test_a_newcomers_column_starts_in_the_next_row():
    assert rows("points:0:1 points:1:1 join:Cy points:2:1")[-1] == (2, 2)
    assert rows("points:0:1 join:Cy points:2:1")[-1] == (2, 2)
    assert state("points", "points:0:1 join:Cy:0")["to_play"] == 1
    assert rows("points:1:1 leave:1 points:0:1 points:0:1 points:0:1 return:1 points:1:1")[-1] == (1, 4)


def test_someone_who_joined_too_late_to_score_does_not_win():
    assert state("points", "points:0:12 join:Cy points:1:3", target=10, wins="fewest")["places"] == [2, 1, 3]


def test_a_throws_sum_is_on_offer_until_points_are_entered():
    assert [state("points", moves, dice=3)["sum"] for moves in ("", "421 665", "421 points:1:7")] == [None, 17, None]
    assert "must be 3" in refused("points", "42", dice=3)


def test_without_dice_only_the_draw_is_thrown():
    assert "without dice" in refused("points", "4")
    assert pick(state("points", "2 5", first="draw"), "to_play", "dice") == (1, 0)


@pytest.mark.parametrize("amount", ["1000001", "-1000001", "1.5", "ten"])
def test_an_amount_is_a_whole_number_within_a_million(amount):
    with pytest.raises(Invalid, match="Move 0: amount must be a whole number"):
        played("points", f"points:0:{amount}")


def test_the_table_may_name_its_game():
    assert sheet.view(played("points", name="  Cul de  Chouette "))["title"] == "Cul de Chouette"
    assert [played("points", name=blank).setup.title for blank in (None, "", " \u2800")] == [None] * 3
    for unfit in ("x" * 41, "a\u202eb", ["Uno"]):
        with pytest.raises(Invalid):
            played("points", name=unfit)


def test_the_printout_goes_row_by_row():
    text = printout(played("points", "points:0:5 points:0:-2 points:1:3", name="Uno"))
    assert text.startswith("points, name Uno\n\nRound 1\n  Ana  +5\n  Bo   +3\n\nRound 2\n  Ana  -2\n")


def test_a_correction_asks_only_if_entries_would_change_rows_or_be_lost():
    replay = played("points", "points:0:5 points:1:3 points:0:2 points:1:1", target=100).replay
    assert edited(replay, Edit("replace", 0, entries("points:0:50"))).state.scores == (52, 4)
    for edit, listed in [
        (Edit("remove", 0), {"moved": [2], "dropped": []}),
        (Edit("replace", 0, entries("points:0:500")), {"moved": [], "dropped": [2, 3]}),
    ]:
        with pytest.raises(Disturbs) as warning:
            edited(replay, edit)
        assert listed.items() <= warning.value.details["anyway"].items()
