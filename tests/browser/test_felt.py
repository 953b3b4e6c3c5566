"""The felt: the live picture, what is in view on a phone, marks, corrections that show, replays and the demo's end."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, saved
from tests.browser.screens import A_ROUND, PLAYERS, stake
from tests.browser.test_sheet import LEGIBLE, hidden

AS_INSTALLED = 'if (location.host) localStorage["zanzi.keypad"] = "false";'
ROWS_OF_DICE = """dice => [...Map.groupBy(dice, die => die.offsetTop).values()].map(row => row.length)"""


def test_a_phone_shows_the_picture_the_scores_and_the_latest_round_and_no_keys(live, open_device):
    phone = open_device(live.url, PHONE, script=AS_INSTALLED)
    page = phone.page
    in_view = [".preview canvas[width]", ".turn h1", ".large-die", ".pad.folded button"]

    def play(game, moves, *faces, **options):
        phone.load(game, PLAYERS, moves, **options)
        live.camera.throw(*faces)
        phone.settle()
        expect(page.locator(".preview canvas[width]")).to_be_visible()
        assert hidden(phone, *in_view) == []
        expect(page.locator(".score-strip")).to_be_in_viewport(ratio=1)
        expect(page.locator(".face-key, .remedies, .thrower-button")).to_have_count(0)

    play("421", A_ROUND[:4], 6, 4, 2)
    expect(page.locator(".latest-round")).to_have_text(["654", "332", "642", *[""] * 5])
    assert page.locator(".preview canvas").bounding_box()["height"] > 120
    phone.tap(page.locator(".score-strip > button"))
    expect(phone.dialog.locator(".move.throw")).to_have_count(3)
    page.keyboard.press("Escape")
    play("yams", ["66621", {"type": "score", "box": "sixes"}], 3, 3, 3, 5, 5)
    play("sept", [stake(1, 5, on="passe")], 6, 5)
    play("free", [], 1, 2, 3, 4, dice=4)
    assert page.locator(".large-die").evaluate_all(ROWS_OF_DICE) in ([4], [2, 2])

    phone.wait_for_the_pad()
    phone.tap("Tap in dice")
    for keys in (6, 0):
        live.camera.throw(4, 3, 2, 1)
        phone.settle()
        phone.wait_for_the_pad()
        expect(page.locator(".face-key")).to_have_count(keys)


def test_a_phone_has_room_for_the_throwers_name_beside_any_number_of_dice(live, open_device):
    phone, name = open_device(live.url, PHONE), "Marie-Christine"
    for game, faces in (("421", "653"), ("yams", "66621"), ("10000", "115234")):
        phone.load(game, [name, "Bo"], [faces])
        for happening in (lambda: None, live.camera.gap):  # whose question leaves the dice little height
            happening()
            phone.settle()
            assert phone.page.locator(".thrower .name").evaluate_all(LEGIBLE) == [name], game


def test_a_small_phone_on_its_side_shows_the_dice_beside_the_keys(live, open_device):
    phone = open_device(live.url, {"width": 640, "height": 360})
    for game, faces in (("421", "653"), ("yams", "33366"), ("10000", "115234")):
        phone.load(game, moves=[faces])
        assert hidden(phone, ".turn h1", ".large-die", ".hand", ".tray") == []
        expect(phone.page.locator(".keys")).to_be_in_viewport(ratio=1)


def test_the_turns_note_is_whole_during_a_rampo_on_a_german_phone(live, open_device):
    phone = open_device(live.url, PHONE, locale="de-DE")
    phone.load(moves=["653", "stand", "653", "stand"])
    note = phone.page.locator(".turn p")
    expect(note).to_contain_text("Rampo")
    assert note.evaluate("note => note.scrollHeight - note.clientHeight") <= 2


def test_a_large_die_that_was_tapped_for_a_rethrow_can_be_picked_up_from_its_panel(live, tablet):
    tablet.load(moves=["653"])
    for thrown in ("4", "1"):
        tablet.tap(tablet.page.locator("button.large-die").last)
        tablet.tap("This die was thrown again")
        tablet.tap(tablet.face(thrown))
        tablet.confirm()
    assert saved(live) == ["653", "654", "651"]
    tablet.tap(tablet.page.locator("button.large-die").last)
    expect(tablet.control("Remove this throw")).to_be_visible()
    expect(tablet.control("This die was thrown again")).to_have_count(0)


def test_an_earlier_mark_is_one_tap_from_the_felt_and_both_throws_can_still_count(live, open_device):
    phone = open_device(live.url, PHONE)
    phone.load("free", dice=3)
    phone.throw("653")
    live.camera.throw(6, 5, 2)
    expect(phone.prompt).to_contain_text("Which dice fell?")
    for faces in ((1, 1, 4), (2, 2, 4)):
        live.camera.throw(*faces)
    phone.settle()
    expect(phone.control("1 throw to check")).to_be_in_viewport(ratio=1)
    phone.tap("1 throw to check")
    phone.tap("Both")
    phone.play("Change it anyway")
    assert saved(live) == ["653", "652", "114", "224"]
    expect(phone.page.locator(".to-check")).to_have_count(0)


def test_a_correction_shows_and_is_restored_in_one_tap_and_the_throw_can_be_watched_again(live, tablet):
    marks = tablet.page.locator(".sheet .correction-mark")
    tablet.load()
    live.camera.frames = range(10)
    live.camera.throw(6, 5, 3)
    tablet.correct(die=2, face=6)
    expect(marks.locator("use")).to_have_attribute("href", "#icon-asterisk")  # the pencil offers a correction
    tablet.tap(tablet.sheet_throw("663"))
    expect(tablet.dialog).to_contain_text("Read as 5, changed to 6.")

    tablet.tap("Watch again")
    for again in ("Slowly", "Back"):
        expect(tablet.dialog.locator("canvas")).to_have_attribute("data-time", "0.2")
        tablet.tap(again)
    live.camera.frames = range(20, 30)
    tablet.tap("Watch again")
    expect(tablet.dialog.locator(".callout")).to_contain_text("can no longer be watched")
    tablet.tap("Back")
    tablet.play("Restore")
    expect(marks).to_have_count(0)
    tablet.tap(tablet.hand)
    expect(tablet.dialog).to_contain_text("can no longer be watched")

    tablet.page.keyboard.press("Escape")
    tablet.load(moves=["653", "stand", "321", "stand", "442"])
    tablet.tap(tablet.sheet_throw("321"))
    tablet.tap(tablet.dialog.locator(".move.throw"))
    tablet.play(tablet.face(4, die=1))
    tablet.tap(tablet.page.locator(".cell:has(.correction-mark)"))
    expect(tablet.dialog).to_contain_text("Tapped in as 3, changed to 4.")


def test_the_demo_ends_with_what_to_do_next(live, tablet):
    tablet.tap("Watch the demo")
    expect(tablet.page.locator(".preview canvas[width]")).to_be_visible()
    live.camera.show(activity="no_camera", fault="ended")
    expect(tablet.page.locator(".demo-end .button")).to_have_text(["Set up the camera", "New game", "Watch again"])
    expect(tablet.camera_status).to_have_text("Demo")


def test_the_question_of_whose_turn_shows_its_throw_and_gives_way_to_a_newer_one(live, tablet):
    tablet.post("/ui/settings", {"guess_turns": False})
    tablet.load()
    live.camera.throw(6, 5, 4)
    live.camera.throw(5, 3, 2)
    live.camera.throw(5, 3, 1, kept=(0, 1))
    expect(tablet.prompt.locator("h2 .dice")).to_have_accessible_name("5 3 2")
    live.camera.found(4, 4, 1)
    expect(tablet.prompt).to_contain_text("The camera was away")
    tablet.tap("No")
    expect(tablet.prompt).to_contain_text("Ana again, or Bo?")
