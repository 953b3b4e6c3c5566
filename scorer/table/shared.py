"""What the parts of the table have in common: the stored games, the one in play, and the lock over both."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from scorer.errors import Json, StorageError
from scorer.log.game import Game
from scorer.sightings.follower import is_followed
from scorer.store.library import Library
from scorer.store.settings import Settings
from scorer.table.aiming import Aiming
from scorer.table.camera import Camera, CameraView, Instructions
from scorer.table.in_play import GameInPlay
from scorer.table.recent_throws import RecentThrows, SheetThrow
from scorer.table.updates import Updates

IDLE_DICE = 3  # what the camera looks for while there is no game, or one without dice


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
        self.in_play: GameInPlay | None = None
        self.game_number = 0
        self.trouble: Json | None = None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Around every change, so that the camera and the pages hear of it."""
        with self.lock:
            yield
            if self.in_play:
                with suppress(StorageError):  # they wait all the same, and are stored with the next change
                    self.in_play.store_waiting()
            self.instruct_camera()
        self.updates.announce()

    def instruct_camera(self) -> None:
        saved = self.settings
        emblem = saved.emblem if saved.emblem in range(1, 7) else None
        or_fewer = self.game is not None and is_followed(self.game.state)
        self.camera.follow(Instructions(self.expected, self.is_held, emblem, saved.rotations, saved.outlines, or_fewer))

    def lay_out(self, game_id: str) -> int:
        """Gives the number by which a late sighting from the game before is known."""
        self.in_play, self.trouble = GameInPlay(self.library, game_id, self.clock), None
        self.aiming.switch(False)
        self.game_number += 1
        return self.game_number

    def resume(self, game_id: str) -> Game:
        with self.changing():
            game = self.library.resume(game_id)
            number = self.lay_out(game_id)
        self.camera.start_over(number, demo=False)
        return game

    def remember(self, **settings: Any) -> None:
        with self.changing():
            self.library.remember(replace(self.settings, **settings))

    @property
    def settings(self) -> Settings:
        return self.library.settings

    @property
    def game(self) -> Game | None:
        return self.in_play.game if self.in_play else None

    def in_play_with(self, game_id: str) -> GameInPlay | None:
        return self.in_play if self.in_play and self.in_play.game_id == game_id else None

    @property
    def expected(self) -> int:
        game = self.game
        return (game and game.state.dice_due) or IDLE_DICE

    @property
    def is_held(self) -> bool:
        return self.settings.paused or self.aiming.on or self.is_without_dice

    @property
    def is_without_dice(self) -> bool:
        game = self.game
        return game is not None and not game.state.dice_due

    def is_scoring(self, view: CameraView) -> bool:
        return view.fault is None and not self.is_held

    def on_film(self) -> dict[int, SheetThrow]:
        game = self.game
        return self.recent.on_film(game, self.camera.held()) if game else {}
