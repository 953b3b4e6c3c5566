"""Moments at which one die is easily taken for another, or a slide for a throw."""

import cv2
import numpy as np
import pytest

from tests.footage import calls, frames, reader, watch
from tests.vision.collage import TOKEN, Collage
from vision.detector import ThrowDetector

A, B, C, ASIDE = (250, 130), (330, 240), (280, 350), (180, 240)


def thrown(*faces, lying=()):
    table = Collage(lying)
    table.roll(dict(zip((A, B, C), faces, strict=False)))
    return table


def shifted(frame, right, down=0):
    return cv2.warpAffine(frame, np.float32([[1, 0, right], [0, 1, down]]), (640, 480), borderMode=cv2.BORDER_REPLICATE)


def test_a_spare_hidden_by_the_arm_is_not_taken_for_a_die_from_the_cup():
    table = Collage({ASIDE: 3})
    table.wait(0.5, hand=(460, 240))
    table.dice |= {(300, 240): 3, (360, 230): 5, (420, 250): 6}
    table.wait(0.3, hand=(215, 240))
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653"]


def test_a_spare_set_down_while_the_arm_hides_a_die_is_no_throw():
    table = thrown(6, 5, 3)
    table.wait(0.4, hand=(460, 240))
    table.dice[420, 240] = 2
    table.wait(0.2, hand=(360, 240))
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653"]


def test_a_die_that_lands_just_where_another_lay_shows_its_own_face():
    table = thrown(6, 2, 3)
    table.pick_up(B)
    table.roll({B: 4})
    assert calls(watch(table.frames)) == ["throw 632", "throw 643"]


def test_a_thrown_die_is_not_taken_for_a_hidden_one_of_the_same_face():
    table = thrown(4, 2, 6)
    table.pick_up(B)
    table.wait(0.5, hand=(440, 130))
    table.dice[400, 140] = 4
    table.wait(0.3, hand=(300, 130))
    table.wait()
    first, second = watch(table.frames)
    assert calls([second]) == ["throw 644"]
    [four] = [tagged for tagged in first.dice if tagged.die.face == 4]
    assert [tagged.die.box.same_place(four.die.box) for tagged in second.dice if tagged.tag == four.tag] == [True]


@pytest.mark.parametrize("tips", range(B[0] - 8, B[0] + 9, 4))
def test_a_finger_that_rests_on_some_of_the_pips_changes_nothing(tips):
    table = thrown(6, 5, 3)
    table.wait(2.5, hand=(tips, B[1]))
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653"]


def test_a_token_paid_while_a_die_is_out_does_not_complete_the_throw():
    table = thrown(6, 5, 3)
    table.pick_up(B)
    table.wait()
    table.wait(0.4, hand=(230, 240))
    table.dice[ASIDE] = TOKEN
    table.wait()
    table.roll({(380, 220): 4})
    assert calls(watch(table.frames)) == ["throw 653", "throw 643"]


def test_dice_of_mixed_colours_are_thrown_like_any_others():
    table = thrown(6, 5, 3)
    table.pick_up(B)
    table.wait()
    table.dice[600, 240] = TOKEN
    for x in range(550, 350, -40):
        table.wait(0.1)
        table.dice[x, 240] = table.dice.pop(next(reversed(table.dice)))
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653", "throw 631"]


def test_a_track_that_is_pushed_along_with_its_dice_is_no_throw():
    footage = thrown(6, 5, 3).frames
    pushed = [shifted(footage[-1], 12 * min(step, 7), -4 * min(step, 7)) for step in range(30)]
    assert calls(watch(footage + pushed)) == ["throw 653"]


def test_a_lost_die_is_missed_and_made_good_on_a_table_that_never_stops_trembling():
    shakes = np.random.default_rng(1).normal(0, 1.5, (200, 2))
    footage = [shifted(frame, *shake) for frame, shake in zip(frames("lost"), shakes, strict=False)]
    assert calls(watch(footage)) == ["short 42", "throw 421 amends"]


def test_a_throw_is_read_while_the_camera_pans():
    table = thrown(6, 5, 3)
    assert calls(watch([shifted(frame, 6 * n - 100) for n, frame in enumerate(table.frames)])) == ["throw 653"]


def test_a_lone_die_is_at_rest_under_a_camera_that_sways():
    table = Collage()
    table.roll({B: 4})
    table.wait(3)  # the sway can pass for an arm, which is waited for
    footage = [shifted(frame, 12 * np.sin(n / 4), 12 * np.cos(n / 4)) for n, frame in enumerate(table.frames)]
    assert calls(watch(footage)) == ["short 4"]


def test_dice_that_roll_in_side_by_side_are_not_taken_for_fingers():
    table = thrown(6, 5, 3)
    table.pick_up(B, C)
    table.wait(0.2, hand=(30, 350))
    table.roll({(330, 200): 5, (375, 255): 3})
    assert calls(watch(table.frames)) == ["throw 653", "throw 653"]


def test_dice_that_are_lifted_into_a_row_make_a_stand_and_no_throw():
    table = thrown(6, 5, 3)
    table.pick_up(A, B, C)
    table.wait()
    table.wait(0.5, hand=(440, 240))
    table.dice |= {(270, 240): 3, (320, 240): 6, (370, 240): 5}
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653", "stand 653"]


