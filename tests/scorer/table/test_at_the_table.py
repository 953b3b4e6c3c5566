"""What players do, and what the table makes of it. The camera is scripted: what it sees is tested with the detector."""

import pytest

from scorer.errors import Illegal, Stale
from scorer.log.gamefile import read_entry
from tests.scorer.playing import encoded, move, pick
from tests.scorer.table.evening import Evening


def test_throw_from_a_hand_or_a_cup_is_one_move_with_a_crop_of_each_die(play, camera, table):
    camera.throw(6, 5, 3)
    assert play.moves == "653"
    assert all(table.crop(url.rpartition("/")[2]).startswith(b"\xff\xd8") for url in play.dice("crop"))


def test_keep_some_dice_where_they_lie_and_throw_the_rest(play, camera):
    camera.throw(6, 6, 3)
    camera.throw(6, 6, 5, kept=(0, 1))
    assert (play.moves, play.dice("kept"), play.prompts) == ("663 665", [True, True, False], [])


@pytest.mark.parametrize(("fault", "doubts"), [(None, ["turn"]), ("none_chosen", []), ("unplugged", [])])
def test_a_tapped_rethrow_of_all_the_dice_is_in_doubt_only_while_a_camera_scores(play, camera, table, fault, doubts):
    camera.show(fault=fault)
    play.tap("653")
    table.play(play.id, None, [read_entry(move("215") | {"kept": [False] * 3})])
    assert (play.moves, play.view["last_throw"]["doubts"]) == ("653 521", doubts)


class TestKeepDiceOutOfViewAndThrowTheRest:
    def test_the_best_keep_is_filled_in_and_the_others_are_offered(self, play, camera):
        camera.throw(6, 4, 2)
        camera.short(5)
        (prompt,) = play.prompts
        assert (play.moves, play.dice("sure"), prompt["kept"]) == ("642 542", [True, False, False], (4, 2))
        assert sorted(choice["faces"] for choice in prompt["choices"]) == [[5, 6, 2], [5, 6, 4]]
        assert play.view["sheet"][0]["doubtful"]

    def test_those_seen_being_set_aside_come_before_the_best_keep(self, play, camera):
        camera.throw(6, 4, 2)
        camera.short(5, set_aside=(6, 4))
        assert play.moves == "642 654"

    def test_those_that_were_out_of_view_at_the_throw_before_are_still_there(self, play, camera):
        camera.throw(6, 4, 3)
        camera.short(2, set_aside=(6, 3))
        camera.short(5)
        assert play.moves == "643 632 653"

    def test_a_die_kept_in_view_is_not_filled_in_again(self, play, camera):
        camera.throw(6, 4, 2)
        camera.short(4, 1, kept=(0,))
        assert play.moves == "642 421 ."
        assert [choice["kept"] for choice in play.prompts[0]["choices"]] == [(6,)]

    def test_picking_another_choice_ends_the_doubt_and_blames_no_camera(self, play, camera):
        camera.throw(6, 4, 2)
        camera.short(1)
        play.edit("replace", 1, "164")
        assert (play.moves, play.prompts, play.view["last_throw"]["was"]) == ("642 641", [], None)


def test_throw_again_and_get_the_same_faces(play, camera):
    camera.throw(6, 5, 3)
    camera.throw(6, 5, 3, kept=(0, 1))
    assert play.moves == "653 653"


def test_pick_dice_up_wave_a_hand_or_bump_the_table(play, camera):
    camera.throw(6, 5, 3)
    for activity in ("rolling", "waiting", "read"):
        camera.show(activity=activity)
        play.wait(30)
    assert (play.moves, play.prompts) == ("653", [])


def test_leave_a_spare_die_lying_in_view(play, camera):
    camera.throw(6, 5, 3, 1)
    assert (play.moves, play.told("waiting")) == ("", [])


