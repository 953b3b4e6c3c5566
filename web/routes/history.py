"""The page's routes for past games."""

import json
from io import BytesIO
from typing import TypedDict

from flask import Blueprint, Response, request, send_file

from scorer.errors import Json
from scorer.formats import document
from scorer.formats.names import read_name
from scorer.formats.spreadsheet import as_csv
from scorer.history.statistics import StatisticsPayload, statistics
from scorer.history.summary import SummaryPayload
from scorer.log.game import Game
from scorer.table.table import Table
from scorer.views import sheet
from scorer.views.sheet import GamePayload
from web.body import body


class HistoryPayload(TypedDict):
    total: int
    games: list[SummaryPayload]


def history_routes(table: Table) -> Blueprint:
    routes = Blueprint("history", __name__, url_prefix="/ui")

    @routes.get("/games")
    def list_games() -> HistoryPayload:
        offset = document.number(request.args.get("offset", 0), "offset")
        limit = document.number(request.args.get("limit", 50), "limit", 1, 1000)
        deleted = bool(document.number(request.args.get("deleted", 0), "deleted", high=1))
        games = [summary for summary in reversed(table.summaries()) if summary.deleted == deleted]
        return {"total": len(games), "games": [summary.describe() for summary in games[offset : offset + limit]]}

    @routes.get("/games/<game_id>")
    def review(game_id: str) -> GamePayload:
        return sheet.view(table.game(game_id), whole=True)

    @routes.get("/games/<game_id>/export.json")
    def export_json(game_id: str) -> Response:
        game = table.game(game_id)
        return _download(game, "json", json.dumps(game.file(), ensure_ascii=False).encode(), "application/json")

    @routes.get("/games/<game_id>/export.csv")
    def export_csv(game_id: str) -> Response:
        game = table.game(game_id)
        return _download(game, "csv", as_csv(game), "text/csv")

    @routes.delete("/games/<game_id>")
    def delete(game_id: str) -> Json:
        table.delete(game_id)
        return {}

    @routes.post("/games/<game_id>/restore")
    def restore(game_id: str) -> Json:
        table.restore(game_id)
        return {}

    @routes.post("/players/rename")
    def rename() -> Json:
        fields = body()
        table.rename(read_name(document.required(fields, "from")), read_name(document.required(fields, "to")))
        return {}

    @routes.get("/stats")
    def get_statistics() -> StatisticsPayload:
        return statistics(sorted(table.summaries(), key=lambda summary: summary.started))

    return routes


def _download(game: Game, extension: str, content: bytes, mimetype: str) -> Response:
    name = f"zanzi-{game.setup.game}-{game.id}.{extension}"  # nothing that a user typed
    return send_file(BytesIO(content), mimetype, as_attachment=True, download_name=name)
