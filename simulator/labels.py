"""A picture to learn from, rendered or real, and what is known about it."""

from dataclasses import dataclass

from vision.arrays import Picture
from vision.dice import Box

SIDE = 256  # of every scene, in pixels


@dataclass(frozen=True)
class Label:
    face: int | None  # None for a die that is too small to read
    box: Box
    shown: float = 1  # the share of the top face that is in view
    leaning: bool = False
    slant: tuple[float, float] | None = None  # known only for a rendered die: see vision.dice.Die
    emblem: bool = False  # likewise. The labels of photos call an emblem a one or a six


@dataclass(frozen=True, eq=False)
class Scene:
    picture: Picture
    labels: tuple[Label, ...]
    upright: bool  # turning the picture would make a side face look like the top
    decoys: tuple[Box, ...] = ()  # things that could be taken for dice
    complete: bool = True  # every die in it has a label
