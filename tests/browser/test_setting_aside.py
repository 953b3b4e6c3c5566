"""10 000 by camera: what the page asks when the dice do not fit."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, saved
from tests.browser.test_felt import AS_INSTALLED
from tests.browser.test_sheet import hidden


def test_a_lost_die_and_a_turn_that_is_passed_on_too_soon_are_asked_about(live, tablet):
    tablet.load("10000")
    live.camera.look("122346")
    live.camera.look("2346")
    expect(tablet.prompt).to_contain_text("A die is out of view.")
    tablet.tap("1", tablet.prompt)
    expect(tablet.prompt).to_have_count(0)
    assert sorted(saved(live)[-1]) == sorted("12346")

    live.camera.look("223345")
    expect(tablet.prompt).to_contain_text("passed on too soon to stand")
    tablet.tap("Change", tablet.prompt)
    expect(tablet.dialog).to_contain_text("passed on too soon to stand")


def test_a_phone_has_room_for_a_stand_a_doubt_and_the_last_lap_at_once(live, open_device):
    phone = open_device(live.url, PHONE, script=AS_INSTALLED)
    phone.load("10000", ["Marie-Christine", "Bo"], ["444552"], target=500)
    live.camera.look("112235", thrown=0.6)
    expect(phone.decided.locator("p")).to_have_text("zanzi stood for Marie-Christine.")
    expect(phone.page.locator(".turn p")).to_have_text("Last lap · Throw 3–5 dice")
    phone.wait_for_the_pad()
    assert hidden(phone, ".verify .doubt", ".remedies button", ".decided", ".result") == []


def test_the_answers_to_a_doubt_about_the_number_of_dice_need_no_scrolling(live, open_device):
    phone = open_device(live.url, PHONE)
    phone.load("10000")
    live.camera.look("152344")
    live.camera.look("1236", "1")
    phone.tap("Change", phone.prompt)
    for answer in ("Looks right", "Add or take away a die"):
        expect(phone.control(answer)).to_be_in_viewport(ratio=1)


def test_many_numbers_of_dice_are_told_in_brief(host):
    host.load("10000", moves=["245566", "44455"])
    expect(host.page.locator(".turn p")).to_have_text("Throw 1–4 or 6 dice")
