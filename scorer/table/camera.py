"""What the table knows of a camera: the sightings that come from it, and the little that flows back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Literal, Protocol

from scorer.table.phone import PhoneFault, PhoneMessage, PhoneNote, Role

# Places in the picture run from 0 to 1, from its top left corner.
Point = tuple[float, float]
Box = tuple[float, float, float, float]

Activity = Literal["waiting", "rolling", "short", "read", "not_sure", "no_camera"]
StreamFault = Literal[
    "bad_address", "unknown_host", "unreachable", "no_stream", "password", "certificate", "certificate_changed"
]
Fault = Literal[
    "none_chosen",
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
Advice = Literal["move_closer", "too_dark", "out_of_focus", "glare", PhoneNote]
Pipless = Literal["emblem", "unread"]  # why no pips were counted on a die


@dataclass(frozen=True)
class SeenDie:
    tag: int  # the same from one sighting to the next for as long as the die is not thrown
    face: int
    sure: bool
    kept: bool = False
    crop: bytes = b""  # a small JPEG
    pipless: Pipless | None = None


@dataclass(frozen=True)
class Sighting:
    """Something that happened on the track.

    throw: all the dice that were expected, at rest.
    short: dice were thrown, but fewer than expected lie in view. One left the track, or some are kept out of view.
    maybe: a die was moved and shows the same face, and the footage cannot tell whether it was thrown.
    stand: the row gesture.
    found: the dice that lie there when the camera is back after a break. They may or may not have been thrown.
    """

    kind: Literal["throw", "short", "maybe", "stand", "found"]
    dice: tuple[SeenDie, ...]
    amends: bool = False  # the last throw or short again, with its lost or leaning die thrown anew
    set_aside: tuple[int, ...] = ()  # with short: faces that were seen being taken out of view before the rest
    side: float | None = None  # where the throwing arm came from, in degrees clockwise from the picture's top
    sitting: int | None = None  # the number that the camera was last given to start over with
    rendered: bool = False  # it is from the demo's clip


@dataclass(frozen=True)
class Mark:
    """A die in the live picture."""

    face: int
    sure: bool
    box: Box


@dataclass(frozen=True)
class CameraView:
    activity: Activity = "no_camera"
    fault: Fault | None = "none_chosen"
    name: str = ""  # fit to show: a stream's password is left out
    rendered: bool = False  # the demo is playing
    marks: tuple[Mark, ...] = ()  # under "short", as many as the dice that are in view
    advice: tuple[Advice, ...] = ()
    rotation: int | None = None  # in quarter turns clockwise; None for a video file, which cannot be turned
    is_tall: bool | None = None  # None while there is no picture


@dataclass(frozen=True)
class PhoneView:
    """All that a phone is told."""

    role: Role
    camera: CameraView = CameraView()  # filled in only for the phone whose picture it is


@dataclass(frozen=True)
class SheetThrow:
    """A throw as the players have left it."""

    frame: int  # the camera's latest when it reached the sheet
    faces: tuple[int, ...]  # without any dice that were kept out of view


class CameraError(Exception):
    """A source cannot be used. The message is one plain line."""


class Camera(Protocol):
    """Every method may be called from any thread, and none calls back into the table before it returns."""

    def start_over(self, sitting: int, demo: bool) -> None:
        """A game starts or resumes: dice that lie there now are no throw, and a video file begins to play.

        `sitting` rises with each game. With `demo`, the demo's clip plays in place of the chosen source.
        """

    def hold_demo(self, held: bool) -> None:
        """Stop the demo's clip where it is, or let it go on."""

    def expect(self, dice: int) -> None:
        """The next throw has this many dice. Sightings keep coming while none can be played."""

    def view(self) -> CameraView: ...

    def picture(self) -> bytes | None:
        """The newest frame as a JPEG, unmarked."""

    def held(self) -> range:
        """The numbers of the frames of the last half minute, which it holds in memory."""

    def recording(self, sheet: Sequence[SheetThrow], reported: SheetThrow) -> IO[bytes]:
        """Those frames as a temporary file, with the sheet's throws for its truth. Raises OSError."""

    def choices(self) -> list[str]:
        """The names of the cameras that are plugged in."""

    def switch(self, source: str) -> None:
        """Use a camera by name, a stream URL, "phone" or "none". Raises CameraError."""

    def accepted(self) -> str | None:
        """The source to switch to, so as to trust the certificate that the stream shows. None if none is waiting."""

    def outline(self, corners: Sequence[Point], is_tall: bool | None) -> None:
        """Look only inside this polygon, while the picture has that shape; with no corners, everywhere."""

    def rotate(self, rotations: Mapping[str, int]) -> None:
        """Turn the picture of each of these cameras, by name, by so many quarters clockwise."""

    def count_emblem_as(self, face: int | None) -> None:
        """With None, an emblem is a one that is not sure."""

    def hear_phone(self, message: PhoneMessage) -> PhoneView:
        """Raises CameraError for a frame that is no JPEG, or has too many pixels."""

    def load_demo(self) -> str:
        """The game file, without moves, that the demo's clip plays out."""
