"""The shape of the table as every open page gets it, at each change."""

from typing import Literal, TypedDict

from scorer.errors import Json
from scorer.formats.gamefile import SetupPayload
from scorer.history.statistics import WinsPayload
from scorer.rules.tip import TipPayload
from scorer.table.camera import Activity, Advice, Fault, Point
from scorer.table.prompts import Prompt
from scorer.views.sheet import GamePayload


class CameraPayload(TypedDict):
    status: Activity | Literal["paused"]
    fault: Fault | None
    name: str
    rendered: bool
    seen: int
    expected: int
    advice: tuple[Advice, ...]
    outline: tuple[Point, ...]
    on_film: list[int]  # the ids of the throws that can still be saved for a bug report


class SettingsPayload(TypedDict):
    paused: bool
    row_gesture: bool
    coach: bool


class TablePayload(TypedDict):
    game: GamePayload | None
    camera: CameraPayload
    settings: SettingsPayload
    prompts: list[Prompt]
    coach: TipPayload | None
    tally: WinsPayload
    last_setup: SetupPayload | None
    trouble: Json | None  # a refusal, if a throw that the camera read could not be saved
