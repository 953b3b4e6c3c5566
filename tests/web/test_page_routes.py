import gzip
from base64 import b64decode
from datetime import datetime

import pytest

from tests.scorer.playing import game_file, move
from tests.stand_in import CROPS
from web.camera import Mark


@pytest.fixture
def game(host):
    return "/ui/games/" + host.post("/api/games", json=game_file(moves="654 . 653 .")).json["id"]


def test_a_tapped_421_stands_by_itself(host, game):
    view = host.post(f"{game}/play", json={"move": move("421"), "version": 1}).json
    assert [each["auto"] for each in view["sheet"][1]["turns"][0]["moves"]] == [False, True]


def test_a_correction_with_its_repair(host, game):
    host.post(f"{game}/play", json={"moves": [move("665"), move(".")]})
    correction = {"op": "replace", "index": 0, "move": move("653"), "version": 2}
    assert host.post(f"{game}/edit", json=correction).json["repair"]["kind"] == "add_play_off"
    view = host.post(f"{game}/edit", json=correction | {"repair": [move("666"), move("431")]}).json
    assert [turn["play_off"] for turn in view["sheet"][0]["turns"]] == [0, 0, 1, 1]


def test_a_doubtful_die_shows_its_crop_until_it_is_looked_at(host, game, camera):
    camera.throw(6, 5, 4, unsure=(0,))
    throw = host.get("/ui/table").json["game"]["last_throw"]
    assert (throw["doubts"], host.get(throw["dice"][0]["crop"]).data) == (["faces"], CROPS[6])
    assert host.post(f"{game}/looked", json={"ids": [throw["id"]]}).json["last_throw"]["doubts"] == []


def test_an_offer_is_accepted(host, game, camera):
    camera.maybe(6, 5, 4)
    assert host.post(f"{game}/offer", json={"count": True, "version": 1}).json["moves"] == 5


def test_a_tap_and_a_sighting_that_differ_may_both_have_fallen(host, game, camera):
    host.post(f"{game}/play", json={"move": move("422")})
    camera.throw(3, 2, 2, kept=(1, 2))
    assert host.post(f"{game}/offer", json={"count": True, "both": True}).json["moves"] == 6


def test_an_edit_answers_the_question_that_it_names(host, game, camera):
    camera.maybe(6, 5, 4)
    (asked,) = host.get("/ui/table").json["prompts"]
    edit = {"op": asked["op"], "index": asked["index"], "move": move("654"), "answers": asked["id"]}
    assert [line["doubtful"] for line in host.post(f"{game}/edit", json=edit).json["sheet"]] == [False, False]


def test_a_guess_is_reversed_by_the_edit_that_comes_with_it(host, game, camera):
    camera.throw(6, 5, 4)
    camera.throw(3, 3, 1)
    view = host.post(f"{game}/edit", json=host.get("/ui/table").json["decided"]["reverse"]).json
    assert [len(turn["moves"]) for turn in view["sheet"][1]["turns"]] == [2]


def test_the_count_is_called_off(host, game, camera):
    camera.throw(6, 5, 4)
    assert host.get("/ui/table").json["countdown"]["seconds"] == 6
    host.post(f"{game}/wait")
    assert host.get("/ui/table").json["countdown"] is None


def test_a_waiting_throw_is_discarded(host, camera):
    game_id = host.post("/api/games", json=game_file("sept")).json["id"]
    camera.throw(3, 4)
    (waiting,) = host.get("/ui/table").json["waiting"]
    host.post(f"/ui/games/{game_id}/discard", json={"id": waiting["id"]})
    assert host.get("/ui/table").json["waiting"] == []


def test_aiming_begins_and_ends(host):
    told = [host.post("/ui/camera/aiming", json={"aiming": aiming}).json["camera"] for aiming in (True, False)]
    assert [camera["status"] for camera in told] == ["aiming", "waiting"]


def test_the_demo_asks_before_it_takes_a_game_off_the_table(host, game):
    refused = host.post("/ui/demo")
    assert (refused.status_code, refused.json["live"]) == (422, host.get("/ui/table").json["game"]["id"])
    assert host.post("/ui/demo", json={"confirm": True}).json["demo"]


