"""One player's Yams card: what dice score in each box, and the bonuses."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypedDict

from scorer.rules.turn import Faces

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = ("three_of_a_kind", "four_of_a_kind", "full", "small_run", "large_run", "yams", "chance")
BOXES = (*UPPER, *LOWER)
FIXED_POINTS = {"full": 25, "small_run": 30, "large_run": 40, "yams": 50}
BONUS, BONUS_FROM = 35, 63
PAR = 3  # dice in each upper box, which comes to BONUS_FROM exactly
EXTRA_YAMS = 100


def longest_run(faces: Faces) -> int:
    return max(map(len, "".join("x" if face in faces else " " for face in range(1, 7)).split(" ")))


def combinations(faces: Faces) -> list[str]:
    """The lower boxes that these dice fit, chance aside. The one by which players would call them comes first."""
    groups, run = sorted(Counter(faces).values(), reverse=True), longest_run(faces)
    fits = {
        "yams": groups[0] == 5,
        "large_run": run == 5,
        "full": groups == [3, 2],
        "four_of_a_kind": groups[0] >= 4,
        "small_run": run >= 4,
        "three_of_a_kind": groups[0] >= 3,
    }
    return [box for box, fit in fits.items() if fit]


def points(box: str, faces: Faces) -> int:
    if box in UPPER:
        return sum(face for face in faces if face == UPPER.index(box) + 1)
    return _lower_points(box, faces) if box == "chance" or box in combinations(faces) else 0


def _lower_points(box: str, faces: Faces) -> int:
    return FIXED_POINTS.get(box, sum(faces))


class CardPayload(TypedDict):
    boxes: dict[str, int]  # those that are filled
    upper: int
    bonus: int | None  # None while it may yet be won, and 0 once it is out of reach
    ahead: int  # of three dice in each upper box that is filled
    extra: int


@dataclass(frozen=True)
class Card:
    extra_yams: bool = False
    boxes: Mapping[str, int] = field(default_factory=dict)
    extra: int = 0  # points for extra yams

    @property
    def empty(self) -> list[str]:
        return [box for box in BOXES if box not in self.boxes]

    @property
    def upper(self) -> int:
        return sum(self.boxes.get(box, 0) for box in UPPER)

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_FROM else 0

    @property
    def total(self) -> int:
        return sum(self.boxes.values()) + self.bonus + self.extra

    def offers(self, faces: Faces) -> dict[str, int]:
        """The boxes in which these dice may go, each with what they would score there."""
        if not self._is_extra_yams(faces):
            return {box: points(box, faces) for box in self.empty}
        if (own := UPPER[faces[0] - 1]) in self.empty:
            return {own: sum(faces)}
        return {box: _lower_points(box, faces) for box in self.empty if box in LOWER} or dict.fromkeys(self.empty, 0)

    def filling(self, box: str, faces: Faces) -> "Card":
        extra = EXTRA_YAMS if self._is_extra_yams(faces) and self.boxes["yams"] else 0
        return Card(self.extra_yams, {**self.boxes, box: self.offers(faces)[box]}, self.extra + extra)

    def _is_extra_yams(self, faces: Faces) -> bool:
        return self.extra_yams and "yams" in self.boxes and len(set(faces)) == 1

    def describe(self) -> CardPayload:
        faces_to_come = sum(face for face, box in enumerate(UPPER, 1) if box not in self.boxes)
        in_reach = self.upper + 5 * faces_to_come >= BONUS_FROM
        return {
            "boxes": dict(self.boxes),
            "upper": self.upper,
            "bonus": self.bonus or (None if in_reach else 0),
            "ahead": self.upper + PAR * faces_to_come - BONUS_FROM,
            "extra": self.extra,
        }
