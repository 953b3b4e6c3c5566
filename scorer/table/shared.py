"""What the parts of the table have in common: the stored games, the one in play, and the lock over both."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from scorer.errors import Json
from scorer.log.game import Game
from scorer.store.library import Library
from scorer.store.settings import Settings
from scorer.table.aiming import Aiming
from scorer.table.camera import Camera, CameraView, SheetThrow
from scorer.table.recent_throws import RecentThrows
from scorer.table.sitting import Sitting
from scorer.table.updates import Updates

IDLE_DICE = 3  # what the camera looks for while there is no game


class Shared:
    """The camera's methods that may wait for its thread, such as `view`, are never called under the lock."""

    def __init__(self, folder: Path, camera: Camera, clock: Callable[[], float]) -> None:
        """Raises StorageError."""
        self.camera, self.clock = camera, clock
        self.lock = threading.RLock()
        self.updates = Updates()
        self.library = Library(folder, clock)
        self.aiming = Aiming(clock)
        self.recent = RecentThrows()
        self.sitting: Sitting | None = None
        self.sittings = 0
        self.trouble: Json | None = None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Around every change, so that the camera and the pages hear of it."""
        with self.lock:
            yield
            self.camera.expect(self.expected)
            self.camera.hold_demo(self.is_held)
        self.updates.announce()

    def lay_out(self, game_id: str) -> int:
        """The sitting's number, by which a late sighting from the one before is known."""
        self.sitting, self.trouble = Sitting(self.library, game_id, self.clock), None
        self.aiming.switch(False)
        self.sittings += 1
        return self.sittings

    def resume(self, game_id: str) -> Game:
        with self.changing():
            game = self.library.resume(game_id)
            sitting = self.lay_out(game_id)
        self.camera.start_over(sitting, demo=False)
        return game

    def remember(self, **settings: Any) -> None:
        with self.changing():
            self.library.remember(replace(self.settings, **settings))

    @property
    def settings(self) -> Settings:
        return self.library.settings

    @property
    def game(self) -> Game | None:
        return self.sitting.game if self.sitting else None

    def sitting_of(self, game_id: str) -> Sitting | None:
        return self.sitting if self.sitting and self.sitting.game_id == game_id else None

    @property
    def expected(self) -> int:
        game = self.game
        return game.state.dice_due if game else IDLE_DICE

    @property
    def is_held(self) -> bool:
        return self.settings.paused or self.aiming.on

    def is_scoring(self, view: CameraView) -> bool:
        return view.fault is None and not self.is_held

    def on_film(self) -> dict[int, SheetThrow]:
        game = self.game
        return self.recent.on_film(game, self.camera.held()) if game else {}
