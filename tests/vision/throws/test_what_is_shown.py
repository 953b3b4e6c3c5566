"""What the decisions tell the table and perception between events."""

from tests.vision.throws.scene import A, B, C, D, E, Scene, thrown


def test_the_activity_follows_a_throw():
    scene = Scene()
    scene.wait()
    assert scene.activity == "waiting"
    scene.busy(0.2)
    assert scene.activity == "rolling"
    for face, place in [(6, A), (5, B), (3, C)]:
        scene.roll(face, place)
    scene.wait()
    assert scene.activity == "read"
    scene.pick_up(B)
    assert scene.activity == "waiting"
    scene.roll(4, D, confidence=0.6)
    scene.wait()
    assert scene.activity == "not_sure"


def test_an_arm_over_dice_that_all_lie_there_is_no_rolling():
    scene = Scene(lying={A: 6, B: 5, C: 3})
    scene.busy(0.2)
    assert scene.activity == "waiting"


def test_a_short_throw_shows_only_its_own_dice_until_another_comes():
    scene = thrown(6, 5, due=3, lying={E: 2})
    assert (scene.activity, scene.shown) == ("short", "65")
    scene.roll(3, C, covered=True)
    scene.busy(0.1)
    assert (scene.activity, scene.shown) == ("rolling", "6532")


def test_more_dice_are_wanted_while_one_is_out_or_another_number_is_due():
    scene = thrown(6, 5, 3)
    assert not scene.more_wanted
    scene.due = 2
    assert scene.more_wanted
    scene.pick_up(A)
    assert scene.more_wanted
