"""The end of a game, on the table and on the board: the podium, the best moment and the evening's tally."""

import re

from playwright.sync_api import expect

from tests.browser.test_board import OUTGROWN
from tests.scorer.playing import encoded

TEXTS = "found => found.map(each => each.innerText.split(/\\s+/).join(' ').trim())"

# Each game with its headline, its steps, the others, its loser and its best moment.
ENDINGS = [
    (
        encoded("zanzi", "leave:4 111 . 322 322 322 666 . 322 322 322 end", ["Ana", ["Bo", "Cy"], "Di", "Ed", "Flo"]),
        ["Ana, Bo, and Cy win", "Ana Bo & Cy 1 1", "Di Ed 0 3", "Flo Left 0", "BEST MOMENT Ana Zanzi · Round 1"],
    ),
    (
        encoded("421-bar", "421 431", tokens=2),
        ["Bo loses, and pays the round", "Ana 0 1", "THE LOSER Bo 2", "BEST MOMENT Ana Four-two-one · Round 1"],
    ),
    (encoded("zanzi", "111 end"), ["Nobody wins", "Ana 0", "Bo 0"]),
    (
        encoded("yams", "12345 score:large_run end", 1),
        ["Ana: 40 points", "BEST MOMENT Ana Large run · 40 points · Round 1"],
    ),
    (encoded("free", "12 65 end"), ["Nobody wins", "BEST MOMENT Bo 11 · Round 1"]),
]


def test_the_table_and_the_board_show_how_each_kind_of_game_ended_and_add_up_the_evening(live, host, open_device):
    board = open_device(f"{live.url}/board")
    for file, expected in ENDINGS:
        game = live.table.start(file).id
        for page in (host.page, board.page):
            page.locator(f'[data-game="{game}"]').wait_for()
            told = page.locator(".winners, .podium li, .podium .loser, .best-moment").evaluate_all(TEXTS)
            assert told == expected
            assert (page.locator(".winner.loses").count(), page.evaluate(OUTGROWN)) == (0, [])
    for page in (host.page, board.page):
        expect(page.locator(".tally h2")).to_have_text("This evening · 4 games")
        expect(page.locator(".tally thead").first).to_have_text(re.compile("Wins.*Losses"))
        rows = page.locator(".tally tbody tr").evaluate_all(TEXTS)
        assert rows == ["Ana 2 0", "Cy 1 0", "Bo 1 1", "Di 0 0", "Ed 0 0", "Flo 0 0"]
