import pytest

from tests.scorer.playing import game_file, move


@pytest.fixture
def game(host):
    """The address of a game with one round played."""
    return host.post("/api/games", json=game_file(moves="654 . 653 .")).headers["Location"]


def test_a_game_is_created_from_a_game_file(host):
    sent = game_file(moves="421 . 653 .")
    created = host.post("/api/games", json=sent)
    assert (created.status_code, sorted(created.json)) == (201, ["file", "id", "state", "version"])
    assert (created.json["file"], created.json["state"]["scores"]) == (sent, [0, 10])
    assert host.get(f"/api/games/{created.json['id']}").json == created.json


def test_a_move_is_literal(host, game):
    answer = host.post(f"{game}/moves", json={"move": move("421"), "version": 1}).json
    assert (answer["version"], answer["file"]["moves"][4:], answer["state"]["to_play"]) == (2, [move("421")], 1)


def test_insert_replace_remove_undo_redo(host, game):
    def faces(response):
        return [each["faces"] for each in response.json["file"]["moves"] if "faces" in each]

    assert faces(host.post(f"{game}/moves", json={"move": move("123"), "at": 0})) == [[1, 2, 3], [6, 5, 4], [6, 5, 3]]
    assert host.put(f"{game}/moves/1", json={"move": move("666")}).json["state"]["scores"] == [0, 3]
    assert host.delete(f"{game}/moves/1").json["state"]["scores"] == [0, 2]
    assert host.post(f"{game}/undo").json["state"]["scores"] == [0, 3]
    assert host.post(f"{game}/redo", json={"version": 5}).json["version"] == 6


def test_two_tablets_tapping_stand_together_end_one_turn(host, game):
    host.post(f"{game}/moves", json={"move": move("654")})
    first, second = (host.post(f"{game}/moves", json={"move": move("."), "version": 2}) for _ in range(2))
    assert (first.status_code, second.status_code, second.json["game"]) == (200, 409, first.json)


def test_an_edit_that_disturbs_later_moves_needs_confirming(host, game):
    refused = host.delete(f"{game}/moves/0")
    assert (refused.status_code, refused.json["dropped"], refused.json["reassigned"]) == (422, [1], [2, 3])
    assert host.get(game).json["version"] == 1
    assert host.delete(f"{game}/moves/0", json={"confirm": True}).json["file"]["moves"] == [move("653"), move(".")]


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "{game}/moves", {}, 400),
        ("POST", "{game}/moves", {"move": move("427")}, 400),
        ("POST", "{game}/moves", {"move": move("421"), "version": "new"}, 400),
        ("POST", "{game}/moves", {"move": move("421"), "at": -1}, 400),
        ("POST", "/api/games", game_file("craps"), 400),
        ("GET", "/api/games/nothing", None, 404),
        ("GET", "/api/nothing", None, 404),
        ("DELETE", "{game}/moves/4", None, 404),
        ("DELETE", "{game}/moves/9999999999", None, 404),
        ("GET", "{game}/undo", None, 405),
        ("POST", "{game}/undo", {"version": 7}, 409),
        ("POST", "/api/games", game_file() | {"moves": [{}] * 20_001}, 413),
        ("POST", "{game}/moves", {"move": move(".")}, 422),
        ("POST", "{game}/moves", {"move": move("42")}, 422),
        ("POST", "{game}/moves", {"move": move("421"), "at": 5}, 422),
        ("POST", "{game}/redo", None, 422),
        ("POST", "/api/games", game_file(moves="."), 422),
    ],
)
def test_an_error_is_json_in_plain_words_and_changes_nothing(host, game, method, path, body, status):
    refused = host.open(path.format(game=game), method=method, json=body)
    assert refused.status_code == status
    assert refused.json["error"].endswith(refused.json["template"].format(**refused.json["values"]))
    assert host.get(game).json["version"] == 1


def test_an_index_of_thousands_of_digits_is_refused(host, game):
    assert host.delete(f"{game}/moves/{'9' * 5000}").status_code in (404, 405)


def test_a_move_that_cannot_be_saved_is_not_acknowledged(host, game, table):
    table._library._database._connection.execute("PRAGMA query_only = ON")
    refused = host.post(f"{game}/moves", json={"move": move("654")})
    assert (refused.status_code, host.get(game).json["version"]) == (507, 1)
    assert "read-only" in refused.json["error"]
