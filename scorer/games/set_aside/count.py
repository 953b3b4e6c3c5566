"""What the dice of one throw are worth in 10 000, and how likely a throw is to be worth nothing."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from scorer.rules.turn import Faces, highest_first, keeps

SINGLES = {1: 100, 5: 50}
ALIKE = {3: "three_alike", 4: "four_alike", 5: "five_alike", 6: "six_alike"}

# Rows that take six dice, by the sizes of their groups of like faces
CLASSIC_SIXES: dict[tuple[int, ...], tuple[str, int]] = {(2, 2, 2): ("three_pairs", 1500)}
FARKLE_SIXES = CLASSIC_SIXES | {(2, 4): ("four_and_pair", 1500), (3, 3): ("two_threes", 2500)}
RUN = 1500


@dataclass(frozen=True)
class ScoringSet:
    faces: Faces  # highest first
    points: int
    kind: str  # of its largest row


NOTHING = ScoringSet((), 0, "nothing")


@dataclass(frozen=True)
class Count:
    """One column of the table of points, for a game of so many dice."""

    dice: int
    farkle: bool

    def sets(self, faces: Iterable[int]) -> Mapping[int, ScoringSet]:
        """The best set of each size that scores, by that size, smallest first."""
        return _sets(self, highest_first(faces))

    def best(self, faces: Iterable[int]) -> ScoringSet:
        return max(self.sets(faces).values(), key=lambda each: each.points, default=NOTHING)

    def worthless_throws(self, dice: int) -> list[Faces]:
        return [faces for faces in combinations_with_replacement(range(6, 0, -1), dice) if not self.sets(faces)]

    def chance_of_nothing(self, dice: int) -> Fraction:
        return _chance_of_nothing(self, dice)

    def whole(self, faces: Faces) -> ScoringSet | None:
        """These dice as one set, if every one of them scores."""
        ways = (way for way in (self._as_one_row(faces), self._face_by_face(faces)) if way)
        return max(ways, key=lambda way: way.points, default=None)

    def _as_one_row(self, faces: Faces) -> ScoringSet | None:
        if len(set(faces)) == self.dice == max(faces) - min(faces) + 1:
            return ScoringSet(faces, RUN, "run")
        row = (FARKLE_SIXES if self.farkle else CLASSIC_SIXES).get(tuple(sorted(Counter(faces).values())))
        return ScoringSet(faces, row[1], row[0]) if row else None

    def _face_by_face(self, faces: Faces) -> ScoringSet | None:
        groups = Counter(faces)
        points = [self._alike(face, dice) for face, dice in groups.items()]
        return ScoringSet(faces, sum(points), ALIKE.get(max(groups.values()), "singles")) if all(points) else None

    def _alike(self, face: int, dice: int) -> int:
        """Like dice are never worth more when they are split."""
        if dice < 3:
            return dice * SINGLES.get(face, 0)
        if self.farkle:
            return 1000 * (dice - 3) or (300 if face == 1 else 100 * face)
        return (1000 if face == 1 else 100 * face) << (dice - 3)


@cache
def _sets(count: Count, faces: Faces) -> Mapping[int, ScoringSet]:
    scoring = (each for size in range(len(faces)) for keep in keeps(faces, size + 1) if (each := count.whole(keep)))
    return {len(each.faces): each for each in sorted(scoring, key=lambda each: (len(each.faces), each.points))}


@cache
def _chance_of_nothing(count: Count, dice: int) -> Fraction:
    worthless = count.worthless_throws(dice)
    orders = (factorial(dice) // prod(map(factorial, Counter(faces).values())) for faces in worthless)
    return Fraction(sum(orders), 6**dice)
