import socket
import sys
import threading
from contextlib import ExitStack, closing
from http.client import IncompleteRead

import pytest

from tests.footage import eventually
from tests.scorer.playing import encoded, entries, game_file, move
from tests.web.wire import Stream, ask
from web import server
from web.server import Server
from web.serving.address import local_name
from web.serving.listening import ServerError
from web.updates import streams


@pytest.fixture
def listen(live):
    with ExitStack() as opened:
        yield lambda **headers: opened.enter_context(closing(Stream(live.port, **headers)))


def test_a_page_gets_the_whole_table_at_once_and_at_each_change(live, listen):
    page = listen()
    assert page.table()["game"] is None
    _, game = ask(live.port, "POST", "/api/games", game_file())
    assert page.table()["game"]["id"] == game["id"]
    live.camera.throw(6, 5, 4)
    assert page.table()["game"]["state"]["hand"]["digits"] == "654"
    live.camera.show(activity="rolling")
    table = page.table()
    assert (table["camera"]["status"], table["game"]["version"]) == ("rolling", 2)


def test_a_quiet_stream_is_pinged_and_sends_nothing_twice(live, listen, monkeypatch):
    monkeypatch.setattr(streams, "PING_SECONDS", 0.1)
    page = listen()
    page.table()
    live.table.camera_changed()
    assert page.event() == ("ping", {})


def test_a_stream_ends_by_itself(listen, monkeypatch):
    monkeypatch.setattr(streams, "STREAM_SECONDS", 0.1)
    page = listen()
    page.table()
    assert page.event() is None


def test_the_33rd_page_is_refused_while_moves_still_reach_the_others(live, listen):
    pages = [listen() for _ in range(32)]
    status, refusal = ask(live.port, "GET", "/ui/events")
    assert (status, refusal["values"]) == (503, {"limit": 32})
    _, game = ask(live.port, "POST", "/api/games", game_file())
    assert ask(live.port, "POST", f"/api/games/{game['id']}/moves", {"move": move("654")})[0] == 200
    for page in pages:
        page.table(until=lambda table: table["game"] and table["game"]["moves"] == 1)


def test_a_browser_keeps_only_its_newest_streams_and_its_other_pages_can_ask(live, listen):
    browser = {"User-Agent": "Mozilla/5.0"}
    others = [listen(**{"User-Agent": "Mozilla/5.0 (another)"}), listen(path="/ui/board/events", **browser)]
    pages = []
    for _ in range(3):
        pages.append(listen(**browser))
        pages[-1].table()
    assert [name for name, _ in iter(pages[0].event, None)][-1] == "crowded"
    client = live.server.app.test_client()
    known = {"If-None-Match": client.get("/ui/table").headers["ETag"]}
    assert client.get("/ui/table", headers=known).status_code == 304
    game = live.table.start(encoded())
    assert client.get("/ui/table", headers=known).json["game"]["id"] == game.id
    for page in [*others, *pages[1:]]:
        page.table(until=lambda table: table["game"])


def test_a_closed_page_gives_its_place_back(live, listen):
    for page in [listen() for _ in range(32)]:
        page.close()
    assert any(listen().response.status == 200 for _ in range(4))  # sooner than a ping would find it out


def test_a_stalled_page_is_cut_off_and_holds_nobody_up(live, listen, monkeypatch):
    monkeypatch.setattr(server, "STALL_SECONDS", 1)
    monkeypatch.setattr(streams, "MOST_PAGES", 2)
    live.restart()
    for listener in live.server._listeners:  # or the system would soak up megabytes first
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
    game = live.table.start(encoded("free", "123456 " * 120, players=8, dice=6))
    stalled = listen()
    page = listen()
    for moves in range(121, 151):
        live.table.play(game.id, None, entries("123456"))
        page.table(until=lambda table, moves=moves: table["game"]["moves"] == moves)
    eventually(lambda: listen().response.status == 200)  # in the stalled page's place
    with pytest.raises(IncompleteRead) as cut:
        stalled.response.read()
    assert b"event: table" in cut.value.partial
    assert b'"moves":150' not in cut.value.partial


@pytest.mark.parametrize("how", ["all", "one", "late"])
def test_signing_out_or_the_evenings_end_ends_a_tablets_stream_and_not_the_hosts(live, listen, how):
    keys = live.server.keys
    guest = keys.devices.admit("", "", household=False)
    tablet, host = listen(Host=local_name(), Cookie=f"zanzi={keys.devices.badge(guest)}"), listen()
    tablet.table()
    {"all": keys.sign_all_out, "one": lambda: keys.sign_out(guest["id"]), "late": lambda: live.skip(12 * 3600)}[how]()
    live.table.start(encoded())
    assert tablet.event() is None
    host.table(until=lambda table: table["game"])


def test_stopping_leaves_no_thread_waiting_for_open_pages(live, listen):
    live.stop()
    before = set(threading.enumerate())
    live.start()
    for _ in range(4):
        listen().table()
    assert set(threading.enumerate()) - before
    live.stop()
    eventually(lambda: set(threading.enumerate()) <= before)


def test_a_busy_port_is_named(table, camera, photos):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ServerError, match=f"^Port {port} is in use"):
            Server(table, camera, photos, "127.0.0.1", port)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_host_computer_gets_in_whichever_address_is_served(table, camera, photos):
    with closing(Server(table, camera, photos, "127.0.0.2", 0)) as elsewhere:
        elsewhere.start()
        assert ask(elsewhere.port, "GET", "/ui/session")[1]["host"]


def test_a_port_that_cannot_be_is_named(table, camera, photos):
    with pytest.raises(ServerError, match="port 70000"):
        Server(table, camera, photos, "127.0.0.1", 70000)
