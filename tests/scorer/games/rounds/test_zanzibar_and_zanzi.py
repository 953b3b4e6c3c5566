"""The rules of Zanzibar and Zanzi that the worked games do not reach."""

from tests.scorer.playing import pick, refused, state


def test_rounds_replace_the_target():
    assert not state("zanzibar", "111 . 123", target=100, rounds=2)["finished"]
    assert state("zanzibar", "111 . 123 124 . 123", target=100, rounds=2)["finished"]


def test_a_zanzibar_rampo_has_no_cap_and_pays_the_rounds_own_hand():
    assert state("zanzibar", "664 . 655 123 .")["throws_left"] == 3
    assert state("zanzibar", "664 . 655 123 . 111 .")["scores"] == [0, 16]


def test_fewer_throws_break_only_a_tie_of_zanzis_and_only_in_zanzibar():
    assert state("zanzibar", "123 664 . 664 .")["rampo"]
    assert state("zanzi", "123 666 . 666 .")["rampo"]


def test_the_leader_calls_before_anyone_else_throws():
    assert pick(state("zanzi", "432 .", calls=True), "to_play", "legal") == (0, ["call", "join", "end"])
    assert "must first call" in refused("zanzi", "432 . 654", calls=True)
    assert "No call" in refused("zanzi", "432 . call:gros")


def test_the_call_holds_in_the_rampo_and_lapses_with_the_round():
    told = state("zanzi", "532 . call:petits 442 611 322", calls=True)
    assert pick(told, "scores", "call") == ([0, 1], None)
