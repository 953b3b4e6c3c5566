"""The board, on a wall and inside a page of another origin."""

import io
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import TELEVISION
from tests.browser.screens import A_ROUND, PLAYERS, stake
from tests.browser.test_screens import SERIOUS_FINDINGS

CONTROLS = "button, a, input, canvas, img, [tabindex]"
OUTGROWN = """() => [document.documentElement, ...document.querySelectorAll(".track, .scorecard, .ending")]
    .filter(box => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    .map(box => box.className)"""


@pytest.fixture
def dashboard():
    """Gives the address of a red page, on a port of its own, that frames these addresses."""
    framed = []

    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            frames = "".join(f'<iframe src="{address}" width="600" height="300"></iframe>' for address in framed)
            self.wfile.write(f'<body bgcolor="red">{frames}'.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield lambda *addresses: framed.extend(addresses) or f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_the_link_from_the_menu_shows_every_family_with_no_control_until_all_are_signed_out(live, host, open_device):
    host.menu("Board")
    board = open_device(host.page.get_by_label("Board", exact=True).input_value(), TELEVISION, script=Axe().axe_script)
    expect(board.page.get_by_role("heading")).to_have_text("Waiting for a game")
    host.visit("")
    for game, moves in [
        ("sept", [*(stake(seat, 5, on="passe") for seat in range(1, 8)), "65"]),
        ("yams", ["66621", {"type": "score", "box": "sixes"}, "33355"]),
        ("free", ["65"]),
        ("421", A_ROUND * 2),
    ]:
        board.page.locator(f'.wall[data-game="{host.load(game, PLAYERS, moves)}"]').wait_for()
        assert (board.page.locator(CONTROLS).count(), board.page.evaluate(OUTGROWN)) == (0, []), game
        assert board.page.locator(".score:visible").count() == len(PLAYERS), game
    live.camera.throw(6, 5, 3, unsure=(0,))
    expect(board.hand).to_have_text("653")
    expect(board.page.locator(".sheet .round").last).to_be_in_viewport(ratio=0.9)
    assert (board.page.locator(CONTROLS).count(), board.page.evaluate(SERIOUS_FINDINGS)) == (0, [])

    live.restart()
    live.camera.throw(6, 6, 3, kept=(0, 2))
    expect(board.hand).to_have_text("663")
    host.post("/ui/sign-out", {})
    expect(board.page.get_by_role("alert")).to_contain_text("out of date")
    expect(board.page.locator("main")).to_be_empty()


def test_the_compact_board_can_be_framed_and_restyled_but_the_table_cannot(live, host, browser, dashboard):
    host.load(moves=["653"])
    link = f"{live.tablet_url}/board?watch={live.server.keys.watch_token}&compact&lang=fr"
    with browser.new_context(color_scheme="dark") as context:
        page = context.new_page()
        page.goto(dashboard(link, live.url))
        board, table = page.locator("iframe").all()
        expect(board.content_frame.locator(".turn")).to_contain_text("AnaEncore 2 lancers")
        assert Image.open(io.BytesIO(board.screenshot())).getpixel((590, 290))[:3] == (255, 0, 0)
        expect(table.content_frame.locator(".sprite")).to_have_count(0)

        page.goto(link)
        page.add_style_tag(content=".overlay { --felt: rgb(1, 2, 3); }")  # as streaming software does
        expect(page.locator(".overlay")).to_have_css("background-color", "rgb(1, 2, 3)")
