"""The page's routes for the table and for playing."""

from flask import Blueprint

from scorer.errors import Json
from scorer.log.corrections import Edit, Operation
from scorer.parsing import document
from scorer.parsing.document import required
from scorer.table.snapshot import SettingsPayload, TablePayload
from scorer.table.table import Table
from scorer.views import sheet
from scorer.views.sheet import GamePayload
from web.camera import PageCamera
from web.routes.body import body, confirmed, moves, one_move, version

OPERATIONS: tuple[Operation, ...] = ("replace", "insert", "remove", "next_player", "same_player")


def play_routes(table: Table, camera: PageCamera) -> Blueprint:
    routes = Blueprint("play", __name__, url_prefix="/ui")

    @routes.post("/settings")
    def change_settings() -> TablePayload:
        switches = {
            document.word(name, "setting", SettingsPayload.__annotations__): document.switch(value, "setting")
            for name, value in body().items()
        }
        table.remember(**switches)
        return table.snapshot()

    @routes.post("/demo")
    def start_demo() -> GamePayload:
        return sheet.view(table.start_demo(camera.demo_game(), confirmed(body())))

    @routes.post("/games/<game_id>/resume")
    def resume(game_id: str) -> GamePayload:
        return sheet.view(table.resume(game_id))

    @routes.post("/games/<game_id>/play")
    def play(game_id: str) -> GamePayload:
        fields = body()
        entries = moves(fields, "moves") if fields.get("moves") else one_move(fields)
        return sheet.view(table.play(game_id, version(fields), entries))

    @routes.post("/games/<game_id>/edit")
    def edit(game_id: str) -> GamePayload:
        fields = body()
        at_table = document.switch(fields.get("at_table", False), "at_table")
        answered = [] if fields.get("answers") is None else [_read_id(fields["answers"])]
        game = table.edit(game_id, version(fields), _read_edit(fields), at_table)
        return sheet.view(table.look_at(game_id, answered) if answered else game)

    @routes.post("/games/<game_id>/undo")
    def undo(game_id: str) -> GamePayload:
        return sheet.view(table.undo(game_id, version(body()), at_table=True))

    @routes.post("/games/<game_id>/redo")
    def redo(game_id: str) -> GamePayload:
        return sheet.view(table.redo(game_id, version(body()), at_table=True))

    @routes.post("/games/<game_id>/offer")
    def answer_offer(game_id: str) -> GamePayload:
        fields = body()
        count = document.switch(required(fields, "count"), "count")
        both = document.switch(fields.get("both", False), "both")
        question_id = _read_id(fields["id"]) if "id" in fields else None
        return sheet.view(table.answer_offer(game_id, version(fields), count, both, question_id))

    @routes.post("/games/<game_id>/wait")
    def stop_countdown(game_id: str) -> GamePayload:
        return sheet.view(table.stop_countdown(game_id))

    @routes.post("/games/<game_id>/rethrow")
    def count_waiting(game_id: str) -> GamePayload:
        return sheet.view(table.count_waiting(game_id, version(body())))

    @routes.post("/games/<game_id>/discard")
    def discard_waiting(game_id: str) -> GamePayload:
        throw_id = body().get("id")
        return sheet.view(table.discard_waiting(game_id, None if throw_id is None else _read_id(throw_id)))

    @routes.post("/games/<game_id>/looked")
    def looked(game_id: str) -> GamePayload:
        ids = document.sequence(required(body(), "ids"), "ids")
        return sheet.view(table.look_at(game_id, list(map(_read_id, ids))))

    return routes


def _read_id(value: object) -> int:
    return document.number(value, "id", high=2**53)


def _read_edit(fields: Json) -> Edit:
    operation = document.word(required(fields, "op"), "op", OPERATIONS)
    return Edit(
        operation,
        document.number(required(fields, "index"), "index"),
        one_move(fields) if operation in ("replace", "insert") else (),
        confirm=confirmed(fields),
        repair=None if fields.get("repair") is None else moves(fields, "repair"),
    )
