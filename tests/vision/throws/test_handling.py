"""Handling dice is not throwing them, and where that is in doubt the event says so."""

from tests.vision.throws.scene import BY_HAND, FROM_A_CUP, ROLLED, UNCLEAR, YELLOW, A, B, C, D, E, Scene, beside, thrown
from vision.observation import Arrival


def then(scene):
    scene.wait(2)
    return scene.since


def test_a_die_that_is_turned_over_is_no_throw_and_opens_no_turn_with_kept_dice():
    scene = thrown(6, 5, 3)
    scene.slide(B, beside(B, 1), face=4)
    assert then(scene) == []
    assert scene.why.endswith("the 4 was turned over")
    scene.pick_up(A, beside(B, 1), C)
    for face, place in [(4, A), (2, D), (1, E)]:
        scene.roll(face, place)
    assert then(scene) == ["throw 421"]


def handed_on(arrival):
    scene = thrown(6, 5, 3)
    scene.pick_up(A, B, C)
    for face, place in [(4, D), (2, E), (2, (1, 1))]:
        scene.set_down(face, place, arrival=arrival)
    return scene


def test_dice_that_are_set_down_before_the_next_player_are_no_throw():
    scene = handed_on(BY_HAND)
    assert then(scene) == []
    assert (scene.shown, scene.more_wanted) == ("422", False)


def test_dice_that_are_set_down_at_the_start_of_the_evening_are_no_throw():
    scene = Scene()
    for face, place in [(4, A), (2, B), (1, C)]:
        scene.set_down(face, place)
    scene.wait(2)
    assert (scene.calls, scene.why) == ([], "no throw: what is new was not thrown")


def test_the_likelier_a_throw_the_more_is_made_of_it():
    calls = [then(handed_on(Arrival(chance, 0))) for chance in (0.01, 0.12, 0.3, 0.9)]
    assert calls == [[], ["maybe 422, not sure"], ["throw 422, not sure"], ["throw 422"]]


def test_a_die_that_is_thrown_again_and_shows_the_same_face_is_a_throw():
    for arrival in (ROLLED, FROM_A_CUP):
        scene = thrown(6, 5, 3)
        scene.slide(B, D, seconds=1.2, arrival=arrival)
        assert then(scene) == ["throw 653 keeping 63"]


def chance_of_a_throw(place=D, face=5, seconds=0.5, was_gone=False, **facts):
    scene = thrown(6, 5, 3)
    scene.pick_up(B) if was_gone else scene.cover(B)
    scene.arm(seconds)
    scene.set_down(face, place, arrival=UNCLEAR, **facts)
    scene.arm(0.1)
    return max(scene.events[-1].thrown if scene.since else 0, *(die.thrown for die in scene.memory.dice))


def test_each_sign_of_a_slide_makes_a_throw_less_likely():
    chances = [
        chance_of_a_throw(face=4),
        chance_of_a_throw(was_gone=True),
        chance_of_a_throw(seconds=2),
        chance_of_a_throw(),
        chance_of_a_throw(like=B),
        chance_of_a_throw(beside(B, 0.4)),
        chance_of_a_throw(B),
    ]
    assert chances == sorted(set(chances), reverse=True)


def test_another_colour_makes_a_slide_less_likely():
    assert chance_of_a_throw(colour=YELLOW) > chance_of_a_throw()


def test_another_face_beside_the_old_place_may_well_have_been_turned_over():
    assert chance_of_a_throw(beside(B, 1), face=4) < 0.5 < chance_of_a_throw(face=4)


def test_a_picture_that_jumps_during_a_rethrow_loses_neither_the_throw_nor_its_kept_dice():
    for seems in (ROLLED, UNCLEAR, BY_HAND):
        scene = thrown(6, 5, 3)
        scene.pick_up(C)
        scene.vanish(A, B)
        scene.busy(0.5)
        scene.set_down(6, beside(A, 2), like=A, arrival=seems)
        scene.set_down(5, beside(B, 2), like=B, arrival=seems)
        scene.roll(2, D)
        assert then(scene) == ["throw 652 keeping 65"]


def six_dice(scene, pause):
    for number, face in enumerate((6, 5, 3, 4, 2, 2)):
        scene.roll(face, (2 * number + 1, 10))
        scene.busy(pause if number == 2 else 0)
    scene.wait(2)
    return scene.calls


def test_six_dice_in_a_game_of_three_are_too_many():
    assert six_dice(Scene(), pause=0) == ["too_many 654322, not sure"]


def test_a_throw_is_taken_back_when_as_many_dice_again_come_to_rest_just_after_it():
    assert six_dice(Scene(), pause=0.4) == ["throw 653", "too_many 654322, amends, not sure"]


