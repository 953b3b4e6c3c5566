"""The plain sheet and a late seat, as players use them."""

from playwright.sync_api import expect

from tests.browser.driver import LISTENER, saved

NAME = "<b>Uno</b>"


def type_in(device, digits):
    for digit in digits:
        device.tap(digit, device.page.locator(".digit-keys"))


def column(device, seat):
    return device.page.locator(f".sheet .round tr:not(.caption) td:nth-of-type({seat + 1})")


def test_a_named_sheet_is_played_to_its_target_with_a_newcomer_and_played_again(live, open_device):
    tablet = open_device(live.tablet_url + live.join_path, script=LISTENER)
    tablet.start(["Ana", "Bo"], "Plain sheet")
    tablet.page.get_by_label("Name of the game").fill(NAME)
    tablet.tap("Fewest points")
    tablet.tap("Play to a target")
    tablet.tap("Save under a name")
    tablet.tap("Save")
    expect(tablet.control(NAME)).to_have_attribute("aria-pressed", "true")
    tablet.tap("Start")
    expect(tablet.page.locator(".plaque b")).to_have_text(NAME)

    type_in(tablet, "55")
    plus = tablet.aim_at(tablet.control("Add"))
    plus()
    plus()
    expect(tablet.turn).to_have_text("Bo")
    tablet.tap("Ana", tablet.page.locator(".points-pad"))
    type_in(tablet, "7")
    tablet.play("Subtract")
    tablet.page.keyboard.type("30+")
    expect(column(tablet, 0)).to_have_text(["+5555", "−748"])
    expect(column(tablet, 1)).to_have_text(["+3030", ""])
    expect(tablet.page.locator("#announcer")).to_have_text("Bo scores 30 points. Total: 30. Bo to play")

    tablet.menu("Someone joins")
    tablet.dialog.get_by_label("Name", exact=True).fill("bo")
    tablet.tap("Add to the game")
    expect(tablet.dialog).to_contain_text("Two players are called")
    tablet.dialog.get_by_label("Name", exact=True).fill("Cy")
    tablet.tap("Ana")
    expect(tablet.dialog).to_contain_text("Between Ana and Bo.")
    tablet.play("Add to the game")
    expect(tablet.page.locator("#announcer")).to_have_text("Cy joins the game. Bo to play")
    expect(column(tablet, 2)).to_have_text(["", "New player"])

    tablet.tap(tablet.cell("Points 30"))
    tablet.tap("Change")
    tablet.tap("Change the sign")
    amount = tablet.dialog.get_by_role("textbox")
    expect(amount).to_have_value("-30")
    amount.fill("")
    amount.press_sequentially("-30")
    tablet.play("Save")
    for digits in ("0", "60", "1", "0"):
        type_in(tablet, digits)
        tablet.play("Add")
    assert live.table.snapshot()["game"]["state"]["scores"] == [108, -30, 1]
    expect(tablet.page.locator("#announcer")).to_contain_text("Bo wins")
    tablet.tap("Rematch")
    for seat, name in enumerate(["Ana", "Cy", "Bo"], 1):
        expect(tablet.page.get_by_label(f"Player {seat}", exact=True)).to_have_value(name)
    tablet.visit("history")
    expect(tablet.page.locator(".past-game h2")).to_have_text(f"{NAME} · Bo wins")


def test_one_tap_enters_a_throws_sum_and_someone_comes_back(live, tablet):
    tablet.load("points", moves=[{"type": "leave", "seat": 1}], dice=2)
    live.camera.throw(6, 5)
    expect(tablet.control("Enter 11")).to_be_enabled()
    enter = tablet.aim_at(tablet.control("Enter 11"))
    enter()
    enter()
    expect(tablet.page.locator(".readout")).to_be_visible()
    tablet.menu("Someone joins")
    tablet.play("Bo")
    tablet.tap("Tap in dice")
    tablet.throw("43")
    tablet.play("Enter 7")
    assert saved(live) == ["leave", "65", "points", "return", "43", "points"]
    assert live.table.snapshot()["game"]["state"]["scores"] == [18, 0]
    expect(column(tablet, 1).first).to_contain_text("Leave")
    expect(tablet.page.locator(".sheet .round")).to_have_count(2)
