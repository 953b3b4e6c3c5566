import pytest

from scorer.errors import Invalid
from scorer.history.named_hands import named_hands
from scorer.views import sheet
from scorer.views.best_moment import best_moment
from scorer.views.printout import printout
from tests.scorer.playing import pick, played, refused, state

LOST = "223466"
REACHED = "111123 ."  # 2,000


def test_the_state_tells_the_turn_so_far():
    told = state("10000", "152346 123346 22215", opening=2000)
    assert told["aside"] == [{"faces": [6, 5, 4, 3, 2, 1], "points": 1500}, {"faces": [1], "points": 100}]
    assert pick(told, "would_bank", "short_of_opening", "throw_sizes") == (1950, 50, [4, 3, 2, 1, 6])
    assert [each["points"] for each in told["next_throws"]] == [100, 150, 200, 300, 350]
    assert "stand" not in told["legal"]
    assert state("10000", "444236")["turn"]["hand"]["scoring"] == [4, 4, 4]


def test_a_lost_turn_says_what_was_lost():
    told = state("10000", "111234 234")
    assert pick(told["result"], "kind", "seat", "points", "total") == ("lost", 0, None, 1000)
    assert pick(told, "aside", "would_bank", "throw_sizes", "to_play") == ([], 0, [6], 1)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("12345", "must be 6 here, not 5"),
        ("122346 122346", "only once every one has scored"),
        ("112346 1234 1234", "at least one that scores must be set aside"),
        ("444236 12345", "has no 1 and no 5"),
        ("122346 1234", "no 2 dice of the last throw score"),
        ("444236 .", "must reach 500, and this turn has 400"),
        (".", "before throwing"),
    ],
)
def test_a_refusal_says_why(moves, why):
    assert why in refused("10000", moves)


@pytest.mark.parametrize("option", [{"opening": -1}, {"opening": 10_001}, {"target": 0}, {"dice": 4}, {"count": "x"}])
def test_other_options_are_refused(option):
    with pytest.raises(Invalid, match=next(iter(option))):
        played("10000", **option)


def test_the_draw_and_teams():
    told = state("10000", f"2 6 {LOST} 555236 . {LOST}", [["Ana", "Al"], ["Bo", "Bea"]], first="draw")
    assert pick(told, "scores", "round", "to_play", "member") == ([500, 0], 2, 0, 1)


def test_the_last_lap_is_a_round_of_its_own_and_is_not_prolonged():
    begun = f"{LOST} {REACHED}"
    told = state("10000", begun, 3, target=2000)
    assert (*pick(told, "phase", "round", "to_play"), told["result"]["kind"]) == ("last_lap", 2, 2, "reached")
    told = state("10000", f"{begun} 111125 . {LOST}", 3, target=2000)
    assert pick(told, "finished", "winners", "round") == (True, [2], 2)


def test_alone_the_target_ends_the_game():
    assert pick(state("10000", f"{LOST} {REACHED}", 1, target=2000), "finished", "round") == (True, 2)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("555236 leave:1", (False, 0, 500, [1, 3, 1])),
        ("555236 leave:0", (False, 1, 0, [3, 1, 1])),
        (f"{REACHED} leave:1", (False, 2, 0, [1, 3, 2])),
        (f"{REACHED} {LOST} 555236 leave:2", (True, None, 0, [1, 2, 3])),
        (f"{REACHED} leave:0 555236 . {LOST}", (True, None, 0, [3, 1, 2])),
    ],
    ids=["another's turn goes on", "one's own is void", "in the last lap", "the last to play", "the one who reached"],
)
def test_leaving(moves, expected):
    assert pick(state("10000", moves, 3, target=2000), "finished", "to_play", "would_bank", "places") == expected


@pytest.mark.parametrize(
    ("moves", "throwers"),
    [
        (f"{REACHED} {LOST} leave:1 return:1 leave:0 return:0 {LOST}", [0, 1, 2]),
        (f"{REACHED} leave:1 return:1 {LOST} {LOST}", [0, 2, 1]),
        (f"leave:2 {REACHED} return:2 {LOST} {LOST}", [0, 1, 2]),
        (f"111123 join:Di:0 . {LOST} {LOST} {LOST}", [0, 3, 1, 2]),
    ],
)
def test_whoever_comes_and_goes_in_the_last_lap_has_one_turn(moves, throwers):
    game = played("10000", moves, 3, target=2000)
    assert [step.seat for step in game.replay.steps if step.entry.is_throw] == throwers
    assert game.state.finished


def test_ending_early_voids_the_turn():
    game = played("10000", "555236 . 111234 end")
    assert pick(game.state.describe(), "scores", "would_bank", "turn") == ([500, 0], 0, None)
    assert [line["void"] for line in sheet.view(game)["sheet"]] == [False, True]


def test_what_is_remembered_of_a_game():
    game = played("10000", "555236 . 112346 4441 122346 . 155234 234 end")
    assert pick(best_moment(game.replay), "seat", "faces", "amount") == (1, [4, 4, 4, 1], 800)
    assert named_hands(game.replay) == [(0, 0, "lost_turn")]
    assert sum(game.replay.count.faces) == 31  # no die is listed twice, so each says something about the dice


def test_the_printout():
    assert printout(played("10000", "155234 234 111111 111111 . 555236 .")).splitlines()[2:] == [
        "Round 1",
        "  Ana  554321, 432",
        "  Nothing scores: Ana loses the turn.",
        "  Bo   111111, 111111, stand",
        "  Bo banks 16000, and reaches the target.",
        "",
        "Round 2 (last lap)",
        "  Ana  655532, stand",
        "  Ana banks 500.",
        "",
        "Finished. Places, with points:",
        "  1. Bo   16000",
        "  2. Ana    500",
    ]
