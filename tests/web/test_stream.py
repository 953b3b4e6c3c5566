import socket
import sys
import threading
from contextlib import ExitStack, closing

import pytest

from tests.scorer.playing import encoded, entries, game_file, move
from tests.web.wire import Stream, ask
from web import broadcast, server
from web.address import local_name
from web.server import Server, ServerError


@pytest.fixture
def listen(live):
    with ExitStack() as streams:
        yield lambda **headers: streams.enter_context(closing(Stream(live.port, **headers)))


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
    monkeypatch.setattr(broadcast, "PING_SECONDS", 0.1)
    page = listen()
    page.table()
    live.table.camera_changed()
    assert page.event() == ("ping", {})


def test_a_stream_ends_by_itself(listen, monkeypatch):
    monkeypatch.setattr(broadcast, "STREAM_SECONDS", 0.1)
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


def test_a_closed_page_gives_its_place_back(live, listen):
    for page in [listen() for _ in range(32)]:
        page.close()
    statuses = []
    while 200 not in statuses and len(statuses) < 100:
        live.table.updates.wait(live.table.updates.count, 0.05)
        statuses.append(listen().response.status)
    assert statuses[-1] == 200


def test_a_stalled_page_is_cut_off_and_holds_nobody_up(live, listen, monkeypatch):
    monkeypatch.setattr(server, "STALL_BYTES", 100_000)
    for listener in live.server._acceptors:  # or the system would soak up megabytes first
        listener.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
    game = live.table.start(encoded("free", "123456 " * 120, players=8, dice=6))
    stalled = listen()
    for moves in range(121, 151):
        live.table.play(game.id, None, entries("123456"))
        with closing(Stream(live.port)) as page:
            assert page.table()["game"]["moves"] == moves
    assert list(iter(stalled.event, None))[-1][1]["game"]["moves"] < 150


def test_signing_out_ends_a_tablets_stream_and_not_the_hosts(live, listen):
    tablet, host = listen(Host=local_name(), Cookie=f"zanzi={live.server.door.badge}"), listen()
    tablet.table()
    live.server.door.sign_all_out()
    live.table.start(encoded())
    assert tablet.event() is None
    host.table(until=lambda table: table["game"])


def test_stopping_leaves_no_thread_waiting_for_open_pages(live, listen):
    for _ in range(4):
        listen().table()
    dispatcher = live.server._waitress.task_dispatcher
    live.stop()
    assert not dispatcher.threads


@pytest.mark.parametrize("megabytes", [5, 40])
def test_a_body_that_is_too_large_gets_413_as_json(live, megabytes):
    body, length = (b" " * megabytes * 2**20, {}) if megabytes < 32 else (b"", {"Content-Length": megabytes * 2**20})
    status, refusal = ask(live.port, "POST", "/api/games", body, **length)
    assert (status, refusal["error"]) == (413, "This is too large: the limit is 4 MB.")


def test_a_busy_port_is_named(table):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ServerError, match=f"^Port {port} is in use"):
            Server(table, "127.0.0.1", port)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_host_computer_gets_in_whichever_address_is_served(table):
    with closing(Server(table, "127.0.0.2", 0)) as elsewhere:
        running = threading.Thread(target=elsewhere.run)
        running.start()
        try:
            assert ask(elsewhere.port, "GET", "/ui/session") == (200, {"joined": True, "host": True})
        finally:
            elsewhere.stop()
            running.join()


def test_a_port_that_cannot_be_is_named(table):
    with pytest.raises(ServerError, match="port 70000"):
        Server(table, "127.0.0.1", 70000)
