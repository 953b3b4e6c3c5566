"""The camera sees a throw at an awkward time, or only part of one, or is not there to see it."""

import re

from playwright.sync_api import expect

from scorer.log.sighting import SeenDie, Sighting
from tests.browser.driver import saved
from tests.scorer.store.test_store import connection
from web.camera import Mark

STAKE = re.compile("^Manque")


def test_a_throw_that_is_tapped_in_long_after_it_was_read_counts_once(live, tablet):
    tablet.load("free", dice=3)
    live.camera.throw(4, 6, 6)
    expect(tablet.turn).to_have_text("Bo")
    live.skip(11)
    tablet.wait_for_the_pad()
    for face in "466":
        tablet.tap(tablet.face(face))
    expect(tablet.prompt).to_contain_text("Counted once.")
    assert saved(live) == ["466"]


def test_dice_that_fell_while_the_camera_was_away_are_asked_about(live, tablet):
    tablet.load()
    live.camera.throw(6, 5, 3)
    live.camera.found(4, 2, 2)
    expect(tablet.prompt).to_contain_text("The camera was away. Was this a throw?")
    tablet.play("Count it")
    live.camera.throw(4, 2, 5, kept=(0, 1))
    expect(tablet.hand).to_have_text("542")
    assert saved(live) == ["653", "422", "425"]


def test_keeping_some_of_those_dice_counts_them_as_a_doubtful_throw(live, tablet):
    tablet.load()
    live.camera.throw(6, 5, 3)
    live.camera.found(4, 2, 2)
    live.camera.throw(4, 2, 5, kept=(0, 1))
    expect(tablet.hand).to_have_text("542")
    expect(tablet.cell("Throw 4 2 2, Not sure")).to_be_visible()
    assert saved(live) == ["653", "422", "425"]


def test_a_corrected_die_stays_corrected_when_the_camera_comes_back(live, tablet):
    tablet.load()
    live.camera.throw(6, 5, 3)
    tablet.correct(die=2, face=4)
    live.camera.found(6, 5, 3)
    live.camera.throw(6, 5, 1, kept=(0, 1))
    expect(tablet.hand).to_have_text("641")


def test_a_throw_before_the_call_waits_for_it(live, tablet):
    tablet.load("zanzi", moves=["653", "stand"], calls=True)
    live.camera.throw(5, 3, 2)
    expect(tablet.page.locator(".waiting")).to_contain_text("This throw counts as soon as it can be played.")
    tablet.play(re.compile("^Gros"))
    expect(tablet.page.locator(".waiting")).to_have_count(0)
    assert saved(live) == ["653", "stand", "call", "532"]


def test_a_throw_that_waits_for_a_stake_can_be_discarded(live, tablet):
    tablet.load("sept")
    live.camera.throw(6, 5)
    tablet.tap("6 5 Discard")
    expect(tablet.page.locator(".waiting")).to_have_count(0)
    tablet.play(STAKE)
    assert saved(live) == ["stake"]


def test_throws_to_aim_the_camera_are_not_scored_until_the_view_is_left(live, tablet):
    tablet.load()
    tablet.tap(tablet.camera_status)
    expect(tablet.camera_status).to_have_text("Aiming")
    live.camera.throw(1, 1, 2)
    tablet.tap("Table")
    expect(tablet.page.locator(".aiming")).to_have_count(0)
    live.camera.throw(6, 5, 3)
    assert saved(live) == ["653"]


def test_every_page_says_that_the_camera_is_being_aimed_and_can_end_it(live, tablet, host):
    tablet.load()
    host.visit("camera")
    expect(tablet.page.get_by_text("Aiming the camera. Throws are not scored.")).to_be_visible()
    tablet.visit("history")
    tablet.tap("Stop aiming")
    expect(host.page.get_by_text("Aiming has ended.")).to_be_visible()
    live.camera.throw(6, 5, 3)
    host.tap("Aim again")
    expect(tablet.camera_status).to_have_text("Aiming")
    assert saved(live) == ["653"]


def test_the_setup_view_pauses_and_resumes(tablet):
    tablet.load()
    tablet.tap(tablet.camera_status)
    tablet.tap("Stop aiming")
    tablet.tap("Pause the camera")
    expect(tablet.camera_status).to_have_text("Paused")
    tablet.tap("Let the camera score")
    expect(tablet.camera_status).to_have_text("Waiting")


