"""Joining late, and coming back."""

import json

import pytest

from scorer.errors import Invalid
from scorer.games.scorecard.card import BOXES
from scorer.log.game import Game
from scorer.views import sheet
from scorer.views.printout import printout
from tests.scorer.playing import game_file, pick, played, refused, state


def test_a_newcomer_gets_the_next_number_and_plays_at_their_place():
    told = state("zanzibar", "join:Di:0", players=3)
    assert pick(told, "order", "clockwise", "scores", "arriving") == ([0, 3, 1, 2], [0, 3, 1, 2], [0, 0, 0, 0], [])
    assert state("zanzibar", "join:Di", players=3)["order"] == [0, 1, 2, 3]


def test_the_round_under_way_goes_on_without_the_newcomer_who_may_then_lead():
    assert pick(state("zanzibar", "654 join:Cy:0"), "order", "arriving", "throws_used") == ([0, 1], [2], 1)
    assert pick(state("zanzibar", "654 join:Cy:0 . 321"), "order", "arriving") == ([2, 1, 0], [])


def test_a_draw_takes_in_a_newcomer_only_before_its_first_die():
    assert state(moves="join:Cy:0", first="draw")["draw"]["seats"] == [0, 2, 1]
    assert state(moves="6 join:Cy:0 1", first="draw")["order"] == [0, 2, 1]
    assert state("yams", "6 join:Cy:0 1 11111 score:ones", first="draw")["to_play"] == 2


def test_a_newcomer_starts_as_everyone_did():
    assert state("zanzibar-chips", "654 . 532 join:Cy", chips=9)["scores"] == [5, 13, 9]
    assert pick(state(moves="421 . 653 . join:Cy"), "scores", "pot") == ([0, 10, 0], 11)


@pytest.mark.parametrize("moves", ["654 . 653 . 665 . 653 . join:Cy", "654 . 653 . 665 join:Cy . 653 ."])
def test_whoever_first_plays_in_the_decharge_has_as_many_tokens_as_anyone(moves):
    assert pick(state(moves=moves, tokens=3), "scores", "pot", "phase", "finished") == ([1, 2, 2], 0, "decharge", False)


def test_nobody_wins_the_decharge_by_sitting_out_the_charge():
    assert state(moves="leave:2 654 . 653 . 665 . 653 . return:2", players=3, tokens=3)["scores"] == [1, 2, 2]


def test_a_seat_comes_back_to_its_place_with_its_score():
    told = state("zanzibar", "111 . 123 124 leave:0 654 return:0 . 321", players=3)
    assert pick(told, "scores", "places", "left", "order") == ([100, 15, 0], [1, 2, 3], [], [2, 0, 1])


def test_in_yams_the_lap_is_finished_and_the_newcomer_then_plays_the_missed_turns():
    moves = "11111 score:ones 11111 score:ones 22222 join:Cy:0 score:twos 22222 score:twos"
    moves += " 11111 score:ones 22222 score:twos 33333 score:threes 33333"
    throws = [step for step in played("yams", moves).replay.steps if step.entry.is_throw]
    assert [step.seat for step in throws] == [0, 1, 0, 1, 2, 2, 0, 2]
    assert [step.before.round for step in throws] == [1, 1, 2, 2, 1, 2, 3, 3]


def test_yams_waits_for_someone_who_joined_during_its_last_turn():
    card = " ".join(f"12346 score:{box}" for box in BOXES)
    told = state("yams", card.replace("score:chance", "join:Bo score:chance"), players=1)
    assert pick(told, "finished", "to_play", "round") == (False, 1, 1)


@pytest.mark.parametrize(("game", "turn"), [("free", "12"), ("10000", "223346")])
def test_a_lap_of_turns_is_finished_first(game, turn):
    steps = played(game, f"{turn} join:Cy:0 {turn} {turn} {turn} {turn}").replay.steps
    assert [step.seat for step in steps if step.entry.is_throw] == [0, 1, 0, 2, 1]


def test_in_the_last_lap_of_10000_a_newcomer_has_one_turn_and_nobody_a_second():
    moves = "223346 111234 . join:Di:1 223346 223346 223346"
    game = played("10000", moves, players=3, target=1000)
    assert [step.seat for step in game.replay.steps if step.entry.is_throw] == [0, 1, 2, 0, 3]
    assert game.state.finished


def test_a_newcomer_stakes_from_the_next_coup_and_the_bank_passes_by_the_places():
    assert "next coup" in refused("sept", "stake:1:5:passe join:Cy stake:2:5:passe")
    assert state("sept", "stake:1:5:passe join:Cy 61 stake:2:5:passe")["may_stake"] == [1, 2]
    assert pick(state("sept", "join:Cy:0 pass"), "banker", "handovers_left") == (2, 2)
    assert state("passe-anglaise", "join:Cy:1 pass")["banker"] == 2


@pytest.mark.parametrize("game", ["yams", "10000", "free"])
def test_the_last_player_may_finish_a_game_that_one_can_play_alone(game):
    assert pick(state(game, "leave:0"), "to_play", "may_leave") == (1, [])
    assert "Too few would be left" in refused(game, "leave:0 leave:1")


@pytest.mark.parametrize(
    ("moves", "players", "cause"),
    [
        ("join:ANA", 2, "Two players are called"),
        ("join:Cy join:cy", 2, "Two players are called"),
        ("leave:0 join:Ana", 3, "Two players are called"),
        ("join:Ida", 8, "All 8 seats are taken"),
        ("join:Cy:2", 2, "no seat 2"),
        ("return:0", 3, "has left"),
        ("leave:0 return:1", 3, "has left"),
        ("leave:0 return:5", 3, "no seat 5"),
        ("end join:Cy", 2, "over"),
    ],
)
def test_a_bad_arrival_is_named(moves, players, cause):
    assert cause in refused(moves=moves, players=players)


@pytest.mark.parametrize("names", ["", [], "\u2800", ["Cy", "cy"], [["Cy"]], "x" * 41, None])
def test_a_newcomer_needs_a_name(names):
    with pytest.raises(Invalid, match="Move 0"):
        Game.from_file(json.dumps(game_file() | {"moves": [{"type": "join", "names": names}]}).encode())


def test_a_team_joins_and_its_members_take_turns():
    file = game_file("free", "12 12 12 12", players=1)
    file["moves"].insert(0, {"type": "join", "names": ["Cy", "Di"], "after": 0})
    game = Game.from_file(json.dumps(file).encode())
    assert [game.player(step) for step in game.replay.steps] == ["Cy", "Ana", "Cy", "Ana", "Di"]
    assert game.file() == file
    assert "Cy & Di" in printout(game)


def test_earlier_rounds_show_no_change_for_the_newcomer_and_undo_takes_the_seat_away():
    game = played("zanzibar-chips", "654 . 532 join:Cy")
    view = sheet.view(game)
    assert view["start_scores"] == [20, 20, 20]
    assert [pick(line, "seats", "scores") for line in view["sheet"]] == [(2, [16, 24, 20]), (3, [16, 24, 20])]
    assert sheet.view(game.undo())["players"] == (("Ana",), ("Bo",))
