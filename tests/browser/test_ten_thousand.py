"""10 000 by taps: a throw of any number of dice, what the page says of the turn, and its corrections."""

from playwright.sync_api import expect

from tests.browser.driver import LISTENER, saved
from tests.browser.test_stray_taps import opened, ready, show, tap_faces


def enter(device, faces):
    device.wait_for_the_pad()
    for face in faces:
        device.tap(device.face(face))


def throw(device, faces):
    enter(device, faces)
    device.confirm()


def test_a_game_by_taps_is_shown_and_called(live, open_device):
    host = open_device(live.url, script=LISTENER + 'localStorage["zanzi.caller"] = "true";')
    board = open_device(f"{live.url}/board")
    host.post("/ui/settings", {"coach": True})
    host.load("10000", target=1000)
    facts, confirm = host.page.locator(".fact"), host.page.locator(".confirm")

    throw(host, "151346")
    expect(host.page.locator(".large-die.scoring")).to_have_count(3)
    expect(facts).to_have_text(["This turn250", "Still to open250"])
    expect(host.page.locator(".turn p")).to_have_text("Throw 3–5 dice")
    expect(host.page.locator(".coach")).to_contain_text("3 dice 27.8%4 dice 15.7%5 dice 7.7%")
    expect(host.page.locator(".no-standing")).to_be_visible()

    enter(host, "44")
    host.tap(confirm)
    expect(host.notice).to_contain_text("no 4 dice of the last throw score")
    expect(host.tray).to_have_attribute("aria-label", "4 4")
    enter(host, "4")
    expect(confirm.get_by_role("img")).to_have_attribute("aria-label", "5 1 1")
    host.confirm()
    expect(facts).to_have_text(["Set aside250", "This turn650"])
    expect(host.page.locator(".stand-button")).to_have_text("Ana stands on 650")
    host.stand()

    throw(host, "555236")
    throw(host, "234")
    for device in (host, board):
        expect(device.result).to_have_text("Nothing scores. Bo loses the turn, and 500 points.")
    throw(host, "444236")
    enter(host, "223466")  # all the dice again, which can only be the next player's
    host.play(host.page.get_by_role("button", name="Confirm for Bo"))
    expect(host.page.locator(".sheet .caption")).to_have_text("Last lap")
    assert saved(live) == ["151346", "444", "stand", "555236", "234", "444236", "stand", "223466"]
    spoken = host.page.evaluate("spoken")
    assert "Ana: 6 5 4 3 1 1. 250 points this turn. 250 points more to open" in spoken
    assert any("Nothing scores. Bo loses the turn, and 500 points" in each for each in spoken)


def test_a_second_tap_on_confirm_does_not_stand(live, open_device):
    device = opened(live, open_device)
    show(device, live, "10000", opening=0)
    for faces in ("112346", "5234"):
        tap_faces(device, faces)
        confirm = device.aim_at(device.page.locator(".confirm"))
        confirm()
        device.page.locator(".stand-button").wait_for()
        device.page.clock.run_for(450)
        confirm()
        ready(device)
    assert saved(live) == ["112346", "5234"]


def test_the_last_lap_is_announced(live, open_device):
    host = open_device(live.url, script=LISTENER + 'localStorage["zanzi.caller"] = "true";')
    host.load("10000", moves=["111234"], target=1000)
    host.stand()
    said = "The target is reached. Ana scores 1,000 points. Last lap: everyone else has one more turn."
    expect(host.result).to_have_text(said)
    expect(host.page.locator(".fact")).to_have_text(["To beat1,000"])
    assert host.page.evaluate("spoken.at(-1)").startswith(said)


def test_a_die_is_added_and_a_throw_that_no_longer_fits_is_corrected_too(live, host):
    host.load("10000", moves=["643211", "5432", "stand", "655532", "stand"], opening=0)
    host.tap(host.cell("Throw 5 4 3 2"))
    host.tap("Add or take away a die")
    host.tap(host.face(3))
    host.play("Save")
    assert saved(live)[:2] == ["643211", "54323"]

    host.play("Undo")
    host.tap(host.cell("Throw 5 4 3 2"))
    host.tap("Throw 6 4 3 2 1 1")
    host.tap(host.face(3, die=6))
    host.tap("Correct the next throw too, and keep the rest")
    host.tap("Take away the 4")
    host.tap("Confirm")
    expect(host.notice).to_contain_text("no 3 dice of the last throw score")
    for face in (6, 6):
        host.tap(host.face(face))
    host.play("Confirm")
    assert saved(live) == ["643213", "53266", "stand", "655532", "stand"]
