"""A game's sheet as a picture, on paper and in a spreadsheet."""

import io
import json
import random
import re

from PIL import Image
from playwright.sync_api import expect

from scorer.games import GAMES
from tests.browser.test_history import downloaded
from tests.scorer.playing import encoded, played
from tests.scorer.random_play import random_game

TOLD = """async (ids) => {
    const load = (name) => import(`/static/js/${name}.js`);
    const names = ["parts/sharing/scoresheet", "parts/sharing/spreadsheet", "screens/history/chart"];
    const modules = await Promise.all(names.map(load));
    const [{scoresheet}, {gameRows}, {settledRounds}] = modules;
    const games = await Promise.all(ids.map(async (id) => (await fetch(`/ui/games/${id}`)).json()));
    return games.map((game) => [scoresheet(game), gameRows(game), settledRounds(game).map(({scores}) => scores)]);
}"""
NOTE_WHAT_IS_WRITTEN = """() => {
    const pen = CanvasRenderingContext2D.prototype, write = pen.fillText;
    window.written = [];
    pen.fillText = function (text, ...place) { written.push(text); write.call(this, text, ...place); };
}"""


def printed(device):
    device.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    device.page.emulate_media(media="print")
    return device.page.locator(".printed tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.split(/\\s+/).join(' ').trim()))"
    )


def whole(written):
    return int(written.replace("−", "-").replace(",", "") or 0)


def test_in_every_game_the_sheet_and_the_chart_add_up_and_the_spreadsheet_has_each_move(live, host):
    rng = random.Random(421)
    games = [random_game(name, rng) for name in GAMES for _ in range(2)]
    games += [played("421-bar", "654 431 give:pot:0:3 end"), played("sept", "stake:1:5:passe 34 pass end", 3)]
    ids = [live.table.history.import_game(json.dumps(game.file()).encode())[0].id for game in games]
    host.visit("history")
    host.page.locator(".past-game").first.wait_for()
    for game, (sheet, rows, course) in zip(games, host.page.evaluate(TOLD, ids), strict=True):
        assert not [word for word in ("undefined", "None", "NaN") if word in str([sheet, rows])], game.setup
        assert [row[0] for row in rows[1:] if row[0]] == [step.index + 1 for step in game.replay.steps]
        assert {len(row) for row in rows} == {7 + len(game.players)}
        assert [whole(seat["total"]) for seat in sheet["seats"]] == list(game.state.scores)
        if game.state.scores_in_turn:
            reached = max(state.rounds_played for state in (game.state, *(step.after for step in game.replay.steps)))
            assert len(course) - reached in ((0, 1) if game.setup.game in ("free", "yams", "10000") else (0,))
        if course and game.state.finished:
            assert course[-1] == list(game.state.scores)
        if game.state.keeps_score:
            scoring = [row["cells"] for row in sheet["rows"] if not row.get("isSum")]
            changes = [sum(whole(cells[seat]["change"]) for cells in scoring) for seat in game.state.seats]
            assert changes == [end - game.state.starting_score() for end in game.state.scores]


def test_the_finale_counts_the_loss_and_shares_the_sheet_as_a_picture_and_on_paper(live, tablet):
    moves = "give:pot:0:1 654 654 666 431 give:0:1:1 543 431 421 431 431 . 421"
    live.table.start(encoded("421-bar", moves, ["Ana", "<b>Bo"], tokens=11))
    expect(tablet.page.locator(".tally tr")).to_have_text(["Losses", "Ana0", "<b>Bo1"])
    tablet.tap("Share")
    with tablet.page.expect_download() as download:
        tablet.tap("Save the picture")
    with Image.open(io.BytesIO(download.value.path().read_bytes())) as picture:
        assert (picture.format, picture.convert("RGB").getpixel((0, 0))) == ("PNG", (0x14, 0x57, 0x3F))
        assert picture.height == 2 * (320 + 56 * 6)  # six rows

    assert printed(tablet) == [
        ["", "Ana", "<b>Bo"],
        ["Forfeit", "Forfeit 1 +1 1", ""],
        ["Round 1 Charge", "6 5 4 Rampo 6 6 6 1", "6 5 4 Rampo 4 3 1 +2 2"],
        ["Forfeit", "Forfeit 1 −1 0", "+1 3"],
        ["Round 2 Charge", "4 3 1 +2 2", "5 4 3 3"],
        ["Round 3 Charge", "4 2 1 2", "4 3 1 +6 9"],
        ["Round 4 Décharge", "4 2 1 −2 0", "4 3 1 +2 11"],
        ["Tokens", "0", "11 The loser"],
    ]
    expect(tablet.page.locator("main")).to_be_hidden()
    expect(tablet.dialog).to_be_hidden()


