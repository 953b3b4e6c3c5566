"""Where dice are set aside, any number of them make a throw."""

from tests.vision.throws.scene import BLACK, UNCLEAR, A, B, C, D, E, Scene, beside, reading
from vision.observation import Arrival
from vision.throws.matching import SET_DOWN


def rolled(*faces, due=4, wait=2, **facts):
    scene = Scene(due, or_fewer=True)
    for face, place in zip(faces, (A, B, C, D, E), strict=False):
        scene.roll(face, place, **facts)
    scene.wait(wait)
    return scene


def seconds_until_the_call(scene, passing):
    calls, since = len(scene.events), scene.now.time
    while len(scene.events) == calls:
        assert scene.now.time < since + 5
        passing(0.1)
    return round(scene.now.time - since, 1)


def test_fewer_dice_are_a_throw_whether_the_others_are_in_view_or_not():
    scene = rolled(1, 5, 3, 4)
    scene.pick_up(B, C, D)
    scene.roll(2, E)
    scene.roll(6, beside(E, 0, 3))
    scene.wait()
    assert (scene.calls, scene.activity) == (["throw 5431", "throw 621 keeping 1"], "read")
    assert [die.thrown > 0.9 for die in scene.events[1].dice] == [False, True, True]


def test_the_wait_is_short_unless_an_arm_may_be_hiding_dice():
    def wait(*faces, passing="arm", **facts):
        scene = rolled(*faces, wait=0, **facts)
        return seconds_until_the_call(scene, getattr(scene, passing))

    assert (wait(2, 3, 4, 5), wait(2, 3, passing="wait"), wait(2, 3)) == (0.1, 0.4, 0.9)
    assert wait(2, 3, 4, 5, arm="over") == wait(2, 3, 4, 5, covered=True) == 0.9


def test_dice_that_were_set_down_are_in_no_hurry():
    scene = Scene(2, or_fewer=True)
    scene.set_down(2, A)
    scene.set_down(3, B)
    assert seconds_until_the_call(scene, scene.arm) == 0.9
    assert scene.calls == ["maybe 32, not sure"]


def test_a_die_that_turns_up_just_afterwards_amends_even_if_it_seems_to_have_lain_there():
    scene = rolled(2, 3, wait=0.5)
    scene.set_down(4, C, unchanged=True, arrival=UNCLEAR)
    scene.wait()
    assert scene.since == ["throw 432 keeping 32, amends, not sure"]


def test_what_lay_there_is_no_die_of_the_throw_if_it_is_found_late_or_is_a_token_or_is_one_too_many():
    late, token, spare = rolled(2, 3), rolled(2, 3, wait=0.5), rolled(2, 3, due=2, wait=0.5)
    late.set_down(4, C, unchanged=True)
    token.set_down(1, C, unchanged=True, colour=BLACK)
    spare.set_down(4, C, unchanged=True)
    for scene in (late, token, spare):
        scene.wait()
        assert scene.since == []
    token = rolled(2, 3, wait=0.5)
    token.set_down(1, C, unchanged=True, colour=BLACK)
    token.roll(4, D)
    token.wait()
    assert token.since == ["throw 432 keeping 32, amends"]


def test_a_spare_that_was_found_just_after_a_throw_does_not_take_the_place_of_a_die_that_is_picked_up():
    scene = rolled(2, 3, due=2, wait=0.5)
    scene.set_down(4, C, unchanged=True)
    scene.wait(0.2)
    scene.pick_up(A)
    scene.wait()
    assert scene.since == []


def test_dice_that_lie_there_at_the_start_are_no_throw():
    scene = Scene(4, {A: 2, B: 3}, or_fewer=True)
    scene.wait()
    assert scene.calls == []


def test_a_die_that_is_slid_is_not_reported_unless_it_may_have_been_thrown_or_shows_another_face():
    def after(to, **facts):
        scene = rolled(2, 3, 4, 5, due=5)
        scene.slide(A, to, **facts)
        scene.wait()
        return [event.faces for event in scene.events[1:]]

    assert after(beside(A, 1), like=A) == []
    assert after(beside(A, 1), face=6) == [[3, 4, 5, 6]]
    assert after(E, arrival=UNCLEAR) == [[2, 3, 4, 5]]


def test_a_die_that_is_read_again_once_a_finger_has_left_it_amends_however_late():
    scene = rolled(2, covered=True, wait=1)
    scene.busy(2)
    scene.change(A, still_since=scene.now.time)
    scene.change(A, reading=reading(6, A))
    scene.wait(0.5)
    scene.roll(4, B)
    scene.wait()
    assert scene.since == ["maybe 6, amends, not sure", "throw 64 keeping 6"]


def test_another_doubtful_reading_is_reported_only_if_the_die_was_moved():
    scene = rolled(2, covered=True)
    scene.change(A, reading=reading(6, A, covered=True))
    scene.wait()
    assert (scene.shown, scene.since) == ("6", [])
    scene = rolled(2)
    scene.slide(A, beside(A, 1), face=6, confidence=0.8, or_else=5)
    scene.wait()
    assert scene.since == ["maybe 6, not sure"]


