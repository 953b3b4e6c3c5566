"""Past games, their files, the statistics and the rules pages."""

import json

from playwright.sync_api import expect

WON_BY_ANA = {"moves": ["654", "stand", "431", "stand", "431", "stand", "421", "stand"], "tokens": 5}


def test_an_unfinished_game_is_resumed(tablet):
    tablet.load(moves=["653"])
    tablet.load(players=["Cy", "Di"])
    tablet.menu("History")
    tablet.tap("Resume", tablet.page.locator(".past-game", has_text="Ana"))
    expect(tablet.control("Ana stands on 653")).to_be_visible()


def test_a_review_charts_the_game_and_can_correct_it(tablet):
    tablet.load(**WON_BY_ANA)
    tablet.load(players=["Cy", "Di"])
    tablet.menu("History")
    tablet.tap("Review", tablet.page.locator(".past-game", has_text="Ana wins"))
    lines = [tablet.page.locator(f".chart .seat-{seat} polyline").get_attribute("points") for seat in (0, 1)]
    ana, bo = ([float(point.split(",")[1]) for point in line.split()] for line in lines)
    assert ana == [bo[0]] * 3  # never took a token
    assert bo[0] > bo[1] > bo[2]
    tablet.tap(tablet.sheet_throw("421"))
    tablet.tap(tablet.face(2, die=3))
    expect(tablet.scores).to_have_text(["0", "3"])


def test_a_game_is_exported_and_imported(tablet, tmp_path):
    tablet.load(moves=["653"])
    tablet.menu("History")
    saved = {}
    for kind in ("JSON", "CSV"):
        with tablet.page.expect_download() as download:
            tablet.tap(f"Export as {kind}")
        saved[kind] = download.value.path().read_text(encoding="utf-8-sig")
    assert "Ana" in saved["CSV"]

    file = tmp_path / "partie.json"
    file.write_text(json.dumps({**json.loads(saved["JSON"]), "game": "craps"}), encoding="utf-16")
    tablet.page.get_by_label("Import a game").set_input_files(file)
    expect(tablet.notice).to_contain_text("craps")
    file.write_text(saved["JSON"].replace("Ana", "Zoé"), encoding="utf-16")
    tablet.page.get_by_label("Import a game").set_input_files(file)
    expect(tablet.control("Zoé stands on 653")).to_be_visible()


def test_a_deleted_game_comes_back_at_once_or_from_the_bin(tablet):
    tablet.load()
    games = tablet.page.locator(".past-game")
    tablet.menu("History")
    tablet.tap("Delete")
    expect(games).to_have_count(0)
    tablet.tap("Restore", tablet.notice)
    tablet.tap("Delete")
    expect(games).to_have_count(0)
    tablet.tap("Close")
    tablet.tap("Deleted games")
    tablet.tap("Restore", games)
    expect(games).to_have_count(0)
    tablet.tap("History")
    expect(tablet.control("Resume")).to_be_visible()


def test_statistics_count_wins_faces_and_corrections_and_rename_players(live, tablet):
    tablet.load(**WON_BY_ANA)
    tablet.load(players=["ana ", "Cy"])
    live.camera.throw(6, 5, 3)
    live.camera.throw(6, 5, 2, kept=(0, 1))
    expect(tablet.hand).to_have_text("652")
    tablet.correct(die=3, face=4)
    tablet.menu("Statistics")
    expect(tablet.page.locator(".bars .name")).to_have_count(3)
    expect(tablet.page.locator(".count")).to_have_text(["3", "1", "3", "4", "2", "2"])
    expect(tablet.page.get_by_text("Too early to say.")).to_be_visible()
    expect(tablet.page.locator(".figure")).to_have_text("50%")
    tablet.tap("Rename: Bo")
    tablet.page.keyboard.type("Bob\n")
    expect(tablet.page.get_by_label("Rename: Bob")).to_be_visible()


def test_every_game_has_rules_with_house_rules_marked_and_the_engines_hands(tablet):
    tablet.visit("rules")
    catalogue = tablet.page.evaluate("fetch('/ui/catalogue').then(response => response.json())")
    for index, game in enumerate(catalogue["games"]):
        chip = tablet.page.get_by_role("group", name="Game").get_by_role("button").nth(index)
        tablet.tap(chip)
        expect(chip).to_have_attribute("aria-pressed", "true")
        expect(tablet.page.locator(".rules").first).to_contain_text("House rule")
        drawn = tablet.page.locator(".order .dice").evaluate_all("hands => hands.map(hand => hand.ariaLabel)")
        assert drawn == [" ".join(hand["digits"]) for order in game["orders"][:1] for hand in order["hands"]]
