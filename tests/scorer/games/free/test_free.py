"""The rules of free dice that the worked games do not reach."""

import pytest

from tests.scorer.playing import pick, state


@pytest.mark.parametrize(
    ("again", "throw", "to_play"),
    [
        ("never", "66", 1),
        ("six", "61", 0),
        ("six", "55", 1),
        ("double", "3", 1),
        ("double", "335", 1),
        ("double", "333", 0),
    ],
)
def test_who_throws_next(again, throw, to_play):
    assert state("free", throw, dice=len(throw), again=again)["to_play"] == to_play


def test_one_seat_is_enough_and_the_score_is_the_last_throw():
    assert pick(state("free", "66 12", players=1), "scores", "to_play") == ([3], 0)


def test_leaving_takes_nobodys_turn():
    assert state("free", "66 12 leave:0", players=4)["to_play"] == 2
    assert state("free", "66 12 leave:2", players=4)["to_play"] == 3


def test_nobody_wins():
    assert pick(state("free", "66 12 end"), "finished", "places", "winners") == (True, [1, 2], [])