def test_a_die_that_keeps_its_face_is_likelier_slid_whatever_the_light_does_to_its_colour():
    assert chance_of_a_throw(colour=YELLOW) < 0.5


def test_a_nudge_may_take_any_time():
    assert chance_of_a_throw(beside(B, 0.4), seconds=2) == chance_of_a_throw(beside(B, 0.4))


def test_a_track_that_looks_empty_only_after_the_die_has_come_says_nothing():
    chances = []
    for meanwhile in (Scene.arm, Scene.wait):
        scene = thrown(6, 5, 3)
        scene.cover(B)
        scene.arm(0.5)
        arrived_at = scene.now.time
        meanwhile(scene, 0.3)
        scene.set_down(5, D, arrival=UNCLEAR, arrived_at=arrived_at)
        then(scene)
        chances.append(scene.events[-1].thrown)
    assert chances[0] == chances[1]


def test_a_die_that_is_let_go_for_a_moment_was_not_seen_gone():
    chances = []
    for meanwhile in (Scene.arm, Scene.wait):
        scene = thrown(6, 5, 3)
        scene.slide(B, D)
        meanwhile(scene, 0.2)
        scene.slide(D, E, seconds=0.3, arrival=UNCLEAR)
        then(scene)
        chances.append(scene.events[-1].thrown)
    assert chances[0] == chances[1]


def test_a_die_that_is_turned_over_in_its_place_shows_its_new_face_and_may_be_asked_about():
    scene = thrown(6, 5, 3)
    scene.slide(B, B, face=4, arrival=UNCLEAR)
    assert then(scene) == ["maybe 643 keeping 63, not sure"]


def test_a_die_that_was_read_half_covered_was_not_turned_over_when_it_shows_another_face():
    scene = thrown(6, 3, due=3, wait=0)
    scene.roll(2, C, covered=True)
    scene.wait(4)
    scene.slide(C, C, face=5, arrival=UNCLEAR)
    assert then(scene) == []


def test_of_two_dice_that_are_moved_together_only_the_one_that_may_have_been_thrown_is_asked_about():
    scene = thrown(6, 5, 3)
    scene.cover(A, B)
    scene.arm(0.5)
    scene.set_down(6, E, like=A)
    scene.arm(0.3)
    scene.set_down(2, beside(B, 1), arrival=Arrival(0.7, 0))
    assert then(scene) == ["maybe 632 keeping 63, not sure"]


def test_the_first_of_the_dice_that_are_handed_on_is_explained_anew_by_the_others():
    scene = thrown(6, 5, 3)
    scene.cover(A, B, C)
    scene.arm(1)
    arrived_at = scene.now.time
    scene.set_down(4, D, arrival=UNCLEAR)
    scene.arm(0.7)
    for face, place in [(2, E), (2, (1, 1))]:
        scene.set_down(face, place, arrived_at=arrived_at)
    assert (then(scene), scene.shown, scene.more_wanted) == ([], "422", False)


def test_dice_that_came_together_are_explained_together_until_all_lie_in_the_open():
    scene = thrown(6, 5, 3)
    scene.pick_up(A, B, C)
    for face, place, arm in [(4, D, "away"), (2, E, "away"), (2, (1, 1), "over")]:
        scene.set_down(face, place, arm=arm, arrival=Arrival(0.05, 0))
    scene.arm(2)
    assert max(die.thrown for die in scene.memory.dice) < 0.3


def test_aces_that_are_set_down_are_asked_about_at_most():
    scene = thrown(6, 5, 3)
    scene.pick_up(A, B, C)
    for place in (D, E, (1, 1)):
        scene.set_down(1, place, arrival=Arrival(0.12, 0))
    assert then(scene) == ["maybe 111, not sure"]
    assert scene.why.endswith("the 1 was set down")


def chance_with_a_kept_die_that_moves(right, seconds, like=None):
    scene = thrown(6, 5, 3)
    scene.cover(C)
    scene.arm(1)
    scene.cover(B)
    scene.arm(seconds)
    scene.set_down(5, beside(B, right), like=like)
    scene.set_down(2, E, arrival=UNCLEAR)
    then(scene)
    return scene.events[-1].thrown


def test_a_kept_die_speaks_against_a_throw_only_if_a_hand_has_moved_it():
    assert chance_with_a_kept_die_that_moves(1, seconds=0.2) > 0.5
    assert chance_with_a_kept_die_that_moves(0.3, seconds=1, like=B) > 0.5
    assert chance_with_a_kept_die_that_moves(1, seconds=1, like=B) < 0.5
    assert chance_with_a_kept_die_that_moves(0.3, seconds=1) < 0.5


