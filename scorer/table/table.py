"""The one writer. Taps and sightings come in from any thread, and each is on disk before it is answered."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from scorer.errors import Illegal, Json, Stale, StorageError, TooLarge, Unknown
from scorer.formats.gamefile import date_of
from scorer.history import statistics
from scorer.history.statistics import Period, StatisticsPayload
from scorer.history.summary import Summary
from scorer.log.corrections import Edit, edited
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.store.library import Library
from scorer.store.settings import Settings
from scorer.table.aiming import Aiming
from scorer.table.camera import Camera, CameraView, Point, SheetThrow, Sighting
from scorer.table.guesser import unguessed
from scorer.table.outline import turned
from scorer.table.prompts import prompts
from scorer.table.recent_throws import RecentThrows
from scorer.table.sitting import Sitting
from scorer.table.snapshot import CameraPayload, TablePayload, describe_camera, describe_settings
from scorer.table.updates import Updates
from scorer.views import sheet

IDLE_DICE = 3  # what the camera looks for while there is no game


class Table:
    """The camera's methods that may wait for its thread, such as `view`, are never called under the lock."""

    def __init__(self, folder: Path, camera: Camera, clock: Callable[[], float] = time.time) -> None:
        """Raises StorageError."""
        self.folder, self.camera = folder, camera
        self.updates = Updates()
        self._clock = clock
        self._lock = threading.RLock()
        self._library = Library(folder, clock)
        self._recent = RecentThrows()
        self._sitting: Sitting | None = None
        self._sittings = 0
        self._aiming = Aiming(clock)
        self._trouble: Json | None = None
        self._frame_the_picture()
        camera.count_emblem_as(self.settings.emblem if self.settings.emblem in range(1, 7) else None)
        if self._library.left_on_the_table:
            camera.start_over(self._lay_out(self._library.left_on_the_table), demo=False)
        camera.expect(self._expected())

    def close(self) -> None:
        with self._lock:
            self._sitting = None
            self._library.close()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
            self.camera.expect(self._expected())
            self.camera.hold_demo(self._is_held)
        self.updates.announce()

    @contextmanager
    def _unattended(self) -> Iterator[None]:
        """Nobody waits for an answer: what cannot be played is dropped, and a failure to save goes to the page."""
        with self._changing(), self._moving(), suppress(Illegal):
            try:
                yield
            except (StorageError, TooLarge) as refusal:
                self._trouble = refusal.describe()

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """Around whatever may add moves: ties new throws to the footage, and clears an old failure to save."""
        before, trouble = self._current(), self._trouble
        yield
        if before and (after := self._current()) and after.version != before.version:
            self._recent.note(before, after, self.camera.held())
            if self._trouble is trouble:
                self._trouble = None

    # Which game is on the table

    def start(self, game_file: bytes, demo: bool = False) -> Game:
        game = Game.from_file(game_file, demo)
        with self._changing():
            self._library.add(game)
            sitting = self._lay_out(game.id)
        self.camera.start_over(sitting, demo)
        return game

    def start_demo(self, confirm: bool = False) -> Game:
        with self._lock:
            game = self._current()
        if game and not (confirm or game.demo or game.state.finished):
            raise Illegal("A game is being played. The demo would take it off the table.").having(live=game.id)
        return self.start(self.camera.load_demo().encode(), demo=True)

    def resume(self, game_id: str) -> Game:
        with self._changing():
            game = self._library.resume(game_id)
            sitting = self._lay_out(game_id)
        self.camera.start_over(sitting, demo=False)
        return game

    def _lay_out(self, game_id: str) -> int:
        """The sitting's number, by which a late sighting from the one before is known."""
        self._sitting, self._trouble = Sitting(self._library, game_id, self._clock), None
        self._aiming.switch(False)
        self._sittings += 1
        return self._sittings

    def _current(self) -> Game | None:
        return self._sitting.game if self._sitting else None

    def _sitting_of(self, game_id: str) -> Sitting | None:
        return self._sitting if self._sitting and self._sitting.game_id == game_id else None

    def _expected(self) -> int:
        game = self._current()
        return game.state.dice_due if game else IDLE_DICE

    # Moves

    def play(self, game_id: str, version: int | None, entries: Sequence[Entry]) -> Game:
        """Moves tapped on the page. A throw that the camera has counted is not counted again."""
        view = self.camera.view()
        with self._changing():
            game, sitting = self._at_version(game_id, None, at_table=True), self._sitting_of(game_id)
            if version is not None and game.takes_alongside(version, entries):
                version = game.version
            if len(entries) == 1 and entries[0].is_throw:
                entries = [unguessed(game.state, entries[0])]
                # Whatever its version: the camera's move may have landed while the tap was on its way.
                watching = view.fault in (None, "ended") and not self._is_held
                if sitting and sitting.interpreter.already_saw(game, entries[0], watching):
                    return game
                if sitting and (correction := sitting.interpreter.as_correction(game, entries[0], view.activity)):
                    return self.edit(game_id, None, correction)
            played = self.edit(game_id, version, Edit("insert", entries=tuple(entries)))
            self._aiming.switch(False)
            return played

    def edit(self, game_id: str, version: int | None, edit: Edit, at_table: bool = False) -> Game:
        with self._changing(), self._moving():
            game, sitting = self._at_version(game_id, version, at_table), self._sitting_of(game_id)
            self._library.change(game, sitting.edited(edit) if sitting else edited(game.replay, edit))
            self._learn_the_emblem(game)
        return self._after_waiting_throws(game_id)

    def undo(self, game_id: str, version: int | None, at_table: bool = False) -> Game:
        return self._travel(game_id, version, at_table, self._library.undo)

    def redo(self, game_id: str, version: int | None, at_table: bool = False) -> Game:
        return self._travel(game_id, version, at_table, self._library.redo)

    def _travel(self, game_id: str, version: int | None, at_table: bool, step: Callable[[Game], Game]) -> Game:
        with self._changing():
            step(self._at_version(game_id, version, at_table))
            if sitting := self._sitting_of(game_id):
                sitting.leave_as_it_is()
            return self._after_waiting_throws(game_id)

    def _after_waiting_throws(self, game_id: str) -> Game:
        with self._lock:
            if (sitting := self._sitting_of(game_id)) and sitting.waiting:
                with self._unattended():
                    sitting.play_waiting()
            return self._library.game(game_id)

    def answer_offer(self, game_id: str, version: int | None, count: bool) -> Game:
        with self._changing(), self._moving():
            self._at_version(game_id, version)
            sitting = self._sitting_of(game_id)
            if count and not (sitting and sitting.interpreter.offer(sitting.game)):
                raise Illegal("That throw is no longer on offer.")
            if sitting:
                sitting.answer_offer(count)
            return self._library.game(game_id)

    def count_waiting(self, game_id: str, version: int | None) -> Game:
        """The first throw that waits was not the next player's, but one more in the turn under way."""
        with self._changing(), self._moving():
            self._at_version(game_id, version)
            if sitting := self._sitting_of(game_id):
                sitting.play_waiting(same_player=True)
            return self._library.game(game_id)

    def discard_waiting(self, game_id: str, throw_id: int | None = None) -> Game:
        """With no id, all the throws that wait."""
        with self._changing():
            if sitting := self._sitting_of(game_id):
                sitting.waiting.discard(throw_id)
            return self._library.game(game_id)

    def stop_countdown(self, game_id: str) -> Game:
        with self._changing():
            if sitting := self._sitting_of(game_id):
                sitting.stop_countdown()
            return self._library.game(game_id)

    def look_at(self, game_id: str, move_ids: Iterable[int]) -> Game:
        with self._changing():
            game = self._library.game(game_id)
            looked_at = self._library.look_at(game, move_ids)
            self._learn_the_emblem(game)
            return looked_at

    def _learn_the_emblem(self, before: Game) -> None:
        sitting = self._sitting_of(before.id)
        if sitting and (face := sitting.pipless.emblem_taught(before, sitting.game)):
            with suppress(StorageError):  # the player's change is on disk, and they will be asked again
                self.count_emblem_as(face)

    def _at_version(self, game_id: str, version: int | None, at_table: bool = False) -> Game:
        """`at_table`: the tap was made on a page that takes this game to be the one on the table."""
        game = self._library.game(game_id)
        if at_table and not self._sitting_of(game_id):
            raise Stale("That game has left the table, so nothing was changed.")
        if version not in (None, game.version):
            raise Stale("The game has changed in the meantime.").having(game=game.describe())
        return game

    # From the camera's thread, and the clock's

    def saw(self, sighting: Sighting) -> None:
        """Never raises a refusal."""
        with self._unattended():
            sitting, game = self._sitting, self._current()
            if not (sitting and game) or sighting.sitting not in (None, self._sittings):
                return
            if game.demo and sighting.rendered:  # a pause holds the clip, and must lose none of its throws
                sitting.see(sighting)
            elif game.demo or sighting.rendered or self._is_held:
                sitting.ignore(sighting)
            elif sighting.kind != "stand" or self.settings.row_gesture:
                sitting.see(sighting)

    def tick(self) -> None:
        """Does what has fallen due by the clock. Call it a few times a second. Never raises a refusal."""
        view = self.camera.view()
        with self._lock:
            if self._aiming.is_forgotten:
                self.aim(False)
            if self._sitting and self._sitting.is_time_to_stand(self._is_scoring(view)):
                with self._unattended():
                    self._sitting.stand()
            self._library.checkpoint_if_idle()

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
        self.remember(paused=paused)

    def aim(self, aiming: bool) -> None:
        """Dice that are thrown to aim the camera are not scored."""
        with self._changing():
            self._aiming.switch(aiming)

    def switch_camera(self, source: str) -> None:
        """Raises CameraError."""
        self.camera.switch(source)
        self._set_up(source=source)

    def outline(self, corners: Sequence[Point]) -> None:
        self._set_up(outline=tuple(corners), outline_is_tall=self.camera.view().is_tall)
        self._frame_the_picture()

    def rotate(self, quarters: int) -> None:
        """Sets the rotation of the camera in use. The outline turns with the picture."""
        view = self.camera.view()
        if view.rotation is None:
            raise Illegal("Only a camera's picture can be turned.")
        with self._lock:
            settings = self.settings
            by, was_tall = quarters - settings.rotations.get(view.name, 0), settings.outline_is_tall
            self._set_up(
                rotations={**settings.rotations, view.name: quarters},
                outline=tuple(turned(corner, by) for corner in settings.outline),
                outline_is_tall=None if was_tall is None else was_tall != (by % 2 == 1),
            )
        self._frame_the_picture()

    def count_emblem_as(self, face: int | None) -> None:
        with self._lock:
            self.remember(emblem=face)
            self.camera.count_emblem_as(face)

    def _frame_the_picture(self) -> None:
        self.camera.rotate(self.settings.rotations)
        self.camera.outline(self.settings.outline, self.settings.outline_is_tall)

    def _set_up(self, **settings: Any) -> None:
        with self._lock:
            self.remember(**settings)
            self._aiming.renew()

    @property
    def _is_held(self) -> bool:
        return self.settings.paused or self._aiming.on

    def _is_scoring(self, view: CameraView) -> bool:
        return view.fault is None and not self._is_held

    # History

    def import_game(self, game_file: bytes) -> tuple[Summary, bool]:
        """Into the history, not onto the table. Also says whether it is new there."""
        game, date = Game.from_file(game_file), date_of(game_file)
        with self._changing():
            return self._library.add_past(game, date)

    def delete(self, game_id: str, confirm: bool = False) -> None:
        with self._changing():
            game = self._current()
            if game and game.id == game_id and not (confirm or game.demo or game.state.finished):
                raise Illegal("This game is being played. Deleting it takes it off the table.").having(live=game_id)
            self._library.set_deleted(game_id, True)
            if self._sitting_of(game_id):
                self._sitting = None

    def restore(self, game_id: str) -> None:
        with self._changing():
            self._library.set_deleted(game_id, False)
            table_is_empty = self._sitting is None
        if table_is_empty:
            self.resume(game_id)

    def empty_bin(self) -> None:
        with self._changing():
            self._library.empty_bin()

    def rename(self, old: str, new: str, confirm: bool = False) -> None:
        with self._changing():
            self._library.rename(old, new, confirm)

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
            throws = self._on_film() if self._sitting_of(game_id) else {}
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

    def statistics(self, game: str | None = None, period: Period = "all") -> StatisticsPayload:
        return statistics.statistics(self.summaries(), game, period, self._clock())

    def in_play(self) -> tuple[Game | None, CameraPayload]:
        view = self.camera.view()
        with self._lock:
            return self._current(), self._describe_camera(view)

    def _describe_camera(self, view: CameraView) -> CameraPayload:
        on_film = list(self._on_film())
        return describe_camera(view, self.settings, self._aiming.on, self._sitting, self._expected(), on_film)

    def snapshot(self) -> TablePayload:
        """All that the page shows of the table."""
        view = self.camera.view()
        with self._lock:
            sitting, game, settings = self._sitting, self._current(), self.settings
            camera, trouble, revision = self._describe_camera(view), self._trouble, self._library.revision
            warnings = [warning.describe() for warning in self._library.warnings]
            offer = sitting.interpreter.offer(sitting.game) if sitting else None
            face = sitting.pipless.question(sitting.game) if sitting else None
            countdown = sitting.countdown() if sitting and self._is_scoring(view) else None
            decided, waiting = (sitting.decided(), sitting.waiting.describe()) if sitting else (None, [])
            summaries = self._library.summaries.values()
            tally = statistics.tally(reversed(summaries), self._clock())
            last = next((summary for summary in reversed(summaries) if summary.counts and summary.dated), None)
        tip = game.state.tip() if game and settings.coach else None
        return {
            "game": sheet.view(game) if game else None,
            "camera": camera,
            "settings": describe_settings(settings),
            "prompts": list(prompts(game, face, offer)) if game else [],
            "countdown": countdown,
            "decided": decided,
            "waiting": waiting,
            "coach": tip.describe() if tip else None,
            "tally": tally,
            "last_setup": last.setup.describe() if last else None,
            "trouble": trouble,
            "warnings": warnings,
            "revision": revision,
        }
