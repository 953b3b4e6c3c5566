"""Past games, their files, the statistics and the rules pages."""

import csv
import io
import re
from datetime import datetime

from playwright.sync_api import expect

from scorer.games import GAMES
from scorer.store.database import FILE_NAME
from tests.browser.driver import PHONE
from tests.scorer.playing import encoded
from tests.scorer.store.test_mishaps import alter

WON_BY_ANA = {"moves": ["654", "stand", "431", "stand", "431", "stand", "421", "stand"], "tokens": 5}


def test_an_unfinished_game_is_resumed(tablet):
    tablet.load(moves=["653"])
    tablet.load(players=["Cy", "Di"])
    tablet.menu("History")
    expect(tablet.page.locator(".past-game").first).to_contain_text(re.compile(r"\d+ \w+ \d{4}"))  # in British order
    tablet.tap("Resume", tablet.page.locator(".past-game", has_text="Ana"))
    expect(tablet.control("Ana stands on 653")).to_be_visible()


def test_a_review_charts_the_game_and_can_correct_it(tablet):
    tablet.load(**WON_BY_ANA)
    tablet.load(players=["Cy", "Di"])
    tablet.menu("History")
    tablet.tap("Review", tablet.page.locator(".past-game", has_text="Ana wins"))
    lines = [tablet.page.locator(f".chart [data-seat='{seat}'] polyline").get_attribute("points") for seat in (0, 1)]
    ana, bo = ([float(point.split(",")[1]) for point in line.split()] for line in lines)
    assert ana == [bo[0]] * 3  # never took a token
    assert bo[0] > bo[1] > bo[2]
    tablet.tap(tablet.sheet_throw("421"))
    tablet.tap(tablet.face(2, die=3))
    expect(tablet.scores).to_have_text(["0", "3"])


def downloaded(device, control):
    with device.page.expect_download() as download:
        device.tap(control)
    return download.value.path()


def rows(file, separator):
    return list(csv.reader(io.StringIO(file.read_bytes().decode("utf-8-sig")), delimiter=separator))


def test_a_game_is_exported_and_imported_once_and_the_table_keeps_its_own(live, tablet, tmp_path):
    tablet.load(moves=["653"])
    tablet.menu("History")
    tablet.tap("Review")
    played = datetime.fromtimestamp(live.table.history.summaries()[0].updated).astimezone()
    expect(tablet.page.locator(".date")).to_have_text(re.compile(f"{played.day} .* {played:%Y, %H:%M}"))
    exported, spreadsheet = downloaded(tablet, "Export as JSON"), downloaded(tablet, "Export as CSV")
    assert rows(spreadsheet, ",") == [
        ["Move", "Round", "Player", "Action", "Details", "Ana", "Bo", "Points", "Date"],
        ["1", "Round 1 · Charge", "Ana", "Throw", "6 5 3", "", "", "", f"{played:%Y-%m-%d %H:%M}"],
    ]
    tablet.tap("History")
    another = tmp_path / "partie.json"
    another.write_text(exported.read_text("utf-8").replace("Ana", "Zoé"), encoding="utf-16")
    for file, answer in ((spreadsheet, "is a spreadsheet"), (exported, "already")):
        tablet.page.get_by_label("Import a game").set_input_files(file)
        expect(tablet.notice).to_contain_text(answer)
    tablet.page.get_by_label("Import a game").set_input_files(another)
    expect(tablet.dialog).to_contain_text("the two differ")
    assert tablet.notice.count() == 0
    tablet.tap("Keep both", tablet.dialog)
    expect(tablet.notice).to_contain_text("now in the history")
    expect(tablet.page.locator(".past-game")).to_have_count(2)
    assert live.table.snapshot()["game"]["players"][0] == ("Ana",)


