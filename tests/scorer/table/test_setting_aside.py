"""10 000 by camera: nobody says which dice were set aside, or that they stood."""

import pytest

from tests.scorer.playing import pick

LEFT, RIGHT = 90, 270


@pytest.fixture(autouse=True)
def start(play):
    play.start("10000", opening=0)


def asked(play):
    return [(prompt["kind"], prompt.get("why")) for prompt in play.prompts]


def scores(play):
    return play.view["state"]["scores"]


def test_the_camera_is_told_that_fewer_dice_may_come_but_not_in_the_draw_or_another_game(play, camera):
    assert (camera.expected, camera.or_fewer) == (6, True)
    play.start("10000", first="draw")
    assert (camera.expected, camera.or_fewer) == (1, False)
    play.start("421")
    assert not camera.or_fewer


@pytest.mark.parametrize("stayed", [("15", "151"), ("", "")], ids=["in view", "out of view"])
def test_a_turn_is_followed_and_passing_the_dice_on_banks_it(play, camera, table, stayed):
    camera.look("152344")
    camera.look("1236", stayed[0])
    camera.look("523", stayed[1])
    camera.look("133446")
    assert (play.moves, scores(play), play.prompts, play.marked_rounds) == (
        "544321 6321 532 . 644331",
        [300, 0],
        [],
        [],
    )
    assert pick(play.told("decided"), "kind", "earlier", "reverse") == ("stood", False, None)
    assert table.crop(play.dice("crop")[0].rpartition("/")[2])


def test_dice_that_are_set_aside_or_handed_on_are_no_throw(play, camera):
    camera.look("152344")
    camera.look("15", "2344", thrown=0.4)
    camera.look("663321", thrown=0.02)
    assert (play.moves, play.prompts) == ("544321", [])


def test_a_die_that_seemed_to_stay_was_thrown_if_it_could_not_be_set_aside(play, camera):
    camera.look("122346")
    camera.look("5336", "14")
    assert play.moves == "643221 65433"


def test_dice_that_the_hand_uncovers_late_join_their_throw(play, camera):
    camera.look("23")
    camera.look("1446", "23", thrown=0.3, amends=True)
    assert (play.moves, play.prompts, play.marked_rounds) == ("644321", [], [])


def test_a_die_that_is_set_down_just_before_a_throw_is_no_part_of_it(play, camera):
    camera.look("134566")
    camera.look("1", thrown=0.01)
    camera.look("23566", "1", amends=True)
    assert (play.moves, play.prompts) == ("665431 66532", [])


def test_several_new_faces_in_mid_turn_were_thrown_however_they_seemed_to_come(play, camera):
    play.start("10000")
    camera.look("122346")
    camera.look("33556", "1", thrown=0)
    assert play.moves == "643221 65533"


def test_dice_that_turn_up_with_a_throw_and_show_the_faces_that_scored_had_been_set_aside(play, camera):
    camera.look("444236")
    camera.look("523", found="444")
    assert play.moves == "644432 532"


def test_a_last_player_who_is_behind_throws_on_although_the_dice_set_aside_turn_up_anew(play, camera):
    play.start("10000", target=1000)
    for faces in ("111136", "235556"):
        camera.look(faces)
    camera.look("145", found="555")
    assert (play.moves, play.view["state"]["finished"]) == ("631111 . 655532 541", False)


def test_a_thing_that_cannot_be_read_is_a_die_only_where_the_throw_lacks_one(play, camera):
    camera.look("112446")
    camera.throw_pipless(2, 3, 5, 6, "unread")
    assert play.moves == "644211 6532"
    camera.throw_pipless(2, 3, "unread")
    assert (len(play.moves.split()[-1]), asked(play)[0]) == (3, ("face", "unread"))


def test_a_winner_who_seems_to_throw_on_with_some_dice_out_of_view_is_asked(play, camera):
    play.start("10000", target=1000)
    for faces in ("111236", "111136", "15"):
        camera.look(faces)
    assert asked(play) == [("maybe", "after_end")]
    play.table.answer_offer(play.id, None, count=True)
    assert (play.moves, play.view["state"]["finished"]) == ("632111 . 631111 51", False)


