"""Every screen, at three sizes: accessible, within the width, and with targets a finger can hit."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import PHONE, TABLET, TELEVISION
from tests.browser.screens import tour

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input:not([type=file])")]
    .filter(target => target.checkVisibility())
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML.slice(0, 120))"""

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
    checks = [SMALL_TARGETS, TOO_WIDE, *([SERIOUS_FINDINGS] if audit else [])]
    faults = [(name, fault) for name in tour(live, device) for check in checks for fault in device.page.evaluate(check)]
    assert faults == []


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
