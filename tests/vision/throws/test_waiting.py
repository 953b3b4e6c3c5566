"""Spares, tokens, and dice that are still in a hand or a cup."""

from tests.vision.throws.scene import BLACK, YELLOW, A, B, C, D, E, Scene, thrown


def one_out():
    """653 was thrown, and the 5 has been picked up."""
    scene = thrown(6, 5, 3)
    scene.pick_up(B)
    return scene


def uncovered_by_a_cup(held):
    scene = Scene()
    for face, place in [(6, A), (5, B), (3, C)]:
        scene.pour(face, place, held=held)
    return scene


def test_dice_under_a_lifted_cup_are_a_throw_at_once():
    scene = uncovered_by_a_cup(held=0.1)
    scene.busy(0.1)
    assert scene.calls == ["throw 653"]


def test_dice_count_only_once_the_cup_has_let_go_of_them():
    scene = uncovered_by_a_cup(held=0.4)
    scene.arm(0.8)
    assert (scene.calls, scene.why) == ([], "waiting for the hand or the cup to leave")


def test_dice_beside_a_cup_that_is_left_standing_count_before_they_are_picked_up():
    scene = uncovered_by_a_cup(held=0.4)
    scene.arm(1.2)
    assert scene.calls == ["throw 653"]


def test_dice_that_lie_in_the_cup_are_no_throw_even_when_it_has_become_part_of_the_table():
    scene = uncovered_by_a_cup(held=0.9)
    scene.arm(4)
    for place in (A, B, C):
        scene.change(place, held=0)
    scene.wait()
    assert (scene.calls, scene.why) == ([], "no throw: what is new lies in a cup or a palm")


def test_dice_glimpsed_inside_a_rising_cup_count_when_it_has_gone():
    scene = uncovered_by_a_cup(held=0.9)
    scene.arm(0.3)
    for place in (A, B, C):
        scene.change(place, held=0)
    scene.wait()
    assert scene.calls == ["throw 653"]


def test_a_die_that_rolled_in_beside_an_arm_is_not_held():
    scene = one_out()
    scene.roll(4, D, held=0.9)
    scene.arm(0.1)
    assert scene.since == ["throw 643 keeping 63"]


def test_a_die_that_a_hand_knocks_over_in_picking_it_up_is_no_throw():
    scene = thrown(6, 5, 3)
    scene.slide(B, D, face=4)
    scene.arm(0.3)
    scene.pick_up(D)
    assert scene.since == []


def test_a_die_added_while_none_was_picked_up_is_a_spare_from_then_on():
    scene = thrown(6, 5, 3)
    scene.roll(2, E)
    scene.wait()
    assert scene.why == "no throw: what is new is a spare, since no die was picked up"
    scene.pick_up(B)
    scene.roll(4, D)
    scene.wait()
    assert scene.since == ["throw 643 keeping 63"]


def test_a_die_is_not_called_a_spare_until_it_has_been_waited_for():
    scene = thrown(6, 5, 3)
    scene.roll(4, D)
    scene.arm(0.6)
    scene.vanish(B)  # it was taken unnoticed a moment ago
    scene.wait()
    assert scene.since == ["throw 643 keeping 63"]


def test_with_one_die_a_second_that_is_set_down_is_a_spare_and_one_that_rolls_in_is_a_throw():
    scene = thrown(6)
    scene.set_down(2, E)
    scene.wait()
    scene.roll(4, D)
    scene.wait()
    assert scene.since == ["throw 4"]


def test_the_die_of_a_draw_is_no_spare_if_it_was_taken_from_the_three():
    scene = thrown(6, 5, 3)
    scene.due = 1
    scene.pick_up(B)
    scene.pour(2, E)
    scene.wait()
    assert scene.since == ["throw 2"]


def test_with_one_die_the_first_counts_even_from_a_cup():
    scene = Scene(due=1)
    scene.pour(2, E)
    scene.wait()
    assert scene.calls == ["throw 2"]


def test_a_second_set_of_dice_from_a_cup_is_a_throw():
    scene = thrown(6, 5)
    scene.pour(2, C)
    scene.pour(3, D)
    scene.wait()
    assert scene.since == ["throw 32"]


def test_a_token_paid_while_a_die_is_out_does_not_complete_the_throw():
    scene = one_out()
    scene.pour(1, E, colour=YELLOW)
    scene.wait()
    scene.roll(4, D)
    scene.wait()
    assert scene.since == ["throw 643 keeping 63"]


def test_a_doubtful_thing_that_is_far_darker_than_the_dice_is_a_token_too():
    scene = one_out()
    scene.pour(2, E, colour=BLACK, confidence=0.6)
    scene.wait()
    assert scene.since == []


def test_a_one_of_the_dices_own_colour_counts_and_is_doubted_unless_it_is_very_clear():
    for face, confidence, doubt in [(1, 0.95, ", not sure"), (1, 0.99, ""), (2, 0.95, "")]:
        scene = one_out()
        scene.pour(face, E, confidence=confidence)
        scene.wait()
        assert scene.since == [f"throw 63{face} keeping 63{doubt}"]


