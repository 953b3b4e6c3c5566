"""The table view as a scoresheet: what is in view at each size, the cells, names, the folded pad and the sounds."""

import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, saved
from tests.browser.screens import A_ROUND, PLAYERS, stake

FOUR = ["Ana", "Bo", "Cy", "Di"]
ALIKE = [
    "Marie",
    "Marie-Bernadette de la Rochefoucauld",
    "Marie-Bernadette de la Fontaine",
    "Jean-Christophe-Emmanuel A",
    "Jean-Christophe-Emmanuel B",
    "Jean-Christian-Emmanuel A",
    "W" * 39 + "1",
    "W" * 39 + "2",
]

# Those of these elements that are missing, out of view or behind another.
HIDDEN = """selectors => selectors.filter(selector => {
    const found = [...document.querySelectorAll(selector)];
    return found.length === 0 || found.some(element => {
        const {left, right, top, bottom} = element.getBoundingClientRect();
        const seenAt = y => document.elementFromPoint((left + right) / 2, y);
        return ![top + 3, bottom - 3].map(seenAt).every(seen => element.contains(seen) || seen?.contains(element));
    });
})"""

# The letters of each name that lie within their room.
LEGIBLE = """names => names.map(name => [...name.querySelectorAll(":not(:has(*))")].map(piece => {
    const range = new Range(), text = piece.firstChild;
    const edge = piece.getBoundingClientRect().right - (piece.scrollWidth > piece.clientWidth ? 8 : -1);
    return [...text.data].filter((_, place) => {
        range.setStart(text, place);
        range.setEnd(text, place + 1);
        return place === 0 || range.getBoundingClientRect().right <= edge;
    }).join("");
}).join(""))"""

NOTES = """localStorage["zanzi.sounds"] = "true"; localStorage["zanzi.keypad"] = "false"; window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes.push(this.frequency.value); start.call(this, when); };
window.AudioContext = class extends AudioContext { constructor() { super(); window.speaker = this; } };"""


def hidden(device, *selectors):
    return device.page.evaluate(HIDDEN, selectors)


def test_a_tablet_shows_eight_rounds_under_the_totals_and_any_die_of_the_round_is_two_taps(live, tablet):
    tablet.load(players=FOUR, moves=[*A_ROUND[8:] * 14, "653", "652", "651"], tokens=50)
    assert hidden(tablet, ".round:nth-last-child(-n + 9) .cell", ".sheet .score", ".face-key") == []
    scores = live.table.snapshot()["game"]["state"]["scores"]
    expect(tablet.page.locator(".seat")).to_have_text(
        [f"{name}{score}" for name, score in zip(FOUR, scores, strict=True)]
    )
    expect(tablet.page.locator(".round").first.locator(".amount b")).to_have_text(["+2"])
    tablet.tap(tablet.page.locator(".earlier").nth(1))
    tablet.play(tablet.face(4, die=3))
    assert (saved(live)[-3:], tablet.taps) == (["653", "654", "651"], 2)

    tablet.load("sept", PLAYERS[:6], [*(stake(seat, 5, on="passe") for seat in range(1, 6)), "65"])
    expect(tablet.result.get_by_role("cell")).to_have_text(["−25", *["+5"] * 5])
    assert hidden(tablet, ".face-key", ".desk button", ".payments tr", ".zone") == []

    tablet.load(players=FOUR, moves=["6", "6", "4", "5"], first="draw")
    expect(tablet.result).to_have_text("A tie. Ana and Bo throw again.")
    tablet.load("zanzi", moves=["6", "4", "653"], first="draw")
    expect(tablet.page.locator(".sheet .caption")).to_have_text(["Who starts?", "Round 1"])


def test_the_felt_of_yams_shows_its_questions_beside_the_cameras_picture_however_many_throws_wait(live, tablet):
    tablet.load("yams")
    live.camera.throw(6, 6, 6, 4, 4)
    for face in (3, 4, 5):
        live.camera.throw(face, face, 2, 2, 1)
    expect(tablet.page.locator(".waiting-throws button")).to_have_count(3)
    assert hidden(tablet, ".preview", ".waiting-throws button:first-child", ".waiting .row > button", ".box-key") == []

    tablet.load("yams", moves=["12345", {"type": "score", "box": "chance"}])
    live.camera.found(4, 3, 1, 1, 1)
    expect(tablet.prompt).to_be_visible()
    assert hidden(tablet, ".preview", ".large-die", ".prompt button") == []
    assert tablet.prompt.bounding_box()["y"] > tablet.hand.bounding_box()["y"]


