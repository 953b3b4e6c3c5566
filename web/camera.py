"""What the page needs of a camera and the table does not: its pictures, and the choice of its source."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import IO, Literal, Protocol

from scorer.table.camera import CameraView
from scorer.table.recent_throws import SheetThrow

PHONE = "phone"  # as a source, and as the camera's name

Box = tuple[float, float, float, float]  # from 0 to 1, from the picture's top left corner
PhoneTrouble = Literal["phone_locked", "phone_interrupted", "phone_denied"]  # the faults that a phone can report
PhoneRole = Literal["camera", "replaced", "unwanted", "resting"]  # unwanted: the table uses another kind of camera


@dataclass(frozen=True)
class Mark:
    """A die in the live picture."""

    face: int
    sure: bool
    box: Box


@dataclass(frozen=True)
class TrackPicture:
    """The track, cut out of the camera's picture."""

    jpeg: bytes
    marks: Sequence[Mark]
    time: float = 0  # in seconds, from the start of a replay


@dataclass(frozen=True)
class PhoneMessage:
    """With neither a frame nor a trouble, it only asks whether the phone is wanted."""

    session: str  # one visit to the phone's page
    number: int  # rises with each message of that session
    jpeg: bytes | None = None
    taken_at: float = 0  # in seconds, by the phone's clock
    trouble: PhoneTrouble | None = None


@dataclass(frozen=True)
class PhoneView:
    """All that a phone is told. Only the one whose picture it is learns more than its role."""

    role: PhoneRole
    camera: CameraView = field(default_factory=CameraView)
    marks: Sequence[Mark] = ()


class CameraError(Exception):
    """A source cannot be used. The message is one plain line."""


class PageCamera(Protocol):
    """Every method may be called from any thread."""

    def keep_on(self) -> None:
        """A page is open, so the camera must not rest. It does not wait."""

    def picture(self) -> bytes | None:
        """The newest frame as a JPEG, unmarked."""

    def marks(self) -> Sequence[Mark]: ...

    def track(self, room: tuple[int, int]) -> TrackPicture | None:
        """From the newest frame. It fits this width and height, and fills them if the frame allows."""

    def replay(self, frame: int, tapped: bool, room: tuple[int, int]) -> Sequence[TrackPicture]:
        """The seconds round the frame at which a throw was read, or tapped in. Empty if it is no longer held."""

    def recording(self, sheet: Sequence[SheetThrow], reported: SheetThrow) -> IO[bytes]:
        """The last half minute as a temporary file, with the sheet's throws for its truth. Raises OSError."""

    def choices(self) -> list[str]:
        """The names of the cameras that are plugged in."""

    def switch(self, source: str) -> None:
        """Use a camera by name, a stream URL, "phone" or "none", from now on. Raises CameraError."""

    def streams(self) -> list[str]:
        """The names of the streams whose addresses are remembered. They hold no password."""

    def switch_to_stream(self, name: str) -> None:
        """One of those. Raises CameraError."""

    def forget_stream(self) -> None:
        """Stop using the chosen stream, and forget its address."""

    def accept_certificate(self) -> None:
        """Trust the certificate that the stream shows, if one is waiting."""

    def hear_phone(self, message: PhoneMessage) -> PhoneView:
        """Raises CameraError for a frame that is no JPEG, or has too many pixels."""

    def demo_game(self) -> bytes:
        """The game file, without moves, that the demo's clip plays out."""