class TestNudgeADieSoThatItKeepsItsFace:
    def test_it_is_offered_and_counts_only_if_accepted(self, play, camera, table):
        camera.throw(6, 5, 3)
        camera.maybe(6, 5, 3, kept=(0, 1))
        assert (play.moves, play.questions) == ("653", [("handled", [6, 5, 3])])
        table.answer_offer(play.id, 2, count=True)
        assert (play.moves, play.prompts) == ("653 653", [])

    def test_one_die_moved_between_turns_is_not_offered(self, play, camera):
        camera.throw(4, 2, 1)
        camera.maybe(4, 2, 1, kept=(0, 1))
        assert play.prompts == []

    def test_hidden_dice_that_are_put_back_replace_the_guess(self, play, camera, table):
        camera.throw(6, 4, 2)
        camera.short(5)
        camera.maybe(5, 6, 4, amends=True)
        table.answer_offer(play.id, None, count=True)
        assert play.moves == "642 654"

    def test_it_can_be_declined(self, play, camera, table):
        camera.maybe(6, 5, 3)
        table.answer_offer(play.id, 1, count=False)
        assert (play.moves, play.prompts) == ("", [])

    def test_it_lapses_when_play_goes_on(self, play, camera, table):
        camera.throw(6, 5, 3)
        camera.maybe(6, 5, 3, kept=(0, 1))
        play.tap(".")
        assert play.prompts == []
        with pytest.raises(Illegal, match="no longer on offer"):
            table.answer_offer(play.id, None, count=True)


class TestADieLeavesTheTrack:
    def test_at_a_turns_first_throw_nothing_counts_until_it_is_thrown_again(self, play, camera):
        camera.throw(6, 5, 4)
        play.tap(".")
        camera.short(6, 6)
        assert play.moves == "654 ."
        camera.throw(6, 6, 2, amends=True)
        assert play.moves == "654 . 662"

    def test_in_mid_turn_it_completes_the_same_throw(self, play, camera):
        camera.throw(6, 3, 2)
        camera.short(2, 2)
        camera.throw(2, 2, 2, amends=True)
        assert (play.moves, play.prompts, play.dice("sure")) == ("632 222", [], [True] * 3)

    def test_the_only_die_that_was_thrown_records_nothing(self, play, camera):
        camera.throw(6, 6, 3)
        camera.short(6, 6, kept=(0, 1))
        camera.throw(6, 6, 5, kept=(0, 1), amends=True)
        assert play.moves == "663 665"

    def test_the_page_gets_the_faces_in_view_until_the_throw_is_tapped_in(self, play, camera):
        camera.short(6, 5)
        camera.show(activity="short")
        assert pick(play.told("camera"), "status", "faces") == ("short", [6, 5])
        play.tap("652")
        assert pick(play.told("camera"), "status", "faces") == ("read", [])

    def test_put_back_long_after_it_was_tapped_in_it_counts_once(self, play, camera):
        camera.short(6, 5)
        play.tap("652")
        play.wait(60)
        camera.throw(6, 5, 2, amends=True)
        assert play.moves == "652"

    def test_the_page_is_told_two_of_three(self, play, camera, table):
        camera.show(activity="short", marks=(None, None))
        told = table.snapshot()["camera"]
        assert (told["status"], told["seen"], told["expected"]) == ("short", 2, 3)


class TestADieLeans:
    def test_thrown_again_it_replaces_its_face_in_the_same_throw(self, play, camera):
        camera.throw(6, 5, 3, unsure=(2,))
        camera.throw(6, 5, 4, amends=True)
        assert (play.moves, play.view["last_throw"]["doubts"]) == ("654", [])

    def test_the_camera_is_not_sure_until_someone_looks(self, play, camera, table):
        camera.throw(6, 5, 3, unsure=(2,))
        camera.show(activity="not_sure")
        assert play.told("camera")["status"] == "not_sure"
        table.look_at(play.id, [play.view["last_throw"]["id"]])
        assert play.told("camera")["status"] == "read"

    def test_even_if_its_first_face_had_ended_the_game(self, play, camera):
        play.start("zanzibar", "664 .", rounds=1)
        camera.throw(6, 5, 3, unsure=(2,))
        camera.throw(6, 5, 6, amends=True)
        assert play.view["state"]["winners"] == [1]

    def test_an_automatic_stand_goes_with_the_face_it_replaces(self, play, camera):
        camera.throw(4, 2, 1, unsure=(2,))
        camera.throw(4, 2, 6, amends=True)
        assert play.moves == "642"

    def test_if_its_throw_was_taken_back_it_is_a_plain_throw(self, play, camera):
        camera.throw(6, 6, 1)
        camera.throw(6, 5, 3, kept=(0,), unsure=(2,))
        play.undo()
        camera.throw(6, 5, 4, kept=(0,), amends=True)
        assert play.moves == "661 654"