def test_a_yams_game_is_shared_as_its_scorecard_and_its_spreadsheet_has_each_boxs_points(live, tablet):
    moves = "66666 score:yams 66666 score:sixes 55554 score:fives 44441 score:fours 12346 score:full"
    game = live.table.start(encoded("yams", moves, 1, extra_yams=True))
    tablet.visit(f"game/{game.id}")
    tablet.page.locator(".chart").wait_for()
    ((_, rows, _),) = tablet.page.evaluate(TOLD, [game.id])
    assert [(row[3], row[-2]) for row in rows[1:] if row[-2] != ""] == [
        *[("Box", 50), ("Box", 30), ("Result", 100)],
        *[("Box", 20), ("Box", 16), ("Result", 35), ("Box", 0)],
    ]
    card = dict(printed(tablet))
    assert list(card)[6:10] == ["Sixes", "Upper boxes", "Bonus 35 from 63", "Three of a kind"]
    assert {label: cell for label, cell in card.items() if cell} == {
        "": "Ana",
        "Fours": "4 4 4 4 1 16",
        "Fives": "5 5 5 5 4 20",
        "Sixes": "6 6 6 6 6 30",
        "Upper boxes": "66",
        "Bonus 35 from 63": "35",
        "Full house": "6 4 3 2 1 0",
        "Yams": "6 6 6 6 6 50",
        "Extra yams": "100",
        "Points": "251",
    }


def test_a_negative_number_has_a_true_minus_everywhere_but_in_the_spreadsheet(live, host, open_device):
    def minuses(text):
        return set(re.findall(r"[-−]\d[\d,]*", text))

    game = host.load("points", moves=[{"type": "points", "seat": 0, "amount": -1250}])
    host.tap(host.cell("Points −1,250"))
    expect(host.page.locator(".move-name")).to_have_text("Points −1,250")
    host.tap("Close")
    shown = [host.page.inner_text("main"), open_device(f"{live.url}/board").page.inner_text("main")]
    for screen in ("history", f"game/{game}"):
        host.visit(screen)
        shown.append(host.page.inner_text("main"))
    written = downloaded(host, "Export as CSV").read_text("utf-8-sig").splitlines()
    host.page.evaluate(NOTE_WHAT_IS_WRITTEN)
    host.tap("Share")
    host.page.locator(".shared-sheet").wait_for()
    for text in (*shown, str(host.page.evaluate("written")), str(printed(host))):
        assert "−1,250" in minuses(text) and not [each for each in minuses(text) if "-" in each], text
    assert (written[1].count(",-1250,"), written[2].count(",-1250,0,")) == (2, 1)


def test_a_long_games_picture_says_what_it_leaves_out_and_its_print_has_every_round(live, tablet):
    live.table.start(encoded("free", "65 12 " * 81 + "end"))
    tablet.page.evaluate(NOTE_WHAT_IS_WRITTEN)
    tablet.tap("Share")
    expect(tablet.dialog).to_contain_text("The print has every round.")
    written = tablet.page.evaluate("written")
    assert "The first rounds are left out of this picture. The totals include them." in written
    assert [text for text in written if text.startswith("Round")] == [f"Round {number}" for number in range(2, 82)]
    assert [row[0] for row in printed(tablet)[1:-1]] == [f"Round {number}" for number in range(1, 82)]
