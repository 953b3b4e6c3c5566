"""A picture to learn from, rendered or real, and what is known about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from vision.arrays import Picture
from vision.capture.photos import from_jpeg, to_jpeg
from vision.dice import Box


@dataclass(frozen=True)
class Label:
    face: int
    box: Box
    shown: float = 1  # the share of the top face that is in view
    leaning: bool = False
    slant: tuple[float, float] | None = None  # known only for a rendered die: see vision.dice.Die


@dataclass(frozen=True)
class Scene:
    jpeg: bytes  # tens of thousands are held in memory at once
    labels: tuple[Label, ...]
    upright: bool  # turning the picture would make a side face look like the top
    decoys: tuple[Box, ...] = ()  # things of a die's size that are none
    whole_boxes: bool = True  # the boxes hold the whole die, not just its top face or pips

    @classmethod
    def of(cls, picture: Picture, labels: Sequence[Label], upright: bool, decoys: Sequence[Box]) -> "Scene":
        return cls(to_jpeg(picture, 95), tuple(labels), upright, tuple(decoys))

    def picture(self) -> Picture:
        return from_jpeg(self.jpeg)
