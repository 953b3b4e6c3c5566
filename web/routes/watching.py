"""The routes that find and follow the game in play. They only read, and are public."""

from typing import TypedDict

from flask import Blueprint

from scorer.history.summary import Summary
from scorer.parsing.dates import write_date
from scorer.parsing.names import written_players
from scorer.table.table import Table
from web.routes.body import page_of
from web.updates.scores_only import PublicTablePayload, for_scripts


class ListedGamePayload(TypedDict):
    id: str
    game: str
    players: list[str | list[str]]
    started: str | None
    finished: bool
    scores: list[int]
    demo: bool


class GameListPayload(TypedDict):
    total: int
    games: list[ListedGamePayload]


def watching_routes(table: Table) -> Blueprint:
    routes = Blueprint("watching", __name__)

    @routes.get("/api/table")
    def get_table() -> PublicTablePayload:
        return for_scripts(table, with_file=True)

    @routes.get("/api/games")
    def list_games() -> GameListPayload:
        kept = [summary for summary in table.history.summaries() if not summary.deleted]
        newest_first = sorted(kept, key=lambda summary: summary.started)[::-1]
        return {"total": len(kept), "games": list(map(_listed, newest_first[page_of()]))}

    return routes


def _listed(summary: Summary) -> ListedGamePayload:
    return {
        "id": summary.id,
        "game": summary.setup.game,
        "players": written_players(summary.players),
        "started": write_date(summary.started) if summary.dated else None,
        "finished": summary.outcome.finished,
        "scores": summary.outcome.scores,
        "demo": summary.demo,
    }
