"""The append-only record of every change to a game, from which the game and its undo and redo are rebuilt."""

import json
import sqlite3
from dataclasses import replace
from typing import Literal

from scorer.errors import Json
from scorer.formats.gamefile import Setup, read_entry
from scorer.log.entry import Die, Entry
from scorer.log.game import Change, Game, one_by_one
from scorer.log.replay import Replay
from scorer.store.database import Database

Action = Literal["start", "change", "undo", "redo"]


def append(connection: sqlite3.Connection, game: Game, action: Action, now: float) -> None:
    """Record the action that brought the game to its version."""
    record = None
    if action in ("start", "change"):
        change = game.done[-1] if action == "change" else Change(0, (), tuple(game.replay.entries))
        record = json.dumps({"at": change.at, "remove": len(change.removed), "add": list(map(_stored, change.added))})
    connection.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", (game.id, game.version, now, action, record))


def load(database: Database, game_id: str, setup: Setup, demo: bool) -> Game:
    rows = database.rows("SELECT version, action, change FROM journal WHERE game = ? ORDER BY version", game_id)
    looked_at = frozenset(move for (move,) in database.rows("SELECT move FROM looks WHERE game = ?", game_id))
    entries: list[Entry] = []
    done: list[Change] = []
    undone: list[Change] = []
    with database.reading_records():
        for _, action, record in rows:
            if action == "undo":
                undone.append(done.pop())
                change = undone[-1].reversed()
            elif action == "redo":
                change = undone.pop()
                done.append(change)
            else:
                change = _change(json.loads(record), entries)
                done += one_by_one(change.added) if action == "start" else [change]
                undone.clear()
            entries[change.at : change.at + len(change.removed)] = change.added
        replay = Replay.of(setup.start(), entries)
        return Game(game_id, setup, replay, demo, rows[-1][0], tuple(done), tuple(undone), looked_at)


def _change(record: Json, entries: list[Entry]) -> Change:
    removed = entries[record["at"] : record["at"] + record["remove"]]
    return Change(record["at"], tuple(removed), tuple(map(_restored, record["add"])))


def _stored(entry: Entry) -> Json:
    notes = {"auto": entry.auto, "dice": [vars(die) for die in entry.dice], "doubts": entry.doubts}
    return {"id": entry.id, **entry.move.describe(), **{name: note for name, note in notes.items() if note}}


def _restored(record: Json) -> Entry:
    dice = tuple(Die(**die) for die in record.get("dice", ()))
    return replace(read_entry(record), id=record["id"], dice=dice, doubts=tuple(record.get("doubts", ())))
