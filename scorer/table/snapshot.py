"""The shape of the table as every open page gets it, at each change."""

from typing import Literal, TypedDict

from scorer.errors import Json
from scorer.formats.gamefile import SetupPayload
from scorer.history.statistics import WinsPayload
from scorer.rules.tip import TipPayload
from scorer.table.camera import Activity, Advice, Fault, Point
from scorer.table.countdown import CountdownPayload
from scorer.table.decided import DecidedPayload
from scorer.table.prompts import Prompt
from scorer.table.waiting import WaitingPayload
from scorer.views.sheet import GamePayload

Status = Activity | Literal["paused", "aiming"]


class CameraPayload(TypedDict):
    status: Status
    aiming: bool
    fault: Fault | None
    name: str
    rendered: bool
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
