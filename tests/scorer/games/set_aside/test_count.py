"""Every throw, against the table of points as the rules page words it."""

from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from scorer.games.set_aside.count import Count
from tests.scorer.playing import played

FACES = range(1, 7)
EVERY_COUNT = pytest.mark.parametrize(("dice", "count"), list(product((6, 5), ("classic", "farkle"))))


@cache
def rows(dice, count):
    farkle, table = count == "farkle", {(1,): 100, (5,): 50}
    for face in FACES:
        three = 100 * face if face > 1 else 300 if farkle else 1000
        more = (1000, 2000, 3000) if farkle else (2 * three, 4 * three, 8 * three)
        table |= {(face,) * alike: points for alike, points in zip((3, 4, 5, 6), (three, *more), strict=True)}
    table |= {tuple(range(low, low + dice)): 1500 for low in range(1, 8 - dice)}
    table |= {(a, a, b, b, c, c): 1500 for a, b, c in combinations(FACES, 3)}
    for a, b in combinations(FACES, 2) if farkle else ():
        table |= {(a, a, a, a, b, b): 1500, (a, a, b, b, b, b): 1500, (a, a, a, b, b, b): 2500}
    return table


@cache
def best_split(faces, dice, count):
    """None unless the faces, lowest first, split wholly into rows."""
    worths = [] if faces else [0]
    for places in (each for size in range(len(faces)) for each in combinations(range(len(faces)), size + 1)):
        if row := rows(dice, count).get(tuple(faces[place] for place in places)):
            rest = best_split(tuple(face for place, face in enumerate(faces) if place not in places), dice, count)
            worths += [] if rest is None else [row + rest]
    return max(worths, default=None)


@cache
def best_by_size(faces, dice, count):
    splits = {size: [best_split(each, dice, count) or 0 for each in combinations(faces, size)] for size in FACES}
    return {size: max(worths) for size, worths in splits.items() if any(worths)}


@EVERY_COUNT
def test_a_set_is_worth_its_best_split(dice, count):
    for faces in (each for size in range(dice) for each in combinations_with_replacement(FACES, size + 1)):
        sets = Count(dice, count == "farkle").sets(faces)
        assert {size: each.points for size, each in sets.items()} == best_by_size(faces, dice, count)
        assert all(best_split(each.faces[::-1], dice, count) == each.points for each in sets.values())


@EVERY_COUNT
def test_the_coach_gives_the_exact_chance_of_losing_the_turn(dice, count):
    def risk(thrown):
        throws = product(FACES, repeat=thrown)
        return Fraction(sum(not best_by_size(tuple(sorted(each)), dice, count) for each in throws), 6**thrown)

    risks = {thrown: risk(thrown) for thrown in range(1, dice + 1)}
    assert (risks[1], risks[5]) == (Fraction(2, 3), Fraction(600, 7776))
    assert played("10000", "1" * dice, dice=dice, count=count).state.tip().risks == risks
    assert played("10000", dice=dice, count=count).state.tip().risks == {dice: risks[dice]}