def test_a_game_that_was_renamed_after_its_export_is_shown_both_ways_and_counts_once(live, tablet):
    tablet.load(**WON_BY_ANA)
    tablet.menu("History")
    tablet.tap("Review")
    exported = downloaded(tablet, "Export as JSON")
    tablet.tap("History")
    live.table.history.rename("Ana", "Zoé")
    for answer, winner in (("Keep this one", "Zoé wins"), ("Take this one instead", "Ana wins")):
        tablet.page.get_by_label("Import a game").set_input_files(exported)
        expect(tablet.dialog.locator(".past-game")).to_contain_text(["Zoé wins", "Ana wins"])
        tablet.tap(answer)
        expect(tablet.page.locator(".past-game")).to_have_text([re.compile(winner)])
    assert live.table.history.statistics()["games"] == 1


def test_a_spreadsheet_is_in_the_readers_words_and_no_name_becomes_a_formula(live, open_device):
    names = ["Zoé", "=1+1", "+SUM(A1)", "@cmd", "-2", "x;=1+1", 'y",=1+1']
    game = live.table.start(encoded("zanzi", "111 . " + "322 " * 6, names))
    device = open_device(f"{live.url}/#/game/{game.id}", locale="fr-FR")
    file = downloaded(device, "Exporter en CSV")
    headings, *_, result = rows(file, ";")
    assert headings[:6] == ["Coup", "Manche", "Joueur", "Action", "Détails", "Zoé"]
    assert ("Zoé" in result[4], result[5:7]) == (True, ["1", "0"])
    cells = [cell for separator in ",;" for row in rows(file, separator) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_a_deleted_game_comes_back_at_once_or_from_the_bin_until_that_is_emptied(live, tablet):
    game = tablet.load()
    games = tablet.page.locator(".past-game")
    tablet.menu("History")
    tablet.tap("Delete")
    expect(tablet.dialog).to_contain_text("This game is being played.")
    tablet.tap("Delete")
    expect(games).to_have_count(0)
    tablet.tap("Restore", tablet.notice)
    expect(games).to_have_count(1)
    live.table.history.delete(game, confirm=True)  # on another device
    expect(games).to_have_count(0)
    tablet.tap("Deleted games")
    tablet.tap("Restore", games)
    expect(games).to_have_count(0)
    live.table.history.delete(game, confirm=True)
    (damaged := live.table.folder / "zanzi-damaged-20260101-200000.sqlite3").write_text(game)
    tablet.tap("Erase them all")
    expect(tablet.dialog).to_contain_text("1 game will be erased for good.")
    tablet.tap("Erase them all")
    expect(tablet.dialog).to_contain_text("so it will be deleted too")
    tablet.tap("Erase them all")
    expect(tablet.page.get_by_text("No games here.")).to_be_visible()
    assert (live.table.history.summaries(), damaged.exists()) == ([], False)


def test_the_history_keeps_its_place_and_a_review_follows_other_devices(live, tablet):
    for number in range(35):
        live.table.history.import_game(encoded(moves="654 . 431 . 653 end", players=[f"Ana {number}", "Bo"]))
    tablet.menu("History")
    tablet.tap("Older")
    wanted = tablet.page.locator(".past-game", has_text="Ana 0")
    tablet.tap("Review", wanted)
    expect(tablet.page.locator(".sheet .void .caption")).to_have_text("Void")
    assert len(tablet.page.locator(".chart [data-seat='0'] polyline").get_attribute("points").split()) == 2
    live.table.history.rename("Bo", "Bob")
    expect(tablet.ranking).to_have_text(["Ana 0", "Bob"])
    tablet.tap("History")
    expect(wanted).to_be_in_viewport()


def test_a_restart_renews_the_code_on_show_and_names_what_was_set_aside(live, tablet):
    tablet.menu("Add a device")
    expect(tablet.page.locator(".code")).to_be_visible()
    live.stop()
    alter(live.folder / FILE_NAME, "UPDATE settings SET value = '{' WHERE name = 'coach'")
    live.start()
    expect(tablet.page.locator(".code")).to_have_text(f"{live.guest_code[:3]} {live.guest_code[3:]}")
    strip = tablet.page.locator(".warnings")
    expect(strip).to_contain_text('The setting "coach" could not be read')
    tablet.tap("Close", strip)
    expect(strip).to_be_empty()


def test_on_a_phone_the_notice_of_a_damaged_database_leaves_the_dice_in_view(live, open_device):
    phone = open_device(live.url, PHONE)
    phone.load(moves=["653", "stand"])
    live.stop()
    database = live.folder / FILE_NAME
    database.write_bytes(database.read_bytes()[:-4096])
    live.start()
    expect(phone.page.locator(".warnings")).to_contain_text("Nothing is missing.")
    expect(phone.page.locator("button.large-die").first).to_be_in_viewport(ratio=1)


def test_statistics_count_results_faces_and_corrections_and_rename_players(live, tablet):
    tablet.load(**WON_BY_ANA)
    tablet.load("zanzi", players=["ana ", "Cy"])
    live.camera.throw(6, 5, 3)
    live.camera.throw(6, 5, 2, kept=(0, 1))
    expect(tablet.hand).to_have_text("652")
    tablet.correct(die=3, face=4)
    tablet.menu("Statistics")
    names = tablet.page.locator(".league .name")
    expect(names).to_have_text(["Ana", "Bo", "Cy"])
    expect(tablet.page.locator(".count")).to_have_text(["3", "1", "3", "4", "2", "2"])
    expect(tablet.page.get_by_text("Too early to say.")).to_be_visible()
    expect(tablet.page.locator(".figure")).to_have_text("50%")
    tablet.tap("Rename: Bo")
    tablet.page.keyboard.type("Cy\n")
    tablet.tap("Make them one player")
    expect(names).to_have_text(["Ana", "Cy"])
    tablet.tap("Zanzi")
    expect(tablet.page.locator(".league td").first).to_have_text("0")
    live.table.start(encoded("421-bar", "421 431", ["Cy", "Ana"], tokens=2))
    tablet.tap("Café 421")
    expect(names).to_have_text(["Cy", "Ana"])
    assert rows(downloaded(tablet, "Export as CSV"), ",") == [
        ["Player", "Games", "Wins", "Losses", "421", "Nénettes", "Lost turns"],
        ["Cy", "1", "1", "0", "1", "0", "0"],
        ["Ana", "1", "0", "1", "0", "0", "0"],
    ]


def test_a_mistyped_number_is_refused_by_its_label(live, open_device):
    live.table.start(encoded("sept"))
    device = open_device(live.url, locale="fr")
    for typed in ("0", "2.5"):
        device.page.locator(".amounts input").fill(typed)
        device.tap(device.page.locator(".zone").first)
        expect(device.notice).to_contain_text(re.compile(rf"Montant.*\b{typed}\b"))
    device.page.locator(".amounts input").fill("x")
    expect(device.page.locator(".offer").first).to_have_text("Bo +x")
    live.table.start(encoded("zanzibar", rounds=5))
    expect(device.page.locator(".zone")).to_have_count(0)
    device.visit("new")
    device.page.get_by_role("textbox", name="Manches").fill("")
    device.tap("Commencer")
    expect(device.notice).to_contain_text("Manches")
    assert [summary.outcome.moves for summary in live.table.history.summaries()] == [0, 0]


def test_every_game_has_rules_with_house_rules_marked_and_the_engines_hands(tablet):
    tablet.visit("rules")
    for index, game in enumerate(GAMES.values()):
        chip = tablet.page.get_by_role("group", name="Game").get_by_role("button").nth(index)
        tablet.tap(chip)
        expect(chip).to_have_attribute("aria-pressed", "true")
        expect(tablet.page.locator(".rules").first).to_contain_text("House rule")
        hands, drawn = game.start((("Ana",), ("Bo",)), {}).hands_best_first(), tablet.page.locator(".order .dice")
        if game.id == "poker-dice":  # too many to draw them all
            expect(drawn.first).to_have_attribute("aria-label", "ace ace ace ace ace")
        else:
            expect(drawn).to_have_count(len(hands))
            labels = drawn.evaluate_all("hands => hands.map(hand => hand.ariaLabel)")
            assert labels == [" ".join(map(str, hand.faces)) for hand in hands]