class TestFiddleWithTheDiceBetweenRounds:
    def test_pause_stops_the_camera_scoring_but_not_taps(self, play, camera, table):
        table.remember(paused=True)
        camera.throw(1, 1, 2)
        play.tap("653")
        assert (play.moves, table.snapshot()["camera"]["status"]) == ("653", "paused")
        table.remember(paused=False)
        camera.throw(6, 5, 4, kept=(0,))
        assert play.moves == "653 654"

    def test_a_pause_survives_a_restart_but_not_a_new_game(self, play, camera, open_table):
        play.table.remember(paused=True)
        play.table = open_table()
        camera.throw(1, 1, 2)
        assert (play.moves, play.told("camera")["status"]) == ("", "paused")
        play.start()
        camera.throw(1, 1, 2)
        assert play.moves == "211"

    def test_doesnt_count_takes_back_a_throw_with_its_automatic_stand(self, play, camera):
        camera.throw(6, 5, 3)
        camera.throw(4, 2, 1)
        play.edit("remove", 1)
        assert play.moves == "653"


class TestPreferToSaySo:
    def test_the_big_button_stands(self, play, camera):
        camera.throw(6, 5, 3)
        play.tap(".")
        assert (play.moves, play.told("decided")) == ("653 .", None)

    def test_the_row_gesture_stands(self, play, camera):
        camera.throw(6, 5, 4)
        camera.row()
        assert play.moves == "654 ."

    def test_the_gesture_can_be_switched_off(self, play, camera, table):
        table.remember(row_gesture=False)
        camera.throw(6, 5, 4)
        camera.row()
        assert play.moves == "654"

    def test_it_does_nothing_once_its_turn_is_over(self, play, camera):
        camera.throw(6, 5, 4)
        play.tap(". 653")
        play.edit("replace", 2, "654")
        camera.row()
        assert play.moves == "654 . 654"

    def test_it_does_not_stand_on_the_throw_before_one_that_was_taken_back(self, play, camera):
        camera.throw(6, 5, 3)
        camera.throw(6, 5, 2, kept=(0, 1))
        play.undo()
        camera.row()
        assert play.moves == "653"

    def test_it_stands_on_a_corrected_hand(self, play, camera):
        camera.throw(6, 5, 3)
        play.edit("replace", 0, "654")
        camera.row()
        assert play.moves == "654 ."


class TestThrowAHandThatCannotBeBettered:
    def test_the_table_stands_at_once_and_one_undo_takes_back_both(self, play, camera):
        camera.throw(4, 2, 1)
        assert [move.get("auto") for move in play.table.game(play.id).file()["moves"]] == [None, True]
        play.undo()
        assert play.moves == ""

    def test_not_for_a_leader_who_still_has_a_call_to_make(self, play):
        play.start("zanzi", calls=True)
        play.tap("111")
        assert play.moves == "111"

    def test_under_petits_it_is_322(self, play):
        play.start("zanzi", "654 653 . call:petits", players=3, calls=True)
        play.tap("111 .")
        play.tap("322")
        assert play.moves.endswith("call 111 . 322 .")

    def test_the_stand_is_withdrawn_if_a_correction_spoils_the_hand(self, play):
        play.tap("421")
        play.edit("replace", 0, "431")
        assert play.moves == "431"

    def test_the_stand_stays_once_someone_has_thrown(self, play):
        play.tap("421 653")
        play.edit("replace", 0, "431")
        assert play.moves == "431 . 653"

    def test_a_correction_can_bring_it_about(self, play):
        play.tap("431")
        play.edit("replace", 0, "421")
        assert play.moves == "421 ."


