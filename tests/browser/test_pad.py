"""Faces tapped too often, too soon or astray. The page's clock stands still unless a test moves it."""

from playwright.sync_api import expect

from tests.browser.driver import saved
from tests.browser.test_stray_taps import ANSWER, comes_to, opened, show

A_PAUSE_MS = 1600

READ = """async (cases) => {
    const { withoutDoubleTaps } = await import("/static/js/screens/table/pad/double-taps.js");
    return cases.map(([faces, gaps, dice]) => {
        const taps = [...faces].map((face, at) => ({ face: Number(face), gap: gaps[at] }));
        const { throws, rest } = withoutDoubleTaps(taps, dice);
        return [...throws, rest].map((each) => each.join("")).join("|");
    });
}"""


def finger(device):
    """Gives what taps faces where their keys are now, each after so many milliseconds."""
    keys = {face: device.aim_at(device.face(face)) for face in "123456"}

    def tap(faces, gap=200):
        for face in faces:
            device.page.clock.run_for(gap)
            keys[face]()

    return tap


def test_the_taps_after_a_repeated_face_tell_whether_it_was_a_double_tap(host):
    cases = []
    for gap in range(50, 701, 50):
        cases += [
            ("1", [gap], 3, ""),
            ("11", [gap] * 2, 3, ""),
            ("1342", [gap, 300, 300, 300], 3, "342|"),
            ("13422", [gap, 300, 300, 300, gap], 3, "342|"),
            ("165", [gap] * 3, 3, "165|"),
            ("111166665", [gap] * 9, 3, "111|166|665|"),
            ("33", [gap] * 2, 2, "33|"),
            ("4522", [gap, gap + 200, 200, gap], 2, "52|"),
            ("4552", [gap] * 4, 2, "45|52|"),
            ("5", [gap], 1, ""),
            ("5536", [gap] * 4, 1, "5|5|3|6|"),
        ]
    assert host.page.evaluate(READ, cases) == [case[-1] for case in cases]


def test_a_double_tap_counts_once_and_a_brisk_player_loses_no_die(live, open_device):
    tablet = opened(live, open_device)
    show(tablet, live, "free", dice=3)
    tap, hint, moves = finger(tablet), tablet.page.locator(".pad .hint"), []

    def after_a_pause(*throws):
        tablet.page.clock.run_for(A_PAUSE_MS)
        moves.extend(throws)
        comes_to(tablet, live, moves)
        tablet.wait_for_the_pad()

    for gap in (50, 700):
        tap("421")
        tap("1", gap)
        after_a_pause("421")
        expect(hint).to_have_text("A double tap counted once.")
        expect(tablet.tray).to_have_accessible_name("Nothing entered")
    tap("6655311342")
    after_a_pause("665", "531", "342")

    tap("6533")  # the last was meant, and the rest of its throw is slow to come
    after_a_pause("653")
    tap("21")
    tap("6", 5000)
    expect(hint).to_have_text("Too many taps, or too few? Check the dice.")
    expect(tablet.page.locator(".confirm")).to_be_visible()
    after_a_pause()

    tablet.tap("Confirm")
    after_a_pause("216")
    tap("5542")  # a double tap in the middle of a throw passes for two dice, and leaves a face over
    after_a_pause("554")
    tap("6", 5000)
    tap("1")
    expect(hint).to_have_text("Too many taps, or too few? Check the dice.")
    after_a_pause()


def test_on_a_slow_link_a_throw_stays_in_view_and_the_keys_are_ready_for_what_follows(live, open_device):
    tablet = opened(live, open_device)
    show(tablet, live, "421", players=3)
    tap = finger(tablet)
    tablet.page.evaluate("held = []; behind = true")
    tap("6533")
    tablet.page.clock.run_for(A_PAUSE_MS)
    expect(tablet.page.locator(".pad .hint")).to_have_text("Sending…")
    expect(tablet.die(3)).to_have_accessible_name("Die 3: 3")
    tablet.aim_at(tablet.control("Ana stands on 653"))()
    tap("3")
    tablet.wait_until("held.length > 0")
    tablet.page.evaluate(ANSWER)
    comes_to(tablet, live, ["653", "stand"])
    tablet.page.evaluate("behind = false")
    tap("31")
    comes_to(tablet, live, ["653", "stand", "331"])

    show(tablet, live, "sept")
    tablet.page.evaluate("held = []; behind = true")
    stake, tap = tablet.aim_at(tablet.page.locator(".zone").first), finger(tablet)
    stake()
    tablet.page.clock.run_for(A_PAUSE_MS)
    stake()
    tap("4")  # too soon: nothing is staked yet, as far as the page knows
    tablet.wait_until("held.length > 0")
    tablet.page.evaluate(ANSWER)
    comes_to(tablet, live, ["stake"])
    tap("25", 700)
    expect(tablet.page.locator(".pad .hint")).to_have_text("Too many taps, or too few? Check the dice.")
    assert saved(live) == ["stake"]


def test_a_rethrow_can_be_cancelled_goes_with_an_undo_and_says_why_nobody_may_stand(live, tablet):
    live.camera.show(activity="no_camera", fault="none_chosen")
    tablet.load("yams", moves=["66521"])
    sixes = tablet.control("Sixes: 12 points", tablet.page.locator(".scorecard"))
    tablet.aim_at(tablet.face(4))()
    expect(sixes).to_be_enabled()
    tablet.enter_rethrow("--6--")
    expect(sixes).to_be_disabled()
    tablet.tap("Cancel")
    expect(sixes).to_be_enabled()

    tablet.load("421-bar", moves=["653", "654", "stand", "652"], charge_throws=3, cap="exact")
    expect(tablet.page.locator(".pad")).to_contain_text("No standing")
    tablet.stop_the_clock()
    tablet.aim_at(tablet.die(1))()
    tablet.aim_at(tablet.control("Undo"))()
    expect(tablet.tray).to_have_accessible_name("Nothing entered")
