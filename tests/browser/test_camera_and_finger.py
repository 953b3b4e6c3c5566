"""The camera reads a throw while someone is entering it. The page's clock stands still unless a test moves it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, TABLET, saved

A_MOMENT_MS = 1000  # longer than a control that has just appeared is deaf


@pytest.fixture(params=[TABLET, PHONE], ids=["tablet", "phone"])
def device(request, live, open_device):
    return open_device(live.tablet_url + live.join_path, request.param)


def begin(device, *game, **details):
    device.load(*game, **details)
    device.stop_the_clock()


def camera_reads(live, device, *faces, **details):
    live.camera.throw(*faces, **details)
    device.settle()


def test_the_pad_stays_under_the_finger_when_the_camera_reads_the_throw(live, device):
    begin(device)
    tap_six = device.aim_at(device.face(6))
    device.aim_at(device.face(4))()
    camera_reads(live, device, 4, 6, 6)
    device.page.clock.run_for(A_MOMENT_MS)
    tap_six()
    expect(device.tray).to_have_accessible_name("4 6")
    tap_six()
    expect(device.control("Ana stands on 664")).to_be_visible()
    device.settle()
    assert saved(live) == ["466"]


def test_confirm_does_not_become_stand_when_the_camera_reads_the_rethrow(live, device):
    begin(device, moves=["653"])
    device.enter_rethrow("--4")
    tap_confirm = device.aim_at(device.page.locator(".confirm"))
    camera_reads(live, device, 6, 5, 4, kept=(0, 1))
    device.page.clock.run_for(A_MOMENT_MS)
    tap_confirm()
    expect(device.control("Ana stands on 654")).to_be_disabled()
    device.settle()
    assert saved(live) == ["653", "654"]


def test_keys_typed_on_after_the_camera_has_read_make_no_second_throw(live, tablet):
    begin(tablet)
    tablet.page.keyboard.press("2")
    camera_reads(live, tablet, 2, 5, 5)
    tablet.page.clock.run_for(A_MOMENT_MS)
    tablet.page.keyboard.type("55\n")
    tablet.page.clock.run_for(A_MOMENT_MS)
    tablet.rethrow("6--")
    assert saved(live) == ["255", "655"]


def test_the_rest_of_a_throw_does_not_wait_in_the_next_players_tray(live, tablet):
    begin(tablet, "free", dice=3)
    tablet.tap(tablet.face(4))
    camera_reads(live, tablet, 4, 6, 6)
    tablet.tap(tablet.face(6))
    tablet.tap(tablet.face(6))
    expect(tablet.turn).to_have_text("Bo")
    expect(tablet.tray).to_have_accessible_name("Nothing entered")
    tablet.settle()
    assert saved(live) == ["466"]


def test_taps_that_were_on_their_way_fall_on_nothing(live, device):
    begin(device)
    taps = [device.aim_at(device.face(face)) for face in (4, 6, 6)]
    camera_reads(live, device, 4, 6, 6)
    for tap in taps:
        device.page.clock.run_for(500)
        tap()
    device.page.clock.run_for(A_MOMENT_MS)
    device.rethrow("6--")
    assert saved(live) == ["466", "666"]


def test_a_press_that_outlasts_the_change_falls_on_nothing(live, tablet):
    begin(tablet, moves=["653"])
    tablet.page.locator(".stand-button").hover()
    tablet.page.mouse.down()
    camera_reads(live, tablet, 6, 5, 2, kept=(0, 1))
    tablet.page.clock.run_for(A_MOMENT_MS)
    tablet.page.mouse.up()
    tablet.rethrow("--4")
    assert saved(live)[:3] == ["653", "652", "654"]


def test_doesnt_count_does_not_take_a_throw_that_has_only_just_come(live, tablet):
    begin(tablet, "free", dice=2)
    camera_reads(live, tablet, 1, 2, thrown=0.6)
    tablet.page.clock.run_for(A_MOMENT_MS)
    take_back = tablet.aim_at(tablet.control("Remove this throw"))
    camera_reads(live, tablet, 6, 5, thrown=0.6)
    take_back()
    tablet.page.clock.run_for(A_MOMENT_MS)
    tablet.throw("33")
    assert saved(live) == ["12", "65", "33"]


def test_an_entry_that_is_given_up_makes_way(live, tablet):
    begin(tablet)
    tablet.tap(tablet.face(4))
    camera_reads(live, tablet, 4, 6, 6)
    expect(tablet.page.locator(".pad")).to_contain_text("Already counted")
    tablet.page.clock.run_for(5000)
    expect(tablet.page.locator(".pad [aria-pressed=true]")).to_have_count(0)
    expect(tablet.control("Ana stands on 664")).to_be_disabled()


def test_an_entry_that_agrees_settles_the_cameras_doubt(live, tablet):
    begin(tablet)
    tablet.page.keyboard.press("4")
    camera_reads(live, tablet, 4, 6, 6, unsure=(0,))
    expect(tablet.page.locator(".doubted")).to_have_count(1)
    tablet.page.keyboard.type("66")
    expect(tablet.page.locator(".doubt")).to_have_count(0)


@pytest.mark.parametrize(
    ("answer", "moves"),
    [
        ("Counted 4 6 6", ["466"]),
        ("Yours 5 6 4", ["465"]),
        ("Both: mine came first", ["564", "466"]),
        ("Both: mine came second", ["466", "564"]),
    ],
)
def test_an_entry_that_differs_from_the_cameras_is_asked_about(live, tablet, answer, moves):
    begin(tablet)
    tablet.page.keyboard.press("5")
    camera_reads(live, tablet, 4, 6, 6)
    tablet.page.keyboard.type("64\n")
    expect(tablet.dialog).to_contain_text("Which dice fell?")
    expect(tablet.dialog).to_contain_text("Ana · Round 1")
    tablet.page.clock.run_for(A_MOMENT_MS)
    tablet.tap(answer)
    expect(tablet.dialog).to_have_count(0)
    assert saved(live) == moves


def test_a_rethrow_does_not_go_to_the_next_player_when_someone_stands_meanwhile(live, tablet, host):
    begin(tablet, moves=["653"])
    tablet.enter_rethrow("--4")
    host.stand()
    expect(tablet.turn).to_have_text("Bo")
    tablet.page.keyboard.press("Enter")
    expect(tablet.notice).to_have_text("The game has moved on, so nothing was changed.")
    assert saved(live) == ["653", "stand"]
