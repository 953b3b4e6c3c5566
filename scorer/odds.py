"""Best play for one turn of three dice, worked out exactly.

Values are whole numbers: a payoff times the number of ways to reach it, out of 216 for each throw that is left.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations, product

from scorer.rules.hands import ALL_HANDS, Judge, highest_first
from scorer.rules.moves import Faces

Payoff = Callable[[Faces, int], int]  # of ending on a hand after so many throws
Strength = tuple[int, int]

WAYS = 216
_WIN = WAYS**3 + 1  # outweighs any chance of a tie, which only chooses between keeps that win equally often


@cache
def keeps(hand: Faces, size: int) -> list[Faces]:
    return sorted(set(combinations(highest_first(hand), size)), reverse=True)


@cache
def _every_keep(hand: Faces) -> list[Faces]:
    return [keep for size in (2, 1, 0) for keep in keeps(hand, size)]


@cache
def _outcomes(keep: Faces) -> list[tuple[Faces, int]]:
    """The hands that a keep leads to, each with its ways out of 216."""
    hands = Counter(highest_first(keep + thrown) for thrown in product(range(1, 7), repeat=3 - len(keep)))
    return [(hand, ways * 6 ** len(keep)) for hand, ways in hands.items()]


class Plan:
    def __init__(self, payoff: Payoff, throws: int, certain: int, tie_break: int = 1) -> None:
        """`certain` is the payoff of a sure win, once `tie_break` is divided out of it."""
        self._payoff, self._throws, self._certain, self._tie_break = payoff, throws, certain, tie_break
        self._known: dict[tuple[Faces, int], int] = {}

    def of_keeping(self, keep: Faces, used: int) -> int:
        if (keep, used) not in self._known:
            self._known[keep, used] = sum(ways * self.choose(hand, used + 1)[0] for hand, ways in _outcomes(keep))
        return self._known[keep, used]

    def choose(self, hand: Faces, used: int) -> tuple[int, Faces]:
        """The best value and the dice to keep for it: all three means stand. Of equal choices, the least throwing."""
        best: tuple[int, Faces] = (self._payoff(hand, used) * WAYS ** (self._throws - used), hand)
        for keep in _every_keep(hand) if used < self._throws else ():
            if (value := self.of_keeping(keep, used)) > best[0]:
                best = (value, keep)
        return best

    def chance(self, hand: Faces | None = None, used: int = 0) -> Fraction:
        """With best play from this hand, or from before the first throw."""
        value = self.choose(hand, used)[0] if hand else self.of_keeping((), 0)
        return Fraction(value // self._tie_break, self._certain * WAYS ** (self._throws - used))


@cache
def _strengths(judge: Judge) -> dict[tuple[Faces, int], Strength]:
    return {(hand, used): judge.strength(judge.order[hand], used) for hand in ALL_HANDS for used in (1, 2, 3)}


@cache
def plan_to_beat(judge: Judge, target: Strength, throws: int) -> Plan:
    strengths = _strengths(judge)

    def payoff(hand: Faces, used: int) -> int:
        return _WIN if strengths[hand, used] > target else int(strengths[hand, used] == target)

    return Plan(payoff, throws, certain=1, tie_break=_WIN)


@cache
def _holds_against_one(judge: Judge, strength: Strength, throws: int) -> int:
    """In how many ways out of 216³ a follower who plays best fails even to tie."""
    strengths = _strengths(judge)
    follower = Plan(lambda hand, used: int(strengths[hand, used] >= strength), throws, certain=1)
    return int((1 - follower.chance()) * WAYS**3)


@dataclass(frozen=True)
class Lead:
    """Playing first, with nothing yet to beat: the aim is to end above one follower."""

    judges: tuple[Judge, ...]  # more than one if the leader will choose by a call
    throws: int
    capped: bool

    def holds(self, judge: Judge, hand: Faces, used: int) -> int:
        return _holds_against_one(judge, _strengths(judge)[hand, used], used if self.capped else self.throws)


@cache
def plan_to_lead(lead: Lead) -> Plan:
    return Plan(lambda hand, used: max(lead.holds(judge, hand, used) for judge in lead.judges), lead.throws, WAYS**3)