def test_stand_and_the_next_player_throws(play, camera):
    """The rest of it is in test_whose_throw.py."""
    camera.throw(6, 5, 4)
    camera.throw(3, 3, 1)
    assert (play.moves, play.view["last_throw"]["seat"], play.prompts) == ("654 . 331", 1, [])
    assert pick(play.told("decided"), "kind", "seat", "earlier") == ("passed", 0, False)


class TestStandAndLookAtTheTablet:
    """The rest of it is in test_countdown.py."""

    def test_it_shows_what_would_follow(self, play, camera):
        play.start(moves="653 .")
        camera.throw(3, 3, 3)
        preview = play.view["if_stands"]
        assert pick(preview, "seat", "scores", "next") == (1, [3, 0], {"seat": 0, "member": 0})
        assert preview["result"]["transfers"] == [{"from": None, "to": 0, "amount": 3, "why": None}]

    def test_or_that_a_rampo_would(self, play):
        play.start(moves="653 . 653")
        assert pick(play.view["if_stands"], "result", "play_off") == (None, [0, 1])

    def test_on_a_hand_that_nearly_anyone_would_keep_it_stands_after_a_count(self, play, camera):
        camera.throw(6, 5, 4)
        play.wait(4)
        assert (play.moves, pick(play.told("countdown"), "seconds", "left")) == ("654", (6, 2))
        play.wait(2)
        assert (play.moves, play.told("countdown"), play.told("decided")["kind"]) == ("654 .", None, "stood")


class TestThrowAgainAfterAll:
    def test_the_stand_is_withdrawn_with_its_rounds_result(self, play, camera):
        play.start(moves="653 .")
        camera.throw(6, 5, 4)
        play.wait(6)
        assert play.view["state"]["scores"] == [2, 0]
        camera.throw(6, 6, 2, kept=(0,))
        assert (play.moves, play.view["state"]["scores"]) == ("653 . 654 662", [0, 0])
        assert (play.told("decided")["kind"], play.dice("sure")) == ("withdrew", [True] * 3)

    def test_with_dice_kept_out_of_view(self, play, camera):
        camera.throw(6, 5, 4)
        play.wait(6)
        camera.short(6, set_aside=(6, 5))
        assert play.moves == "654 665"

    def test_but_two_of_three_dice_are_the_next_players(self, play, camera):
        camera.throw(6, 5, 4)
        play.wait(6)
        camera.short(3, 2)
        camera.throw(3, 2, 2, amends=True)
        assert play.moves == "654 . 322"

    def test_a_421_that_was_misread(self, play, camera):
        camera.throw(4, 2, 1)
        camera.throw(4, 6, 1, kept=(0, 2))
        assert play.moves == "421 641"

    class TestOnceTheStandHasEndedTheGame:
        @pytest.fixture(autouse=True)
        def over(self, play, camera):
            play.start(moves="653 .", tokens=1)
            camera.throw(6, 5, 4)
            play.wait(6)
            assert play.view["state"]["finished"]

        def test_kept_dice_take_it_up_again(self, play, camera):
            camera.throw(6, 5, 5, kept=(0, 1))
            assert (play.moves, play.view["state"]["finished"]) == ("653 . 654 655", False)

        def test_all_three_dice_are_only_offered(self, play, camera, table):
            camera.throw(3, 3, 2)
            assert (play.moves, play.prompts[0]["why"]) == ("653 . 654 .", "after_end")
            table.answer_offer(play.id, None, count=True)
            assert play.moves == "653 . 654 332"

        def test_idle_play_with_the_dice_changes_nothing(self, play, camera):
            camera.throw(6, 5, 2)
            camera.throw(6, 5, 5, kept=(0, 1))
            assert play.moves == "653 . 654 ."

        def test_nor_does_a_throw_minutes_later(self, play, camera):
            play.wait(120)
            camera.throw(6, 5, 5, kept=(0, 1))
            assert (play.moves, play.prompts) == ("653 . 654 .", [])


