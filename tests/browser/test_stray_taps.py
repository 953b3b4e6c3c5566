"""Double taps, slow answers, two tablets and a page that is behind. The clock stands still unless a test moves it."""

import re

from playwright.sync_api import expect

from tests.browser.driver import saved
from tests.scorer.playing import encoded

A_MOMENT_MS = 1000  # longer than any control is deaf

# While `held` is a list, the answers to writes wait in it. While `behind`, the stream's events are lost.
NETWORK = """
const send = fetch, listen = EventSource.prototype.addEventListener;
window.fetch = async (path, options) => {
    const answer = await send(path, options);
    if (window.held && options?.method === "POST") await new Promise((go) => held.push(go));
    return answer;
};
EventSource.prototype.addEventListener = function (type, listener, options) {
    listen.call(this, type, (event) => (window.behind && type === "table") || listener(event), options);
};"""
ANSWER = "() => { const answers = held; held = null; answers.forEach((go) => go()); }"


def ready(device):
    device.settle()
    device.page.clock.run_for(A_MOMENT_MS)
    expect(device.page.locator("main [aria-disabled=true]:not(.face-key)")).to_have_count(0)


def opened(live, open_device, **settings):
    device = open_device(live.url, script=NETWORK, **settings)
    device.stop_the_clock()
    return device


def show(device, live, *game, **options):
    game_id = live.table.start(encoded(*game, **options)).id
    device.page.locator(f'.table[data-game="{game_id}"]').wait_for()
    ready(device)
    return game_id


def tap_faces(device, faces):
    for face in faces:
        device.aim_at(device.face(face))()


def comes_to(device, live, moves):
    expect(device.page.locator(".table")).to_have_attribute("data-moves", str(len(moves)))
    assert saved(live) == moves


def test_a_second_tap_falls_on_nothing(live, open_device):
    tablet = opened(live, open_device)
    for game, options, moves, name, added in [
        ("passe-anglaise", {}, "bank:5 stake:1:5 34", "Pass the bank", ["pass"]),
        ("passe-anglaise", {}, "", "Put up 5", ["bank"]),
        ("passe-anglaise", {}, "bank:9 stake:1:5 34", "Same stakes again", ["stake"]),
        ("passe-anglaise", {}, "bank:20", "Stake 5", ["stake"]),
        ("sept", {}, "", re.compile("^Manque"), ["stake"]),
        ("zanzi", {"calls": True}, "654 .", re.compile("^Gros"), ["call"]),
    ]:
        show(tablet, live, game, moves, 3, **options)
        expected = saved(live) + added
        tap = tablet.aim_at(tablet.control(name))
        tap()
        comes_to(tablet, live, expected)
        tablet.page.clock.run_for(700)
        tap()
        ready(tablet)
        expect(tablet.tray).to_have_accessible_name("Nothing entered")
        expect(tablet.notice).to_have_count(0)
        comes_to(tablet, live, expected)

    def listed():
        return sum(not summary.deleted for summary in live.table.history.summaries())

    for screen, name, left in [("history", "Delete", 5), ("history", "Delete", 4), ("history/deleted", "Restore", 5)]:
        tablet.visit(screen)
        games = tablet.page.locator(".past-game")
        expect(games).to_have_count(listed() if name == "Delete" else 2)
        ready(tablet)
        count = games.count()
        tap = tablet.aim_at(tablet.control(name, games.nth(1 if name == "Delete" else 0)))
        tap()
        expect(games).to_have_count(count - 1)
        tap()
        tablet.settle()
        assert listed() == left


def test_taps_made_before_a_slow_answer_go_where_they_were_meant(live, open_device):
    tablet = opened(live, open_device)
    show(tablet, live, "421-bar", players=4)
    tablet.page.evaluate("held = []")
    tap_faces(tablet, "6535")
    comes_to(tablet, live, ["653"])
    tablet.page.clock.run_for(900)
    tap_faces(tablet, "423")
    tablet.page.evaluate(ANSWER)
    comes_to(tablet, live, ["653", "542"])
    tap_faces(tablet, "31666")
    comes_to(tablet, live, ["653", "542", "331", "666"])

    show(tablet, live, "sept", "stake:1:5:manque 34")
    tablet.page.evaluate("held = []; behind = true")
    again = tablet.aim_at(tablet.control("Same stakes again"))
    again()
    tablet.page.clock.run_for(900)
    again()
    tablet.wait_until("held.length > 0")
    tablet.page.evaluate(ANSWER)
    comes_to(tablet, live, ["stake", "34", "stake"])
    expect(tablet.notice).to_have_count(0)


