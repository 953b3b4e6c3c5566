"""The append-only record of every change to a game, from which the game and its undo and redo are rebuilt."""

import json
import sqlite3
from dataclasses import dataclass, field, replace
from typing import Literal

from scorer.errors import Illegal, Invalid, Json
from scorer.guess.signs import Signs
from scorer.log.entry import Asked, Die, Doubt, Entry
from scorer.log.game import Change, Game, one_by_one
from scorer.log.gamefile import Setup, read_entry
from scorer.log.replay import Replay
from scorer.parsing.names import renamed_team
from scorer.rules.moves import Join
from scorer.store.database import Database
from scorer.store.records import Damaged, checked, decoded

Action = Literal["start", "change", "undo", "redo"]


@dataclass(frozen=True)
class _Record:
    at: int
    remove: int
    add: list[Json]


@dataclass(frozen=True)
class _Rename:
    """A newcomer's name is in a move, and the journal is never rewritten. So the name is changed as it is read."""

    old: str
    new: str

    def in_entry(self, entry: Entry) -> Entry:
        if not isinstance(move := entry.move, Join):
            return entry
        return replace(entry, move=replace(move, names=renamed_team(move.names, self.old, self.new)))

    def in_change(self, change: Change) -> Change:
        return Change(change.at, tuple(map(self.in_entry, change.removed)), tuple(map(self.in_entry, change.added)))


@dataclass(frozen=True)
class _Notes:
    """What is stored with a move besides what a game file has."""

    id: int
    dice: tuple[Die, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    asked: Asked = "now"
    signs: Signs = field(default_factory=Signs)
    waited: bool = False
    was: tuple[int, ...] = ()


def append(connection: sqlite3.Connection, game: Game, action: Action, now: float) -> None:
    """Record the action that brought the game to its version."""
    record = None
    if action in ("start", "change"):
        change = game.done[-1] if action == "change" else Change(0, (), tuple(game.replay.entries))
        record = json.dumps(
            {"at": change.at, "remove": len(change.removed), "add": list(map(stored_entry, change.added))}
        )
    connection.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", (game.id, game.version, now, action, record))


def note_rename(connection: sqlite3.Connection, game_id: str, old: str, new: str, now: float) -> None:
    """It is not undone."""
    connection.execute(
        "INSERT INTO journal SELECT game, max(version) + 1, ?, 'rename', ? FROM journal WHERE game = ? GROUP BY game",
        (now, json.dumps(vars(_Rename(old, new))), game_id),
    )


def load(database: Database, game_id: str, setup: Setup, demo: bool) -> Game:
    """Raises Damaged."""
    rows = database.rows("SELECT version, action, change FROM journal WHERE game = ? ORDER BY version", game_id)
    looked_at = frozenset(move for (move,) in database.rows("SELECT move FROM looks WHERE game = ?", game_id))
    if not rows or [version for version, _, _ in rows] != list(range(1, len(rows) + 1)):
        raise Damaged
    entries: list[Entry] = []
    done: list[Change] = []
    undone: list[Change] = []
    try:
        for _, action, record in rows:
            if action == "rename":
                if record is not None:  # version 2, in which nobody could join, wrote none
                    rename = decoded(record, _Rename)
                    entries = list(map(rename.in_entry, entries))
                    done, undone = (list(map(rename.in_change, changes)) for changes in (done, undone))
                continue
            if action == "undo" and done:
                undone.append(done.pop())
                change = undone[-1].reversed()
            elif action == "redo" and undone:
                change = undone.pop()
                done.append(change)
            else:
                change = _change(decoded(record, _Record), entries)
                done += one_by_one(change.added) if action == "start" else [change]
                undone.clear()
            entries[change.at : change.at + len(change.removed)] = change.added
        replay = Replay.of(setup.start(), entries)
    except (Invalid, Illegal) as refusal:
        raise Damaged from refusal
    return Game(game_id, setup, replay, demo, len(rows), tuple(done), tuple(undone), looked_at)


def _change(record: _Record, entries: list[Entry]) -> Change:
    removed = entries[record.at : record.at + record.remove]
    return Change(record.at, tuple(removed), tuple(map(restored_entry, record.add)))


def stored_entry(entry: Entry) -> Json:
    notes = {
        "auto": entry.auto,
        "dice": [vars(die) for die in entry.dice],
        "doubts": entry.doubts,
        "asked": entry.asked != "now" and entry.asked,
        "signs": {name: sign for name, sign in vars(entry.signs).items() if sign is not None},
        "waited": entry.waited,
        "was": entry.was,
    }
    return {"id": entry.id, **entry.move.describe(), **{name: note for name, note in notes.items() if note}}


def restored_entry(record: Json) -> Entry:
    notes: _Notes = checked(record, _Notes)
    return replace(read_entry(record), **vars(notes))