def test_a_doubtful_reading_gives_way_only_to_a_sure_one():
    def after(confidence):
        scene = rolled(2, confidence=0.6)
        scene.change(A, reading=reading(3, A, confidence))
        scene.wait()
        return scene.shown

    assert (after(0.7), after(0.99)) == ("2", "3")


def test_a_die_that_is_slid_later_amends_nothing_and_its_first_coming_no_longer_counts():
    scene = rolled(2)
    scene.set_down(3, B)
    scene.wait(2)
    scene.slide(B, D, arrival=UNCLEAR)
    scene.wait()
    last = scene.events[-1]
    assert (last.amends, last.kept, last.dice[1].thrown) == (False, [2], last.thrown)


def test_a_die_that_came_less_plainly_than_the_others_is_less_surely_one_of_them():
    scene = rolled(2, 3, wait=0)
    scene.set_down(5, D, arrival=UNCLEAR)
    scene.set_down(1, E, arrival=Arrival(0, 0))
    scene.wait()
    assert {die.die.face: round(die.thrown, 1) for die in scene.events[0].dice} == {2: 1, 3: 1, 5: 0.9, 1: 0.1}


def test_a_die_that_turns_up_off_the_track_during_a_throw_had_probably_been_set_aside():
    scene = rolled(2, 3, wait=0)
    scene.set_down(5, D, arrival=UNCLEAR, off_the_track=True)
    scene.wait()
    assert [die.thrown > 0.5 for die in scene.events[0].dice] == [True, True, False]


def test_a_die_that_is_only_read_again_while_others_are_thrown_was_not_thrown():
    scene = rolled(1, 5, covered=True)
    scene.roll(2, E)
    scene.change(B, reading=reading(4, B))
    scene.wait()
    assert {die.die.face: die.thrown > 0.5 for die in scene.events[1].dice} == {1: False, 4: False, 2: True}


def test_a_die_that_has_another_face_near_its_old_place_was_thrown_if_others_were():
    scene = rolled(1, 5, 3, 4)
    scene.pick_up(B, C)
    scene.roll(2, E)
    scene.set_down(6, beside(C, 0, 1), arrival=Arrival(0.02, 0))
    scene.wait()
    assert {die.die.face: die.thrown > 0.5 for die in scene.events[1].dice} == {1: False, 4: False, 2: True, 6: True}


def test_a_die_that_is_slid_before_any_throw_is_not_reported():
    scene = Scene(2, {A: 2, B: 3}, or_fewer=True)
    scene.slide(A, beside(A, 1), like=A)
    scene.wait()
    assert scene.calls == []


def test_a_row_of_all_the_dice_is_still_the_gesture():
    scene = rolled(2, 3, due=2)
    scene.slide(B, beside(A, 1), like=B)
    scene.wait()
    assert scene.since == ["stand 32"]


def test_dice_in_a_cup_are_no_throw_unless_they_rolled():
    scene = Scene(4, or_fewer=True)
    scene.set_down(2, A, held=0.9)
    scene.wait()
    assert (scene.calls, rolled(2, held=0.9).calls) == ([], ["throw 2"])


def test_too_many_dice_are_named():
    assert rolled(2, 3, 4, 5, due=2).events[0].kind == "too_many"


def test_a_token_is_no_throw_of_one_die():
    scene = rolled(2, 3)
    scene.set_down(1, C, colour=BLACK)
    scene.wait()
    assert scene.since == []


def test_among_six_dice_some_that_hardly_seemed_thrown_were_so_with_the_rest():
    places = [(2 + 2 * number, 3) for number in range(6)]
    scene = Scene(6, or_fewer=True)
    for place in places:
        scene.roll(2, place)
    scene.wait(2)
    scene.pick_up(*places)
    for number, place in enumerate(places):
        arrival = Arrival(0.3, 0) if number < 2 else Arrival(0.98, 0)
        scene.set_down(4, beside(place, 0, 1 if number < 2 else 5), arrival=arrival)
    scene.wait()
    assert min(die.thrown for die in scene.events[1].dice) > 0.5


def test_among_six_dice_one_that_hardly_seemed_thrown_may_be_so_while_another_was_slid():
    places = [(2 + 2 * number, 3) for number in range(6)]
    scene = Scene(6, or_fewer=True)
    for face, place in zip((5, 2, 2, 2, 2, 2), places, strict=True):
        scene.roll(face, place)
    scene.wait(2)
    scene.cover(*places)
    scene.arm(1)
    scene.set_down(5, beside(places[0], 0, 0.1), like=places[0], arrival=Arrival(0.3, 0))
    scene.set_down(4, beside(places[1], 0, 1), arrival=Arrival(0.3, 0))
    for place in places[2:]:
        scene.roll(4, beside(place, 0, 5))
    scene.wait()
    assert [die.thrown > 0.1 for die in scene.events[1].dice] == [False] + [True] * 5


def test_no_way_to_explain_a_die_is_counted_twice():
    scene = Scene(1, or_fewer=True)
    scene.set_down(2, A, arrival=UNCLEAR)
    scene.wait()
    assert scene.events[0].thrown == round(0.4 / (0.4 + 0.6 * SET_DOWN), 3)