def test_two_tablets_that_tap_the_same_throws_record_them_once(live, open_device):
    # Pages that look like one browser's share a few streams.
    first, second = opened(live, open_device), opened(live, open_device, user_agent="Mozilla/5.0 (another tablet)")
    show(first, live, "421-bar", players=5)
    ready(second)

    tap_faces(first, "653")  # the second is a whole throw behind
    comes_to(second, live, ["653"])
    for face in "653":
        tap_faces(second, face)
        second.page.clock.run_for(700)

    second.page.evaluate("behind = true; held = []")  # both finish at once, and the second taps on
    tap_faces(first, "542")
    comes_to(first, live, ["653", "542"])
    tap_faces(first, "331")
    comes_to(first, live, ["653", "542", "331"])
    tap_faces(second, "5423316")
    second.wait_until("held.length > 0")
    second.page.evaluate(ANSWER)
    comes_to(second, live, ["653", "542", "331"])
    second.page.evaluate("behind = false")
    expect(second.tray).to_have_accessible_name("6")
    tap_faces(second, "61")
    comes_to(first, live, ["653", "542", "331", "661"])


def test_a_page_that_is_behind_catches_up_instead_of_writing(live, open_device):
    tablet = opened(live, open_device)
    old = show(tablet, live, moves="654")
    tablet.page.evaluate("behind = true")
    new = live.table.start(encoded("sept")).id
    tablet.tap("Ana stands on 654")
    expect(tablet.notice).to_contain_text("That game has left the table")
    expect(tablet.page.locator(".table")).to_have_attribute("data-game", new)
    assert live.table.game(old).version == 1


def test_a_slow_answer_closes_no_later_panel_and_brings_back_no_earlier_screen(live, open_device):
    tablet = open_device(live.url, script=NETWORK)
    tablet.page.evaluate("held = []")
    tablet.tap("Watch the demo")
    tablet.visit("rules")
    tablet.page.evaluate(ANSWER)
    tablet.settle()
    expect(tablet.page).to_have_url(re.compile("#/rules$"))

    tablet.visit("")
    tablet.load(moves=["653"])
    tablet.page.evaluate("held = []")
    tablet.correct(die=3, face=4)
    tablet.tap("Close")
    tablet.tap("Menu")
    tablet.page.evaluate(ANSWER)
    tablet.settle()
    expect(tablet.dialog).to_contain_text("For the whole table")


def test_back_after_start_does_not_return_to_the_form(tablet):
    tablet.load()
    tablet.visit("rules")
    tablet.visit("new")
    tablet.tap("Start")
    tablet.page.locator(".table").wait_for()
    tablet.page.go_back()
    expect(tablet.page).to_have_url(re.compile("#/rules$"))


def test_a_second_tap_that_lands_a_little_off_does_nothing_in_the_panel_that_the_first_opened(live, open_device):
    tablet = opened(live, open_device)
    show(tablet, live, "421", "653")
    tablet.tap(tablet.cell("Throw 6 5 3"))
    key = tablet.face(2, die=1).bounding_box()
    ready(tablet)
    tablet.tap("Close")
    ready(tablet)
    # The first tap is made just above where the key will be, whatever the sheet's layout.
    above = {"clientX": key["x"] + key["width"] / 2, "clientY": key["y"] - 8, "detail": 1}
    tablet.cell("Throw 6 5 3").dispatch_event("click", above)
    expect(tablet.face(2, die=1)).to_have_attribute("aria-disabled", "true")
    tablet.aim_at(tablet.face(2, die=1))()
    tablet.page.clock.run_for(A_MOMENT_MS)
    tablet.tap(tablet.face(4, die=3))
    expect(tablet.hand).to_have_text("654")


def test_a_form_that_is_sent_twice_before_its_answer_counts_once(live, open_device):
    guest = open_device(live.tablet_url)
    held = []
    guest.page.route("**/ui/join", lambda route: held.append(route))
    guest.page.get_by_label("Code").fill(live.guest_code)
    guest.tap("Join")
    guest.tap("Join")
    assert guest.page.evaluate("fetching") == 1
    guest.wait_for_routes(held, 1)
    held[0].continue_()
    expect(guest.control("Menu")).to_be_visible()
    assert len(live.table.settings.devices) == 1
