"""Best play for one turn of any number of dice, worked out exactly.

Values are whole numbers: a payoff times the number of ways to reach it, out of 6 ** dice for each throw that is left.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from scorer.games.rounds.hands import Comparison, Strength, every_hand
from scorer.rules.turn import Faces, every_keep, highest_first

Payoff = Callable[[Faces, int], int]  # of ending on a hand after so many throws
_SHARE_STEPS = 10_000  # makes a share a whole number


# This depends on the dice alone. Whatever depends on a game's options is cached within a bound.
@cache
def _hands_after(keep: Faces, dice: int) -> list[tuple[Faces, int]]:
    """The hands that a keep leads to, each with its ways out of 6 ** dice."""
    hands = Counter(highest_first(keep + thrown) for thrown in product(range(1, 7), repeat=dice - len(keep)))
    return [(hand, ways * 6 ** len(keep)) for hand, ways in hands.items()]


def _ways(dice: int, throws: int) -> int:
    return int(6 ** (dice * throws))


class Plan:
    def __init__(
        self, payoff: Payoff, dice: int, throws: int, certain: int = 1, tie_break: int = 1, may_stand: bool = True
    ) -> None:
        """`certain` is the payoff of a sure win, once `tie_break` is divided out of it."""
        self._payoff, self._dice, self._throws, self._may_stand = payoff, dice, throws, may_stand
        self._certain, self._tie_break = certain, tie_break
        self._keeps: dict[tuple[Faces, int], int] = {}
        self._choices: dict[tuple[Faces, int], tuple[int, Faces]] = {}

    def of_keeping(self, keep: Faces, used: int) -> int:
        if (keep, used) not in self._keeps:
            hands = _hands_after(keep, self._dice)
            self._keeps[keep, used] = sum(ways * self.choose(hand, used + 1)[0] for hand, ways in hands)
        return self._keeps[keep, used]

    def choose(self, hand: Faces, used: int) -> tuple[int, Faces]:
        """The best value and the dice to keep for it: all of them means stand. Of equal choices, the least throwing."""
        if (hand, used) not in self._choices:
            may_end = self._may_stand or used == self._throws
            best = (self._payoff(hand, used) * _ways(self._dice, self._throws - used) if may_end else -1, hand)
            for keep in every_keep(hand) if used < self._throws else ():
                if (value := self.of_keeping(keep, used)) > best[0]:
                    best = (value, keep)
            self._choices[hand, used] = best
        return self._choices[hand, used]

    def chance(self, hand: Faces | None = None, used: int = 0) -> Fraction:
        """With best play from this hand, or from before the first throw."""
        value = self.choose(hand, used)[0] if hand else self.of_keeping((), 0)
        return Fraction(value // self._tie_break, self._certain * _ways(self._dice, self._throws - used))


def _strength(comparison: Comparison, hand: Faces, used: int) -> Strength:
    return comparison.strength(comparison.order[hand], used)


@lru_cache(maxsize=64)
def plan_to_beat(comparison: Comparison, target: Strength, throws: int, may_stand: bool = True) -> Plan:
    dice = comparison.order.dice
    win = _ways(dice, throws) + 1  # outweighs any chance of a tie, which only chooses between equally good keeps

    def payoff(hand: Faces, used: int) -> int:
        strength = _strength(comparison, hand, used)
        return win if strength > target else int(strength == target)

    return Plan(payoff, dice, throws, tie_break=win, may_stand=may_stand)


@lru_cache(maxsize=32)
def _chances_to_hold(
    comparison: Comparison, own_throws: int, rival_throws: int, may_stand: bool
) -> Mapping[Strength, Fraction]:
    """For each strength that a turn may end on, that a rival who plays best against it fails even to tie.

    A Plan for each would take seconds with five dice, so every value here is a list, with a place for each strength.
    """
    dice, hands = comparison.order.dice, [hand.faces for hand in comparison.order.hands]
    targets = list({_strength(comparison, hand, used + 1) for hand in hands for used in range(own_throws)})
    of_keeping: dict[Faces, list[int]] = {}
    for used in range(rival_throws, 0, -1):
        certain, of_holding = _ways(dice, rival_throws - used), {}
        for hand in hands:
            choices = [of_keeping[keep] for keep in every_keep(hand)] if used < rival_throws else []
            if may_stand or not choices:
                strength = _strength(comparison, hand, used)
                choices.append([certain * (strength >= target) for target in targets])
            of_holding[hand] = list(map(max, zip(*choices, strict=True)))
        of_keeping = _of_every_keep(of_holding, dice)
    all_ways = _ways(dice, rival_throws)
    return {target: 1 - Fraction(ways, all_ways) for target, ways in zip(targets, of_keeping[()], strict=True)}


def _of_every_keep(of_holding: Mapping[Faces, list[int]], dice: int) -> dict[Faces, list[int]]:
    """A keep comes to the mean of the six keeps that have one die more."""
    values = {hand: [value * 6**dice for value in each] for hand, each in of_holding.items()}
    for keep in (keep for size in reversed(range(dice)) for keep in every_hand(size)):
        larger = (values[highest_first((*keep, face))] for face in range(1, 7))
        values[keep] = [sum(six) // 6 for six in zip(*larger, strict=True)]
    return values


@dataclass(frozen=True)
class Opening:
    """A turn with nothing yet to beat: its aim is to end above one rival."""

    comparisons: tuple[Comparison, ...]  # more than one if the leader will choose by a call
    throws: int
    capped: bool
    rival_may_stand: bool

    def holds(self, comparison: Comparison, hand: Faces, used: int) -> Fraction:
        rival_throws = used if self.capped else self.throws
        chances = _chances_to_hold(comparison, self.throws, rival_throws, self.rival_may_stand)
        return chances[_strength(comparison, hand, used)]


@lru_cache(maxsize=16)
def plan_to_open(opening: Opening) -> Plan:
    dice = opening.comparisons[0].order.dice
    certain = _ways(dice, opening.throws)

    def payoff(hand: Faces, used: int) -> int:
        return int(certain * max(opening.holds(comparison, hand, used) for comparison in opening.comparisons))

    return Plan(payoff, dice, opening.throws, certain)


@lru_cache(maxsize=16)
def shares_beaten(comparison: Comparison) -> Mapping[Faces, float]:
    """For each hand, the share of fresh throws that it beats. A tie counts as half."""
    fresh, ways = _hands_after((), comparison.order.dice), Counter[Strength]()
    for hand, count in fresh:
        ways[_strength(comparison, hand, 1)] += count
    below = {own: sum(count for other, count in ways.items() if other < own) + ways[own] / 2 for own in ways}
    return {hand: below[_strength(comparison, hand, 1)] / ways.total() for hand, _ in fresh}


def share_beaten_after(keep: Faces, comparison: Comparison, throws_left: int) -> float:
    """What this keep comes to on average, for a player who only wants a high hand."""
    all_ways = _ways(comparison.order.dice, throws_left)
    return _plan_to_end_high(comparison, throws_left).of_keeping(keep, 0) / (all_ways * _SHARE_STEPS)


@lru_cache(maxsize=16)
def _plan_to_end_high(comparison: Comparison, throws: int) -> Plan:
    shares = shares_beaten(comparison)
    return Plan(lambda hand, _: round(shares[hand] * _SHARE_STEPS), comparison.order.dice, throws)
