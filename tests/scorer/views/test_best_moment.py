"""What each family remembers of a finished game."""

import pytest

from scorer.views.best_moment import best_moment
from tests.scorer.playing import pick, played


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("421", "111 . 653 . 654 421 . 532 . 421 . 653 . end", (3, 0, [4, 2, 1], None, None)),
        (
            "yams",
            "66666 score:sixes 12345 score:large_run 12345 score:large_run end",
            (1, 1, [5, 4, 3, 2, 1], "large_run", 40),
        ),
        ("sept", "stake:1:5:passe 65 stake:1:20:passe 34 stake:1:9:manque 12 end", (2, 0, [3, 4], None, 20)),
        ("free", "11 55 65 12 end", (2, 0, [6, 5], None, 11)),
    ],
    ids=["the best hand in fewest throws", "the first of the best boxes", "the largest gain", "the highest throw"],
)
def test_the_best_moment_is(game, moves, expected):
    moment = best_moment(played(game, moves).replay)
    assert pick(moment, "round", "seat", "faces", "choice", "amount") == expected


@pytest.mark.parametrize(
    ("game", "moves"),
    [("421", "421 . 653"), ("421", "421 end"), ("421", "give:pot:0:3 end"), ("yams", "12346 score:yams end")],
    ids=["still playing", "a void round", "a forfeit", "a box struck out"],
)
def test_there_is_none_for(game, moves):
    assert best_moment(played(game, moves).replay) is None


@pytest.mark.parametrize(("wins", "expected"), [("most", (2, 0, 30)), ("fewest", (1, 1, 4))])
def test_a_plain_sheet_remembers_its_best_entry_in_its_own_row(wins, expected):
    game = played("points", "points:0:12 points:0:30 points:1:4 end", wins=wins)
    assert pick(best_moment(game.replay), "round", "seat", "amount") == expected
