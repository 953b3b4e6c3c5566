"""Whether a die that turns up is one that went missing."""

from tests.vision.throws.scene import UNCLEAR, YELLOW, A, B, C, D, E, Scene, beside, box, reading, thrown
from vision.observation import Arrival


def then(scene):
    scene.wait(2)
    return scene.since


def test_a_die_that_an_arm_hides_for_a_while_has_not_moved():
    scene = thrown(6, 5, 3)
    scene.cover(B)
    scene.arm(4)
    scene.uncover(B)
    assert then(scene) == []
    assert scene.activity == "read"


def test_a_die_that_is_slid_is_the_same_die_and_can_be_kept():
    scene = thrown(6, 5, 3)
    scene.slide(A, E, confidence=0.95)
    scene.arm(0.1)
    assert not scene.more_wanted
    assert then(scene) == []
    assert scene.why == "no throw: the 5 lies where it lay; the 3 lies where it lay; the 6 was slid"
    scene.pick_up(B)
    scene.roll(4, D)
    assert then(scene) == ["throw 643 keeping 63"]
    assert [each.die.box for each in scene.events[1].dice] == [box(C), box(D), box(E)]


def test_a_slide_that_may_have_been_a_throw_is_asked_about_once():
    scene = thrown(6, 5, 3)
    scene.slide(A, E, arrival=UNCLEAR)
    assert then(scene) == ["maybe 653 keeping 53, not sure"]
    scene.slide(B, D)
    assert len(then(scene)) == 1


def test_a_doubtful_slide_is_not_cleared_by_a_plain_one_that_follows():
    scene = thrown(6, 5, 3)
    scene.slide(A, E, arrival=UNCLEAR)
    scene.arm(0.6)
    scene.slide(E, D)
    assert then(scene) == ["maybe 653 keeping 53, not sure"]


def test_a_slid_die_that_takes_a_moment_to_be_read_was_not_gone_meanwhile():
    scene = thrown(6, 5, 3)
    scene.cover(A)
    scene.arm(0.5)
    arrived_at = scene.now.time
    scene.wait(0.3)
    scene.set_down(6, E, arrived_at=arrived_at)
    assert then(scene) == []


def test_a_long_nudge_is_nothing():
    scene = thrown(6, 5, 3)
    scene.slide(A, beside(A, 0.4), seconds=2)
    assert then(scene) == []


def test_a_die_that_rolls_in_on_the_face_that_it_had_was_thrown():
    scene = thrown(6, 5, 3)
    scene.cover(B)
    scene.arm(0.6)
    scene.roll(5, D)
    assert then(scene) == ["throw 653 keeping 63"]
    assert "the 5 rolled in" in scene.why


def test_a_die_that_rolls_back_to_its_place_was_thrown():
    scene = thrown(6, 5, 3)
    scene.cover(B)
    scene.arm(0.6)
    scene.roll(5, beside(B, 0.3))
    assert then(scene) == ["throw 653 keeping 63, not sure"]


def test_a_die_that_a_bump_makes_jump_was_not_thrown():
    for right in (0.3, 1.5):
        scene = thrown(6, 5, 3)
        scene.vanish(B)
        scene.wait(0.2)
        scene.roll(5, beside(B, right))
        assert then(scene) == []


def test_a_die_that_rolls_in_can_be_any_of_those_that_were_picked_up():
    scene = thrown(6, 5, 3)
    scene.cover(A)
    scene.arm(0.6)
    scene.cover(B)
    scene.arm(0.1)
    scene.roll(5, D)
    scene.arm(0.6)
    scene.uncover(B)
    assert then(scene) == ["throw 553 keeping 53"]


def test_a_spare_that_was_picked_up_long_ago_does_not_make_a_bumped_die_a_throw():
    scene = thrown(6, 5, 3, lying={E: 2})
    scene.pick_up(E)
    scene.vanish(B)
    scene.busy(0.2)
    scene.roll(5, beside(B, 1.5))
    assert then(scene) == []


