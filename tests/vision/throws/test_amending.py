"""Dice that were lost, leant or toppled, and so belong to the throw before."""

from tests.vision.throws.scene import UNCLEAR, A, B, C, D, E, Scene, beside, reading, thrown
from vision.leaning import check_leaning


def with_a_leaning_three():
    scene = thrown(6, 5, due=3, wait=0)
    scene.roll(3, C, leaning=True)
    scene.wait()
    return scene


def rethrow(scene, *places, faces=(4, 2), **facts):
    scene.pick_up(*places)
    for face, place in zip(faces, (D, E)[: len(places)], strict=False):
        scene.roll(face, place, **facts)
    scene.wait()


def test_a_die_that_left_the_track_completes_the_same_throw():
    scene = thrown(6, 5, due=3)
    scene.roll(3, C)
    scene.wait()
    assert scene.calls == ["short 65", "throw 653, amends"]
    assert scene.why.endswith("It amends a throw that lacked a die")


def test_a_completed_throw_keeps_what_the_short_one_kept():
    scene = thrown(6, 5, 3)
    scene.pick_up(B, C)
    scene.roll(4, D)
    scene.wait()
    scene.roll(2, E)
    scene.wait()
    assert scene.since == ["short 64 keeping 6", "throw 642 keeping 6, amends"]


def test_a_short_throw_from_which_a_die_is_thrown_again_is_not_amended():
    scene = thrown(6, 5, due=3)
    rethrow(scene, B)
    assert scene.since == ["short 64 keeping 6"]


def test_a_whole_new_throw_after_a_short_one_does_not_amend_it():
    scene = thrown(6, due=2)
    scene.roll(4, D)
    scene.roll(2, E)
    scene.wait()
    assert scene.since == ["throw 42"]


def test_a_leaning_die_that_alone_is_thrown_again_amends_its_throw():
    scene = with_a_leaning_three()
    rethrow(scene, C)
    assert scene.calls == ["throw 653, not sure", "throw 654, amends"]


def test_a_leaning_die_that_is_thrown_again_with_a_flat_one_makes_a_new_throw():
    scene = with_a_leaning_three()
    rethrow(scene, B, C)
    assert scene.since == ["throw 642 keeping 6"]


def test_a_die_with_nothing_to_lean_on_is_only_doubted_and_its_rethrow_is_a_throw():
    for place, call in [(C, "throw 654 keeping 65"), (beside(B, 1.1), "throw 654, amends")]:
        scene = thrown(6, 5, due=3, wait=0)
        scene.roll(3, place, leaning=True, on_bare_table=True)
        scene.wait()
        rethrow(scene, place)
        assert scene.calls == ["throw 653, not sure", call]


def test_a_die_that_is_only_a_little_askew_is_doubted_and_its_rethrow_is_a_throw():
    scene = thrown(6, 5, due=3, wait=0)
    scene.roll(3, C, slant=(0.35, 0.23))
    scene.wait()
    rethrow(scene, C)
    assert scene.calls == ["throw 653, not sure", "throw 654 keeping 65"]


def test_a_leaning_die_that_was_kept_once_amends_nothing():
    scene = with_a_leaning_three()
    rethrow(scene, B)
    scene.pick_up(C)
    scene.roll(2, E)
    scene.wait()
    assert scene.calls[2] == "throw 642 keeping 64"


def test_with_one_die_a_leaning_one_is_amended_too():
    scene = Scene(due=1)
    scene.roll(3, C, leaning=True)
    scene.wait()
    rethrow(scene, C)
    assert scene.since == ["throw 4, amends"]


def test_a_die_that_topples_just_after_it_was_read_amends_its_throw():
    scene = thrown(6, 5, 3, wait=0.2)
    scene.vanish(B)
    scene.busy(0.2)
    scene.roll(4, B)
    scene.wait()
    assert scene.since == ["throw 643, amends"]


def test_a_die_that_shows_another_face_just_after_it_came_has_toppled_and_was_not_turned_over():
    scene = thrown(6, 5, 3, wait=0.2)
    scene.vanish(B)
    scene.busy(0.2)
    scene.set_down(4, beside(B, 1), arrival=UNCLEAR)
    scene.wait()
    assert scene.since == ["throw 643, amends, not sure"]


def test_a_die_that_is_bumped_just_after_it_came_and_keeps_its_face_amends_nothing():
    scene = thrown(6, 5, 3, wait=0.2)
    scene.vanish(B)
    scene.busy(0.2)
    scene.roll(5, beside(B, 1.5))
    scene.wait()
    assert scene.since == []


def test_a_lost_die_that_is_put_back_by_hand_is_asked_about_once_it_is_left_alone():
    scene = thrown(6, 5, due=3)
    scene.set_down(3, C)
    scene.arm(0.8)
    assert scene.since == []
    scene.wait()
    assert scene.since == ["maybe 653, amends, not sure"]