class TestALostDie:
    def test_is_asked_for_where_no_such_set_would_score_and_completes_the_throw(self, play, camera):
        camera.look("122346")
        camera.look("2346")
        assert asked(play) == [("face", "unseen")]
        assert play.view["state"]["turn"]["throws"] == 2
        camera.look("1", "2346")
        assert (play.moves, play.prompts, play.marked_rounds) == ("643221 64321", [], [])

    def test_that_nobody_fetches_keeps_its_mark_and_the_game_goes_on(self, play, camera):
        camera.look("12346")
        camera.look("55236", "1")
        assert ([len(faces) for faces in play.moves.split()], play.marked_rounds) == ([6, 5], [1])

    def test_is_asked_about_where_one_die_stayed_in_view_and_another_is_absent(self, play, camera):
        camera.look("152344")
        camera.look("1236", "1")
        assert asked(play) == [("check", "count")]

    def test_that_lay_in_view_and_is_thrown_anew_replaces_itself(self, play, camera):
        camera.look("122346")
        camera.look("5", "12234")
        assert play.moves == "543221"

    def test_is_told_from_a_real_throw_of_one_die(self, play, camera):
        camera.look("222556")
        camera.look("1", "22255")
        assert play.moves == "655222 1"


@pytest.mark.parametrize(("side", "moves"), [(LEFT, "654321 644331"), (RIGHT, "654321 . 644331")])
def test_when_all_the_dice_have_scored_the_arm_says_whose_the_next_throw_is(play, camera, side, moves):
    for each in (LEFT, RIGHT) * 2:
        camera.look("223466", side=each)
    camera.look("123456", side=LEFT)
    camera.row()
    camera.look("133446", side=side)
    assert play.moves == "664322 " * 4 + moves


def test_with_no_sign_it_is_asked_and_with_guessing_off_it_is_the_same_players(play, camera, table):
    table.remember(guess_turns=False)
    camera.look("111555")
    camera.look("133446")
    assert (play.moves, asked(play)) == ("555111 644331", [("whose_throw", None)])


def test_a_row_of_all_the_dice_stands_if_some_do_not_score(play, camera):
    camera.look("111234")
    camera.row()
    assert scores(play) == [1000, 0]


def test_a_misread_die_that_lost_the_turn_is_put_right_by_what_follows(play, camera):
    camera.look("223466", unsure="3")
    camera.look("12446", "5")
    assert (play.moves, asked(play), play.marked_rounds) == ("665422 64421", [("check", "misfit")], [1])


def test_passing_on_below_the_opening_loses_the_turn_and_says_so(play, camera):
    play.start("10000")
    camera.look("122346")
    camera.look("111346")
    assert (scores(play), play.view["state"]["to_play"], asked(play)) == ([0, 0], 1, [("check", "passed_on")])


def test_a_throw_that_fits_nothing_is_never_dropped_in_silence(play, camera):
    camera.look("223466")
    camera.look("126")
    assert play.prompts


def test_a_player_may_think_for_long_and_only_the_last_stand_is_counted_down(play, camera):
    play.start("10000", target=1000)
    camera.look("111136")
    play.wait(120)
    camera.look("111346")
    assert (play.moves, play.told("countdown")["seconds"]) == ("631111 . 643111", 20)
    play.wait(21)
    assert play.view["state"]["finished"]
    camera.look("155", "111")
    assert (play.moves, play.view["state"]["finished"]) == ("631111 . 643111 551", False)


@pytest.mark.parametrize("tap_first", [True, False])
def test_a_tap_and_a_sighting_of_one_throw_count_once(play, camera, tap_first):
    camera.look("152344")
    both = [lambda: play.tap("1236"), lambda: camera.look("1236", "15")]
    for each in both if tap_first else reversed(both):
        each()
    camera.look("523", "151")
    assert play.moves == "544321 6321 532"


def test_what_a_player_corrects_or_undoes_stays_so(play, camera):
    camera.look("152344")
    play.edit("replace", 0, "112344")
    camera.look("1236", "11")
    play.undo()
    camera.look("5236", "11")
    assert play.moves == "443211 6532"


def test_a_long_game_closes_its_older_throws(play, camera):
    for _ in range(15):
        camera.look("122346")
        camera.look("52346", "1")
    assert play.moves == " . ".join(["643221 65432"] * 15)
