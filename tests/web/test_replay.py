"""The routes for the live track and for watching a throw again."""

import io
from base64 import b64decode
from contextlib import closing

import pytest
from PIL import Image, ImageStat

from harness.serving import GAME, served
from tests.footage import clip
from tests.scorer.playing import encoded

GONE = "This throw can no longer be watched. The camera holds only the last half minute."


@pytest.fixture
def asked(camera):
    """What the camera is asked to replay."""
    calls, replay = [], camera.replay
    camera.replay = lambda *call: calls.append(call) or replay(*call)
    camera.frames = range(10)
    return calls


def last_throw(table):
    game = table.snapshot()["game"]
    return f"/ui/games/{game['id']}/replay/{game['last_throw']['id']}"


def test_a_throw_that_waited_is_shown_as_it_fell_until_its_frames_have_gone(host, table, camera, asked):
    game = table.start(encoded("sept"))
    camera.throw(6, 5)
    camera.frames = range(200)
    host.post(f"/ui/games/{game.id}/play", json={"move": {"type": "stake", "seat": 1, "amount": 5, "on": "passe"}})
    assert len(host.get(f"{last_throw(table)}?width=1600&height=1200").json["pictures"]) == 3
    assert asked == [(9, False, (800, 600))]
    camera.frames = range(10, 200)
    refused = host.get(last_throw(table))
    assert (refused.status_code, refused.json["error"]) == (404, GONE)


def test_a_tapped_throw_is_shown_from_before_its_tap_whatever_is_undone_and_redone(host, table, camera, asked):
    game = table.start(encoded())
    host.post(f"/ui/games/{game.id}/play", json={"move": {"type": "throw", "faces": [6, 5, 3]}})
    camera.frames = range(200)
    for verb in ("undo", "redo"):
        host.post(f"/ui/games/{game.id}/{verb}", json={})
    assert host.get(f"{last_throw(table)}?width=x&height=-5").status_code == 200
    assert asked == [(9, True, (480, 16))]


def test_a_board_gets_no_picture(host, tablet, table, camera, asked):
    table.start(encoded())
    camera.throw(6, 5, 3)
    board = {"Authorization": f"Bearer {host.get('/ui/invite/board').json['token']}"}
    for address in ("/ui/camera/track", last_throw(table)):
        assert host.get(address).status_code == 200
        assert [tablet.get(address, headers=key).status_code for key in ({}, board)] == [403, 403]


def test_a_filmed_throw_is_replayed_from_an_empty_track_to_its_marked_dice(tmp_path):
    with served(tmp_path, "--camera", clip("nudge")) as server, closing(server.connect()) as events:
        game = server.ask("POST", "/api/games", GAME)["id"]
        events.request("GET", "/api/events")
        next(line for line in events.getresponse() if b'"ended"' in line)
        thrown = server.ask("GET", "/ui/table")["game"]["last_throw"]["id"]
        first, *_, last = server.ask("GET", f"/ui/games/{game}/replay/{thrown}?width=300&height=300")["pictures"]
        live = server.ask("GET", "/ui/camera/track?width=300&height=300")
    assert (first["time"], first["marks"], last["time"] > 1) == (0, [], True)
    for shown in (last, live):
        picture = Image.open(io.BytesIO(b64decode(shown["picture"].partition(",")[2]))).convert("L")
        assert max(picture.size) == 300
        assert sorted(mark["face"] for mark in shown["marks"]) == [3, 5, 6]
        for mark in shown["marks"]:  # the dice are white, and the track is dark
            die = picture.crop([edge * side for edge, side in zip(mark["box"], picture.size * 2, strict=True)])
            assert ImageStat.Stat(die).mean[0] > 1.3 * ImageStat.Stat(picture).median[0]
