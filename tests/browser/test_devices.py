"""Joining, several pages at once, and pages that lose touch."""

import re
from contextlib import ExitStack
from urllib.request import urlopen

from playwright.sync_api import expect

from tests.browser.driver import LISTENER
from tests.browser.test_screens import SMALL_TARGETS, TOO_WIDE

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""

NOTE_PLAYING = """
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => document.documentElement.dataset.playing = this.src);
};"""


def test_a_device_joins_by_the_code_and_the_host_signs_it_out(live, host, open_device):
    host.load()
    host.menu("Add a device")
    guest = open_device(live.tablet_url)
    assert guest.page.evaluate("isSecureContext") is False
    expect(guest.page.locator("body")).not_to_contain_text("Ana")
    guest.page.get_by_label("Code").fill("000 000" if live.code != "000000" else "111 111")
    guest.tap("Join")
    expect(guest.notice).to_contain_text("code")
    guest.page.get_by_label("Code").fill(live.code)
    guest.tap("Join")
    expect(guest.turn).to_have_text("Ana")

    host.settle()
    host.tap("Sign all devices out")
    host.tap("Cancel")
    host.settle()
    assert len(live.table.settings.devices) == 1
    host.tap("Sign all devices out")
    host.tap("Sign all devices out", host.dialog)
    expect(guest.page.get_by_role("heading", name="Join the table")).to_be_visible()
    expect(guest.page.locator("body")).not_to_contain_text("Ana")


def test_a_guest_is_offered_no_camera_until_the_host_keeps_it_and_is_out_once_removed(live, host, open_device):
    host.menu("Add a device")
    guest = open_device(live.server.keys.invite(guest=True).link)
    row = host.page.locator(".devices li")
    expect(row).to_contain_text(re.compile("Device 1.*Guest until"))
    expect(guest.control("Add a device")).to_have_count(0)
    guest.visit("board")
    expect(guest.control("Open the board")).to_have_attribute("href", "/board")
    guest.visit("camera")
    expect(guest.page.get_by_text("A guest cannot choose the camera.")).to_be_visible()
    expect(guest.notice).to_have_count(0)

    host.tap("Keep in the household")
    expect(row).to_contain_text("Household")
    expect(guest.control("Use a phone as the camera")).to_be_visible()
    assert host.page.evaluate(SMALL_TARGETS) + host.page.evaluate(TOO_WIDE) == []
    host.tap("Remove the device")
    host.tap("Remove the device", host.dialog)
    expect(guest.page.get_by_role("heading", name="Join the table")).to_be_visible()
    expect(row).to_have_count(0)
    expect(host.page.locator(".code")).to_have_text(f"{live.guest_code[:3]} {live.guest_code[3:]}")


def test_the_host_is_told_when_no_device_gets_through_until_one_does(live, host, open_device, monkeypatch):
    monkeypatch.setattr("web.serving.reach._is_public", lambda _: False)
    live.skip(15)
    host.page.clock.install()
    host.clock_is_stopped = True
    with host.page.expect_response("**/ui/reach"):
        host.menu("Add a device")
    hint = host.page.locator(".blocked")
    expect(hint).to_be_empty()
    for _ in range(3):
        with host.page.expect_response("**/ui/reach"):
            host.page.clock.fast_forward(10_000)
    expect(hint).to_contain_text("No device has reached this computer yet")
    monkeypatch.setattr("web.serving.reach._is_public", lambda _: True)
    live.skip(15)
    expect(hint).to_contain_text("Windows treats this network as public")
    open_device(live.tablet_url)
    expect(hint).to_be_empty()


def test_a_move_shows_on_the_other_devices(tablet, host):
    host.load()
    tablet.throw("654")
    host.stand()
    expect(tablet.turn).to_have_text("Bo")


def test_a_stand_on_a_page_that_is_behind_does_not_end_the_next_turn(live, tablet):
    tablet.load(moves=["654"])
    tablet.page.evaluate(SET_HIDDEN, True)
    live.camera.throw(6, 6, 4, kept=(0, 2))
    live.camera.row()
    live.camera.throw(5, 3, 2)
    tablet.tap("Ana stands on 654")
    expect(tablet.notice).to_have_text("The game has changed in the meantime.")
    tablet.page.evaluate(SET_HIDDEN, False)
    expect(tablet.control("Bo stands on 532")).to_be_visible()


def test_a_page_over_the_limit_still_follows(live, open_device):
    with ExitStack() as opened:
        for _ in range(32):
            opened.enter_context(urlopen(f"{live.url}/ui/events"))
        device = open_device(live.url)
        device.load()


def test_more_pages_than_a_browser_has_connections_all_follow_and_can_be_played_on(live, tablet):
    tablet.load()
    board = f"/board?compact&watch={live.server.keys.watch_token}"
    others = [tablet.page.context.new_page() for _ in range(8)]
    try:
        for page, path in zip(others, [board] * 6 + ["/"] * 2, strict=True):
            page.goto(live.tablet_url + path)
            expect(page.locator(".turn")).to_contain_text("Ana")
        tablet.throw("654")
        tablet.stand()
        for page in others:
            expect(page.locator(".turn")).to_contain_text("Bo")
    finally:
        for page in others:
            page.close()


def test_a_page_says_when_the_server_is_gone_keeps_the_entry_and_catches_up(live, tablet):
    tablet.load()
    warning = tablet.page.get_by_text("Connection lost")
    live.stop()
    expect(warning).to_be_visible()
    for face in "654":
        tablet.tap(tablet.face(face))
    expect(tablet.notice).to_contain_text("zanzi does not answer")
    live.start()
    expect(warning).to_have_count(0)
    assert tablet.notice.count() == 0
    tablet.play(re.compile("^Confirm"))
    expect(tablet.hand).to_have_text("654")


def test_the_caller_speaks_each_hand_once_and_nothing_that_it_slept_through(live, open_device):
    tablet = open_device(live.tablet_url + live.join_path, script=LISTENER)
    tablet.load(players=["Ana", "<Bo>", "Cy"])
    tablet.throw("653")
    tablet.menu(re.compile("^Caller"))
    tablet.tap("Close")
    tablet.rethrow("--4")
    tablet.stand()
    tablet.play("Undo")
    tablet.play("Redo")
    tablet.page.evaluate(SET_HIDDEN, True)
    live.camera.throw(3, 3, 2)
    tablet.page.evaluate(SET_HIDDEN, False)
    expect(tablet.hand).to_have_text("332")
    tablet.correct(die=3, face=3)
    expect(tablet.page.locator("#announcer")).to_contain_text("3 3 3")
    assert tablet.page.evaluate("spoken") == ["Caller", "Ana: 6 5 4, Run", " Bo  to play", " Bo : 3 3 3, Triple"]


def test_without_a_wake_lock_a_silent_clip_keeps_the_screen_on(live, open_device):
    tablet = open_device(live.tablet_url + live.join_path, script=NOTE_PLAYING)
    tablet.load()
    tablet.tap(tablet.face(1))
    expect(tablet.page.locator("html")).to_have_attribute("data-playing", re.compile("awake"))


def test_names_stay_text(tablet):
    names = ["<img src=x onerror=alert(1)>", "{amount} $& </b>"]
    tablet.load(players=names, moves=["654", "stand", "431", "stand"])
    expect(tablet.ranking).to_have_text(names)
    expect(tablet.result).to_contain_text(f"{names[1]} takes 2 tokens")
    expect(tablet.page.locator("main img")).to_have_count(0)