def test_one_of_two_lost_dice_that_is_put_back_by_hand_is_nothing():
    scene = thrown(6, due=3)
    scene.set_down(3, C)
    scene.wait()
    assert scene.since == []


def test_with_one_die_a_second_that_follows_at_once_amends_nothing():
    scene = thrown(6, wait=0.2)
    scene.roll(4, D)
    scene.wait()
    assert scene.since == ["throw 4"]


def test_a_die_that_is_askew_beside_flat_ones_is_leaning():
    scene = thrown(6, 5, due=3, wait=0)
    scene.roll(3, C, slant=(0.6, 0))
    scene.wait()
    rethrow(scene, C)
    assert scene.calls == ["throw 653, not sure", "throw 654, amends"]


def under_a_low_camera(slant):
    scene = Scene()
    for face, place in [(6, A), (5, B)]:
        scene.roll(face, place, slant=(0, 0.7))
    scene.roll(3, C, slant=slant)
    scene.wait()
    rethrow(scene, C, slant=(0, 0.7))
    return scene.calls


def test_under_a_low_camera_a_die_that_seems_to_face_it_may_only_be_half_behind_the_rim():
    assert under_a_low_camera(slant=(0, 0.1)) == ["throw 653, not sure", "throw 654 keeping 65"]
    assert under_a_low_camera(slant=(0.6, 0.7)) == ["throw 653, not sure", "throw 654, amends"]


def test_a_die_that_was_found_askew_stays_in_doubt_while_it_is_kept():
    scene = thrown(6, 5, due=3, wait=0)
    scene.roll(3, C, slant=(0.6, 0))
    scene.wait()
    scene.change(C, arm="near")
    scene.wait()
    assert [die.reading.sure for die in scene.memory.dice] == [True, True, False]


def test_of_two_dice_that_disagree_neither_is_sure_and_neither_is_said_to_lean():
    scene = Scene(due=2)
    scene.roll(6, A, slant=(-0.35, 0))
    scene.roll(3, C, slant=(0.35, 0))
    scene.wait()
    assert [(each.die.sure, each.die.leaning) for each in scene.events[0].dice] == [(False, False)] * 2


def test_of_two_dice_that_disagree_one_that_the_reader_saw_lean_still_leans():
    scene = Scene(due=2)
    scene.roll(6, A)
    scene.roll(3, C, slant=(0.7, 0), leaning=True)
    scene.wait()
    assert [each.die.leaning for each in scene.events[0].dice] == [False, True]


def test_earlier_throws_tell_which_of_two_dice_leans():
    scene = thrown(6, 5)
    scene.pick_up(A, B)
    scene.roll(6, A)
    scene.roll(3, B, slant=(0.7, 0))
    scene.wait()
    assert [(each.die.sure, each.die.leaning) for each in scene.events[1].dice] == [(True, False), (False, True)]


def test_a_covered_die_is_no_measure_for_the_others():
    scene = Scene(due=2)
    scene.roll(6, A)
    scene.roll(3, C, slant=(0.7, 0), covered=True)
    scene.wait()
    assert scene.events[0].dice[0].die.sure


def test_a_spare_die_tells_that_a_lone_die_leans_and_a_possible_token_does_not():
    for spare, call in [(2, "throw 3, not sure"), (1, "throw 3")]:
        scene = Scene(due=1, lying={A: spare, B: spare})
        scene.roll(3, C, slant=(0.7, 0))
        scene.wait()
        assert scene.calls == [call]


def test_a_die_that_was_not_read_says_nothing_of_how_the_others_lie():
    dice = [reading(6, A, slant=(0, -0.5)), reading(3, B, 0.3, unread=True)]
    assert check_leaning(dice, 640)[0] == dice


def test_each_sure_die_is_remembered_as_flat_once_and_a_lone_one_that_is_askew_wipes_the_memory():
    first, second, doubtful, askew = reading(6, A), reading(5, B), reading(3, C, 0.6), reading(2, D, slant=(0.9, 0))
    assert check_leaning([second], 640, (first,))[1] == (first, second)
    assert check_leaning([first, doubtful], 640, (first,))[1] == (first,)
    assert check_leaning([second, askew], 640, (first,))[1] == (first, second)
    assert check_leaning([askew], 640, (first,))[1] == ()


def test_a_camera_that_has_been_tilted_makes_no_die_lean():
    scene = thrown(6, 5)
    rethrow(scene, A, B, slant=(0.9, 0))
    assert scene.since == ["throw 42"]


def test_a_lone_die_under_a_tilted_camera_is_doubted_only_once():
    scene = thrown(6)
    rethrow(scene, A, slant=(0.9, 0))
    rethrow(scene, D, faces=[2], slant=(0.9, 0))
    assert [event.sure for event in scene.events] == [True, False, True]


def with_a_token_taken_for_a_kept_die(pause):
    scene = thrown(1, 5, 3)
    scene.cover(A, B, C)
    scene.arm(1)
    scene.set_down(1, E)
    scene.roll(2, B)
    scene.roll(2, C)
    scene.wait(pause)
    scene.roll(4, D)
    scene.wait()
    return scene.since