class TestThrowBeforeTheCallOrStakeHasBeenTapped:
    def test_it_waits_and_is_played_as_soon_as_it_can_be(self, play, camera):
        play.start("sept")
        camera.throw(3, 4)
        assert (play.moves, play.waiting) == ("", [[3, 4]])
        play.tap("stake:1:5:passe")
        assert (play.moves, play.waiting) == ("stake 43", [])

    def test_unless_someone_discards_it(self, play, camera, table):
        play.start("sept")
        camera.throw(3, 4)
        camera.throw(6, 6)
        table.discard_waiting(play.id, play.told("waiting")[0]["id"])
        play.tap("stake:1:5:passe")
        assert play.moves == "stake 66"

    def test_the_leader_is_stood_for_and_play_goes_on_before_the_call(self, play, camera):
        play.start("zanzi", players=3, calls=True)
        camera.throw(6, 5, 2)
        camera.throw(6, 6, 6, kept=(0,))
        camera.throw(5, 5, 2)
        camera.throw(5, 5, 5, kept=(0, 1))
        assert (play.moves, play.waiting) == ("652 666 .", [[5, 5, 2], [5, 5, 5]])
        play.tap("call:gros")
        assert (play.moves, play.view["state"]["to_play"]) == ("652 666 . call 552 555", 2)

    def test_it_is_the_leaders_own_if_that_stand_is_taken_back(self, play, camera):
        play.start("zanzi", calls=True)
        camera.throw(6, 6, 6)
        camera.throw(5, 5, 2)
        play.reverse()
        assert (play.moves, play.waiting) == ("666 552", [])

    def test_a_die_that_left_the_track_completes_the_throw_that_waits(self, play, camera):
        play.start("sept")
        camera.throw(3, 4, unsure=(1,))
        camera.throw(3, 6, amends=True)
        assert play.waiting == [[3, 6]]

    def test_one_that_was_tapped_in_does_not_wait_as_well(self, play, camera):
        play.start("sept", "stake:1:5:passe")
        play.tap("43")
        camera.throw(3, 4)
        assert play.waiting == []


class TestThrowWhileTheCameraIsAway:
    @pytest.mark.parametrize(("count", "moves"), [(True, "663 662"), (False, "663")])
    def test_the_page_asks_whether_the_dice_lying_there_were_a_throw(self, play, camera, table, count, moves):
        camera.throw(6, 6, 3)
        camera.found(6, 6, 2)
        assert (play.moves, play.questions) == ("663", [("away", [6, 6, 2])])
        table.answer_offer(play.id, None, count)
        assert (play.moves, play.prompts) == (moves, [])

    def test_they_may_be_the_next_players(self, play, camera, table):
        camera.throw(6, 5, 4)
        camera.found(3, 3, 2)
        table.answer_offer(play.id, None, count=True)
        assert play.moves == "654 . 332"

    def test_nothing_is_asked_about_a_throw_that_was_tapped_in_meanwhile(self, play, camera):
        play.tap("663")
        camera.found(3, 6, 6)
        assert play.prompts == []

    def test_unanswered_they_count_as_doubtful_once_some_are_kept(self, play, camera):
        camera.throw(6, 5, 3)
        camera.found(4, 4, 2)
        camera.throw(4, 4, 1, kept=(0, 1))
        assert (play.moves, play.view["sheet"][0]["doubtful"]) == ("653 442 441", True)

    def test_declined_faces_that_the_player_never_had_are_not_sure(self, play, camera, table):
        camera.throw(6, 5, 3)
        camera.found(6, 4, 2)
        table.answer_offer(play.id, None, count=False)
        camera.throw(6, 4, 1, kept=(0, 1))
        assert (play.moves, play.dice("sure")) == ("653 641", [True, False, True])

    @pytest.mark.parametrize(("third", "moves"), [(3, "663 661"), (2, "663 662 661")])
    def test_a_corrected_die_that_is_kept_stays_corrected(self, play, camera, third, moves):
        camera.throw(5, 6, 3)
        play.edit("replace", 0, "663")
        camera.found(5, 6, third)
        camera.throw(5, 6, 1, kept=(0, 1))
        assert play.moves == moves


