"""The rules that the worked games do not reach."""

import pytest

from scorer.errors import Illegal
from tests.scorer.playing import state


def pick(told, *fields):
    return tuple(told[field] for field in fields)


def refused(*args, **kwargs):
    with pytest.raises(Illegal) as refusal:
        state(*args, **kwargs)
    return str(refusal.value)


# With four tokens, this leaves three seats holding 2, 1 and 1, and Cy to lead the décharge.
CHARGED = "431 . 654 . 653 .  665 . 431 . 653 .  665 . 431 . 653 ."


class TestCommonGround:
    def test_first_names_the_seat_that_starts(self):
        assert state(players=3, first=2)["order"] == [2, 0, 1]

    def test_the_highest_die_wins_the_draw_and_only_tied_seats_throw_again(self):
        tied = state(moves="5 2 5", players=3, first="draw")
        assert pick(tied, "phase", "dice", "to_play") == ("draw", 1, 0)
        assert tied["draw"]["seats"] == [0, 2]
        assert pick(state(moves="5 2 5 1 3", players=3, first="draw"), "phase", "dice", "to_play") == ("charge", 3, 2)

    def test_the_draw_takes_one_die_and_no_stand(self):
        assert "must be 1" in refused(moves="421", first="draw")
        assert "draw comes first" in refused(moves="4 .", first="draw")

    def test_a_draw_starts_again_without_the_seat_that_left(self):
        assert state(moves="6 1 leave:0", players=3, first="draw")["draw"] == {
            "seats": [1, 2],
            "faces": [],
            "wins": "highest",
        }

    def test_team_members_take_turns_and_draws_and_rampos_do_not_count(self):
        players = [["Ana", "Al"], ["Bo", "Bea", "Ben"]]
        assert state("zanzi", "6 1", players, first="draw")["member"] == 0
        assert pick(state("zanzi", "532 . 442", players), "to_play", "member") == (0, 0)
        assert pick(state("zanzi", "532 . 442 611 322", players), "to_play", "member") == (1, 1)
        assert pick(state("zanzi", "532 . 442 611 322 611 . 322", players), "to_play", "member") == (0, 0)

    def test_team_members_take_turns_at_the_bank(self):
        assert pick(state("sept", "pass pass", [["Ana", "Al"], "Bo"], laps=2), "banker", "member") == (0, 1)

    def test_equal_results_share_a_place_and_the_next_is_skipped(self):
        assert state(moves="421 . 665 . 653 .", players=3)["places"] == [1, 1, 3]

    def test_a_seat_that_leaves_keeps_its_score_and_is_placed_last(self):
        told = state("zanzibar", "111 . 123 124 leave:0", players=3)
        assert pick(told, "scores", "places", "order") == ([100, 0, 0], [3, 1, 1], [1, 2])

    def test_when_the_leader_leaves_the_next_seat_leads(self):
        assert state(moves="654 . leave:2", players=4, first=2)["order"] == [3, 0, 1]

    def test_leaving_needs_two_other_seats_still_playing(self):
        assert "two others" in refused(moves="leave:0 leave:1", players=3)
        assert "no longer playing" in refused(moves="leave:0 leave:0", players=4)
        assert "no seat 7" in refused(moves="leave:7", players=4)

    def test_a_game_ended_with_everyone_level_has_no_winner(self):
        assert pick(state(moves="421 end"), "finished", "winners", "legal", "hand") == (True, [], [], None)

    def test_another_games_move_is_named(self):
        assert 'no "banco" move' in refused(moves="banco:1")


