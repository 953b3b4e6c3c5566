"""What the table needs of a camera, besides the sightings that it is handed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from scorer.log.sighting import Activity
from scorer.store.settings import Outline

StreamFault = Literal[
    "bad_address", "unknown_host", "unreachable", "no_stream", "password", "certificate", "certificate_changed"
]
PhoneFault = Literal["no_phone", "phone_locked", "phone_interrupted", "phone_denied", "phone_silent"]
Fault = Literal[
    "none_chosen",
    "resting",
    "connecting",
    "unplugged",
    "frozen",
    "black",
    "busy",
    "denied",
    "failed",
    "ended",
    "damaged",
    StreamFault,
    PhoneFault,
]
Advice = Literal[
    "move_closer",
    "too_dark",
    "out_of_focus",
    "glare",
    "raise_camera",
    "too_slow",
    "phone_turned",
    "phone_replaced",
    "phone_slow",
]


@dataclass(frozen=True)
class CameraView:
    activity: Activity = "no_camera"
    fault: Fault | None = "none_chosen"
    name: str = ""  # fit to show: a stream's password is left out
    rendered: bool = False  # the demo is playing
    dice_in_view: int = 0
    advice: tuple[Advice, ...] = ()
    rotation: int | None = None  # in quarter turns clockwise; None for a video file, which cannot be turned
    is_tall: bool | None = None  # None while there is no picture


@dataclass(frozen=True)
class Instructions:
    """All that flows back from the table to the camera."""

    dice: int = 3  # in the next throw. Sightings keep coming while none can be played
    holds_demo: bool = False  # its clip stops where it is
    emblem: int | None = None  # the face that one stands for. With None, it is a one that is not sure
    rotations: Mapping[str, int] = field(default_factory=dict)  # in quarter turns clockwise, by the camera's name
    outlines: Mapping[str, Outline] = field(default_factory=dict)  # to look inside, by the camera's name
    or_fewer: bool = False  # than `dice` make a throw, since some may be set aside


class Camera(Protocol):
    """Every method may be called from any thread, and none calls back into the table before it returns."""

    def start_over(self, game_number: int, demo: bool) -> None:
        """A game starts or resumes: dice that lie there now are no throw, and a video file begins to play.

        The number rises each time. With `demo`, the demo's clip plays in place of the chosen source.
        """

    def follow(self, instructions: Instructions) -> None:
        """Called after every change, under the table's lock, so it must not wait."""

    def view(self) -> CameraView: ...

    def held(self) -> range:
        """The numbers of the frames of the last half minute, which it holds in memory."""
