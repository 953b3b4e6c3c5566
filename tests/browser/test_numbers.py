"""A number is never cut, on any screen that shows scores, however many players there are and however large it is."""

import json

from scorer.games.scorecard.card import BOXES
from tests.browser.cut_numbers import CUT_NUMBERS
from tests.browser.driver import PHONE, TABLET, TELEVISION
from tests.browser.screens import PLAYERS
from tests.scorer.playing import encoded, game_file

A4 = {"width": 718, "height": 1047}  # within its margins
IN_A_STREAM = {"width": 480, "height": 360}


def yams(seats):
    """Every throw is a yams, so that the totals have four digits."""
    hands = {box: str(min(face, 6)) * 5 for face, box in enumerate(BOXES, 1)}
    boxes = ["yams", *(box for box in BOXES[:-1] if box != "yams")]
    moves = " ".join(f"{hands[box]} score:{box}" for box in boxes for _ in range(seats))
    return encoded("yams", moves, PLAYERS[:seats], extra_yams=True)


def sept(seats):
    stakes = " ".join(f"stake:{seat}:{1_000_000 if seat % 2 else 10_350}:passe" for seat in range(1, seats))
    return encoded("sept", f"{stakes} 12 stake:1:1000000:manque", PLAYERS[:seats])


def plain_sheet(then=""):
    file = game_file("points", then, PLAYERS)
    entries = [{"type": "points", "seat": seat, "amount": -1_000_000 if seat else 10_350} for seat in range(8)]
    return json.dumps(file | {"moves": entries + file["moves"]}).encode()


GAMES = {
    "yams for five": yams(5),
    "yams for eight": yams(8),
    "stakes of a million": sept(8),
    "thousands": encoded(
        "10000", "111112 . 123456 . 555533 . 555551 . 111111 111155 . 111115", PLAYERS[:4], target=50_000
    ),
    "millions": plain_sheet(),
    "millions on the podium": plain_sheet("end"),
}


def test_no_number_is_cut(live, host, open_device):
    live.table.start(encoded())  # the compact board is blank without a game
    board, compact = (open_device(f"{live.url}/board{form}") for form in ("", "?compact&lang=de"))
    cut = []

    def look(name, device, ready, *sizes):
        device.page.locator(ready).wait_for()
        for size in sizes:
            device.page.set_viewport_size(size)
            cut.extend((name, ready, size["width"], found) for found in device.page.evaluate(CUT_NUMBERS))

    for name, file in GAMES.items():
        game = live.table.start(file).id
        host.visit("")
        look(name, host, f'.table[data-game="{game}"]', PHONE, TABLET)
        look(name, board, f'main > [data-game="{game}"]', PHONE, TABLET, TELEVISION)
        look(name, compact, f'.overlay[data-game="{game}"]', IN_A_STREAM)
        host.visit(f"game/{game}")
        look(name, host, f'.page:has([href*="{game}"])', PHONE, TABLET)
    host.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    host.page.emulate_media(media="print")
    look("on paper", host, ".printed", A4)
    host.page.emulate_media(media="screen")
    host.visit("history")
    look("all", host, ".stack:has(.past-game)", PHONE)
    assert not cut, "\n".join(map(str, cut))
