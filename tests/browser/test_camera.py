"""What the page makes of a camera. A stand-in reports the sightings."""

import re

from playwright.sync_api import expect

from tests.scorer.store.test_store import connection
from web.camera import Mark


def test_the_page_says_what_the_camera_is_doing(live, tablet):
    tablet.load()
    for activity, fault, words in [
        ("rolling", None, "Rolling"),
        ("read", None, "Read"),
        ("not_sure", None, "Not sure"),
        ("no_camera", "frozen", "No cameraPicture frozen"),
        ("waiting", None, "Waiting"),
    ]:
        live.camera.show(activity=activity, fault=fault)
        expect(tablet.camera_status).to_have_text(words)
    live.camera.show(activity="short", marks=(Mark(6, True, (0.1, 0.1, 0.2, 0.2)),) * 2)
    expect(tablet.camera_status).to_have_text("2 of 3 dice")


def test_pause_stops_the_camera_scoring(live, tablet):
    tablet.load()
    tablet.tap("Pause the camera")
    expect(tablet.camera_status).to_have_text("Paused")
    live.camera.throw(1, 1, 2)
    tablet.tap("Let the camera score")
    expect(tablet.camera_status).not_to_have_text("Paused")
    live.camera.throw(6, 5, 3)
    expect(tablet.hand).to_have_text("653")
    expect(tablet.page.locator(".sheet .throw")).to_have_count(1)


def test_a_doubtful_read_shows_its_crop_and_marks_the_round_until_someone_looks(live, tablet):
    tablet.load(moves=["653", "stand"])
    live.camera.throw(6, 5, 4, unsure=(2,))
    expect(tablet.page.locator(".track .crop")).to_be_visible()
    live.camera.row()
    tablet.tap("Check", tablet.result)
    expect(tablet.dialog.get_by_alt_text("What the camera saw")).to_have_count(3)
    tablet.tap("Looks right")
    expect(tablet.page.locator(".doubt")).to_have_count(0)


def test_dice_kept_out_of_view_come_with_the_other_choices(live, tablet):
    tablet.load()
    live.camera.throw(6, 4, 2)
    live.camera.short(5, set_aside=(4, 2))
    expect(tablet.hand).to_have_text("542")
    tablet.play("6 4", tablet.prompt)
    expect(tablet.hand).to_have_text("654")


def test_a_die_that_may_have_been_thrown_is_offered(live, tablet):
    tablet.load()
    live.camera.throw(6, 5, 3)
    live.camera.maybe(6, 5, 3, thrown=0.1)
    expect(tablet.prompt).to_contain_text("Count this as a throw?")
    tablet.play("Count it")
    expect(tablet.page.locator(".turn")).to_contain_text("1 throw left")


def test_a_throw_that_a_full_disk_could_not_take_is_named_on_the_page(live, tablet):
    tablet.load("free", dice=6)
    connection(live.table).execute("PRAGMA max_page_count = 1")  # no more than it has
    live.camera.throw(6, 6, 6, 6, 6, 6)
    expect(tablet.page.locator(".warnings")).to_contain_text(re.compile("was not saved.*is full"))


def test_with_no_camera_the_page_offers_the_demo_and_labels_it(live, tablet):
    live.camera.show(activity="no_camera", fault="none_chosen")
    expect(tablet.camera_status).to_contain_text("No camera")
    expect(tablet.page.get_by_text("Let a camera read the dice, or tap them in.")).to_be_visible()
    tablet.tap("Watch the demo")
    expect(tablet.page.get_by_text("Demo: rendered footage, not a real camera")).to_be_visible()


def test_the_setup_view_shows_the_picture_advice_and_faults(live, tablet):
    tablet.tap(tablet.camera_status)
    expect(tablet.page.locator("canvas.live")).to_have_attribute("width", re.compile(r"\d"))
    live.camera.show(advice=("too_dark",))
    expect(tablet.page.locator(".advice")).to_have_text("Too dark")
    live.camera.show(activity="no_camera", fault="busy")
    expect(tablet.page.get_by_text("Close the other program that is using the camera.")).to_be_visible()


def test_the_track_is_outlined_by_tapping_its_corners(tablet):
    tablet.tap(tablet.camera_status)
    expect(tablet.page.locator("canvas.live")).to_have_attribute("width", re.compile(r"\d"))
    tablet.tap("Outline the track")
    picture = tablet.control("Add a corner")
    box = picture.bounding_box()
    corners = [[0.1, 0.2], [0.9, 0.2], [0.5, 0.8]]
    for x, y in corners:
        picture.tap(position={"x": x * box["width"], "y": y * box["height"]})
    tablet.tap("Save")
    expect(tablet.control("Remove the outline")).to_be_visible()
    saved = tablet.page.evaluate("fetch('/ui/table').then(response => response.json())")["camera"]["outline"]
    assert [[round(share, 1) for share in corner] for corner in saved] == corners


def test_any_device_switches_cameras_but_only_the_host_enters_a_stream(live, tablet, host):
    for device in (tablet, host):
        device.visit("camera")
    other = "Desk camera"
    tablet.tap("No camera", tablet.page.get_by_role("group", name="Which camera"))
    for device in (tablet, host):
        expect(device.control(other)).to_have_attribute("aria-pressed", "false")
    tablet.tap(other)
    expect(host.control(other)).to_have_attribute("aria-pressed", "true")
    expect(host.page.get_by_label("Or the address of a phone's stream")).to_be_visible()
    expect(tablet.page.get_by_label("Or the address of a phone's stream")).to_have_count(0)