def test_a_pause_outlasts_a_restart(live, tablet):
    tablet.load()
    tablet.tap("Pause the camera")
    expect(tablet.camera_status).to_have_text("Paused")
    live.restart()
    live.camera.throw(6, 5, 3)
    tablet.page.reload()
    expect(tablet.camera_status).to_have_text("Paused")
    assert saved(live) == []


def two_of_three(live):
    live.camera.short(6, 5)
    live.camera.show(activity="short", marks=(Mark(6, True, (0.1, 0.1, 0.2, 0.2)),) * 2)


def test_at_two_of_three_dice_the_third_is_one_tap_and_the_bar_clears(live, tablet):
    tablet.load()
    two_of_three(live)
    expect(tablet.camera_status).to_have_text("2 of 3 dice")
    expect(tablet.tray).to_have_accessible_name("6 5")
    tablet.play(tablet.face(3))
    expect(tablet.hand).to_have_text("653")
    expect(tablet.camera_status).to_have_text("Read")


def test_the_two_dice_leave_the_pad_when_the_camera_finds_the_third(live, tablet):
    tablet.load("free", dice=3)
    two_of_three(live)
    expect(tablet.tray).to_have_accessible_name("6 5")
    live.camera.throw(6, 5, 3, amends=True)
    expect(tablet.turn).to_have_text("Bo")
    expect(tablet.tray).to_have_accessible_name("Nothing entered")


def test_the_two_dice_do_not_join_an_entry_that_is_begun(live, tablet):
    tablet.load()
    tablet.tap(tablet.face(3))
    two_of_three(live)
    expect(tablet.camera_status).to_have_text("2 of 3 dice")
    expect(tablet.tray).to_have_accessible_name("3")


def ask_for_the_demo(live, device):
    live.camera.show(activity="no_camera", fault="none_chosen")
    device.visit("camera")
    device.tap("Watch the demo")


def test_the_demo_asks_before_it_takes_a_game_off_the_table(live, tablet):
    game = tablet.load(moves=["653"])
    ask_for_the_demo(live, tablet)
    tablet.tap("Keep playing")
    tablet.settle()
    assert live.table.snapshot()["game"]["id"] == game
    tablet.tap("Watch the demo")
    tablet.tap("Watch it anyway")
    expect(tablet.page.locator(".track .demo")).to_be_visible()
    live.camera.show(activity="waiting", fault=None)
    tablet.tap("Pause the camera")
    expect(tablet.camera_status).to_contain_text("Paused")
    assert live.camera.held_demo


def test_a_demo_that_cannot_be_saved_leaves_the_game_to_the_real_camera(live, tablet):
    tablet.load(moves=["653"])
    ask_for_the_demo(live, tablet)
    connection(live.table).execute("PRAGMA query_only = ON")
    tablet.tap("Watch it anyway")
    expect(tablet.notice).to_be_visible()
    connection(live.table).execute("PRAGMA query_only = OFF")
    tablet.tap("Keep playing")
    tablet.visit("")
    live.table.saw(sighting(1, 1, 2, game_number=live.camera.game_number, rendered=True))
    live.camera.throw(6, 5, 4, kept=(0, 1))
    expect(tablet.hand).to_have_text("654")
    assert saved(live) == ["653", "654"]


def test_real_throws_stay_out_of_a_demo_that_is_resumed(live, tablet):
    tablet.tap("Watch the demo")
    tablet.settle()
    demo = tablet.page.locator(".table").get_attribute("data-game")
    tablet.load()
    tablet.visit(f"game/{demo}")
    tablet.tap("Resume")
    expect(tablet.page.locator(".track .demo")).to_be_visible()
    live.camera.throw(6, 5, 3)
    assert saved(live) == []


def test_a_late_sighting_stays_out_of_the_next_game(live, tablet):
    tablet.load()
    late = sighting(1, 1, 2, game_number=live.camera.game_number)
    tablet.load()
    live.table.saw(late)
    live.camera.throw(6, 5, 3)
    expect(tablet.hand).to_have_text("653")
    assert saved(live) == ["653"]


def sighting(*faces, **source):
    return Sighting("throw", tuple(SeenDie(-place, face, True) for place, face in enumerate(faces, 1)), **source)