def test_a_small_phone_shows_turn_dice_and_scores_whatever_else_it_has_to_say(live, open_device):
    phone = open_device(live.url, PHONE, locale="fr")
    always = [".turn h1", ".large-die", ".score-strip > button", ".face-key", ".bar > button"]
    phone.load(players=PLAYERS, moves=A_ROUND[:-2])
    live.camera.throw(6, 6, 6)
    live.camera.throw(5, 3, 2, unsure=(1,))
    expect(phone.decided).to_be_visible()
    assert hidden(phone, *always, ".pot", ".decided button", ".stand-button") == []

    live.camera.found(4, 3, 1)
    expect(phone.prompt).to_be_visible()
    assert hidden(phone, *always, ".pot", ".prompt button") == []

    phone.load("sept", PLAYERS, [stake(seat, 5, on="passe") for seat in range(1, 8)])
    phone.page.locator(".amounts input").fill("x")
    phone.tap(phone.page.locator(".zone").first)
    expect(phone.notice).to_be_visible()
    phone.page.evaluate("scrollTo(0, 0)")
    assert hidden(phone, ".bar > button") == []
    phone.control("Fermer").dispatch_event("click")
    assert hidden(phone, *always, ".zone", ".desk button") == []

    phone.visit("rules")
    live.camera.show(activity="no_camera", fault="busy")
    expect(phone.camera_status).to_have_attribute("data-status", "no_camera")
    assert phone.control("Table").locator("span").bounding_box()["height"] < 24  # one line


def test_names_that_begin_alike_stay_distinct_in_any_room(host):
    host.load(players=ALIKE)
    assert len(set(host.page.locator(".seat .name").evaluate_all(LEGIBLE))) == len(ALIKE)
    expect(host.page.locator(".seat .name").nth(5).locator(".fitted")).to_have_text(["Jean-", "Christian-Emmanuel A"])
    expect(host.page.get_by_role("columnheader").nth(6)).to_have_accessible_name(f"{ALIKE[5]} 0")
    host.page.set_viewport_size(PHONE)
    assert len(set(host.ranking.evaluate_all(LEGIBLE))) == len(ALIKE)
    short = host.page.evaluate(
        "all => import('/static/js/core/short-names.js').then(({shortName}) => all.map(it => shortName(it, all)))",
        [*ALIKE, "Giovanni Battista della Porta", "🎲" * 30],
    )
    assert (len(set(short)), max(map(len, short))) == (10, 18)
    assert [short[0], *short[-2:]] == ["Marie", "Giovanni Battista…", "🎲" * 17 + "…"]


def test_the_pad_folds_while_the_camera_reads_and_each_reading_has_its_sound(live, open_device):
    tablet = open_device(live.url, script=NOTES)
    keys, notes = tablet.page.locator(".pad .face-key"), []

    def hear(*tune):
        notes.extend(tune)
        tablet.wait_until(f"notes.length >= {len(notes)}")
        assert tablet.page.evaluate("notes") == notes

    tablet.load(moves=["653", "stand"])
    tablet.tap(tablet.turn)
    tablet.wait_until("window.speaker?.state === 'running'")
    live.camera.throw(5, 3, 2)
    hear(880)
    live.camera.throw(5, 3, 3, kept=(0, 1), unsure=(2,))
    hear(392, 294)
    live.camera.throw(5, 3, 1, kept=(0, 1))
    hear(523, 659, 784, 1047)
    live.camera.throw(6, 4, 2)
    hear(880)
    expect(keys).to_have_count(0)
    expect(tablet.control(re.compile("stands on 642"))).to_be_visible()
    room = tablet.page.locator(".sheet").bounding_box()["height"]

    live.camera.show(activity="no_camera", fault="unplugged")
    expect(keys).to_have_count(6)
    assert tablet.page.locator(".sheet").bounding_box()["height"] < room - 44
    live.camera.show(activity="waiting", fault=None)
    tablet.tap("Tap in dice")
    tablet.rethrow("--1")
    hear()