class TestThrowToAimTheCamera:
    @pytest.fixture(autouse=True)
    def aiming(self, play, table):
        table.camera_setup.aim(True)

    def test_nothing_is_scored_and_every_page_is_told(self, play, camera):
        camera.throw(6, 5, 3)
        assert (play.moves, pick(play.told("camera"), "status", "aiming")) == ("", ("aiming", True))

    @pytest.mark.parametrize(
        "end", [lambda play: play.table.camera_setup.aim(False), lambda play: play.wait(180), lambda play: play.start()]
    )
    def test_it_ends_by_a_tap_by_time_or_with_a_new_game(self, play, camera, end):
        end(play)
        camera.throw(6, 5, 3)
        assert play.moves == "653"

    def test_it_goes_on_while_someone_is_setting_the_camera_up(self, play, table):
        play.wait(170)
        table.camera_setup.outline([(0, 0), (1, 0), (1, 1)])
        play.wait(170)
        assert play.told("camera")["aiming"]


def test_kept_dice_at_a_turns_first_throw_are_marked_as_doubtful(play, camera):
    play.start("421-bar")
    camera.throw(6, 6, 3)
    camera.throw(6, 6, 5, kept=(0, 1))
    assert (play.view["last_throw"]["doubts"], play.dice("sure")) == (["faces"], [False, False, True])


def test_a_doubtful_read_counts_at_once_and_marks_its_round_until_someone_looks(play, camera, open_table):
    camera.throw(6, 5, 4, unsure=(1,))
    doubted = play.view["last_throw"]["id"]
    play.tap(". 653 .")
    play.table = open_table()
    assert (play.view["state"]["scores"], play.view["sheet"][0]["doubtful"]) == ([0, 2], True)
    play.table.look_at(play.id, [doubted])
    play.table = open_table()
    assert not play.view["sheet"][0]["doubtful"]


class TestTapAThrowInThatTheCameraAlsoReads:
    def test_tapped_first(self, play, camera):
        play.tap("421")
        camera.throw(1, 2, 4)
        assert play.moves == "421 ."

    @pytest.mark.parametrize("version", [1, 2])
    def test_seen_first_whether_or_not_the_page_had_heard(self, play, camera, version):
        camera.throw(6, 5, 3)
        play.tap("356", version)
        assert play.moves == "653"

    def test_seen_first_however_long_the_dice_lie_untouched(self, play, camera):
        camera.throw(6, 5, 4)
        play.wait(600)
        play.tap("654", version=1)
        assert play.moves == "654 ."

    def test_but_not_if_the_camera_would_have_missed_another_throw(self, play, camera):
        camera.throw(6, 5, 3)
        camera.show(activity="no_camera", fault="unplugged")
        play.wait(11)
        play.tap("653")
        assert play.moves == "653 653"

    @pytest.mark.parametrize(("activity", "moves"), [("not_sure", "662"), ("rolling", "652 662")])
    def test_seen_first_a_tap_corrects_the_doubtful_die_while_it_lies_there(self, play, camera, activity, moves):
        camera.throw(6, 5, 2, unsure=(1,))
        camera.show(activity=activity)
        play.tap("662")
        assert play.moves == moves

    def test_a_tap_of_other_faces_against_an_old_version_is_stale(self, play, camera):
        camera.throw(6, 5, 3)
        with pytest.raises(Stale):
            play.tap("654", version=1)

    def test_it_can_be_counted_after_all(self, play, camera, table):
        play.tap("653")
        camera.throw(6, 5, 3)
        assert play.prompts[0]["why"] == "twice"
        table.answer_offer(play.id, None, count=True)
        assert play.moves == "653 653"

    def test_one_tap_swallows_only_one_sighting(self, play, camera):
        play.tap("653")
        camera.throw(6, 5, 3)
        camera.throw(6, 5, 3, kept=(0,))
        assert play.moves == "653 653"

    def test_the_same_faces_much_later_are_a_new_throw(self, play, camera, clock):
        play.tap("653")
        clock.now += 11
        camera.throw(6, 5, 3)
        assert play.moves == "653 653"

    def test_two_taps_of_the_same_faces_are_two_throws(self, play):
        play.tap("653 653")
        assert play.moves == "653 653"

    def test_the_tap_settles_a_die_that_the_camera_was_unsure_of(self, play, camera):
        play.tap("662")
        camera.throw(6, 5, 2, unsure=(1,))
        camera.throw(6, 5, 4, kept=(0, 1), unsure=(1,))
        assert play.moves == "662 664"

    def test_the_next_players_lost_die_does_not_amend_a_tapped_throw(self, play, camera):
        play.tap("654 .")
        camera.short(6, 5)
        camera.throw(6, 5, 1, amends=True)
        assert play.moves == "654 . 651"

    def test_a_corrected_die_is_taken_as_corrected(self, play, camera):
        camera.throw(5, 6, 3)
        play.edit("replace", 0, "663")
        play.tap("662")
        camera.throw(5, 6, 2, kept=(0, 1))
        assert play.moves == "663 662"

    def test_a_tapped_rethrow_seen_short_counts_once(self, play, camera):
        camera.throw(6, 6, 3)
        play.tap("665")
        camera.short(5)
        assert play.moves == "663 665"


