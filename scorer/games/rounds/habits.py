"""What people do with a hand. They lean towards good play, and no choice is ever ruled out."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from scorer.games.rounds import odds
from scorer.games.rounds.hands import Comparison
from scorer.rules.turn import Faces, Turn, every_keep

# The leaning to stand, as the logarithm of its odds
EVEN_AT = 0.76  # half of all players stand on a hand that beats this share of fresh throws
STEEPNESS = 1.7
AHEAD, AHEAD_AND_LAST = 0.5, 2.5
BEHIND, BEHIND_AND_LAST = -1.5, -2.0
WHIM = 0.02  # the least chance of standing, and of throwing on
ON_THE_BEST = 0.995  # the chance of standing on a hand that cannot be bettered, unless it was misread

CARELESS = 0.35  # the share of keeps that are made with no thought
AFRESH = 0.35  # how often people who hold nothing alike throw it all, whatever the odds
KEEP_ALIKE = 0.45  # and how often those who do hold dice alike keep just those
NEAR_ENOUGH = 0.08  # a keep that ends this much lower among fresh throws is made e times less often


def chance_to_stand(turn: Turn, comparison: Comparison, rival: Turn | None, is_last: bool) -> float:
    """`rival` is the turn that this one must beat, to win the round or not to lose it."""
    leaning = STEEPNESS * (_log_odds(odds.shares_beaten(comparison)[turn.hand.faces]) - _log_odds(EVEN_AT))
    if rival and comparison.strength(turn.hand, turn.throws) > comparison.strength(rival.hand, rival.throws):
        leaning += AHEAD_AND_LAST if is_last else AHEAD
    elif rival:
        leaning += BEHIND_AND_LAST if is_last else BEHIND
    return WHIM + (1 - 2 * WHIM) / (1 + math.exp(-leaning))


@lru_cache(maxsize=1024)
def chances_to_keep(hand: Faces, comparison: Comparison, throws_left: int) -> Mapping[Faces, float]:
    """For a player who throws again."""
    liking = {
        keep: math.exp(odds.share_beaten_after(keep, comparison, throws_left) / NEAR_ENOUGH)
        for keep in every_keep(hand)
    }
    total = sum(liking.values())
    chances = {keep: CARELESS / len(liking) + (1 - CARELESS) * each / total for keep, each in liking.items()}
    if len(set(hand)) == len(hand):
        return _mixed(chances, (), AFRESH)
    face, alike = Counter(hand).most_common(1)[0]
    return _mixed(chances, (face,) * min(alike, len(hand) - 1), KEEP_ALIKE)


def _mixed(chances: Mapping[Faces, float], habit: Faces, share: float) -> Mapping[Faces, float]:
    return {keep: share * (keep == habit) + (1 - share) * each for keep, each in chances.items()}


def _log_odds(share: float) -> float:
    return math.log(share / (1 - share))
