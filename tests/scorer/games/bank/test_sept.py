"""The rules of the jeu du sept that the worked games do not reach."""

from tests.scorer.playing import pick, refused, state


def test_stakes_add_up_and_may_be_on_both_sides():
    assert state("sept", "stake:1:2:passe stake:1:3:passe stake:1:1:manque 66")["scores"] == [-4, 4]


def test_no_throw_without_a_stake_and_no_pass_with_one():
    assert "Nothing is staked" in refused("sept", "34")
    assert "cannot be passed" in refused("sept", "stake:1:2:passe pass")
    assert "manque or passe" in refused("sept", "stake:1:2")


def test_the_game_ends_when_the_bank_has_gone_round():
    assert not state("sept", "pass pass pass", laps=2)["finished"]
    assert state("sept", "pass pass pass pass", laps=2)["finished"]


def test_the_same_stakes_leave_out_the_new_banker():
    told = state("sept", "stake:1:2:passe stake:2:3:manque 34", players=3, bank_throws=1)
    assert told["same_stakes"] == [{"type": "stake", "seat": 2, "amount": 3, "on": "manque"}]


def test_a_banker_who_leaves_hands_over_and_the_stakes_go_back():
    told = state("sept", "stake:1:2:passe leave:0", players=3)
    assert pick(told, "banker", "stakes", "handovers_left") == (1, [], 2)
