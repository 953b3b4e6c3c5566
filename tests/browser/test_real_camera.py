"""The whole path: a clip, the shipped models, the tracker, the table, the server and a tap on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.cli.running import serving
from tests.footage import REAL, clip, needs_real_dice


@pytest.mark.parametrize(
    ("footage", "hand", "misread", "really", "corrected"),
    [
        pytest.param(clip("nudge"), "653", 3, "4", "654", id="rendered"),
        pytest.param(REAL / "clips" / "ImCiechaN-1.mp4", "632", 6, "1", "321", id="real", marks=needs_real_dice),
    ],
)
def test_a_filmed_throw_reaches_the_sheet_and_a_tap_corrects_the_score(
    tmp_path, open_device, footage, hand, misread, really, corrected
):
    with serving(tmp_path, "--camera", footage) as server:
        device = open_device(server.url)
        device.start(["Ana", "Bo"])
        device.tap("Start")
        expect(device.hand).to_have_text(hand)
        device.stand()
        device.throw("655")
        device.stand()
        expect(device.ranking).to_have_text(["Bo", "Ana"])
        expect(device.scores).to_have_text(["0", "1"])

        device.tap(device.page.locator(".sheet").get_by_role("button", name=re.compile(rf"\b{misread}\b")).first)
        expect(device.dialog.locator("img")).to_be_visible()
        device.play(device.face(really))
        expect(device.ranking).to_have_text(["Ana", "Bo"])
        expect(device.scores).to_have_text(["0", "2"])
        expect(device.result).to_contain_text(corrected)
