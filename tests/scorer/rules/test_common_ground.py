"""The draw, teams, places, leaving and ending early."""

from tests.scorer.playing import pick, refused, state


def test_first_names_the_seat_that_starts():
    assert state(players=3, first=2)["order"] == [2, 0, 1]


def test_the_highest_die_wins_the_draw_and_only_tied_seats_throw_again():
    tied = state(moves="5 2 5", players=3, first="draw")
    assert pick(tied, "phase", "dice", "to_play") == ("draw", 1, 0)
    assert tied["draw"]["seats"] == [0, 2]
    assert pick(state(moves="5 2 5 1 3", players=3, first="draw"), "phase", "dice", "to_play") == ("charge", 3, 2)


def test_the_draw_takes_one_die_and_no_stand():
    assert "must be 1" in refused(moves="421", first="draw")
    assert "draw comes first" in refused(moves="4 .", first="draw")


def test_a_draw_starts_again_without_the_seat_that_left():
    assert state(moves="6 1 leave:0", players=3, first="draw")["draw"] == {
        "seats": [1, 2],
        "faces": [],
        "wins": "highest",
    }


def test_team_members_take_turns_and_draws_and_rampos_do_not_count():
    players = [["Ana", "Al"], ["Bo", "Bea", "Ben"]]
    assert state("zanzi", "6 1", players, first="draw")["member"] == 0
    assert pick(state("zanzi", "532 . 442", players), "to_play", "member") == (0, 0)
    assert pick(state("zanzi", "532 . 442 611 322", players), "to_play", "member") == (1, 1)
    assert pick(state("zanzi", "532 . 442 611 322 611 . 322", players), "to_play", "member") == (0, 0)


def test_team_members_take_turns_at_the_bank():
    assert pick(state("sept", "pass pass", [["Ana", "Al"], "Bo"], laps=2), "banker", "member") == (0, 1)


def test_equal_results_share_a_place_and_the_next_is_skipped():
    assert state(moves="421 . 665 . 653 .", players=3)["places"] == [1, 1, 3]


def test_a_seat_that_leaves_keeps_its_score_and_is_placed_last():
    told = state("zanzibar", "111 . 123 124 leave:0", players=3)
    assert pick(told, "scores", "places", "order") == ([100, 0, 0], [3, 1, 1], [1, 2])


def test_when_the_leader_leaves_the_next_seat_leads():
    assert state(moves="654 . leave:2", players=4, first=2)["order"] == [3, 0, 1]


def test_leaving_needs_two_other_seats_still_playing():
    assert "Too few would be left" in refused(moves="leave:0 leave:1", players=3)
    assert "no longer playing" in refused(moves="leave:0 leave:0", players=4)
    assert "no seat 7" in refused(moves="leave:7", players=4)


def test_a_game_ended_with_everyone_level_has_no_winner():
    assert pick(state(moves="421 end"), "finished", "winners", "legal", "hand") == (True, [], [], None)


def test_another_games_move_is_named():
    assert 'no "banco" move' in refused(moves="banco:1")
