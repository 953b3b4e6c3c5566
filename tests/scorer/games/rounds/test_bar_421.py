"""The rules of bar 421 that the worked games do not reach."""

from tests.scorer.playing import pick, refused, state


def test_the_leader_caps_a_charge_of_three_throws():
    assert pick(state("421-bar", "653 654 .", charge_throws=3), "cap", "throws_left") == (2, 2)


def test_places_go_by_the_order_of_going_out():
    charge = "654 653 652 322 " + "653 654 322 652 " + "322 654 653 652 "
    told = state("421-bar", charge, players=4, tokens=5)
    assert pick(told, "scores", "out", "finished") == ([0, 3, 0, 2], [0, 2], False)
    assert state("421-bar", charge + "421 . 322", players=4, tokens=5)["places"] == [1, 3, 1, 4]


def test_a_seat_that_has_gone_out_cannot_leave():
    charge = "665 664 663 322 " + "665 664 322 663 " + "665 322 664 663 "
    assert pick(state("421-bar", charge, players=4, tokens=3), "out", "may_leave") == ([0], [1, 2, 3])
    assert "no longer playing" in refused("421-bar", charge + "leave:0", players=4, tokens=3)


def test_the_last_seat_with_tokens_loses_even_straight_after_the_charge():
    assert pick(state("421-bar", "421 322 653", players=3, tokens=10), "finished", "places") == (True, [1, 3, 1])


def test_each_nenette_takes_what_is_left_in_playing_order_and_rampos_do_not_count():
    assert state("421-bar", "654 221 221 665 221", players=3, tokens=5, nenette=True)["scores"] == [0, 2, 3]
    assert state("421-bar", "654 322 322 665 221", players=3, nenette=True)["scores"] == [0, 0, 2]


def test_a_game_has_a_loser_only_when_it_was_played_to_one():
    assert state("421-bar", "421 322 653", players=3, tokens=10)["loser"] == 1
    assert state("421", "421 . 322 . 653 .", players=3, tokens=10, play_on=True)["loser"] == 2
    assert state("421", "421 . 322 . 653 .", players=3, tokens=10)["loser"] is None
    assert state("421-bar", "421 322 653", players=3)["loser"] is None
    assert state("421-bar", "421 322 653 end", players=3)["loser"] is None


def test_under_the_exact_cap_the_leader_may_still_stand():
    told = state("421-bar", "653 654 . 421", charge_throws=3, cap="exact")
    assert pick(told, "to_play", "throws_left", "legal") == (1, 1, ["throw", "join", "end"])


def test_of_two_best_hands_in_the_charge_the_first_leads():
    assert state("421-bar", "322 654 654", players=3, leads="winner")["to_play"] == 1


def test_when_the_winner_goes_out_the_next_seat_leads():
    told = state("421-bar", "give:pot:0:1 give:pot:2:1 322 654 653", players=3, tokens=4, leads="winner")
    assert pick(told, "out", "to_play") == ([1], 2)
