"""The boxes against a count of all 7,776 throws, and the rules that the worked games do not reach."""

from collections import Counter
from itertools import product

from scorer.games.scorecard.card import BOXES, LOWER, UPPER, Card, points
from tests.scorer.playing import pick, refused, state

THROWS = list(product(range(1, 7), repeat=5))


def filling(boxes, faces="12346", seats=1):
    return "".join(f"{faces} score:{box} " * seats for box in boxes)


def by_the_book(faces):
    alike, runs = [faces.count(face) for face in range(1, 7)], "".join(map(str, sorted(set(faces))))
    return [
        *(count * face for face, count in enumerate(alike, 1)),
        sum(faces) * (max(alike) >= 3),
        sum(faces) * (max(alike) >= 4),
        25 * (3 in alike and 2 in alike),
        30 * any(run in runs for run in ("1234", "2345", "3456")),
        40 * (runs in ("12345", "23456")),
        50 * (5 in alike),
        sum(faces),
    ]


def test_what_every_throw_scores_and_the_ways_to_score_in_each_box():
    ways = Counter()
    for faces in THROWS:
        scores = [points(box, faces) for box in BOXES]
        assert scores == by_the_book(faces)
        ways.update(box for box, score in zip(BOXES, scores, strict=True) if score)
    assert ways == dict.fromkeys(UPPER, 6**5 - 5**5) | dict(
        zip(LOWER, (1656, 156, 300, 1200, 240, 6, 7776), strict=True)
    )


def test_the_game_ends_when_every_card_is_full():
    moves = filling(BOXES, seats=2)
    assert pick(state("yams", moves.removesuffix("score:chance ")), "finished", "round", "to_play") == (False, 13, 1)
    assert pick(state("yams", moves), "finished", "scores", "round") == (True, [62, 62], 13)


def test_nobody_stands_and_nobody_scores_before_throwing():
    assert 'no "stand" move' in refused("yams", "12345 .")
    assert "only after a throw" in refused("yams", "score:chance")


def test_the_state_says_what_each_empty_box_would_score():
    offers = state("yams", "12345 score:threes 33355", players=1)["offers"]
    assert len(offers) == 12
    assert {box: each for box, each in offers.items() if each} == {
        "fives": 10,
        "three_of_a_kind": 19,
        "full": 25,
        "chance": 19,
    }


def test_the_way_to_the_bonus():
    assert pick(Card(boxes={"sixes": 24, "ones": 1}).describe(), "upper", "ahead", "bonus") == (25, 4, None)
    assert Card(boxes={"sixes": 0, "fives": 13}).describe()["bonus"] is None
    assert Card(boxes={"sixes": 0, "fives": 12}).describe()["bonus"] == 0
    assert Card(boxes={"sixes": 30, "fives": 25, "fours": 8}).describe()["bonus"] == 35


class TestAnExtraYams:
    def test_is_an_ordinary_throw_without_the_option(self):
        assert state("yams", "22222 score:yams 22222 score:full", players=1)["scores"] == [50]

    def test_earns_nothing_more_after_a_zero_but_still_passes_for_a_full(self):
        moves = "13456 score:yams 13456 score:twos 22222 score:full"
        assert state("yams", moves, players=1, extra_yams=True)["scores"] == [25]

    def test_goes_in_another_upper_box_only_when_the_lower_ones_are_filled(self):
        start = "22222 score:yams " + filling(["twos", *LOWER[:5]])
        assert state("yams", start + "22222", players=1, extra_yams=True)["offers"] == {"chance": 10}
        told = state("yams", start + filling(["chance"]) + "22222 score:ones", players=1, extra_yams=True)
        assert (told["cards"][0]["boxes"]["ones"], told["result"]["points"]) == (0, 100)


class TestLeaving:
    def test_another_seats_turn_goes_on(self):
        told = state("yams", "12345 score:ones 66612 leave:0", players=3)
        assert pick(told, "to_play", "throws_used", "round") == (1, 1, 1)

    def test_the_leavers_own_turn_is_void(self):
        assert pick(state("yams", "66612 leave:0", players=3), "to_play", "throws_used") == (1, 0)

    def test_the_game_ends_if_only_the_leaver_had_a_box_to_fill(self):
        moves = filling(BOXES, seats=3).removesuffix("score:chance ") + "leave:2"
        assert pick(state("yams", moves, players=3), "finished", "places") == (True, [1, 1, 3])


def test_a_team_takes_turns_and_the_draw_picks_who_starts():
    told = state("yams", "2 5 " + filling(["ones"], seats=2), players=["Ana", ["Bo", "Cy"]], first="draw")
    assert pick(told, "to_play", "member", "round") == (1, 1, 2)
