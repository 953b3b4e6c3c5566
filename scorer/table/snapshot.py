"""The table as every open page gets it, at each change."""

from typing import Literal, TypedDict, cast

from scorer.errors import Json
from scorer.history import statistics
from scorer.history.statistics import WinsPayload
from scorer.log.gamefile import SetupPayload
from scorer.log.sighting import Activity
from scorer.rules.tip import TipPayload
from scorer.sightings.countdown import CountdownPayload
from scorer.sightings.decided import DecidedPayload
from scorer.sightings.prompts import Prompt, prompts
from scorer.sightings.waiting import WaitingPayload
from scorer.store.settings import Outline, Point
from scorer.table.camera import Advice, CameraView, Fault
from scorer.table.in_play import GameInPlay
from scorer.table.shared import Shared
from scorer.views import sheet
from scorer.views.sheet import GamePayload

Status = Activity | Literal["paused", "aiming", "unused"]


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
        in_play, game, settings = shared.in_play, shared.game, shared.settings
        camera, trouble, revision = describe_camera(shared, view), shared.trouble, library.revision
        warnings = [warning.describe() for warning in library.warnings]
        countdown = in_play.countdown() if in_play and shared.is_scoring(view) else None
        decided, waiting = (in_play.decided(), in_play.waiting.describe()) if in_play else (None, [])
        summaries = library.summaries.values()
        tally = statistics.tally(reversed(summaries), shared.clock())
        last = next((summary for summary in reversed(summaries) if summary.counts and summary.dated), None)
    tip = game.state.tip() if game and settings.coach else None
    return {
        "game": sheet.view(game) if game else None,
        "camera": camera,
        "settings": cast(SettingsPayload, {name: getattr(settings, name) for name in SettingsPayload.__annotations__}),
        "prompts": list(prompts(game)) if game else [],
        "countdown": countdown,
        "decided": decided,
        "waiting": waiting,
        "coach": tip.describe() if tip else None,
        "tally": tally,
        "last_setup": last.setup_again.describe() if last else None,
        "trouble": trouble,
        "warnings": warnings,
        "revision": revision,
    }


def describe_camera(shared: Shared, view: CameraView) -> CameraPayload:
    """Under the lock."""
    settings, in_play, aiming = shared.settings, shared.in_play, shared.aiming.on
    status = "aiming" if aiming and not view.fault else "paused" if settings.paused else _status(view, in_play)
    if shared.is_without_dice and status not in ("aiming", "no_camera"):
        status = "unused"
    outline = settings.outlines.get(view.name, Outline())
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
        "seen": view.dice_in_view if status == "short" else 0,
        "faces": in_play.short_faces() if in_play else [],
        "expected": shared.expected,
        "advice": view.advice,
        "outline": outline.corners if outline.is_tall in (None, view.is_tall) else (),
        "on_film": list(shared.on_film()),
    }


def _status(view: CameraView, in_play: GameInPlay | None) -> Status:
    if not in_play or view.fault:
        return view.activity
    if in_play.game.demo != view.rendered:  # real dice are not scored in a demo
        return "paused"
    return "read" if view.activity in ("short", "not_sure") and in_play.is_settled() else view.activity
