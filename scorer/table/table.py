"""The one writer. Taps and sightings come in from any thread, and each is on disk before it is answered."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from scorer.errors import Illegal, Stale, StorageError, TooLarge
from scorer.log.corrections import Edit, edited
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.log.sighting import Sighting
from scorer.sightings.guesser import unguessed
from scorer.sightings.interpreter import Tap
from scorer.sightings.pipless import emblem_taught
from scorer.store.settings import Settings
from scorer.table.camera import Camera
from scorer.table.camera_setup import CameraSetup
from scorer.table.history import History
from scorer.table.recent_throws import Filmed, SheetThrow
from scorer.table.shared import Shared
from scorer.table.snapshot import CameraPayload, TablePayload, describe_camera, describe_table


class Table:
    def __init__(self, folder: Path, camera: Camera, clock: Callable[[], float] = time.time) -> None:
        """Raises StorageError."""
        self._shared = shared = Shared(folder, camera, clock)
        self._lock, self._library = shared.lock, shared.library
        self.folder, self.updates, self._camera = folder, shared.updates, camera
        self.camera_setup, self.history = CameraSetup(shared), History(shared)
        if self._library.left_on_the_table:
            camera.start_over(shared.lay_out(self._library.left_on_the_table), demo=False)
        shared.instruct_camera()

    @property
    def warnings(self) -> list[StorageError]:
        """What was wrong with the stored data, and has been worked round."""
        with self._lock:
            return list(self._library.warnings)

    def close(self) -> None:
        with self._lock:
            self._shared.in_play = None
            self._library.close()

    @contextmanager
    def _unattended(self) -> Iterator[None]:
        """Nobody waits for an answer: what cannot be played is dropped, and a failure to save goes to the page."""
        with self._shared.changing(), self._moving(), suppress(Illegal):
            try:
                yield
            except (StorageError, TooLarge) as refusal:
                self._shared.trouble = refusal.describe()

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """Around whatever may add moves: ties new throws to the footage, and clears an old failure to save."""
        before, trouble = self._shared.game, self._shared.trouble
        yield
        if before and (after := self._shared.game) and after.version != before.version:
            self._shared.recent.note(before, after, self._camera.held())
            if self._shared.trouble is trouble:
                self._shared.trouble = None

    # Which game is on the table

    def start(self, game_file: bytes, demo: bool = False) -> Game:
        game = Game.from_file(game_file, demo)
        with self._shared.changing():
            self._library.add(game)
            number = self._shared.lay_out(game.id)
        self._camera.start_over(number, demo)
        return game

    def start_demo(self, game_file: bytes, confirm: bool = False) -> Game:
        with self._lock:
            game = self._shared.game
        if game and not (confirm or game.demo or game.state.finished):
            raise Illegal("A game is being played. The demo would take it off the table.").having(live=game.id)
        return self.start(game_file, demo=True)

    def resume(self, game_id: str) -> Game:
        return self._shared.resume(game_id)

    # Moves

    def play(self, game_id: str, version: int | None, entries: Sequence[Entry]) -> Game:
        """Moves tapped on the page. A throw that the camera has counted is not counted again."""
        view = self._camera.view()
        with self._shared.changing():
            game, in_play = self._at_version(game_id, None, at_table=True), self._shared.in_play_with(game_id)
            if version is not None and game.takes_alongside(version, entries):
                version = game.version
            if len(entries) == 1 and entries[0].is_throw:
                watching = view.fault in (None, "ended") and not self._shared.is_held
                if watching:  # only then do players pass the dice on without tapping Stand
                    entries = [unguessed(game.state, entries[0])]
                # Whatever its version: the camera's move may have landed while the tap was on its way.
                tap = in_play.interpreter.tap(game, entries[0], watching, view.activity) if in_play else Tap()
                if tap.corrects is not None:
                    self.edit(game_id, None, Edit("replace", tap.corrects, tuple(entries)))
                if in_play and tap.unsure:
                    in_play.ask(tap.unsure)
                if tap.is_counted_already or tap.corrects is not None:
                    return self._library.game(game_id)
            self.edit(game_id, version, Edit("insert", entries=tuple(entries)))
            self._shared.aiming.switch(False)
            if in_play and any(entry.is_throw for entry in entries):
                with suppress(StorageError):  # the throw is on disk, and only a mark is left
                    in_play.answer_by_tap(game.question)
            return self._library.game(game_id)

    def edit(self, game_id: str, version: int | None, edit: Edit, at_table: bool = False) -> Game:
        with self._shared.changing(), self._moving():
            game, in_play = self._at_version(game_id, version, at_table), self._shared.in_play_with(game_id)
            self._library.change(game, in_play.edited(edit) if in_play else edited(game.replay, edit))
            self._learn_the_emblem(game)
        return self._after_waiting_throws(game_id)

    def undo(self, game_id: str, version: int | None, at_table: bool = False) -> Game:
        with self._shared.changing():
            game = self._at_version(game_id, version, at_table)
            if in_play := self._shared.in_play_with(game_id):
                in_play.undo()
            else:
                self._library.undo(game)
            return self._after_undo_or_redo(game_id)

    def redo(self, game_id: str, version: int | None, at_table: bool = False) -> Game:
        with self._shared.changing():
            self._library.redo(self._at_version(game_id, version, at_table))
            return self._after_undo_or_redo(game_id)

    def _after_undo_or_redo(self, game_id: str) -> Game:
        if in_play := self._shared.in_play_with(game_id):
            in_play.leave_as_it_is()
        return self._after_waiting_throws(game_id)

    def _after_waiting_throws(self, game_id: str) -> Game:
        with self._lock:
            if (in_play := self._shared.in_play_with(game_id)) and in_play.waiting:
                with self._unattended():
                    in_play.play_waiting()
            return self._library.game(game_id)

    def answer_offer(
        self, game_id: str, version: int | None, count: bool, both: bool = False, question_id: int | None = None
    ) -> Game:
        """`question_id`: the one that the player saw. Another may have taken its place in the same version."""
        with self._shared.changing(), self._moving():
            game = self._at_version(game_id, version, at_table=True)
            if game.question and question_id not in (None, game.question.id):
                raise _overtaken(game)
            if in_play := self._shared.in_play_with(game_id):
                in_play.answer(count, both)
        return self._after_waiting_throws(game_id)

    def count_waiting(self, game_id: str, version: int | None) -> Game:
        """The first throw that waits was not the next player's, but one more in the turn under way."""
        with self._shared.changing(), self._moving():
            self._at_version(game_id, version)
            if in_play := self._shared.in_play_with(game_id):
                in_play.play_waiting(same_player=True)
            return self._library.game(game_id)

    def discard_waiting(self, game_id: str, throw_id: int | None = None) -> Game:
        """With no id, all the throws that wait."""
        with self._shared.changing():
            if in_play := self._shared.in_play_with(game_id):
                in_play.waiting.discard([each.id for each in in_play.waiting.throws if throw_id in (None, each.id)])
            return self._library.game(game_id)

    def stop_countdown(self, game_id: str) -> Game:
        with self._shared.changing():
            if in_play := self._shared.in_play_with(game_id):
                in_play.stop_countdown()
            return self._library.game(game_id)

    def look_at(self, game_id: str, move_ids: Iterable[int]) -> Game:
        with self._shared.changing():
            game = self._library.game(game_id)
            looked_at = self._library.look_at(game, move_ids)
            self._learn_the_emblem(game)
            return looked_at

    def _learn_the_emblem(self, before: Game) -> None:
        in_play = self._shared.in_play_with(before.id)
        if in_play and (face := emblem_taught(before, in_play.game)):
            with suppress(StorageError):  # the player's change is on disk, and they will be asked again
                self.camera_setup.count_emblem_as(face)

    def _at_version(self, game_id: str, version: int | None, at_table: bool = False) -> Game:
        """`at_table`: the tap was made on a page that takes this game to be the one on the table."""
        game = self._library.game(game_id)
        if at_table and not self._shared.in_play_with(game_id):
            raise Stale("That game has left the table, so nothing was changed.")
        if version not in (None, game.version):
            raise _overtaken(game)
        return game

    # From the camera's thread, and the clock's

    def saw(self, sighting: Sighting) -> None:
        """Never raises a refusal."""
        with self._unattended():
            in_play, game = self._shared.in_play, self._shared.game
            if not (in_play and game) or sighting.game_number not in (None, self._shared.game_number):
                return
            self._shared.recent.note_sighting(sighting.id, self._camera.held())
            if game.demo and sighting.rendered:  # a pause holds the clip, and must lose none of its throws
                in_play.see(sighting)
            elif game.demo or sighting.rendered or self._shared.is_held:
                in_play.ignore(sighting)
            elif sighting.kind != "stand" or self.settings.row_gesture:
                in_play.see(sighting)

    def tick(self) -> None:
        """Does what has fallen due by the clock. Call it a few times a second. Never raises a refusal."""
        view = self._camera.view()
        with self._lock:
            self.camera_setup.hand_over_outline(view)
            if self._shared.aiming.is_forgotten:
                self.camera_setup.aim(False)
            if self._shared.in_play and self._shared.in_play.is_time_to_stand(self._shared.is_scoring(view)):
                with self._unattended():
                    self._shared.in_play.stand()
            self._library.tick()

    def camera_changed(self) -> None:
        """Cheap: call it whenever the camera's view may be different."""
        self.updates.announce()

    # Settings

    @property
    def settings(self) -> Settings:
        return self._library.settings

    def remember(self, **settings: Any) -> None:
        self._shared.remember(**settings)

    # What is asked of it

    def game(self, game_id: str) -> Game:
        with self._lock:
            return self._library.game(game_id)

    def crop(self, name: str) -> bytes | None:
        with self._lock:
            return self._library.crop(name)

    def throws_on_film(self, game_id: str) -> dict[int, SheetThrow]:
        """By move id, those whose frames the camera still holds."""
        with self._lock:
            return self._shared.on_film() if self._shared.in_play_with(game_id) else {}

    def filmed(self, game_id: str, move_id: int) -> Filmed | None:
        with self._lock:
            return self._shared.recent.filmed(move_id) if self._shared.in_play_with(game_id) else None

    def game_and_camera(self) -> tuple[Game | None, CameraPayload]:
        view = self._camera.view()
        with self._lock:
            return self._shared.game, describe_camera(self._shared, view)

    def snapshot(self) -> TablePayload:
        """All that the page shows of the table."""
        return describe_table(self._shared)


def _overtaken(game: Game) -> Stale:
    return Stale("The game has changed in the meantime.").having(game=game.describe())