class Test421:
    def test_the_third_throw_ends_the_turn(self):
        assert pick(state(moves="653 652"), "to_play", "throws_left") == (0, 1)
        assert pick(state(moves="653 652 651"), "to_play", "throws_left", "legal") == (1, 3, ["throw", "end"])

    def test_the_result_says_who_pays_whom_and_why(self):
        result = state(moves="421 . 653 .")["result"]
        assert (result["best"]["hand"]["digits"], result["worst"]["hand"]["digits"]) == ("421", "653")
        assert result["transfers"] == [{"from": None, "to": 1, "amount": 10, "why": None}]

    def test_a_tie_for_best_is_not_played_off_in_the_charge(self):
        assert state(moves="666 . 666 . 653 .", players=3)["scores"] == [0, 0, 3]

    def test_a_rampo_is_repeated_by_those_still_tied(self):
        told = state(moves="653 . 653 . 653 . 431 665 431", players=3)
        assert pick(told, "rampo", "throws_left") == ({"for": "worst", "seats": [0, 2]}, 1)

    def test_the_hand_to_beat_is_the_worst_in_the_charge_and_the_best_in_the_decharge(self):
        assert state(moves="666 . 653 .", players=3)["to_beat"]["seat"] == 1
        told = state(moves=f"{CHARGED} 666 . 653 .", players=3, tokens=4)
        assert (told["phase"], told["to_beat"]["seat"], told["to_escape"]["seat"]) == ("decharge", 2, 0)

    def test_the_decharge_plays_off_the_best_and_then_the_worst_of_the_others(self):
        level = f"{CHARGED} 653 . 653 . 653 ."
        assert state(moves=level, players=3, tokens=4)["rampo"] == {"for": "best", "seats": [2, 0, 1]}
        assert state(moves=f"{level} 431 421 665", players=3, tokens=4)["rampo"] == {"for": "worst", "seats": [2, 1]}
        assert state(moves=f"{level} 431 421 665 665 431", players=3, tokens=4)["scores"] == [1, 2, 1]

    def test_of_two_seats_the_loser_of_a_rampo_for_best_is_the_worst(self):
        told = state(moves="431 . 654 . 654 . 431 . 665 . 665 . 421 431", tokens=4)
        assert pick(told, "scores", "rampo") == ([3, 1], None)

    def test_several_seats_can_win_at_the_charge(self):
        assert state(moves="421 . 665 . 664 . 653 .", players=4, tokens=5)["winners"] == [0, 1, 2]


class Test421Bar:
    def test_the_leader_caps_a_charge_of_three_throws(self):
        assert pick(state("421-bar", "653 654 .", charge_throws=3), "cap", "throws_left") == (2, 2)

    def test_places_go_by_the_order_of_going_out(self):
        charge = "654 653 652 322 " + "653 654 322 652 " + "322 654 653 652 "
        told = state("421-bar", charge, players=4, tokens=5)
        assert pick(told, "scores", "out", "finished") == ([0, 3, 0, 2], [0, 2], False)
        assert state("421-bar", charge + "421 . 322", players=4, tokens=5)["places"] == [1, 3, 1, 4]

    def test_a_seat_that_has_gone_out_cannot_leave(self):
        charge = "665 664 663 322 " + "665 664 322 663 " + "665 322 664 663 "
        assert pick(state("421-bar", charge, players=4, tokens=3), "out", "may_leave") == ([0], [1, 2, 3])
        assert "no longer playing" in refused("421-bar", charge + "leave:0", players=4, tokens=3)

    def test_the_last_seat_with_tokens_loses_even_straight_after_the_charge(self):
        assert pick(state("421-bar", "421 322 653", players=3, tokens=10), "finished", "places") == (True, [1, 3, 1])

    def test_each_nenette_takes_what_is_left_in_playing_order_and_rampos_do_not_count(self):
        assert state("421-bar", "654 221 221 665 221", players=3, tokens=5, nenette=True)["scores"] == [0, 2, 3]
        assert state("421-bar", "654 322 322 665 221", players=3, nenette=True)["scores"] == [0, 0, 2]


class TestZanzibarAndZanzi:
    def test_rounds_replace_the_target(self):
        assert not state("zanzibar", "111 . 123", target=100, rounds=2)["finished"]
        assert state("zanzibar", "111 . 123 124 . 123", target=100, rounds=2)["finished"]

    def test_a_zanzibar_rampo_has_no_cap_and_pays_the_rounds_own_hand(self):
        assert state("zanzibar", "664 . 655 123 .")["throws_left"] == 3
        assert state("zanzibar", "664 . 655 123 . 111 .")["scores"] == [0, 16]

    def test_fewer_throws_break_only_a_tie_of_zanzis_and_only_in_zanzibar(self):
        assert state("zanzibar", "123 664 . 664 .")["rampo"]
        assert state("zanzi", "123 666 . 666 .")["rampo"]

    def test_the_leader_calls_before_anyone_else_throws(self):
        assert pick(state("zanzi", "432 .", calls=True), "to_play", "legal") == (0, ["call", "end"])
        assert "must first call" in refused("zanzi", "432 . 654", calls=True)
        assert "No call" in refused("zanzi", "432 . call:gros")

    def test_the_call_holds_in_the_rampo_and_lapses_with_the_round(self):
        told = state("zanzi", "532 . call:petits 442 611 322", calls=True)
        assert pick(told, "scores", "call") == ([0, 1], None)