def test_a_one_of_another_colour_that_rolled_in_is_no_token():
    scene = one_out()
    scene.roll(1, E, colour=YELLOW)
    scene.wait()
    assert scene.since == ["throw 631 keeping 63"]


def test_a_clear_four_of_another_colour_is_no_token():
    scene = one_out()
    scene.pour(4, E, colour=YELLOW)
    scene.wait()
    assert scene.since == ["throw 643 keeping 63"]


def test_a_token_is_held_against_the_dice_in_play_and_not_against_other_tokens():
    scene = one_out()
    for place in (D, E):
        scene.pour(1, place, colour=YELLOW)
        scene.wait()
    assert scene.since == []


def test_the_first_die_of_the_evening_is_no_token():
    scene = Scene(due=1)
    scene.pour(1, A, colour=YELLOW)
    scene.wait()
    assert scene.calls == ["throw 1"]


def test_a_whole_throw_of_ones_in_another_colour_is_no_pile_of_tokens():
    scene = thrown(6, 5)
    scene.pick_up(A, B)
    scene.pour(1, C, colour=YELLOW)
    scene.pour(1, D, colour=YELLOW)
    scene.wait()
    assert scene.since == ["throw 11"]


def test_a_possible_token_waits_for_the_die_that_is_still_rolling():
    scene = thrown(6, 5, 3)
    scene.pick_up(A, B, C)
    scene.pour(1, E, colour=YELLOW)
    scene.roll(4, D)
    scene.roll(6, B)
    scene.busy(0.3)
    scene.roll(2, C)
    scene.wait()
    assert scene.since == ["throw 642, not sure"]


def test_a_doubtful_die_that_was_set_down_waits_for_the_die_that_is_still_rolling():
    scene = one_out()
    scene.pour(2, E, confidence=0.6)
    scene.busy(0.3)
    assert scene.why == "waiting for the last die to stop, since one of these may be a token"
    scene.roll(4, D)
    scene.wait()
    assert scene.since == ["throw 643 keeping 63, not sure"]


def test_a_doubtful_die_that_rolled_in_waits_for_nothing():
    scene = one_out()
    scene.roll(2, E, confidence=0.6)
    scene.busy(0.1)
    assert scene.since == ["throw 632 keeping 63, not sure"]


def test_the_wait_for_a_rolling_die_ends_after_half_a_second():
    scene = one_out()
    scene.pour(2, E, confidence=0.6)
    scene.busy(0.6)
    assert len(scene.since) == 1


def test_the_wait_for_a_rolling_die_ends_when_nothing_moves_and_all_has_been_read():
    scene = one_out()
    scene.pour(2, E, confidence=0.6)
    scene.busy(0.1, all_read=True)
    scene.wait(0.1, all_read=False)
    assert scene.since == []
    scene.wait(0.1)
    assert len(scene.since) == 1


def test_a_throw_with_a_die_too_many_waits_for_the_last_to_stop():
    scene = one_out()
    scene.pour(2, E)
    scene.roll(4, D)
    scene.busy(0.3)
    assert (scene.since, scene.why) == ([], "waiting for the last die to stop, since one of these may be a spare")


def test_more_dice_than_were_picked_up_wait_for_nothing_if_they_are_a_whole_throw():
    scene = thrown(6, 5)
    scene.pick_up(A)
    scene.roll(4, C)
    scene.roll(2, D)
    scene.busy(0.1)
    assert scene.since == ["throw 42"]


def test_the_die_that_completes_a_short_throw_waits_for_nothing():
    scene = thrown(6, 5, due=3)
    scene.roll(3, C)
    scene.busy(0.1)
    assert scene.since == ["throw 653, amends"]


def test_dice_that_were_only_set_down_are_not_completed_while_more_dice_roll():
    scene = Scene()
    scene.set_down(6, A)
    scene.set_down(5, B)
    scene.wait()
    scene.roll(4, C)
    scene.busy(0.3)
    scene.roll(2, D)
    scene.roll(1, E)
    scene.wait()
    assert scene.calls == ["throw 421"]


def test_a_short_throw_from_which_a_die_was_taken_is_not_completed_in_haste():
    scene = thrown(6, 5, due=3)
    scene.pick_up(B)
    scene.roll(4, C)
    scene.roll(2, D)
    scene.busy(0.3)
    assert scene.since == []


def test_a_covered_die_is_waited_for_only_while_an_arm_may_be_what_covers_it():
    def calls_after(passing, seconds):
        scene = thrown(6, 3, due=3, wait=0)
        scene.roll(2, C, covered=True)
        getattr(scene, passing)(seconds)
        return scene.calls

    assert calls_after("wait", 0.6) == ["throw 632, not sure"]
    assert calls_after("wait", 0.2) == calls_after("arm", 0.8) == []
