"""The one writer. Taps and sightings come in from any thread, and each is on disk before it is answered."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from scorer.errors import Illegal, Json, Stale, StorageError, TooLarge, Unknown
from scorer.history import statistics
from scorer.history.summary import Summary
from scorer.log.corrections import Edit, edited
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.store.library import Library
from scorer.store.settings import Settings
from scorer.table.camera import Camera, Point, SheetThrow, Sighting
from scorer.table.interpreter import Interpreter, Proposal
from scorer.table.prompts import prompts
from scorer.table.recent_throws import RecentThrows
from scorer.table.seen_throw import questioned
from scorer.table.snapshot import TablePayload
from scorer.table.updates import Updates
from scorer.views import sheet

IDLE_DICE = 3  # what the camera looks for while there is no game


class Table:
    """Of the camera's methods, only `expect` and `held` are called under the lock: others may wait for its thread."""

    def __init__(self, folder: Path, camera: Camera, clock: Callable[[], float] = time.time) -> None:
        """Raises StorageError."""
        self.camera = camera
        self.updates = Updates()
        self._clock = clock
        self._lock = threading.RLock()
        self._library = Library(folder, clock)
        self._interpreter = Interpreter(clock)
        self._recent = RecentThrows()
        self._game_id: str | None = None
        self._paused = False
        self._trouble: Json | None = None
        camera.outline(self.settings.outline)
        if self._library.left_on_the_table:
            self.resume(self._library.left_on_the_table)
        else:
            camera.expect(IDLE_DICE)

    def close(self) -> None:
        with self._lock:
            self._game_id = None
            self._library.close()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
            self.camera.expect(self._expected())
        self.updates.announce()

    # Which game is on the table

    def start(self, game_file: bytes, demo: bool = False) -> Game:
        game = Game.from_file(game_file, demo)
        with self._changing():
            self._library.add(game)
            self._lay_out(game.id)
        self.camera.start_over()
        return game

    def start_demo(self) -> Game:
        """Raises CameraError if the clip cannot be played."""
        return self.start(self.camera.load_demo().encode(), demo=True)

    def resume(self, game_id: str) -> Game:
        with self._changing():
            game = self._library.game(game_id)
            self.remember(game=game_id)
            self._lay_out(game_id)
        self.camera.start_over()
        return game

    def _lay_out(self, game_id: str) -> None:
        self._game_id, self._interpreter, self._paused, self._trouble = game_id, Interpreter(self._clock), False, None

    def _current(self) -> Game | None:
        return self._library.game(self._game_id) if self._game_id else None

    def _expected(self) -> int:
        game = self._current()
        return game.state.dice_due if game else IDLE_DICE

    # Moves

    def play(self, game_id: str, version: int | None, entries: Sequence[Entry]) -> Game:
        """Moves tapped on the page. A throw that the camera has just counted is not counted again."""
        with self._changing():
            game = self._library.game(game_id)
            if len(entries) == 1 and entries[0].is_throw:
                entries = [questioned(game.state, entries[0])]
                # The camera's move may have landed while the tap was on its way, and left its version one behind.
                in_time = game_id == self._game_id and version in (None, game.version, game.version - 1)
                if in_time and self._interpreter.already_saw(game, entries[0]):
                    return game
            return self.edit(game_id, version, Edit("insert", entries=tuple(entries)))

    def edit(self, game_id: str, version: int | None, edit: Edit) -> Game:
        with self._changing():
            game = self._make(self._at_version(game_id, version), Proposal(edit))
            last = game.replay.last_throw
            if game_id == self._game_id and edit.operation == "insert" and last and last.entry in edit.entries:
                self._interpreter.tapped(last.entry)
            return game

    def undo(self, game_id: str, version: int | None) -> Game:
        with self._changing():
            game = self._at_version(game_id, version).undo()
            self._library.record(game, "undo")
            return game

    def redo(self, game_id: str, version: int | None) -> Game:
        with self._changing():
            game = self._at_version(game_id, version).redo()
            self._library.record(game, "redo")
            return game

    def answer_offer(self, game_id: str, version: int | None, count: bool) -> Game:
        with self._changing():
            game = self._at_version(game_id, version)
            if count and not (game_id == self._game_id and self._interpreter.offer(game)):
                raise Illegal("That throw is no longer on offer.")
            proposal = self._interpreter.answer(game, count) if game_id == self._game_id else None
            return self._make(game, proposal) if proposal else game

    def look_at(self, game_id: str, move_ids: Iterable[int]) -> Game:
        with self._changing():
            return self._library.look_at(self._library.game(game_id), move_ids)

    def _at_version(self, game_id: str, version: int | None) -> Game:
        game = self._library.game(game_id)
        if version not in (None, game.version):
            raise Stale("The game has changed in the meantime.").having(game=game.describe())
        return game

    def _make(self, game: Game, proposal: Proposal) -> Game:
        changed = game.changed_to(edited(game.replay, proposal.edit))
        self._library.record(changed, "change", proposal.crops)
        self._recent.note(proposal.edit.entries, self.camera.held())
        self._trouble = None
        return changed

    # From the camera's thread

    def saw(self, sighting: Sighting) -> None:
        """Never raises a refusal: dice that cannot be played are dropped, and a failure to save goes to the page."""
        with self._changing(), suppress(Illegal):
            game = self._current()
            if (
                game is None
                or self._paused
                or (sighting.kind == "stand" and not (self.settings.row_gesture or game.demo))
            ):
                self._interpreter.ignore(sighting)
            elif proposal := self._interpreter.see(game, sighting):
                try:
                    self._make(game, proposal)
                except (StorageError, TooLarge) as refusal:
                    self._trouble = refusal.describe()

    def camera_changed(self) -> None:
        """Cheap: call it whenever the camera's view may be different."""
        self.updates.announce()

    # Settings

    @property
    def settings(self) -> Settings:
        return self._library.settings

    def remember(self, **settings: Any) -> None:
        with self._changing():
            self._library.remember(replace(self.settings, **settings))

    def pause(self, paused: bool) -> None:
        with self._changing():
            self._paused = paused

    def switch_camera(self, source: str) -> None:
        """Raises CameraError."""
        self.camera.switch(source)
        self.remember(source=source)

    def outline(self, corners: Sequence[Point]) -> None:
        self.remember(outline=tuple(corners))
        self.camera.outline(corners)

    # History

    def delete(self, game_id: str) -> None:
        with self._changing():
            self._library.set_deleted(game_id, True)
            if game_id == self._game_id:
                self._game_id = None

    def restore(self, game_id: str) -> None:
        with self._changing():
            self._library.set_deleted(game_id, False)
            table_is_empty = self._game_id is None
        if table_is_empty:
            self.resume(game_id)

    def rename(self, old: str, new: str) -> None:
        with self._changing():
            self._library.rename(old, new)

    # Reading

    def game(self, game_id: str) -> Game:
        with self._lock:
            return self._library.game(game_id)

    def crop(self, name: str) -> bytes | None:
        with self._lock:
            return self._library.crop(name)

    def recording(self, game_id: str, move_id: int) -> IO[bytes]:
        """The camera's last half minute as a temporary file, for a bug report on this throw."""
        with self._lock:
            throws = self._on_film() if game_id == self._game_id else {}
        if move_id not in throws:
            raise Unknown("That throw is too old to save: the camera holds only the last half minute.")
        try:
            return self.camera.recording(list(throws.values()), throws[move_id])
        except OSError as error:
            raise StorageError("The file could not be made: {reason}", reason=error.strerror) from None

    def _on_film(self) -> dict[int, SheetThrow]:
        game = self._current()
        return self._recent.on_film(game, self.camera.held()) if game else {}

    def summaries(self) -> list[Summary]:
        """The last played comes last."""
        with self._lock:
            return list(self._library.summaries.values())

    def snapshot(self) -> TablePayload:
        """All that the page shows of the table."""
        with self._lock:
            game, expected, settings, paused = self._current(), self._expected(), self.settings, self._paused
            offer, trouble = self._interpreter.offer(game) if game else None, self._trouble
            summaries = self._library.summaries.values()
            tally = statistics.tally(reversed(summaries), self._clock())
            last = next((summary for summary in reversed(summaries) if summary.counts), None)
            on_film = list(self._on_film())
        view, tip = self.camera.view(), game.state.tip() if game and settings.coach else None
        return {
            "game": sheet.view(game) if game else None,
            "camera": {
                "status": "paused" if paused else view.activity,
                "fault": view.fault,
                "name": view.name,
                "rendered": view.rendered,
                "seen": len(view.marks) if view.activity == "short" else 0,
                "expected": expected,
                "advice": view.advice,
                "outline": settings.outline,
                "on_film": on_film,
            },
            "settings": {"paused": paused, "row_gesture": settings.row_gesture, "coach": settings.coach},
            "prompts": list(prompts(game, offer)) if game else [],
            "coach": tip.describe() if tip else None,
            "tally": tally,
            "last_setup": last.setup.describe() if last else None,
            "trouble": trouble,
        }