def test_the_coach_speaks_only_when_switched_on(host, game):
    assert host.get("/ui/table").json["coach"] is None
    table = host.post("/ui/settings", json={"coach": True, "paused": True, "row_gesture": False}).json
    assert (table["coach"]["goal"], table["settings"]) == (
        "lead",
        {"coach": True, "paused": True, "row_gesture": False, "guess_turns": True},
    )


def test_only_switches_can_be_set(host):
    assert host.post("/ui/settings", json={"secret": True}).status_code == 400


def test_the_table_carries_the_recent_rounds_and_the_review_all(host):
    game_id = host.post("/api/games", json=game_file("free", "12 " * 100)).json["id"]
    recent = host.get("/ui/table").json["game"]
    assert (len(recent["sheet"]), recent["earlier_moves"]) == (30, 40)
    assert len(host.get(f"/ui/games/{game_id}").json["sheet"]) == 50


def test_history_delete_restore_resume_and_rename(host, game):
    newer = host.post("/api/games", json=game_file("sept")).json["id"]
    assert [each["game"] for each in host.get("/ui/games").json["games"]] == ["sept", "421"]
    assert [each["game"] for each in host.get("/ui/games?offset=1&limit=1").json["games"]] == ["421"]
    host.delete(game)
    assert [host.get(f"/ui/games?deleted={flag}").json["total"] for flag in (0, 1)] == [1, 1]
    host.post(f"{game}/restore")
    assert host.get("/ui/table").json["game"]["id"] == newer
    host.post(f"{game}/resume")
    host.post("/ui/players/rename", json={"from": "bo", "to": "Bob"})
    assert host.get("/ui/table").json["game"]["players"] == [["Ana"], ["Bob"]]
    assert [player["name"] for player in host.get("/ui/stats").json["players"]] == ["Ana", "Bob"]


def test_an_export_imports_as_the_same_game(host, game, camera, clock):
    camera.throw(6, 4, 2)
    camera.short(1)
    exported = host.get(f"{game}/export.json")
    assert exported.headers["Content-Disposition"].startswith("attachment; filename=zanzi-421-")
    assert datetime.fromisoformat(exported.json["date"]).timestamp() == clock.now
    assert host.post("/ui/games", data=exported.data).json == {"id": game.rpartition("/")[2], "new": False}
    started = host.post("/api/games", data=exported.data).json  # which puts it on the table, as a new game
    assert started["file"] | {name: exported.json[name] for name in ("id", "date")} == exported.json
    assert host.get("/ui/table").json["game"]["id"] == started["id"]


def test_the_demo_starts_from_the_page(host):
    assert host.post("/ui/demo").json["demo"]
    assert host.get("/ui/table").json["camera"]["rendered"]


def test_the_picture_or_nothing(host, camera):
    camera.marked = [Mark(6, True, (0.1, 0.1, 0.2, 0.2))]
    seen = host.get("/ui/camera/picture").json
    assert (b64decode(seen["picture"].partition(",")[2]), seen["marks"][0]["face"]) == (camera.frame, 6)
    camera.frame = None
    assert host.get("/ui/camera/picture").status_code == 204


def test_a_camera_that_cannot_be_used_is_not_remembered(host, table):
    assert host.post("/ui/camera/source", json={"source": "Desk camera"}).json["camera"]["name"] == "Desk camera"
    refused = host.post("/ui/camera/source", json={"source": "Broken camera"})
    assert (refused.status_code, table.settings.source) == (422, "Desk camera")
    assert "in use by another program" in refused.json["error"]


@pytest.mark.parametrize(
    ("corners", "status"),
    [
        ([], 200),
        ([[0, 0], [1, 0], [0.5, 1]], 200),
        ([[0, 0], [1, 1]], 400),
        ([[0, 0], [1, 0], [2, 1]], 400),
        ([[0.5, 0.5]] * 3, 400),
        ([[0, 0], [0.5, 0.501], [1, 1]], 400),
        ([[0, 0], [1, 0], [1, 1], [1, 0]], 400),
    ],
)
def test_an_outline_is_a_polygon_inside_the_picture(host, camera, corners, status):
    assert host.post("/ui/camera/outline", json={"corners": corners}).status_code == status
    assert camera.corners == ([tuple(corner) for corner in corners] if status == 200 else [])


def test_text_is_gzipped_for_those_who_ask(host):
    packed = host.get("/ui/catalogue", headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.data) == host.get("/ui/catalogue").data
