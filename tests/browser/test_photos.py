"""A photo of dice, on the welcome screen and as a throw. The shipped models read it."""

import base64
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import saved as moves
from tests.web.test_photos import HEIC, SAMPLE, saved, send, turned_by_exif
from vision.capture.photos import open_photo

# The middle of each mark, as a share of the photo as it is shown.
MARKS = """() => {
    const photo = document.querySelector(".photo img").getBoundingClientRect();
    const marks = [...document.querySelectorAll(".photo-mark")].map((mark) => mark.getBoundingClientRect());
    return marks.flatMap(({x, y, width, height}) =>
        [(x + width / 2 - photo.x) / photo.width, (y + height / 2 - photo.y) / photo.height]);
}"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], "dice"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def take(device, photo):
    with device.page.expect_file_chooser() as opened:
        device.tap("Take a photo")
    assert opened.value.element.get_attribute("capture") == "environment"
    opened.value.set_files({"name": "dice", "mimeType": "application/octet-stream", "buffer": photo})


def test_the_marks_lie_on_the_dice_however_the_photo_was_saved(live, tablet):
    page = tablet.page
    with Image.open(SAMPLE) as image:
        photos = [(turned_by_exif(image), image.size), (saved(image.convert("RGBA"), "PNG"), image.size)]
    heic = HEIC.read_bytes()  # which Chromium cannot open
    for photo, (width, height) in [*photos, (heic, open_photo(HEIC).picture.shape[1::-1])]:
        take(tablet, b"junk")
        expect(page.locator(".found")).to_contain_text("That file is not a photo")
        take(tablet, photo)
        dice = send(live, photo)[1]["dice"]
        expect(page.locator(".photo-mark")).to_have_text([str(die["face"]) for die in dice])
        boxes = [die["box"] for die in dice]
        middles = [each for x0, y0, x1, y1 in boxes for each in ((x0 + x1) / 2 / width, (y0 + y1) / 2 / height)]
        assert dice and page.evaluate(MARKS) == pytest.approx(middles, abs=0.01)
    assert live.table.snapshot()["game"] is None


def test_a_photo_is_checked_put_right_and_counted_once(live, tablet):
    page, play = tablet.page, tablet.page.locator(".play-photo")
    tablet.load("free", dice=2)
    tablet.tap("Menu")
    take(tablet, SAMPLE.read_bytes())
    expect(tablet.dialog).to_contain_text("There are 3 dice here, and this throw needs 2.")
    expect(play).to_be_disabled()
    tablet.tap(re.compile(r"Die \d: 4"))
    tablet.tap("Leave this die out")
    tablet.tap(re.compile(r"Die \d: 2"))
    tablet.tap("6")
    expect(play).to_be_enabled()
    play.evaluate("button => { button.click(); button.click(); }")
    expect(tablet.dialog).to_be_hidden()
    tablet.settle()
    assert [sorted(move) for move in moves(live)] == [["1", "6"]]

    tablet.load("zanzibar")
    page.evaluate(DROP, base64.b64encode(SAMPLE.read_bytes()).decode())
    expect(play).to_be_enabled()
    live.camera.throw(4, 2, 1)  # the same throw
    expect(page.locator(".table")).to_have_attribute("data-moves", "1")
    tablet.tap(play)
    expect(tablet.dialog).to_be_hidden()
    tablet.settle()
    assert moves(live) == ["421"]