class TestACorrectedFaceStaysCorrected:
    def test_through_later_rethrows_of_the_others(self, play, camera):
        camera.throw(5, 6, 3)
        play.edit("replace", 0, "663")
        camera.throw(5, 6, 2, kept=(0, 1))
        camera.throw(5, 6, 1, kept=(0, 1))
        assert play.moves == "663 662 661"
        assert play.table.game(play.id).replay.count.corrected == 1

    def test_whatever_order_the_correction_gave_the_faces_in(self, play, camera):
        camera.throw(4, 3, 1)
        play.edit("replace", 0, "643", literal=True)
        camera.throw(4, 5, 1, kept=(0, 2))
        assert play.moves == "643 654"

    def test_until_that_die_is_thrown(self, play, camera):
        camera.throw(5, 6, 3)
        play.edit("replace", 0, "663")
        camera.throw(5, 6, 2, kept=(1,))
        assert play.moves == "663 652"

    def test_unless_the_correction_is_undone(self, play, camera):
        camera.throw(5, 6, 3)
        play.edit("replace", 0, "663")
        play.undo()
        camera.throw(5, 6, 2, kept=(0, 1))
        assert play.moves == "653 652"

    def test_when_it_is_corrected_after_the_rethrow(self, play, camera):
        camera.throw(5, 5, 3)
        camera.throw(5, 5, 2, kept=(0,))
        play.edit("replace", 0, "653")
        assert play.moves == "653 652"


class TestDiceThatCanNeverBePlayedAreDropped:
    def test_after_the_end(self, play, camera):
        play.tap("end")
        camera.throw(6, 5, 4)
        play.undo()
        assert play.moves == ""

    def test_with_no_game(self, table, camera):
        camera.throw(6, 5, 4)
        assert Evening(table).moves == ""


def test_the_camera_looks_for_as_many_dice_as_the_next_throw_needs(play, camera):
    play.start("sept", first="draw")
    assert camera.expected == 1
    camera.throw(6)
    camera.throw(2)
    assert camera.expected == 2
    play.undo()
    assert camera.expected == 1


def test_the_camera_feeds_the_game_last_started_or_resumed(play, camera, table):
    other = table.start(encoded("zanzi"))
    table.resume(play.id)
    camera.throw(6, 5, 3)
    assert (play.moves, table.game(other.id).version, camera.starts) == ("653", 1, 3)
