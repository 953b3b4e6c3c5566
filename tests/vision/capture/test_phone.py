"""A phone's frames, as a network delivers them."""

import io
import struct
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from tests.footage import eventually
from vision.capture import feed
from vision.capture.frame_source import SourceError
from vision.capture.phone import HANDOVER, MOST_WAITING, NOTE_SHOWN, PATIENCE, SILENCE, STALE, Phone
from vision.errors import UnreadableError


def encoded(size=(160, 120), kind="JPEG", **settings):
    picture, file = Image.new("RGB", size, "blue"), io.BytesIO()
    picture.paste("red", (0, 0, 40, 40))
    picture.save(file, kind, **settings)
    return file.getvalue()


WIDE, TALL = encoded(), encoded((120, 160))


@pytest.fixture
def phone(clock):
    clock.now = 1000.0
    return Phone(clock)


def send(phone, *numbers, session="a", jpeg=WIDE):
    for number in numbers:
        phone.receive(session, number, 50 + number / 100, jpeg)


def numbers(frames, count):
    """Each frame's number, counted from the first's, as its time shows."""
    times = [next(frames)[1] for _ in range(count)]
    return [round((time - times[0]) * 100) for time in times]


def fault_of(call):
    with pytest.raises(SourceError) as raised:
        call()
    return raised.value.fault


def test_frames_go_on_in_order_with_the_phones_own_times(phone):
    send(phone, 0, 2, 3, 1)
    assert numbers(phone.frames(), 4) == [0, 1, 2, 3]


def test_a_lost_frame_is_waited_for_briefly_and_then_comes_too_late(phone, clock):
    send(phone, 0, 2)
    clock.now += PATIENCE + 0.01
    frames = phone.frames()
    start, second = next(frames)[1], next(frames)[1]
    send(phone, 1, 2, 3)
    assert [second - start, next(frames)[1] - start] == pytest.approx([0.02, 0.03])


def test_only_the_newest_frames_are_held_and_those_that_have_waited_too_long_give_way(phone, clock):
    send(phone, 0)
    frames = phone.frames()
    start = next(frames)[1]
    send(phone, *range(1, 100))
    clock.now += PATIENCE + 0.01
    assert next(frames)[1] - start == pytest.approx((100 - MOST_WAITING) / 100)
    clock.now += STALE
    send(phone, 100, 101)
    assert next(frames)[1] - start == pytest.approx(1)


def test_silence_is_named_and_time_still_rises_when_the_phone_is_back(phone, clock):
    assert fault_of(phone.frames) == "no_phone"
    send(phone, 0)
    frames = phone.frames()
    before = next(frames)[1]
    clock.now += SILENCE + 0.1
    assert fault_of(frames.__next__) == "phone_silent"
    phone.receive("reloaded", 0, 0.5, WIDE)
    assert next(phone.frames())[1] > before
    assert phone.notes == ()


@pytest.mark.parametrize("jump", [-5, 5])
def test_a_jump_of_the_phones_clock_is_a_break(phone, jump):
    send(phone, 0)
    phone.receive("a", 1, 50 + jump, WIDE)
    frames = phone.frames()
    next(frames)
    assert fault_of(frames.__next__) == "connecting"


def test_a_phone_whose_frames_stall_is_out_of_reach_and_not_a_stream_with_no_answer(phone, monkeypatch):
    monkeypatch.setattr(feed, "SILENCE", 0.01)
    send(phone, 0)
    with closing(feed.LiveFeed(phone)) as live:
        eventually(lambda: live.fault != "connecting")
        assert live.fault == "phone_silent"


def test_a_locked_phone_stays_locked_whatever_was_still_on_its_way(phone, clock):
    send(phone, 0)
    phone.report("a", 2, "phone_locked")
    send(phone, 1)
    clock.now += 60
    assert phone.fault == "phone_locked"
    send(phone, 4)
    phone.report("a", 3, "phone_interrupted")
    assert phone.fault is None


def test_the_newest_phone_to_film_wins_and_the_older_one_steps_in_when_it_goes(phone, clock):
    send(phone, 0)
    frames = phone.frames()
    phone.report("b", 0, "phone_denied")
    assert phone.fault is None
    send(phone, 1, session="b")
    assert fault_of(frames.__next__) == "connecting"
    send(phone, 1)
    phone.report("a", 2, "phone_locked")
    assert [phone.is_replaced(each) for each in "ab"] == [True, False]
    assert (phone.fault, phone.notes) == (None, ("phone_replaced",))
    clock.now += HANDOVER
    send(phone, 3)
    assert [phone.is_replaced(each) for each in "ab"] == [False, True]
    assert phone.notes == ()


def test_a_phone_that_reloads_its_page_is_not_another_phone(phone):
    send(phone, 0)
    phone.report("a", 1, "phone_locked")
    send(phone, 0, session="b")
    assert (phone.fault, phone.notes) == (None, ())


def test_turning_is_noted_for_a_while_and_so_is_a_low_rate(phone, clock):
    def film(start, seconds, rate):
        for number in range(start, start + int(seconds * rate)):
            clock.now += 1 / rate
            send(phone, number, jpeg=TALL)
        return phone.notes

    send(phone, 0)
    assert film(1, 1, 15) == ("phone_turned",)
    assert film(100, NOTE_SHOWN, 10) == ()
    assert film(300, 6, 5) == ("phone_slow",)


def claiming(width, height):
    at = WIDE.index(b"\xff\xc0") + 5
    return WIDE[:at] + struct.pack(">HH", height, width) + WIDE[at + 4 :]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "has to be a JPEG"),
        (WIDE[:30], "has to be a JPEG"),
        (encoded(kind="PNG"), "has to be a JPEG"),
        (encoded(progressive=True), "progressive"),
        (claiming(65000, 65000), "pixels"),
        (claiming(1921, 1080), "pixels"),
        (claiming(4000, 2), "pixels"),
    ],
    ids=range(7),
)
def test_a_bad_frame_is_refused_by_its_header_and_takes_over_nothing(phone, body, cause):
    with pytest.raises(UnreadableError, match=cause):
        send(phone, 0, jpeg=body)
    assert phone.fault == "no_phone"


def test_a_frame_that_is_cut_short_is_passed_over(phone):
    send(phone, 0, 2)
    send(phone, 1, jpeg=WIDE[:-100])
    assert numbers(phone.frames(), 2) == [0, 2]


def test_a_picture_is_turned_clockwise_while_the_camera_runs(phone):
    send(phone, 0)
    red_corners = []
    with closing(feed.LiveFeed(phone)) as live:
        for live.quarters in range(4):
            send(phone, 1 + live.quarters)
            picture = live.next_frame(timeout=30)[0]
            corners = [picture[0, 0], picture[0, -1], picture[-1, -1], picture[-1, 0]]
            red_corners.append(int(np.argmax([red for _, _, red in corners])))
    assert red_corners == [0, 1, 2, 3]
