"""A game's row and its journal, read so that one game which is at fault never keeps the others from opening."""

import json
import logging
import sqlite3
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from scorer.errors import Invalid, Json, StorageError
from scorer.history.summary import Outcome, Summary
from scorer.log.game import Game
from scorer.log.gamefile import Setup, read_setup
from scorer.store import crops, journal, unsettled
from scorer.store.database import Database
from scorer.store.records import Damaged, checked, decoded


def summaries(database: Database) -> list[Summary]:
    """The last played comes last. A game that cannot be read is left out with a warning, and its rows stay."""
    found, renewed = [], []
    for game_id, stored_setup, stored_outcome, *facts in database.rows(
        "SELECT id, setup, outcome, demo, deleted, dated, started, updated FROM games ORDER BY updated, rowid"
    ):
        try:
            setup = read_setup(decoded(stored_setup, Json))
            demo, deleted, dated, started, updated = checked(facts, tuple[int, int, int, float, float])
            known = _outcome(stored_outcome)
            outcome = known or Outcome.of(load(database, game_id, setup, bool(demo), _moves(stored_outcome)).replay)
        except Invalid as reason:
            database.warn(StorageError("Game {id} is left out: {reason}", id=str(game_id), reason=str(reason)))
        except Damaged:
            database.warn(StorageError("Game {id} is damaged, and is left out.", id=str(game_id)))
        except StorageError as error:
            database.warn(error)
        else:
            found.append(Summary(game_id, setup, bool(demo), bool(deleted), started, updated, outcome, bool(dated)))
            if not known:
                renewed.append(found[-1])
    if renewed:
        with suppress(StorageError), database.writing() as connection:  # if not, they are replayed again next time
            for summary in renewed:
                save(connection, summary)
    return found


def _outcome(stored: object) -> Outcome | None:
    """None if it is damaged, or lacks a field that this version of zanzi has. The journal gives it anew."""
    try:
        outcome: Outcome = decoded(stored, Outcome)
    except Damaged:
        return None
    return outcome


def _moves(stored_outcome: object) -> int | None:
    """Every version of an outcome has this."""
    try:
        return int(checked(decoded(stored_outcome, Json).get("moves"), int))
    except Damaged:
        return None


def load(database: Database, game_id: str, setup: Setup, demo: bool, moves: int | None) -> Game:
    """Raises StorageError. A journal that leads to another number of moves than its summary has lost its end."""
    named = {"id": game_id, "players": ", ".join(setup.seat_names)}
    try:
        game = journal.load(database, game_id, setup, demo)
        if moves not in (None, len(game.replay.steps)):
            raise Damaged
    except Damaged:
        raise StorageError("The moves of game {id} ({players}) are damaged, so it cannot be opened.", **named) from None
    except StorageError:
        raise
    except Exception as error:
        logging.getLogger(__name__).exception("Game %s could not be replayed.", game_id)
        raise StorageError(
            "Game {id} ({players}) cannot be opened, because of a bug in zanzi. The game itself is unharmed.", **named
        ) from error
    return replace(game, questions=unsettled.questions(database, game_id))


def what_is_left(database: Database, found: Collection[Summary], damaged_file: Path) -> StorageError:
    """The warning after a salvage. Only a replay shows whether a game is whole."""
    whole = 0
    for summary in found:
        with suppress(StorageError):
            load(database, summary.id, summary.setup, summary.demo, summary.outcome.moves)
            whole += 1
    return StorageError(
        "The database was damaged and had no sound copy, so zanzi kept what it could read. Whole games: {whole}. "
        "Games that have lost moves: {harmed}. Any others are missing. The damaged file is kept as {path}.",
        whole=whole,
        harmed=len(found) - whole,
        path=damaged_file,
    )


def save(connection: sqlite3.Connection, summary: Summary) -> None:
    setup, outcome = json.dumps(summary.setup.describe()), json.dumps(asdict(summary.outcome))
    connection.execute(
        "INSERT INTO games (id, setup, demo, deleted, dated, started, updated, outcome) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET setup = excluded.setup, deleted = excluded.deleted, dated = excluded.dated,"
        " updated = excluded.updated, outcome = excluded.outcome",
        (summary.id, setup, summary.demo, summary.deleted, summary.dated, summary.started, summary.updated, outcome),
    )


def erase(connection: sqlite3.Connection, game_id: str) -> None:
    # The schema allows it only for a game in the bin, and a copy may be from before it was put there.
    connection.execute("UPDATE games SET deleted = 1 WHERE id = ?", (game_id,))
    crops.erase(connection, game_id)
    for table in ("looks", "questions", "waiting", "journal"):
        connection.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))
    connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
