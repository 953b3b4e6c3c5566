"""The table as every open page gets it, at each change."""

from typing import Literal, TypedDict

from scorer.errors import Json
from scorer.formats.gamefile import SetupPayload
from scorer.history import statistics
from scorer.history.statistics import WinsPayload
from scorer.rules.tip import TipPayload
from scorer.store.settings import Settings
from scorer.table.camera import Activity, Advice, CameraView, Fault, Point
from scorer.table.countdown import CountdownPayload
from scorer.table.decided import DecidedPayload
from scorer.table.prompts import Prompt, prompts
from scorer.table.shared import Shared
from scorer.table.sitting import Sitting
from scorer.table.waiting import WaitingPayload
from scorer.views import sheet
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


def describe_table(shared: Shared) -> TablePayload:
    view, library = shared.camera.view(), shared.library
    with shared.lock:
        sitting, game, settings = shared.sitting, shared.game, shared.settings
        camera, trouble, revision = describe_camera(shared, view), shared.trouble, library.revision
        warnings = [warning.describe() for warning in library.warnings]
        offer = sitting.interpreter.offer(sitting.game) if sitting else None
        face = sitting.pipless.question(sitting.game) if sitting else None
        countdown = sitting.countdown() if sitting and shared.is_scoring(view) else None
        decided, waiting = (sitting.decided(), sitting.waiting.describe()) if sitting else (None, [])
        summaries = library.summaries.values()
        tally = statistics.tally(reversed(summaries), shared.clock())
        last = next((summary for summary in reversed(summaries) if summary.counts and summary.dated), None)
    tip = game.state.tip() if game and settings.coach else None
    return {
        "game": sheet.view(game) if game else None,
        "camera": camera,
        "settings": _describe_settings(settings),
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


def _describe_settings(settings: Settings) -> SettingsPayload:
    return {
        "paused": settings.paused,
        "row_gesture": settings.row_gesture,
        "coach": settings.coach,
        "guess_turns": settings.guess_turns,
    }


def describe_camera(shared: Shared, view: CameraView) -> CameraPayload:
    """Under the lock."""
    settings, sitting, aiming = shared.settings, shared.sitting, shared.aiming.on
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
        "expected": shared.expected,
        "advice": view.advice,
        "outline": settings.outline if settings.outline_is_tall in (None, view.is_tall) else (),
        "on_film": list(shared.on_film()),
    }


def _status(view: CameraView, sitting: Sitting | None) -> Status:
    if not sitting or view.fault:
        return view.activity
    if sitting.game.demo != view.rendered:  # real dice are not scored in a demo
        return "paused"
    return "read" if view.activity in ("short", "not_sure") and sitting.is_settled() else view.activity