def test_a_die_that_is_found_again_in_its_place_and_turned_the_same_way_never_moved():
    scene = thrown(6, 5, 3)
    scene.pick_up(B)  # as it seems, when the light changes
    scene.roll(5, B, like=B)
    assert then(scene) == []


def test_a_die_that_seems_to_roll_and_ends_a_little_aside_turned_the_same_way_is_only_asked_about():
    scene = thrown(6, 5, 3)
    scene.vanish(B)
    scene.busy(0.6)
    scene.roll(5, beside(B, 0.4), like=B)
    assert then(scene) == ["maybe 653 keeping 63, not sure"]


def test_a_die_that_was_once_thought_gone_can_still_be_slid():
    for comes_back in (lambda scene: scene.uncover(B), lambda scene: scene.set_down(5, B, like=B)):
        scene = thrown(6, 5, 3)
        scene.pick_up(B)
        comes_back(scene)
        scene.wait()
        scene.slide(B, D)
        assert then(scene) == []


def test_a_finger_that_hides_some_pips_changes_nothing():
    for finger in ({"covered": True}, {"arm": "over"}):
        scene = thrown(6, 5, 3)
        scene.slide(B, B, face=3, **finger)
        scene.arm(4)
        assert (then(scene), scene.shown) == ([], "653")


def test_a_die_that_was_read_half_covered_may_show_another_face_once_it_is_free():
    scene = thrown(6, 3, due=3, wait=0)
    scene.roll(2, C, covered=True)
    scene.wait(4)
    scene.slide(C, C, face=5)
    assert (then(scene), scene.shown) == ([], "653")


def test_a_slid_die_keeps_the_clearer_of_its_two_readings():
    for before, after, best in [
        ({"confidence": 0.7}, {"confidence": 0.8}, 0.8),
        ({"confidence": 0.8}, {"confidence": 0.7}, 0.8),
        ({"confidence": 0.92}, {"confidence": 0.99, "leaning": True}, 0.92),
        ({"confidence": 0.92}, {"confidence": 0.99}, 0.99),
        ({"confidence": 0.99, "covered": True}, {"confidence": 0.8}, 0.8),
        ({"confidence": 0.8}, {"confidence": 0.99, "covered": True}, 0.8),
    ]:
        scene = Scene(due=1)
        scene.roll(5, A, **before)
        scene.wait()
        scene.slide(A, B, **after)
        scene.wait()
        assert [die.reading.confidence for die in scene.memory.dice] == [best]


def test_a_clear_reading_outlasts_later_ones_under_the_same_finger():
    scene = thrown(6, 5, 3)
    scene.slide(B, B, face=3, covered=True)
    scene.arm(1)
    scene.change(B, reading=reading(2, B, covered=True))
    scene.arm(1)
    assert scene.shown == "653"


def test_a_die_that_turns_up_with_the_thrown_dice_was_thrown_too():
    scene = thrown(6, 5, 3)
    scene.cover(B, C)
    scene.arm(1)
    scene.set_down(5, D, arrival=UNCLEAR)
    scene.roll(2, E)
    assert then(scene) == ["throw 652 keeping 6"]


def test_a_die_that_stopped_just_after_the_thrown_dice_was_thrown_however_long_the_hand_lingers():
    scene = thrown(6, 5, 3)
    scene.cover(B, C)
    scene.arm(1.2)
    scene.pour(2, E, held=0.4)
    scene.arm(0.3)
    scene.set_down(5, D, arrival=UNCLEAR)
    scene.arm(1)
    assert then(scene) == ["throw 652 keeping 6"]


def test_a_kept_die_that_the_throwing_arm_uncovers_was_not_thrown():
    for facts in ({"like": B}, {"confidence": 0.7}):
        scene = thrown(6, 5, 3)
        scene.cover(B, C)
        scene.arm(1)
        scene.set_down(5, beside(B, 0.1), **facts)
        scene.roll(2, E)
        assert then(scene) == ["throw 652 keeping 65"]