def test_a_die_slid_by_fingers_of_the_felts_own_colour_is_never_a_sure_throw():
    def with_felt_like_skin(frame):
        felt = frame[..., 2] / 3 > frame[..., 1]
        frame[felt] = (frame[felt][:, 2:] * np.array([66, 72, 104]) / 115).clip(0, 255)
        return frame

    events = watch([with_felt_like_skin(frame) for frame in frames("nudge")])
    assert calls([event for event in events if event.sure]) == ["throw 653"]


@pytest.mark.parametrize("right", [6, 9, 12, 20])
def test_a_die_that_a_bump_makes_jump_was_not_thrown(right):
    table = thrown(6, 5, 3)
    table.dice[B[0] + right, B[1] + 5] = table.dice.pop(B)
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653"]


def test_a_spare_that_is_pushed_aside_while_a_die_is_out_is_not_that_die():
    table = thrown(6, 5, 3, lying={ASIDE: 2})
    table.pick_up(B)
    table.wait()
    table.wait(0.4, hand=(260, 240))
    table.dice[170, 300] = table.dice.pop(ASIDE)
    table.wait()
    table.roll({(380, 220): 4})
    assert calls(watch(table.frames)) == ["throw 653", "throw 643"]


def test_a_die_that_a_hand_turns_over_is_no_throw():
    table = thrown(6, 5, 3)
    table.pick_up(B)
    table.wait(0.3, hand=(420, 240))
    table.dice[380, 240] = 4
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653"]


def test_a_die_that_a_cup_uncovers_on_the_face_that_it_had_was_thrown():
    table = thrown(6, 5, 3)
    table.pick_up(B)
    table.wait()
    table.wait(0.6, hand=(310, 240))
    for frame in table.frames[-6:]:
        cv2.circle(frame, (380, 240), 90, (40, 70, 30), -1)
    table.dice[380, 240] = 5
    table.wait()
    _, second = watch(table.frames)
    assert (calls([second]), second.kept, second.sure) == (["throw 653"], [3, 6], True)


@pytest.mark.parametrize(("quarter_turns", "side"), [(0, 270), (1, 180), (2, 90), (3, 0)])
def test_a_throw_has_the_side_from_which_its_arm_came(quarter_turns, side):
    table = Collage()
    for tips in (100, 250, 420, 420, 420):
        table.wait(0.1, hand=(tips, 240))
    table.dice |= {(300, 240): 6, (360, 235): 5}
    table.wait()
    [throw] = watch([np.ascontiguousarray(np.rot90(frame, quarter_turns)) for frame in table.frames], dice=2)
    assert abs((throw.side - side + 180) % 360 - 180) < 10


def test_dice_that_no_arm_brought_have_no_side():
    table = Collage()
    table.wait(3)
    table.dice |= {(300, 240): 6, (360, 235): 5}
    table.wait()
    assert [throw.side for throw in watch(table.frames, dice=2)] == [None]


def test_dice_put_back_one_by_one_are_no_throw():
    table = thrown(6, 5, 3)
    table.pick_up(B, C)
    for place, face in [((380, 240), 5), ((340, 340), 3)]:
        table.wait(2)
        table.set_down(place, face)
    table.wait()
    assert calls(watch(table.frames)) == ["throw 653"]


@pytest.mark.parametrize("seconds", [2, 3.5, 8])
def test_a_kept_die_under_a_resting_arm_is_found_once_the_arm_has_gone(seconds):
    table = thrown(6, 5, 3)
    table.pick_up(B)
    table.wait(0.4, hand=(440, 130))
    table.dice[400, 150] = 4
    table.wait(seconds, hand=(300, 130))
    table.wait(2)
    assert calls(watch(table.frames))[1:] in (["throw 643"], ["maybe 643"])


def test_the_die_of_the_draw_does_not_stand_in_for_one_that_left_the_track():
    table, detector, events = Collage(), ThrowDetector(reader()), []
    table.roll({ASIDE: 2})
    table.roll({A: 5, B: 4})
    table.wait()
    for number, frame in enumerate(table.frames):
        if event := detector.see(frame, number / 10, dice=3 if events else 1).decision.event:
            events.append(event)
    assert calls(events) == ["throw 2", "short 54"]


def test_a_die_that_rolls_into_a_passing_shadow_is_not_in_a_hand():
    table = thrown(6, 5, 3)
    table.pick_up(B)
    table.wait()
    shadow_falls = len(table.frames)
    table.roll({(370, 240): 5})
    shadow = cv2.GaussianBlur(cv2.circle(np.ones((480, 640)), (370, 240), 110, 0.55, -1), (0, 0), 40)
    for frame in table.frames[shadow_falls:]:
        frame[:] = frame * shadow[..., None]
    assert calls(watch(table.frames)) == ["throw 653", "throw 653"]


def test_a_cup_that_stood_there_at_the_start_leaves_no_ghost():
    table = thrown(6, 5, 3)
    table.pick_up(B)
    table.roll({(370, 240): 5})
    for frame in table.frames[:10]:
        cv2.circle(frame, (350, 240), 90, (40, 60, 20), -1)
    first, again = watch(table.frames)
    assert calls([first, again]) == ["throw 653", "throw 653"]
    assert again.kept == [3, 6]
