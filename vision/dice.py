"""A die in a picture, as every stage knows it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

AGREEMENT = 0.1  # the least chance at which two readings are taken to be of one face

Chances = tuple[float, float, float, float, float, float]  # of each face, from the one to the six


class Box(NamedTuple):
    """In pixels, from the picture's top left corner."""

    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    @property
    def side(self) -> float:
        return max(self.x1 - self.x0, self.y1 - self.y0)

    @property
    def area(self) -> float:
        return (self.x1 - self.x0) * (self.y1 - self.y0)

    @property
    def oblong(self) -> float:
        """The longer side over the shorter."""
        return self.side**2 / self.area

    def square(self, grown: float = 1) -> "Box":
        return Box.around(*self.centre, self.side * grown, self.side * grown)

    def scaled(self, factor: float) -> "Box":
        return Box(*(edge * factor for edge in self))

    def shifted(self, x: float, y: float) -> "Box":
        return Box(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)

    def within(self, other: "Box") -> "Box":
        return Box(max(self.x0, other.x0), max(self.y0, other.y0), min(self.x1, other.x1), min(self.y1, other.y1))

    def is_inside(self, other: "Box") -> bool:
        return self.within(other) == self

    def shared(self, other: "Box") -> float:
        """The area that lies in both."""
        width = min(self.x1, other.x1) - max(self.x0, other.x0)
        height = min(self.y1, other.y1) - max(self.y0, other.y0)
        return max(width, 0) * max(height, 0)

    def same_place(self, other: "Box") -> bool:
        """They share more than two dice that touch could."""
        return self.shared(other) > 0.62 * min(self.area, other.area)

    def overlap(self, other: "Box") -> float:
        """1 for the same box, 0 for boxes apart."""
        shared = self.shared(other)
        return shared / (self.area + other.area - shared)


@dataclass(frozen=True)
class Die:
    face: int
    confidence: float
    sure: bool
    box: Box
    chances: Chances
    leaning: bool = False
    covered: bool = False  # in part, by something or by the edge of the picture
    slant: tuple[float, float] = (0, 0)  # where the top face points, to the right and down; 0, 0 is at the camera
    emblem: bool = False  # the face shows one in place of pips
    unread: bool = False  # it rolled in as dice do, but the reader sees no die there, and `face` is a mere guess

    @property
    def may_be_a_token(self) -> bool:
        """Tokens with a hole, studs and screws pass for ones, or for dice that are hard to read."""
        return self.face == 1 or not self.sure


def chance_of_the_same_face(chances: Iterable[float], others: Iterable[float]) -> float:
    return sum(one * other for one, other in zip(chances, others, strict=True))


def may_be_the_same_face(chances: Iterable[float], others: Iterable[float]) -> bool:
    return chance_of_the_same_face(chances, others) > AGREEMENT