def test_a_kept_die_that_a_thrown_one_knocks_aside_is_still_kept():
    scene = thrown(6, 5, 3)
    scene.pick_up(C)
    scene.vanish(B)
    scene.busy(0.2)
    scene.roll(5, beside(B, 0.4))
    scene.roll(2, E)
    assert then(scene) == ["throw 652 keeping 65"]


def test_a_die_slid_aside_well_before_the_throw_is_kept_though_the_arm_stays_over_it():
    scene = thrown(6, 5, 3)
    scene.cover(C)
    scene.slide(B, D, arm="over")
    scene.arm(1)
    scene.roll(2, E)
    assert then(scene) == ["throw 652 keeping 65"]


def pushed(faces, like=True, ways=((3, 1),) * 3):
    scene, places = thrown(*faces), (A, B, C)[: len(faces)]
    scene.vanish(*places)
    scene.busy(0.8)
    for face, place, way in zip(faces, places, ways, strict=False):
        scene.roll(face, beside(place, *way), like=place if like else None)
    return then(scene)


def test_dice_that_all_went_the_same_way_were_pushed_along_with_the_track():
    assert pushed([6, 5, 3]) == []


def test_dice_that_turned_or_went_different_ways_were_thrown():
    assert pushed([6, 5, 3], like=False) == ["throw 653"]
    assert pushed([6, 5, 3], ways=[(3, 1), (3, 2), (3.8, 1)]) == ["throw 653, not sure"]


def test_one_die_alone_does_not_show_that_the_track_was_pushed():
    assert pushed([6]) == ["throw 6, not sure"]


def tags_by_place(event):
    return {each.die.box: each.tag for each in event.dice}


def kept_after(scene, *places):
    """The tags at these places in a throw that keeps them, as the places that those tags had in the first throw."""
    scene.wait()
    scene.pick_up(C)
    scene.roll(4, (1, 1))
    scene.wait()
    first = {
        tag: place for place in (A, B, C) for at, tag in tags_by_place(scene.events[0]).items() if at == box(place)
    }
    return [first.get(tags_by_place(scene.events[-1])[box(place)]) for place in places]


def test_of_two_like_dice_that_are_slid_each_is_the_nearer_one():
    scene = thrown(6, 6, 3)
    scene.cover(A, B)
    scene.arm(0.5)
    scene.set_down(6, beside(B, 1))
    scene.set_down(6, beside(A, 1))
    assert kept_after(scene, beside(A, 1), beside(B, 1)) == [A, B]


def two_slid_past_each_other(first, second, gap=2):
    """The die from A goes next to B, and the die from B next to A."""
    scene = Scene()
    scene.roll(place=A, **first)
    scene.roll(place=B, **second)
    scene.roll(3, C)
    scene.wait()
    scene.cover(A, B)
    scene.arm(0.5)
    scene.set_down(place=beside(B, gap), **first)
    scene.set_down(place=beside(A, gap), **second)
    return kept_after(scene, beside(A, gap), beside(B, gap))


def test_slid_dice_are_told_apart_by_face_and_then_by_colour():
    torn = {"face": 6, "confidence": 0.6, "or_else": 5}
    assert two_slid_past_each_other(torn, {"face": 5}) == [B, A]
    assert two_slid_past_each_other({"face": 6}, {"face": 6, "colour": YELLOW}) == [B, A]


def test_a_die_that_has_hardly_moved_is_the_same_die_whatever_the_light_does_to_its_colour():
    scene = thrown(6, 6, 3)
    scene.change(A, colour=YELLOW)
    scene.wait()
    scene.cover(A, B)
    scene.arm(0.5)
    scene.set_down(6, beside(A, 0.3))
    scene.arm(0.6)
    scene.uncover(B)
    assert kept_after(scene, beside(A, 0.3), B) == [A, B]


