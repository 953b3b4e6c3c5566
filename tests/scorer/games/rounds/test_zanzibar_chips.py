"""The rules of Zanzibar with chips that the worked games do not reach."""

from tests.scorer.playing import pick, state


def test_everybody_starts_with_chips_even_during_the_draw():
    assert state("zanzibar-chips", first="draw", chips=7)["scores"] == [7, 7]


def test_the_best_is_played_off_before_the_worst_and_the_rounds_hands_set_the_amount():
    told = state("zanzibar-chips", "321 . 321 532 442 " + "322 654 " + "611 322", players=4)
    assert pick(told, "scores", "to_play") == ([18, 18, 18, 26], 1)


def test_a_seat_gives_no_more_than_it_has_and_places_go_by_fewest_chips():
    told = state("zanzibar-chips", "321 . 653 322 " + "654 . 322 653", players=3, chips=3)
    assert pick(told, "scores", "places", "finished") == ([0, 6, 3], [1, 3, 2], True)