def test_things_that_may_be_tokens_or_were_not_thrown_do_not_make_too_many():
    for facts in ({"arrival": BY_HAND}, {"arrival": ROLLED, "confidence": 0.7}):
        scene = Scene()
        for place in (D, E):
            scene.set_down(2, place, **facts)
        for face, place in [(6, A), (5, B), (3, C)]:
            scene.roll(face, place)
        scene.wait()
        assert scene.calls == ["throw 653, not sure"]


def test_after_too_many_dice_the_throw_before_them_is_no_longer_shown():
    scene = thrown(6, 5, due=3)
    six_dice(scene, pause=0)
    assert scene.activity == "waiting"


def test_dice_that_no_arm_brought_were_thrown_however_they_seemed_to_come():
    scene = Scene()
    for face, place in [(4, A), (2, B), (1, C)]:
        scene.set_down(face, place, arrival=Arrival(0.1, 0), with_no_arm=True)
    scene.wait(2)
    assert scene.calls == ["throw 421"]


def test_a_die_that_is_back_too_soon_for_a_throw_was_likelier_slid():
    assert chance_of_a_throw(seconds=0.5) < chance_of_a_throw(seconds=1.2)
    assert chance_of_a_throw(seconds=1.2) < chance_of_a_throw(seconds=2)


def test_a_die_that_seems_to_roll_to_its_old_place_after_a_long_time_was_likelier_thrown():
    chances = []
    for seconds in (1, 2):
        scene = thrown(6, 5, 3)
        scene.slide(B, beside(B, 0.4), seconds=seconds, arrival=ROLLED)
        then(scene)
        chances.append(scene.events[-1].thrown)
    assert chances[0] < chances[1]


def test_a_spare_that_is_set_down_in_a_game_of_one_die_is_no_throw():
    scene = thrown(6)
    scene.set_down(2, D, arrival=Arrival(0.2, 0))
    assert then(scene) == []


def test_a_die_that_is_seen_in_a_palm_is_not_asked_about():
    scene = thrown(6)
    scene.pick_up(A)
    scene.set_down(2, D, arrival=Arrival(0.03, 0), held=0.9)
    scene.arm(4)
    assert scene.since == []


def test_what_may_have_been_a_throw_is_asked_about_while_the_hand_is_still_there():
    for face, seconds, calls in [(4, 0.3, []), (4, 0.7, ["maybe 643 keeping 63, not sure"]), (5, 0.7, [])]:
        scene = thrown(6, 5, 3)
        scene.slide(B, beside(B, 1), face=face, seconds=1.2, arrival=Arrival(0.55, 0), arm="near")
        scene.arm(seconds)
        assert scene.since == calls


def test_what_was_hardly_a_throw_is_not_asked_about_while_the_hand_is_still_there():
    scene = thrown(6, 5, 3)
    scene.slide(B, beside(B, 1), face=4, arrival=Arrival(0.2, 0), arm="near")
    scene.arm(2)
    assert scene.since == []


def test_a_throw_is_sure_though_it_is_unclear_which_of_two_like_dice_was_thrown():
    scene = thrown(6, 5, 3)
    scene.cover(B, C)
    scene.arm(1.2)
    scene.set_down(5, D, arrival=Arrival(0.75, 0))
    scene.set_down(5, E, arrival=Arrival(0.75, 0))
    scene.wait()
    assert scene.since == ["throw 655 keeping 6"]


def test_one_missing_die_is_not_two_that_were_slid():
    scene = thrown(6, 5, 3)
    scene.cover(B, C)
    scene.arm(0.5)
    for place in (beside(B, 0.3), beside(B, -0.3)):
        scene.set_down(5, place)
    then(scene)
    assert len({die.tag for die in scene.memory.in_view}) == 3


def test_a_die_that_shows_another_face_just_as_others_are_thrown_was_not_turned_over():
    scene = thrown(6, 5, 3)
    scene.pick_up(C)
    scene.vanish(B)
    scene.busy(0.5)
    scene.set_down(4, beside(B, 1), arrival=Arrival(0.4, 0))
    scene.roll(2, E)
    assert then(scene) == ["throw 642 keeping 6"]


def test_a_die_that_was_seen_gone_has_not_stayed_though_it_lands_beside_its_old_place():
    scene = thrown(6, 5, 3)
    scene.pick_up(B, C)
    scene.set_down(5, beside(B, 0.4), like=B, arrival=Arrival(0.8, 0))
    scene.roll(2, E)
    assert then(scene) == ["throw 652 keeping 6"]
