"""What every source of frames has in common."""

from collections.abc import Iterator
from typing import Literal, Protocol

from vision.arrays import Picture
from vision.errors import UnreadableError

Fault = Literal["connecting", "unplugged", "frozen", "black", "busy", "denied", "ended"]
Frames = Iterator[tuple[Picture, float]]  # each with its time in seconds


class FrameSource(Protocol):
    @property
    def name(self) -> str:
        """Fit to show."""

    def frames(self) -> Frames:
        """Raises UnreadableError."""


class LiveSource(FrameSource, Protocol):
    """A camera. Its `frames` opens it at once, or raises SourceError."""

    @property
    def is_remote(self) -> bool:
        """It is reached over a network, so silence from the start means that it is not there."""

    @property
    def may_repeat_frames(self) -> bool:
        """A real sensor's noise never gives the same picture twice, unless a video codec smooths it away."""


class SourceError(UnreadableError):
    def __init__(self, name: str, fault: Fault) -> None:
        causes = {"busy": "another program is using the camera", "denied": "access to the camera was refused"}
        super().__init__(f"{name}: {causes.get(fault, 'the camera does not answer')}")
        self.fault = fault