class TestSept:
    def test_stakes_add_up_and_may_be_on_both_sides(self):
        assert state("sept", "stake:1:2:passe stake:1:3:passe stake:1:1:manque 66")["scores"] == [-4, 4]

    def test_no_throw_without_a_stake_and_no_pass_with_one(self):
        assert "Nothing is staked" in refused("sept", "34")
        assert "cannot be passed" in refused("sept", "stake:1:2:passe pass")
        assert "manque or passe" in refused("sept", "stake:1:2")

    def test_the_game_ends_when_the_bank_has_gone_round(self):
        assert not state("sept", "pass pass pass", laps=2)["finished"]
        assert state("sept", "pass pass pass pass", laps=2)["finished"]

    def test_the_same_stakes_leave_out_the_new_banker(self):
        told = state("sept", "stake:1:2:passe stake:2:3:manque 34", players=3, bank_throws=1)
        assert told["same_stakes"] == [{"type": "stake", "seat": 2, "amount": 3, "on": "manque"}]

    def test_a_banker_who_leaves_hands_over_and_the_stakes_go_back(self):
        told = state("sept", "stake:1:2:passe leave:0", players=3)
        assert pick(told, "banker", "stakes", "handovers_left") == (1, [], 2)


class TestPasseAnglaise:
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
    def test_illegal(self, moves, why):
        assert why in refused("passe-anglaise", moves, players=3)

    def test_making_the_point_adds_the_winnings_to_the_bank(self):
        told = state("passe-anglaise", "bank:10 stake:1:4 44 66 56 35")
        assert pick(told, "scores", "bank", "point") == ([4, -4], 14, None)

    def test_the_bank_stops_at_a_million(self):
        assert state("passe-anglaise", "bank:900000 banco:1 34")["bank"] == 1_000_000

    def test_only_the_very_first_baraque_keeps_the_bank(self):
        assert state("passe-anglaise", "bank:5 banco:1 11", players=3)["phase"] == "bank"
        assert state("passe-anglaise", "bank:5 banco:1 11 bank:5 banco:1 12", players=3)["banker"] == 2

    def test_after_a_coup_the_bank_may_be_passed_and_stakes_go_back(self):
        told = state("passe-anglaise", "bank:5 banco:1 34 stake:1:3 pass", players=3)
        assert pick(told, "scores", "banker", "bank", "stakes") == ([5, -5, 0], 2, 0, [])

    def test_when_a_punter_leaves_the_coup_starts_again_with_the_bank_still_up(self):
        told = state("passe-anglaise", "bank:5 stake:1:2 stake:2:2 44 leave:1", players=3)
        assert pick(told, "phase", "bank", "stakes") == ("stakes", 5, [])


class TestFree:
    @pytest.mark.parametrize(
        ("again", "throw", "to_play"),
        [
            ("never", "66", 1),
            ("six", "61", 0),
            ("six", "55", 1),
            ("double", "3", 1),
            ("double", "335", 1),
            ("double", "333", 0),
        ],
    )
    def test_who_throws_next(self, again, throw, to_play):
        assert state("free", throw, dice=len(throw), again=again)["to_play"] == to_play

    def test_one_seat_is_enough_and_the_score_is_the_last_throw(self):
        assert pick(state("free", "66 12", players=1), "scores", "to_play") == ([3], 0)

    def test_leaving_takes_nobodys_turn(self):
        assert state("free", "66 12 leave:0", players=4)["to_play"] == 2
        assert state("free", "66 12 leave:2", players=4)["to_play"] == 3
