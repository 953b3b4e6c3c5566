"""Every screen, at three sizes: accessible, within the width, with large targets, no small print and no number cut."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.cut_numbers import CUT_NUMBERS
from tests.browser.driver import PHONE, TABLET, TELEVISION
from tests.browser.screens import A_ROUND, PLAYERS, tour

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input:not([type=file])")]
    .filter(target => target.checkVisibility())
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML.slice(0, 120))"""

# A drawing's text is as large as the drawing makes it. The letters on poker dice are part of the die.
SMALL_TEXT = """() => [...document.querySelectorAll("body :not(.unseen, .unseen *, .die *, noscript)")]
    .filter(it => it.checkVisibility() && [...it.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
    .map(it => [it, parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1)])
    .filter(([, size]) => size < 11.99)
    .map(([it, size]) => `${size}px: ${it.parentElement.classList} > ${it.outerHTML.slice(0, 80)}`)"""

TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], .stage, .side, .track")]
    .filter(box => box.scrollWidth > box.clientWidth)
    .map(box => box.className || box.tagName)"""

SERIOUS_FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`)"""


@pytest.mark.parametrize(
    ("size", "theme", "locale", "audit"),
    [(PHONE, "dark", "de", True), (TABLET, "light", "en", True), (TELEVISION, "dark", "pl", False)],
    ids=["phone", "tablet", "television"],
)
def test_every_screen(live, open_device, size, theme, locale, audit):
    script = Axe().axe_script if audit else None
    device = open_device(live.tablet_url + live.join_path, size, color_scheme=theme, locale=locale, script=script)
    checks = [CUT_NUMBERS, SMALL_TARGETS, SMALL_TEXT, TOO_WIDE, *([SERIOUS_FINDINGS] if audit else [])]
    faults = [(name, fault) for name in tour(live, device) for check in checks for fault in device.page.evaluate(check)]
    assert faults == []


def test_no_board_has_small_print(live, host, open_device):
    board = open_device(f"{live.url}/board", PHONE)
    for game, moves in [("421", A_ROUND), ("yams", ["66621", {"type": "score", "box": "sixes"}])]:
        shown = host.load(game, PLAYERS, moves)
        for query, size in [
            ("", PHONE),
            ("", {"width": 800, "height": 450}),
            ("?compact", {"width": 480, "height": 360}),
        ]:
            board.page.set_viewport_size(size)
            board.page.goto(f"{live.url}/board{query}")
            board.page.locator(f'[data-game="{shown}"]').wait_for()
            assert board.page.evaluate(SMALL_TEXT) == []


def test_the_theme_follows_the_system_until_one_is_chosen(live, open_device):
    device = open_device(live.url, color_scheme="dark")
    expect(device.page.locator("html")).to_have_css("color-scheme", "dark")
    device.menu("Light")
    device.page.reload()
    device.page.locator("main h1").wait_for()
    expect(device.page.locator("html")).to_have_css("color-scheme", "light")


def test_the_winners_moment_respects_reduced_motion(live, open_device):
    for motion, moving in [("no-preference", True), ("reduce", False)]:
        device = open_device(live.url, reduced_motion=motion)
        device.load("zanzibar", moves=["111", "stand", "653"], target=100)
        animation = device.page.locator(".confetti .token").first.evaluate("it => getComputedStyle(it).animationName")
        assert (animation != "none") is moving
