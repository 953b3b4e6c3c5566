"""All the games of a data folder. What is held in memory changes only after the disk has."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from scorer.errors import Illegal, StorageError, Unknown
from scorer.history.renaming import renamed
from scorer.history.summary import Outcome, Summary
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.log.question import Question
from scorer.log.replay import Replay
from scorer.log.sighting import Sighting
from scorer.rules.moves import IN_EVERY_GAME
from scorer.store import crops, games, journal, settings, unsettled
from scorer.store.copier import Copier
from scorer.store.database import Database
from scorer.store.settings import Settings

GAMES_HELD = 4  # replayed and ready, besides the one on the table
IDLE_SECONDS = 2.0


class Library:
    def __init__(self, folder: Path, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._database = Database(folder)
        self._copier = Copier(self._database, clock)
        self._held: dict[str, Game] = {}
        self._checkpointed, self._last_write = "", ("", 0.0)  # revisions, the second with when it was first seen
        try:
            self.summaries = {each.id: each for each in games.summaries(self._database)}  # the last played comes last
            if damaged_file := self._database.salvaged_from:
                shown = [each for each in self.summaries.values() if not each.deleted]
                self._database.warn(games.what_is_left(self._database, shown, damaged_file))
            self.settings = settings.load(self._database)
            self.left_on_the_table = self._left_on_the_table()
        except BaseException:
            self._database.close()
            raise

    def _left_on_the_table(self) -> str | None:
        try:
            return self.game(self.settings.game or "").id
        except Unknown:
            return None
        except StorageError as error:
            self._database.warn(error)
            return None

    def close(self) -> None:
        with closing(self._database):
            self._copier.close()

    @property
    def warnings(self) -> list[StorageError]:
        return self._database.warnings

    @property
    def revision(self) -> str:
        return self._database.revision

    def tick(self) -> None:
        """Call it often."""
        if not self._copier.is_busy:  # or the checkpoint would wait for it
            self._checkpoint_if_idle()
        self._copier.tick()

    def _checkpoint_if_idle(self) -> None:
        """So that the database's one file holds everything, however zanzi then ends."""
        if self._last_write[0] != self.revision:
            self._last_write = self.revision, self._clock()
        elif self._checkpointed != self.revision and abs(self._clock() - self._last_write[1]) >= IDLE_SECONDS:
            self._database.checkpoint()
            self._checkpointed = self.revision

    def game(self, game_id: str) -> Game:
        summary = self._summary(game_id)
        if summary.deleted:
            raise _no_such_game()
        game = self._replayed(summary)
        self._hold(game)
        return game

    def _replayed(self, summary: Summary) -> Game:
        held = self._held.get(summary.id)
        return held or games.load(self._database, summary.id, summary.setup, summary.demo, summary.outcome.moves)

    def crop(self, name: str) -> bytes | None:
        return crops.load(self._database, name)

    def add(self, game: Game) -> None:
        """As the game on the table."""
        self._add(game, self._clock(), True, self._settings_for(game))

    def add_past(self, game: Game, date: float | None, in_place_of: Summary | None = None) -> Summary:
        """To the history alone. The game that it replaces goes to the bin."""
        if date is None and in_place_of and in_place_of.dated:
            date = in_place_of.updated
        self._add(game, date or self._clock(), date is not None, self.settings, in_place_of)
        self.summaries = dict(sorted(self.summaries.items(), key=lambda item: item[1].updated))
        return self.summaries[game.id]

    def has_the_moves_of(self, summary: Summary, game: Game) -> bool:
        try:
            stored = self._replayed(summary)
        except StorageError:  # its export may well be the way to get it back
            return False
        return [entry.move for entry in stored.replay.entries] == [entry.move for entry in game.replay.entries]

    def _add(self, game: Game, date: float, dated: bool, remembered: Settings, replaced: Summary | None = None) -> None:
        summary = Summary(game.id, game.setup, game.demo, False, date, date, Outcome.of(game.replay), dated)
        binned = [replace(replaced, deleted=True)] if replaced else []
        with self._database.writing() as connection:
            for each in (summary, *binned):
                games.save(connection, each)
            journal.append(connection, game, "start", self._clock())
            settings.save(connection, remembered)
        self.settings, self.summaries[game.id] = remembered, summary
        self._renew(binned)
        self._hold(game)
        if summary.outcome.finished:
            self._copier.soon()

    def resume(self, game_id: str) -> Game:
        game = self.game(game_id)
        self.remember(self._settings_for(game))
        return game

    def _settings_for(self, game: Game) -> Settings:
        """A demo is not remembered as the game on the table, since its clip would not resume with it."""
        return replace(self.settings, game=self.settings.game if game.demo else game.id, paused=False)

    def change(self, game: Game, replay: Replay, pictures: Mapping[str, bytes] | None = None) -> Game:
        return self._record([(game.changed_to(replay), "change")], pictures)

    def undo(self, game: Game, changes: int = 1) -> Game:
        return self._record([(game := game.undo(), "undo") for _ in range(changes)])

    def redo(self, game: Game) -> Game:
        return self._record([(game.redo(), "redo")])

    def _record(
        self, actions: Sequence[tuple[Game, journal.Action]], pictures: Mapping[str, bytes] | None = None
    ) -> Game:
        (game, last_action), before, now = actions[-1], self.summaries[actions[-1][0].id], self._clock()
        summary = replace(before, outcome=Outcome.of(game.replay))
        played_on = last_action == "change" and not before.outcome.finished and _was_played_on(game)
        if played_on:
            summary = replace(summary, updated=now, dated=True)
        with self._database.writing() as connection:
            games.save(connection, summary)
            for reached, action in actions:
                journal.append(connection, reached, action, now)
            crops.save(connection, pictures or {})
        if summary.outcome.finished:
            self._copier.soon()
        if played_on:
            del self.summaries[game.id]
        self.summaries[game.id] = summary
        self._hold(game)
        return game

    def look_at(self, game: Game, ids: Iterable[int]) -> Game:
        doubted = {step.entry.id for step in game.replay.steps if step.entry.doubts}
        doubted = doubted.union(question.id for question in game.questions).intersection(ids)
        with self._database.writing() as connection:
            connection.executemany("INSERT OR IGNORE INTO looks VALUES (?, ?)", [(game.id, each) for each in doubted])
        self._hold(game.looking_at(doubted))
        return self._held[game.id]

    def ask(self, game: Game, question: Question, pictures: Mapping[str, bytes]) -> None:
        with self._database.writing() as connection:
            unsettled.add_question(connection, game.id, question)
            crops.save(connection, pictures)
        self._hold(replace(game, questions=(*game.questions, question)))

    def waiting(self, game_id: str) -> list[Sighting | Entry]:
        return unsettled.waiting(self._database, game_id)

    def save_waiting(self, game_id: str, throws: Sequence[Sighting | Entry]) -> None:
        with self._database.writing() as connection:
            unsettled.save_waiting(connection, game_id, throws)

    def remember(self, changed: Settings) -> None:
        if changed != self.settings:
            with self._database.writing() as connection:
                settings.save(connection, changed)
            before, self.settings = self.settings, changed
            if any(getattr(before, name) != getattr(changed, name) for name in settings.ACCESS):
                self._copier.wait()
                self._database.amend_copies(lambda copy: settings.save(copy, changed, settings.ACCESS))

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        summary = replace(self._summary(game_id), deleted=deleted)
        # Or it would be back on the table at the first start after its return from the bin.
        was_on_the_table = self.settings.game == game_id and deleted != self.summaries[game_id].deleted
        remembered = replace(self.settings, game=None) if was_on_the_table else self.settings
        with self._database.writing() as connection:
            games.save(connection, summary)
            settings.save(connection, remembered)
        self.settings = remembered
        self._renew([summary])

    def empty_bin(self, confirm: bool) -> None:
        deleted = [summary.id for summary in self.summaries.values() if summary.deleted]
        damaged_files = self._database.damaged_files_holding(deleted)
        if damaged_files and not confirm:
            raise Illegal(
                "Some of these games are also in the damaged file {path}, so it will be deleted too. It may hold games "
                "that are missing here. To keep it, move it to another folder first.",
                path=", ".join(file.name for file in damaged_files),
            ).having(damaged=True)

        def erasing(connection: sqlite3.Connection) -> None:
            for game_id in deleted:
                games.erase(connection, game_id)

        if deleted:
            self._copier.wait()
            self._copier.soon()
            self._database.erase(erasing, damaged_files)
        for game_id in deleted:
            del self.summaries[game_id]

    def rename(self, old: str, new: str, confirm: bool) -> None:
        changed = renamed(self.summaries.values(), old, new, confirm)
        with self._database.writing() as connection:
            for summary in changed:
                games.save(connection, summary)
                journal.note_rename(connection, summary.id, old, new, self._clock())
        self._renew(changed)

    def _renew(self, summaries: list[Summary]) -> None:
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


def _was_played_on(game: Game) -> bool:
    """Whether its last change was play, which dates a game, unlike a correction, or coming, going or ending it."""
    change = game.done[-1]
    corrected = {entry.id for entry in change.removed}
    play = (entry for entry in reversed(change.added) if not (entry.auto or type(entry.move) in IN_EVERY_GAME))
    last = next(play, None)
    return last is not None and last.id not in corrected and change.at + len(change.added) == len(game.replay.steps)


def _no_such_game() -> Unknown:
    return Unknown("There is no such game.")
