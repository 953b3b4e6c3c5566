"""The page's routes for past games."""

import json
from io import BytesIO
from typing import TypedDict, get_args

from flask import Blueprint, Response, request, send_file

from scorer.errors import Json
from scorer.games import GAMES
from scorer.history.statistics import Period, StatisticsPayload
from scorer.history.summary import SummaryPayload
from scorer.parsing import document
from scorer.parsing.dates import write_date
from scorer.parsing.names import check_visible, read_name
from scorer.table.history import Keep
from scorer.table.table import Table
from scorer.views import sheet
from scorer.views.sheet import GamePayload
from web.routes.body import body, confirmed, page_of


class HistoryPayload(TypedDict):
    total: int
    games: list[SummaryPayload]


class ImportedPayload(TypedDict):
    id: str
    new: bool


class ReviewPayload(GamePayload):
    date: float | None


def history_routes(table: Table) -> Blueprint:
    routes = Blueprint("history", __name__, url_prefix="/ui")

    def date_of(game_id: str) -> float | None:
        return next((each.updated for each in table.history.summaries() if each.id == game_id and each.dated), None)

    @routes.get("/games")
    def list_games() -> HistoryPayload:
        deleted = bool(document.number(request.args.get("deleted", 0), "deleted", high=1))
        games = [summary for summary in reversed(table.history.summaries()) if summary.deleted == deleted]
        return {"total": len(games), "games": [summary.describe() for summary in games[page_of()]]}

    @routes.post("/games")
    def import_game() -> ImportedPayload:
        keep = document.word(request.args["keep"], "keep", get_args(Keep)) if "keep" in request.args else None
        summary, new = table.history.import_game(request.get_data(), keep)
        return {"id": summary.id, "new": new}

    @routes.get("/games/<game_id>")
    def review(game_id: str) -> ReviewPayload:
        game = table.game(game_id)
        return {**sheet.view(game, whole=True), "date": date_of(game_id)}

    @routes.get("/games/<game_id>/export.json")
    def export(game_id: str) -> Response:
        game, date = table.game(game_id), date_of(game_id)
        file = game.file() | {"id": game.id} | ({"date": write_date(date)} if date else {})
        content = BytesIO(json.dumps(file, ensure_ascii=False).encode())
        name = f"zanzi-{game.setup.game}-{game.id}.json"  # nothing that a user typed
        return send_file(content, "application/json", as_attachment=True, download_name=name)

    @routes.delete("/games/<game_id>")
    def delete(game_id: str) -> Json:
        table.history.delete(game_id, confirmed(body()))
        return {}

    @routes.post("/games/<game_id>/restore")
    def restore(game_id: str) -> Json:
        table.history.restore(game_id)
        return {}

    @routes.delete("/bin")
    def empty_bin() -> Json:
        table.history.empty_bin(confirmed(body()))
        return {}

    @routes.post("/players/rename")
    def rename() -> Json:
        fields = body()
        old, new = (read_name(document.required(fields, name)) for name in ("from", "to"))
        check_visible([new])
        table.history.rename(old, new, confirmed(fields))
        return {}

    @routes.get("/stats")
    def get_statistics() -> StatisticsPayload:
        game = document.word(request.args["game"], "game", GAMES) if request.args.get("game") else None
        period = document.word(request.args.get("period", "all"), "period", get_args(Period))
        return table.history.statistics(game, period, request.args.get("title", ""))

    return routes
