"""Poker dice and Yams, by touch."""

from playwright.sync_api import expect

from scorer.games.scorecard.card import BOXES
from tests.browser.driver import PHONE
from tests.scorer.playing import encoded


def enter(device, *faces):
    for face in faces:
        device.tap(device.face(face))


def test_poker_dice_on_a_phone_with_cards_and_a_rethrow_that_needs_no_scrolling(live, open_device):
    phone = open_device(live.url, PHONE)
    phone.load("poker-dice", rounds=1)
    enter(phone, "nine", "king", "ace", "king", "queen")
    expect(phone.hand).to_have_text("K K A Q 9")
    for key in ("Die 1: nine", "Die 5: queen"):
        phone.tap(key)
    enter(phone, "ace", "king")
    expect(phone.face("king")).to_be_in_viewport(ratio=1)
    phone.play(phone.page.locator(".confirm"))
    expect(phone.page.locator(".large-die.kept")).to_have_count(3)
    phone.play("Ana stands on K K K A A")
    enter(phone, "ace", "king", "queen", "jack", "ten")
    expect(phone.page.locator(".hand")).to_contain_text("Straight")
    phone.tap("All")
    enter(phone, "nine", "nine", "nine", "ten", "ten")
    phone.play(phone.page.locator(".confirm"))
    expect(phone.result).to_contain_text("Best hand: Full house (kings and aces).")
    expect(phone.turn).to_have_text("Ana wins")


def test_the_last_turns_of_yams_with_a_waiting_throw_and_an_early_box_corrected(live, tablet):
    filled = [box for box in BOXES if box not in ("sixes", "full")]
    moves = [move for box in filled for _ in "AB" for move in ("55521", {"type": "score", "box": box})]
    tablet.load("yams", ["Ana", "Bo"], moves)
    card = tablet.page.locator(".scorecard")
    totals = card.locator("thead").first.locator(".score")
    live.camera.throw(6, 6, 6, 4, 4)
    expect(card.locator(".offered")).to_have_text(["18", "25"])
    live.camera.throw(6, 6, 3, 2, 1)
    expect(tablet.page.locator(".turn p")).to_have_text("Choose a box")
    tablet.play("Full house: 25 points", card)
    expect(card.locator(".offered")).to_have_text(["12", "0"])
    tablet.play("Sixes: 12 points", card)
    expect(totals).to_have_text(["79", "66"])
    expect(card.locator(".way")).to_have_text(["18/63", "30/63"])

    tablet.tap("Bo, Ones: 1 point")
    tablet.tap("Four of a kind: 0 points")
    expect(tablet.dialog).to_contain_text("would take the other box in exchange")
    tablet.play("Change it anyway")
    tablet.tap("Bo, Four of a kind: 0 points")
    tablet.play(tablet.face(5, die=4))
    expect(totals).to_have_text(["79", "87"])

    tablet.throw("66421")
    tablet.tap("Die 3: 4")
    enter(tablet, 6)
    expect(tablet.control("Sixes: 12 points", card)).to_have_js_property("disabled", True)  # it would lose the rethrow
    tablet.play(tablet.page.locator(".confirm"))
    tablet.play("Sixes: 18 points", card)
    tablet.throw("12345")
    tablet.play("Full house: 0 points", card)
    expect(tablet.turn).to_have_text("Ana wins")


def test_a_boxs_panel_is_never_empty_while_the_whole_game_is_fetched(live, tablet):
    live.table.start(encoded("yams", " ".join(f"12346 score:{box}" for box in BOXES[:9] for _ in range(4)), 4))
    held = []
    tablet.page.route("**/ui/games/*", lambda route: held.append(route))
    tablet.tap("Di, Sixes: 6 points")
    expect(tablet.control("Chance: 16 points")).to_be_enabled()
    tablet.tap("Close")
    tablet.tap("Ana, Ones: 1 point")  # too long ago for the table's own sheet
    expect(tablet.dialog.get_by_role("status")).to_have_text("Fetching the dice of this turn…")
    expect(tablet.control("Ones: 1 point")).to_have_attribute("aria-pressed", "true")
    tablet.wait_for_routes(held, 2)
    for route in held:
        route.continue_()
    expect(tablet.control("Chance: 16 points")).to_be_enabled()
