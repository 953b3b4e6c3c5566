"""10 000 by camera: what the page asks when the dice do not fit."""

from playwright.sync_api import expect

from tests.browser.driver import saved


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
