"""One frame's passage through the detector."""

from dataclasses import dataclass

from vision.observation import Observation
from vision.throws.events import Decision


@dataclass(frozen=True)
class Moment:
    frame: int  # counted from 0
    dice_due: int
    outline: tuple[tuple[float, float], ...]  # the track's, in shares of the picture's width and height
    observation: Observation
    decision: Decision
    emblem: int | None = None  # the face that an emblem stood for, if that was known
    or_fewer: bool = False  # than are due make a throw, since dice may be set aside
