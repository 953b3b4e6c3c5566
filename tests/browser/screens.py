"""A tour of every screen, with eight players and long names."""

import re

from playwright.sync_api import expect

from tests.browser.driver import LOAD_TYPEFACES
from web.camera import Mark

PLAYERS = [
    "Marie-Bernadette de la Rochefoucauld-Sol",
    "Bo",
    ["Wojciech Szczęśniak", "Conceição"],
    "W" * 40,
    "Ana",
    "Marie-Christine",
    "Zoë",
    "Hendrik-Jan",
]
A_ROUND = [move for hand in ["654", "332", "111", "652", "443", "531", "665", "321"] for move in (hand, "stand")]


def stake(seat, amount, **side):
    return {"type": "stake", "seat": seat, "amount": amount, **side}


def tour(live, device):
    """Brings up each screen in turn and yields its name. It goes by structure, so it works in any language."""
    page = device.page

    def show(screen, ready):
        device.visit(screen)
        page.locator(ready).first.wait_for()

    yield "welcome"
    device.load(players=PLAYERS, moves=A_ROUND)
    yield "round settled"
    device.post("/ui/settings", {"coach": True})
    device.load(players=PLAYERS, moves=[*A_ROUND, "653", "654", "stand"])
    live.camera.throw(6, 6, 2, unsure=(2,))
    page.locator(".doubted").wait_for()
    yield "turn"
    device.tap(page.locator(".doubted"))
    page.locator(".die-row").first.wait_for()
    yield "correction"
    device.tap(device.dialog.locator(".row").last.locator("button").first)
    device.dialog.locator(".chips").wait_for()
    yield "insertion"
    page.keyboard.press("Escape")
    live.camera.throw(6, 6, 6, kept=(0, 1))
    device.count.wait_for()
    yield "count"
    live.camera.throw(2, 2, 1)
    device.decided.wait_for()
    yield "decision"
    live.camera.found(5, 3, 1)
    device.prompt.wait_for()
    yield "prompt"
    device.tap(page.locator(".round-number").last)
    page.locator(".turns").wait_for()
    yield "round"
    device.tap(page.locator(".move:not(.throw)").first)
    device.tap(device.dialog.locator(".row").first.locator("button").last)
    page.locator(".affected").first.wait_for()
    yield "warning"
    page.keyboard.press("Escape")
    device.tap(page.locator(".bar > button").last)
    page.locator(".tiles").wait_for()
    yield "menu"
    page.keyboard.press("Escape")
    stakes = [stake(seat, 5 * seat, on="manque" if seat % 3 else "passe") for seat in range(1, 8)]
    device.load("sept", PLAYERS, stakes)
    yield "sept"
    device.load("sept", PLAYERS)
    live.camera.throw(6, 5)
    page.locator(".waiting").wait_for()
    yield "waiting throw"
    device.load("passe-anglaise", PLAYERS, [{"type": "bank", "amount": 50}, stake(1, 10), stake(3, 20)])
    yield "passe anglaise"
    device.load("yams", PLAYERS, ["66621", {"type": "score", "box": "sixes"}, "33355"])
    yield "scorecard"
    device.tap(page.locator(".filled"))
    device.dialog.locator(".box-keys").wait_for()
    device.settle()
    yield "box"
    page.keyboard.press("Escape")
    device.load("free", PLAYERS, ["654321"], dice=6)
    yield "six dice"
    game = device.load(players=PLAYERS, moves=A_ROUND * 3, tokens=7)
    yield "winners"
    show("new", ".seats")
    yield "new game"
    show("rules/421-bar", ".order")
    yield "rules"
    show("history", ".past-game")
    yield "history"
    show(f"game/{game}", ".chart")
    yield "review"
    show("stats", ".bars")
    yield "statistics"
    show("camera", ".viewfinder")
    expect(page.locator("canvas.live")).to_have_attribute("width", re.compile(r"\d"))
    yield "camera"
    show("camera/place", ".ways")
    yield "placing the camera"
    live.camera.show(marks=(Mark(6, True, (0.1, 0.1, 0.2, 0.2)),) * 6)
    show("camera/throw", ".trial .dice")
    yield "trial throw"
    device.post("/api/camera/phone", {})
    live.camera.show(activity="no_camera", fault="no_phone")
    show("camera/pick", "img.qr")
    yield "phone"
    show("camera", ".page:not(.guide)")
    live.camera.show(activity="no_camera", fault="unplugged")
    device.settle()
    yield "camera fault"
    show("invite", ".invite, .callout")
    yield "invitation"
    show("board", ".board-links")
    yield "board's links"
    page.context.clear_cookies()
    page.reload()
    page.locator("#code").wait_for()
    page.evaluate(LOAD_TYPEFACES)
    yield "join"