def test_a_die_that_rolls_in_just_after_a_throw_takes_the_place_of_what_was_mistaken_for_it():
    assert with_a_token_taken_for_a_kept_die(pause=0.3) == [
        "throw 221 keeping 1, not sure",
        "throw 422, amends, not sure",
    ]
    assert with_a_token_taken_for_a_kept_die(pause=2) == ["throw 221 keeping 1, not sure"]


def test_a_die_that_rolls_in_just_after_three_that_plainly_rolled_is_a_spare():
    scene = thrown(6, 5, 3, wait=0.3)
    scene.roll(4, D)
    scene.wait()
    assert scene.since == []


def test_with_one_die_one_that_topples_amends_its_throw():
    scene = thrown(6, wait=0.2)
    scene.vanish(A)
    scene.busy(0.2)
    scene.roll(4, beside(A, 1))
    scene.wait()
    assert scene.since == ["throw 4, amends"]


def with_a_three_off_the_track():
    scene = thrown(6, 5, due=3, wait=0)
    scene.roll(3, C, off_the_track=True)
    scene.wait()
    return scene


def test_a_die_that_lies_off_the_track_is_doubted_and_amends_its_throw_if_it_alone_is_thrown_again():
    scene = with_a_three_off_the_track()
    assert "the doubtful 3 lies off the track" in scene.why
    rethrow(scene, C)
    assert scene.calls == ["throw 653, not sure", "throw 654, amends"]


def test_a_die_that_was_kept_off_the_track_is_thrown_in_a_throw_of_its_own():
    scene = thrown(6, 5, 3)
    scene.slide(A, beside(A, 0, 2), off_the_track=True)
    rethrow(scene, B)
    scene.pick_up(beside(A, 0, 2))
    scene.roll(2, E)
    scene.wait()
    assert scene.since == ["throw 643 keeping 63", "throw 432 keeping 43"]


def test_a_die_that_turns_up_off_the_track_was_more_likely_put_there():
    def calls(**facts):
        scene = thrown(6, 5, 3)
        scene.pick_up(C)
        scene.set_down(2, D, arrival=UNCLEAR, **facts)
        scene.wait()
        return scene.events[1:]

    assert calls()[0].thrown > 0.5 > calls(off_the_track=True)[0].thrown


def test_a_lost_die_takes_the_place_of_a_doubtful_thing_that_was_counted_for_it():
    scene = thrown(6, 5, due=3, wait=0)
    scene.roll(1, C, confidence=0.1)
    scene.wait(4)
    scene.roll(4, D)
    scene.wait()
    assert scene.calls == ["throw 651, not sure", "throw 654, amends, not sure"]


def read_again(face=4, confidence=0.99, at_first=0.6, after=1.5, before=lambda scene: None):
    scene = thrown(6, 5, due=3, wait=0)
    scene.roll(3, C, confidence=at_first)
    scene.wait(after)
    before(scene)
    scene.slide(C, beside(C, 0.2), face=face, confidence=confidence, seconds=0.2)
    scene.wait(4)
    return scene


def test_a_doubted_die_that_is_plainly_another_face_once_the_hand_has_left_amends_its_throw():
    scene = read_again()
    assert scene.calls == ["throw 653, not sure", "throw 654, amends, not sure"]
    assert {each.die.face: each.die.sure for each in scene.events[1].dice} == {6: True, 5: True, 4: False}
    for place in (A, B, beside(C, 0.2)):
        scene.cover(place)
    for face, place in zip((6, 5, 4), (D, beside(D, 1), beside(D, 2)), strict=True):
        scene.set_down(face, place)
    scene.wait()
    assert scene.calls[2:] == ["stand 654"]


def test_a_rethrow_that_is_read_again_keeps_what_it_kept():
    scene = thrown(6, 5, 3)
    scene.pick_up(C)
    scene.roll(2, D, confidence=0.6)
    scene.wait(1)
    scene.slide(D, beside(D, 0.2), face=4, seconds=0.2)
    scene.wait()
    assert scene.since == ["throw 652 keeping 65, not sure", "throw 654 keeping 65, amends, not sure"]


def test_dice_that_were_hardly_thrown_are_not_amended_when_one_is_read_again():
    scene = thrown(6, due=2)
    scene.set_down(3, C, confidence=0.6)
    scene.wait(1.2)
    scene.slide(C, beside(C, 0.2), face=4, seconds=0.2)
    scene.wait()
    assert scene.since == ["maybe 63, amends, not sure"]


def test_no_other_change_of_face_amends_a_throw():
    unchanged = [
        read_again(face=3),
        read_again(confidence=0.7),
        read_again(at_first=0.99),
        read_again(after=4),
        read_again(after=0.5, before=lambda scene: (scene.wait(), rethrow(scene, A))),
        read_again(after=1, before=lambda scene: scene.vanish(A)),
    ]
    assert [any(event.amends for event in scene.events) for scene in unchanged] == [False] * 6
