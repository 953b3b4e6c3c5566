"""What those who only watch are told of the table: scripts, and a board. Neither learns how the camera is set up."""

from typing import NotRequired, TypedDict

from scorer.errors import Json
from scorer.history.statistics import WinsPayload
from scorer.log.game import Game
from scorer.parsing.names import written_players
from scorer.rules.state import StatePayload
from scorer.table.camera import Fault
from scorer.table.snapshot import CameraPayload, Status
from scorer.table.table import Table
from scorer.views.sheet import GamePayload


class PublicCameraPayload(TypedDict):
    status: Status
    fault: Fault | None


class PublicThrowPayload(TypedDict):
    id: int
    index: int
    seat: int | None
    player: str
    faces: list[int]


class GameInPlayPayload(TypedDict):
    id: str
    version: int
    game: str
    players: list[str | list[str]]
    state: StatePayload
    last_throw: PublicThrowPayload | None
    file: NotRequired[Json]


class PublicTablePayload(TypedDict):
    game: GameInPlayPayload | None
    camera: PublicCameraPayload


class BoardPayload(TypedDict):
    game: GamePayload | None
    camera: PublicCameraPayload
    tally: WinsPayload


def for_scripts(table: Table, with_file: bool = False) -> PublicTablePayload:
    game, camera = table.game_and_camera()
    return {"game": _in_play(game, with_file) if game else None, "camera": _camera(camera)}


def for_a_board(table: Table) -> BoardPayload:
    whole = table.snapshot()
    return {"game": whole["game"], "camera": _camera(whole["camera"]), "tally": whole["tally"]}


def _camera(camera: CameraPayload) -> PublicCameraPayload:
    return {"status": camera["status"], "fault": camera["fault"]}


def _in_play(game: Game, with_file: bool) -> GameInPlayPayload:
    told: GameInPlayPayload = {
        "id": game.id,
        "version": game.version,
        "game": game.setup.game,
        "players": written_players(game.players),
        "state": game.state.describe(),
        "last_throw": _last_throw(game),
    }
    return {**told, "file": game.file()} if with_file else told


def _last_throw(game: Game) -> PublicThrowPayload | None:
    if not (step := game.replay.last_throw):
        return None
    faces = list(step.entry.faces)
    return {"id": step.entry.id, "index": step.index, "seat": step.seat, "player": game.player(step), "faces": faces}
