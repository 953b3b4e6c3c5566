"""How little it takes: taps and keys."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE


def test_a_new_game_with_last_times_players_takes_two_taps(tablet):
    tablet.load("zanzibar", ["Cy", "Di"], ["654"])
    tablet.tap("New game")
    tablet.tap("Start")
    expect(tablet.page.locator(".table")).to_have_attribute("data-moves", "0")
    expect(tablet.ranking).to_have_text(["Cy", "Di"])
    assert tablet.taps == 2


def test_a_throw_takes_three_taps_and_a_rethrow_two_a_die_and_a_confirmation(tablet):
    tablet.load()
    tablet.throw("653")
    assert tablet.taps == 3
    tablet.rethrow("--4")
    assert tablet.taps == 3 + 3
    expect(tablet.control("Ana stands on 654")).to_be_visible()
    expect(tablet.page.locator(".large-die.kept")).to_have_count(2)


def test_a_correction_takes_two_taps_for_this_throw_or_an_earlier_one(tablet):
    tablet.load(moves=["653", "stand", "521", "stand", "332"])
    tablet.correct(die=3, face=3)
    expect(tablet.hand).to_have_text("333")
    assert tablet.taps == 2
    tablet.tap(tablet.sheet_throw("653"))
    tablet.play(tablet.face(4, die=3))
    expect(tablet.scores).to_have_text(["0", "2"])
    assert tablet.taps == 4


def test_keys_throw_keep_stand_undo_and_redo(tablet):
    tablet.load()
    keyboard = tablet.page.keyboard
    for key in ["6", "1", "Backspace", "5", "3"]:
        keyboard.press(key)
    expect(tablet.hand).to_have_text("653")
    for key in ["0", "6", "Enter"]:
        keyboard.press(key)
    expect(tablet.control("Ana stands on 663")).to_be_enabled()
    keyboard.press("Enter")
    expect(tablet.turn).to_have_text("Bo")
    keyboard.press("ControlOrMeta+z")
    expect(tablet.turn).to_have_text("Ana")
    keyboard.press("ControlOrMeta+Shift+z")
    expect(tablet.turn).to_have_text("Bo")


def test_a_correction_by_keyboard_gives_the_focus_back(tablet):
    tablet.load(moves=["653"])
    die = tablet.page.locator("button.large-die").last
    expect(die).to_be_enabled()  # it lies where a button of the welcome screen was
    die.press("Enter")
    expect(tablet.face(3, die=3)).to_be_focused()
    tablet.page.keyboard.press("Tab")
    tablet.page.keyboard.press("Enter")
    expect(tablet.hand).to_have_text("654")
    expect(die).to_be_focused()


def test_the_stand_button_is_deaf_for_a_moment_after_a_throw(live, tablet):
    tablet.load()
    tablet.stop_the_clock()
    live.camera.throw(6, 5, 3)
    tablet.page.locator(".stand-button").tap(force=True)
    tablet.settle()
    live.camera.throw(6, 5, 4, kept=(0, 1))
    expect(tablet.page.locator(".stand-button")).to_have_text("Ana stands on 654")
    tablet.page.clock.run_for(1000)
    tablet.stand()
    expect(tablet.turn).to_have_text("Bo")


def test_rotating_and_reloading_keep_a_half_entered_throw(tablet):
    tablet.load()
    tablet.tap(tablet.face(6))
    tablet.page.set_viewport_size(PHONE)
    tablet.tap(tablet.face(5))
    tablet.page.reload()
    tablet.play(tablet.face(4))
    expect(tablet.hand).to_have_text("654")


def test_stakes_tapped_faster_than_the_server_answers_all_count_but_a_double_tap_counts_once(tablet):
    tablet.load("sept")
    expect(tablet.page.locator(".zone").last).to_be_enabled()
    tablet.page.locator(".zone").evaluate_all("zones => [0, 0, 1, 1].forEach(each => zones[each].click())")
    expect(tablet.page.locator(".staked")).to_have_text(["Bo 5", "Bo 5"])
    tablet.play(tablet.page.locator(".zone").first)
    expect(tablet.page.locator(".cell small[data-move]")).to_contain_text("10 Manque")


def test_a_winning_throw_can_be_undone(tablet):
    tablet.load("zanzibar", moves=["111", "stand", "653"], target=100)
    tablet.play("Undo")
    expect(tablet.turn).to_have_text("Bo")
    tablet.play("Redo")
    expect(tablet.turn).to_have_text("Ana wins")
