"""The table as every open page gets it, at each change."""

from typing import Literal, TypedDict

from scorer.errors import Json
from scorer.formats.gamefile import SetupPayload
from scorer.history.statistics import WinsPayload
from scorer.rules.tip import TipPayload
from scorer.store.settings import Settings
from scorer.table.camera import Activity, Advice, CameraView, Fault, Point
from scorer.table.countdown import CountdownPayload
from scorer.table.decided import DecidedPayload
from scorer.table.prompts import Prompt
from scorer.table.sitting import Sitting
from scorer.table.waiting import WaitingPayload
from scorer.views.sheet import GamePayload

Status = Activity | Literal["paused", "aiming"]


class CameraPayload(TypedDict):
    status: Status
    aiming: bool
    fault: Fault | None
    name: str
    chosen: bool  # on the page, this evening or an earlier one
    rendered: bool
    rotation: int | None
    tall: bool
    emblem: int | None
    seen: int
    faces: list[int]  # of a throw that lacks dice and is not on the sheet
    expected: int
    advice: tuple[Advice, ...]
    outline: tuple[Point, ...]
    on_film: list[int]  # the ids of the throws that can still be saved for a bug report


class SettingsPayload(TypedDict):
    paused: bool
    row_gesture: bool
    coach: bool
    guess_turns: bool


class TablePayload(TypedDict):
    game: GamePayload | None
    camera: CameraPayload
    settings: SettingsPayload
    prompts: list[Prompt]
    countdown: CountdownPayload | None
    decided: DecidedPayload | None
    waiting: list[WaitingPayload]
    coach: TipPayload | None
    tally: WinsPayload
    last_setup: SetupPayload | None
    trouble: Json | None  # a refusal, if a throw that the camera read could not be saved
    warnings: list[Json]  # refusals that say which stored data could not be read, and was worked round
    revision: str  # another whenever anything that is stored has changed, and after a restart


def describe_settings(settings: Settings) -> SettingsPayload:
    return {
        "paused": settings.paused,
        "row_gesture": settings.row_gesture,
        "coach": settings.coach,
        "guess_turns": settings.guess_turns,
    }


def describe_camera(
    view: CameraView, settings: Settings, aiming: bool, sitting: Sitting | None, expected: int, on_film: list[int]
) -> CameraPayload:
    status = "aiming" if aiming and not view.fault else "paused" if settings.paused else _status(view, sitting)
    return {
        "status": status,
        "aiming": aiming,
        "fault": view.fault,
        "name": view.name,
        "chosen": settings.source is not None,
        "rendered": view.rendered,
        "rotation": view.rotation,
        "tall": bool(view.is_tall),
        "emblem": settings.emblem,
        "seen": len(view.marks) if status == "short" else 0,
        "faces": sitting.short_faces() if sitting else [],
        "expected": expected,
        "advice": view.advice,
        "outline": settings.outline if settings.outline_is_tall in (None, view.is_tall) else (),
        "on_film": on_film,
    }


def _status(view: CameraView, sitting: Sitting | None) -> Status:
    if not sitting or view.fault:
        return view.activity
    if sitting.game.demo != view.rendered:  # real dice are not scored in a demo
        return "paused"
    return "read" if view.activity in ("short", "not_sure") and sitting.is_settled() else view.activity
