"""The table works out whose throw it was. The page says what it decided, and one tap reverses it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LISTENER, PHONE, TABLET, saved

THREE = ("Ana", "Bo", "Cy")


def test_a_throw_after_a_good_hand_goes_to_the_next_player_until_someone_objects(live, tablet):
    tablet.load()
    live.camera.throw(6, 6, 6)
    live.camera.throw(5, 3, 2)
    expect(tablet.decided).to_contain_text("zanzi stood for Ana on 666.")
    expect(tablet.control("Bo stands on 532")).to_be_visible()
    expect(tablet.cell("Stand, Automatic")).to_be_visible()
    tablet.play("No, Ana again")
    expect(tablet.control("Ana stands on 532")).to_be_visible()
    expect(tablet.decided).to_have_count(0)


def test_a_round_that_the_next_throw_settles_still_shows_its_result(live, tablet):
    tablet.load(moves=["653", "stand"])
    live.camera.throw(6, 6, 6)
    live.camera.throw(5, 3, 2)
    expect(tablet.result).to_contain_text("Ana takes 3 tokens from the pot.")


@pytest.mark.parametrize("name", ["Ana", "Bo"])
@pytest.mark.parametrize(
    ("first", "second", "side", "guess"), [("221", "653", None, "Bo"), ("441", "551", 90, "Ana")], ids=["next", "same"]
)
def test_a_close_call_is_played_and_asked_about(live, tablet, first, second, side, guess, name):
    tablet.load()
    for faces in (first, second):
        live.camera.throw(*map(int, faces), side=side)
    expect(tablet.control(f"{guess} stands on {second}")).to_be_visible()
    expect(tablet.prompt).to_contain_text("Ana again, or Bo?")
    tablet.tap(name, tablet.prompt)
    expect(tablet.prompt).to_have_count(0)
    expect(tablet.control(f"{name} stands on {second}")).to_be_visible()


def test_the_latest_throw_goes_back_to_the_previous_player_with_no_warning(tablet):
    tablet.load(moves=["654", "stand", "321"])
    tablet.tap(tablet.hand)
    tablet.play("That was the previous player's throw")
    expect(tablet.control("Ana stands on 321")).to_be_visible()


def test_an_earlier_throw_goes_back_to_the_previous_player_after_a_warning(tablet):
    tablet.load(players=THREE, moves=["654", "stand", "321", "stand", "665"])
    tablet.tap(tablet.sheet_throw("321"))
    tablet.tap("That was the previous player's throw")
    tablet.play("Change it anyway")
    expect(tablet.control("Bo stands on 665")).to_be_visible()


def test_the_guessing_can_be_switched_off(live, tablet):
    tablet.load()
    tablet.menu(re.compile("^Guess who threw"))
    expect(tablet.control(re.compile("^Guess who threw"))).not_to_be_checked()
    tablet.tap("Close")
    live.camera.throw(6, 6, 6)
    live.camera.throw(5, 3, 2)
    expect(tablet.control("Ana stands on 532")).to_be_visible()


@pytest.mark.parametrize(
    ("moves", "options", "preview"),
    [
        (["653"], {}, "If Ana stands: Bo is next."),
        (["666", "stand", "653"], {}, "If Bo stands: Bo takes 3 tokens from the pot."),
        (["653", "stand", "653"], {}, "If Bo stands: A rampo for Ana and Bo."),
        (["666", "stand", "653"], {"tokens": 3}, "If Bo stands: Bo takes 3 tokens from the pot. Ana wins."),
    ],
)
def test_the_page_shows_what_a_stand_would_bring(tablet, moves, options, preview):
    tablet.load(moves=moves, **options)
    expect(tablet.page.locator(".if-stands")).to_have_text(preview)


def test_the_table_counts_down_stands_and_can_be_contradicted(live, tablet):
    tablet.load()
    tablet.stop_the_clock()
    live.camera.throw(6, 6, 6)
    expect(tablet.count).to_have_text("6")
    tablet.page.clock.run_for(2000)
    expect(tablet.count).to_have_text("4")
    live.skip(6)
    expect(tablet.decided).to_contain_text("zanzi stood for Ana on 666.")
    expect(tablet.turn).to_have_text("Bo")
    tablet.page.clock.run_for(1000)
    tablet.play("No, Ana plays on")
    expect(tablet.control("Ana stands on 666")).to_be_visible()
    expect(tablet.count).to_have_count(0)


@pytest.mark.parametrize("stop", [lambda it: it.control("Not yet"), lambda it: it.die(1)], ids=["tap", "entry"])
def test_the_count_stops_for_a_player_who_has_not_stood(live, tablet, stop):
    tablet.load()
    live.camera.throw(6, 6, 6)
    tablet.tap(stop(tablet))
    expect(tablet.count).to_have_count(0)
    live.skip(60)
    assert saved(live) == ["666"]


def test_a_rethrow_that_the_count_overtakes_is_still_that_players(live, tablet):
    tablet.load()
    live.camera.throw(6, 6, 6)
    tablet.page.route("**/wait", lambda request: request.abort())
    tablet.enter_rethrow("1--")
    tablet.stop_the_clock()
    live.skip(6)
    expect(tablet.turn).to_have_text("Bo")
    tablet.page.keyboard.press("Enter")
    expect(tablet.control("Ana stands on 661")).to_be_visible()


def test_a_stand_is_withdrawn_when_the_player_throws_again_after_all(live, tablet):
    tablet.load()
    live.camera.throw(6, 6, 6)
    live.skip(6)
    expect(tablet.turn).to_have_text("Bo")
    live.camera.throw(6, 6, 2, kept=(0, 1))
    expect(tablet.decided).to_contain_text("Ana threw again after 666, so zanzi withdrew the stand.")
    tablet.play("No, Ana stood")
    expect(tablet.control("Bo stands on 662")).to_be_visible()
    expect(tablet.page.locator("#announcer")).to_contain_text("Bo to play")


def test_the_caller_speaks_the_tables_decisions_questions_and_doubts_once(live, open_device):
    tablet = open_device(live.url, script=LISTENER + "localStorage['zanzi.caller'] = 'true';")
    said = tablet.page.locator("#announcer")
    tablet.load(players=THREE)
    spoken = ["Ana to play"]

    def hear(words):
        expect(said).to_have_text(words)
        spoken.append(words)

    live.camera.short(6, 6)
    hear("2 of 3 dice")
    live.camera.throw(6, 6, 6, amends=True)
    hear("Ana: 6 6 6, Triple")
    live.camera.throw(5, 3, 2, unsure=(0,))
    hear("zanzi stood for Ana on 666. Bo: 5 3 2. Not sure")
    live.camera.maybe(5, 3, 2, thrown=0.06)
    hear("Count this as a throw?")
    live.camera.show(activity="rolling")
    expect(tablet.camera_status).to_have_text("Rolling")
    assert tablet.page.evaluate("spoken") == spoken


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_nothing_that_the_table_says_moves_the_keys(live, open_device, size):
    device = open_device(live.url, size, locale="de")
    device.load(players=THREE, moves=["653"])
    keys = device.page.locator(".pad.again")
    place = keys.bounding_box()
    for happening, shown in [
        (lambda: live.camera.throw(6, 6, 6, kept=(0,), unsure=(1,)), device.count),
        (lambda: live.camera.throw(5, 3, 2), device.decided),
        (lambda: live.camera.maybe(5, 3, 2, thrown=0.06), device.prompt),
        (lambda: device.post("/ui/camera/aiming", {"aiming": True}), device.page.locator(".aiming")),
    ]:
        happening()
        expect(shown).to_be_visible()
        assert keys.bounding_box() == pytest.approx(place, abs=2)
    assert place["y"] + place["height"] <= size["height"]
