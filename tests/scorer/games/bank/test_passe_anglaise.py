"""The rules of passe anglaise that the worked games do not reach."""

import pytest

from tests.scorer.playing import pick, refused, state


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("stake:1:1", "first put up"),
        ("bank:5 bank:5", "already up"),
        ("bank:5 banco:0", "does not stake"),
        ("bank:5 banco:1 stake:2:1", "already covered"),
        ("bank:5 banco:1 banco:2", "already covered"),
        ("bank:5 stake:1:1:passe", "against the bank"),
        ("bank:5 stake:1:1 pass", "cannot be passed"),
        ("bank:5 stake:1:1 44 stake:2:1", "under way"),
        ("bank:5 stake:1:1 34 stake:1:1 44 pass", "under way"),
    ],
)
def test_illegal(moves, why):
    assert why in refused("passe-anglaise", moves, players=3)


def test_making_the_point_adds_the_winnings_to_the_bank():
    told = state("passe-anglaise", "bank:10 stake:1:4 44 66 56 35")
    assert pick(told, "scores", "bank", "point") == ([4, -4], 14, None)


def test_the_bank_stops_at_a_million():
    assert state("passe-anglaise", "bank:900000 banco:1 34")["bank"] == 1_000_000


def test_only_the_very_first_baraque_keeps_the_bank():
    assert state("passe-anglaise", "bank:5 banco:1 11", players=3)["phase"] == "bank"
    assert state("passe-anglaise", "bank:5 banco:1 11 bank:5 banco:1 12", players=3)["banker"] == 2


def test_after_a_coup_the_bank_may_be_passed_and_stakes_go_back():
    told = state("passe-anglaise", "bank:5 banco:1 34 stake:1:3 pass", players=3)
    assert pick(told, "scores", "banker", "bank", "stakes") == ([5, -5, 0], 2, 0, [])


def test_when_a_punter_leaves_the_coup_starts_again_with_the_bank_still_up():
    told = state("passe-anglaise", "bank:5 stake:1:2 stake:2:2 44 leave:1", players=3)
    assert pick(told, "phase", "bank", "stakes") == ("stakes", 5, [])
