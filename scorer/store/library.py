"""All the games of a data folder. What is held in memory changes only after the disk has."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from scorer.errors import Illegal, Unknown
from scorer.formats.document import shown
from scorer.formats.gamefile import Setup, read_setup
from scorer.formats.names import identity
from scorer.history.summary import Outcome, Summary
from scorer.log.game import Game
from scorer.log.replay import DiceCount, Replay
from scorer.store import crops, journal, settings
from scorer.store.database import Database
from scorer.store.settings import Settings

GAMES_HELD = 4  # replayed and ready, besides the one on the table


class Library:
    def __init__(self, folder: Path, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._database = Database(folder)
        self._held: dict[str, Game] = {}
        try:
            self.summaries = {summary.id: summary for summary in self._read_summaries()}  # the last played comes last
            self.settings = settings.load(self._database)
            last = self.summaries.get(self.settings.game or "")
            self.left_on_the_table = self.game(last.id).id if last and not last.deleted else None
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def game(self, game_id: str) -> Game:
        summary = self._summary(game_id)
        if summary.deleted:
            raise _no_such_game()
        game = self._held.get(game_id) or journal.load(self._database, game_id, summary.setup, summary.demo)
        self._hold(game)
        return game

    def crop(self, name: str) -> bytes | None:
        return crops.load(self._database, name)

    def add(self, game: Game) -> None:
        now = self._clock()
        summary = Summary(game.id, game.setup, game.demo, False, now, now, Outcome.of(game.replay))
        remembered = self._settings_for(game)
        with self._database.writing() as connection:
            _write_summary(connection, summary)
            journal.append(connection, game, "start", now)
            settings.save(connection, remembered)
        self.settings, self.summaries[game.id] = remembered, summary
        self._hold(game)

    def resume(self, game_id: str) -> Game:
        game = self.game(game_id)
        self.remember(self._settings_for(game))
        return game

    def _settings_for(self, game: Game) -> Settings:
        """A demo is not remembered as the game on the table, since its clip would not resume with it."""
        return replace(self.settings, game=self.settings.game if game.demo else game.id, paused=False)

    def change(self, game: Game, replay: Replay, pictures: Mapping[str, bytes] | None = None) -> Game:
        return self._record([(game.changed_to(replay), "change")], pictures)

    def extend_last_change(self, game: Game, replay: Replay) -> Game:
        """So that one undo takes back both."""
        undone = game.undo()
        return self._record([(undone, "undo"), (undone.changed_to(replay), "change")])

    def undo(self, game: Game) -> Game:
        return self._record([(game.undo(), "undo")])

    def redo(self, game: Game) -> Game:
        return self._record([(game.redo(), "redo")])

    def _record(
        self, actions: Sequence[tuple[Game, journal.Action]], pictures: Mapping[str, bytes] | None = None
    ) -> Game:
        game = actions[-1][0]
        summary = replace(self.summaries[game.id], updated=self._clock(), outcome=Outcome.of(game.replay))
        with self._database.writing() as connection:
            _write_summary(connection, summary)
            for reached, action in actions:
                journal.append(connection, reached, action, summary.updated)
            crops.save(connection, pictures or {})
        del self.summaries[game.id]
        self.summaries[game.id] = summary
        self._hold(game)
        return game

    def look_at(self, game: Game, move_ids: Iterable[int]) -> Game:
        doubted = {step.entry.id for step in game.replay.steps if step.entry.doubts}.intersection(move_ids)
        with self._database.writing() as connection:
            connection.executemany("INSERT OR IGNORE INTO looks VALUES (?, ?)", [(game.id, each) for each in doubted])
        self._hold(game.looking_at(doubted))
        return self._held[game.id]

    def remember(self, changed: Settings) -> None:
        if changed != self.settings:
            with self._database.writing() as connection:
                settings.save(connection, changed)
            self.settings = changed

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        self._rewrite([replace(self._summary(game_id), deleted=deleted)])

    def rename(self, old: str, new: str) -> None:
        """In every game, those in the bin too. If the new name is taken, the two players become one."""
        wanted = {identity(old), identity(new)}
        if not any(identity(old) in _identities(summary.setup) for summary in self.summaries.values()):
            raise Unknown("Nobody is called {name}.", name=shown(old))
        changed = []
        for summary in self.summaries.values():
            found = wanted & _identities(summary.setup)
            if len(found) > 1:
                raise Illegal(
                    "{old} and {new} have sat in the same game, so they cannot be one player.",
                    old=shown(old),
                    new=shown(new),
                )
            if found:
                players = tuple(
                    tuple(new if identity(name) in found else name for name in team) for team in summary.setup.players
                )
                changed.append(replace(summary, setup=replace(summary.setup, players=players)))
        self._rewrite(changed)

    def _rewrite(self, summaries: list[Summary]) -> None:
        with self._database.writing() as connection:
            for summary in summaries:
                _write_summary(connection, summary)
        for summary in summaries:
            self.summaries[summary.id] = summary
            self._held.pop(summary.id, None)

    def _summary(self, game_id: str) -> Summary:
        if game_id not in self.summaries:
            raise _no_such_game()
        return self.summaries[game_id]

    def _hold(self, game: Game) -> None:
        self._held.pop(game.id, None)
        self._held[game.id] = game
        for least_used in [each for each in self._held if each != self.settings.game][:-GAMES_HELD]:
            del self._held[least_used]

    def _read_summaries(self) -> list[Summary]:
        summaries = []
        rows = self._database.rows(
            "SELECT id, setup, demo, deleted, started, updated, outcome FROM games ORDER BY updated, rowid"
        )
        with self._database.reading_records():
            for game_id, setup, demo, deleted, started, updated, record in rows:
                fields = json.loads(record)
                count = DiceCount(**fields["count"] | {"faces": tuple(fields["count"]["faces"])})
                outcome = Outcome(**fields | {"count": count})
                summaries.append(
                    Summary(
                        game_id, read_setup(json.loads(setup)), bool(demo), bool(deleted), started, updated, outcome
                    )
                )
        return summaries


def _write_summary(connection: sqlite3.Connection, summary: Summary) -> None:
    setup, outcome = json.dumps(summary.setup.describe()), json.dumps(asdict(summary.outcome))
    connection.execute(
        "INSERT INTO games (id, setup, demo, deleted, started, updated, outcome) VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET"
        " setup = excluded.setup, deleted = excluded.deleted, updated = excluded.updated, outcome = excluded.outcome",
        (summary.id, setup, summary.demo, summary.deleted, summary.started, summary.updated, outcome),
    )


def _identities(setup: Setup) -> set[str]:
    return {identity(name) for team in setup.players for name in team}


def _no_such_game() -> Unknown:
    return Unknown("There is no such game.")
