"""The rules of 421 that the worked games do not reach."""

from tests.scorer.playing import pick, state

# With four tokens, this leaves three seats holding 2, 1 and 1, and Cy to lead the décharge.
CHARGED = "431 . 654 . 653 .  665 . 431 . 653 .  665 . 431 . 653 ."


def test_the_third_throw_ends_the_turn():
    assert pick(state(moves="653 652"), "to_play", "throws_left") == (0, 1)
    assert pick(state(moves="653 652 651"), "to_play", "throws_left", "legal") == (1, 3, ["throw", "join", "end"])


def test_the_result_says_who_pays_whom_and_why():
    result = state(moves="421 . 653 .")["result"]
    assert (result["best"]["hand"]["digits"], result["worst"]["hand"]["digits"]) == ("421", "653")
    assert result["transfers"] == [{"from": None, "to": 1, "amount": 10, "why": None}]


def test_a_tie_for_best_is_not_played_off_in_the_charge():
    assert state(moves="666 . 666 . 653 .", players=3)["scores"] == [0, 0, 3]


def test_a_rampo_is_repeated_by_those_still_tied():
    told = state(moves="653 . 653 . 653 . 431 665 431", players=3)
    assert pick(told, "rampo", "throws_left") == ({"for": "worst", "seats": [0, 2]}, 1)


def test_the_hand_to_beat_is_the_worst_in_the_charge_and_the_best_in_the_decharge():
    assert state(moves="666 . 653 .", players=3)["to_beat"]["seat"] == 1
    told = state(moves=f"{CHARGED} 666 . 653 .", players=3, tokens=4)
    assert (told["phase"], told["to_beat"]["seat"], told["to_escape"]["seat"]) == ("decharge", 2, 0)


def test_the_decharge_plays_off_the_best_and_then_the_worst_of_the_others():
    level = f"{CHARGED} 653 . 653 . 653 ."
    assert state(moves=level, players=3, tokens=4)["rampo"] == {"for": "best", "seats": [2, 0, 1]}
    assert state(moves=f"{level} 431 421 665", players=3, tokens=4)["rampo"] == {"for": "worst", "seats": [2, 1]}
    assert state(moves=f"{level} 431 421 665 665 431", players=3, tokens=4)["scores"] == [1, 2, 1]


def test_of_two_seats_the_loser_of_a_rampo_for_best_is_the_worst():
    told = state(moves="431 . 654 . 654 . 431 . 665 . 665 . 421 431", tokens=4)
    assert pick(told, "scores", "rampo") == ([3, 1], None)


def test_several_seats_can_win_at_the_charge():
    assert state(moves="421 . 665 . 664 . 653 .", players=4, tokens=5)["winners"] == [0, 1, 2]