def test_one_missing_die_explains_only_one_newcomer():
    scene = thrown(6, 5, 3)
    scene.cover(B, C)
    scene.arm(0.5)
    scene.set_down(5, D, like=B)
    scene.set_down(5, E, like=B)
    then(scene)
    assert (scene.why.count("the 5 was slid"), scene.why.count("the 5 was set down")) == (1, 1)


def test_a_thrown_die_is_not_taken_for_a_hidden_one_of_the_same_face_until_it_has_lain_in_the_open():
    for arm, seconds in [("near", 0.3), ("over", 2)]:
        scene = thrown(4, 2, 6)
        scene.pick_up(B)
        scene.cover(A)
        scene.arm(0.5)
        scene.set_down(4, D, arm=arm, arrival=UNCLEAR, like=A)
        scene.arm(seconds)
        scene.uncover(A)
        assert then(scene) == ["throw 644 keeping 64"]
        assert [each.die.box for each in scene.events[1].dice if not each.kept] == [box(D)]


def test_a_glimpse_between_fingers_leaves_no_trace():
    scene = thrown(6, 5, 3)
    scene.slide(B, beside(B, 1))
    scene.arm(0.2)
    scene.cover(beside(B, 1))
    scene.arm(0.1)
    assert scene.shown == "63"
    scene.set_down(5, E)
    scene.arm(1)
    assert scene.shown == "653"
    assert not scene.more_wanted
    assert then(scene) == []


def test_a_die_that_is_let_go_for_a_moment_in_the_middle_of_a_slide_was_never_gone():
    scene = thrown(6, 5, 3)
    scene.slide(B, D)
    scene.wait(0.2)
    scene.slide(D, E, seconds=0.3)
    assert then(scene) == []


def test_a_die_that_rolled_in_and_was_then_hidden_for_a_moment_still_rolled_in():
    scene = thrown(6, 5, 3)
    scene.pick_up(B, C)
    scene.roll(4, D)
    scene.arm(0.2)
    scene.cover(D)
    scene.arm(0.3)
    scene.uncover(D)
    scene.set_down(2, E, arrival=UNCLEAR)
    assert then(scene) == ["throw 642 keeping 6"]


def test_a_doubtful_die_that_is_nudged_and_read_better_takes_the_better_reading():
    scene = Scene(due=1)
    scene.roll(5, A, confidence=0.6)
    scene.wait()
    scene.slide(A, beside(A, 0.3))
    scene.wait()
    assert [die.reading.sure for die in scene.memory.dice] == [True]


def test_a_die_that_is_found_again_is_said_to_lie_where_it_lay():
    scene = thrown(6, 5, 3)
    scene.slide(A, A, like=A)
    scene.slide(B, D)
    then(scene)
    assert "the 6 lies where it lay" in scene.why


def test_a_thrown_die_that_is_slid_before_the_last_has_come_is_still_one_die():
    scene = thrown(6, 5, due=3, wait=0.7)
    scene.cover(B)
    scene.arm(0.2)
    assert scene.shown == "6"
    scene.set_down(5, D)
    scene.roll(3, C)
    scene.wait()
    assert scene.calls == ["throw 653"]


def test_a_die_that_is_hidden_as_soon_as_it_has_come_is_waited_for():
    scene = thrown(6, 5, due=3, wait=0.1)
    scene.cover(B)
    scene.roll(3, C)
    scene.arm(0.3)
    assert scene.calls == []


def test_three_dice_that_lie_in_a_heap_have_hardly_rolled_but_may_come_from_a_cup():
    def chance(arrival, apart=1.1, dice=3):
        scene = Scene(due=dice)
        for face, place in list(zip((6, 5, 3), (A, beside(A, apart), beside(A, 0, apart)), strict=True))[:dice]:
            scene.set_down(face, place, arrival=arrival)
        scene.wait()
        return scene.events[0].thrown

    rolled, from_a_cup = Arrival(0.4, 0), Arrival(0, 0.4)
    assert chance(rolled) < 0.5 < min(chance(rolled, apart=3), chance(rolled, dice=2), chance(from_a_cup))
