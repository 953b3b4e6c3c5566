from collections import Counter
from itertools import pairwise, product

from scorer.games.rounds.poker_dice import ORDER
from tests.scorer.playing import pick, state

FACES = dict(zip("AKQJT9", (1, 6, 5, 4, 3, 2), strict=True))


def test_the_ways_to_throw_each_hand_in_7776():
    assert Counter(ORDER[faces].kind for faces in product(range(1, 7), repeat=5)) == {
        "five": 6,
        "four": 6 * 5 * 5,
        "full": 6 * 5 * 10,
        "straight": 2 * 120,
        "three": 6 * 10 * 20,
        "two_pairs": 15 * 4 * 30,
        "pair": 6 * 10 * 60,
        "nothing": 4 * 120,
    }


def test_hands_rank_by_kind_and_then_group_by_group():
    best_first = """
        AAAAA KKKKK 99999  AAAAK AAAA9 KKKKA 9999T  AAAKK AAA99 KKKAA 999TT  AKQJT KQJT9
        AAAKQ AAAK9 AAAQJ KKKAQ 999JT  AAKKQ AAKK9 AA99K KKQQA TT99J  AAKQJ AAJT9 KKAQJ 99QJT  AKQJ9 AKQT9 AKJT9 AQJT9
    """
    ranks = [ORDER[[FACES[card] for card in hand]].rank for hand in best_first.split()]
    assert all(better < worse for better, worse in pairwise(ranks))
    assert (ranks[0], ranks[-1]) == (1, 252)


def test_a_tie_goes_to_a_rampo_of_one_throw_and_the_game_ends_after_its_rounds():
    assert pick(state("poker-dice", "66543 . 66543"), "throws_left", "rampo") == (1, {"for": "best", "seats": [0, 1]})
    assert state("poker-dice", "66543 . 66543 22345 33456", rounds=1)["winners"] == [1]
