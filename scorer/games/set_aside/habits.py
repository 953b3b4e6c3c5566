"""What people do in 10 000. No choice is ever ruled out."""

from collections.abc import Iterable, Mapping

from scorer.games.set_aside.count import ScoringSet
from scorer.rules.turn import Faces

# The points at which people are as likely to stand as to throw, by the dice that their best set leaves to throw
CONTENT_WITH = {1: 120, 2: 200, 3: 380, 4: 750, 5: 1600, 6: 2500}
WHIM = 0.02  # the chance of doing what hardly anyone would

# How often a set is chosen, against an odd one
THE_BEST = 12
THE_SMALLEST = 4
ALL_THE_DICE = 60


def chance_to_stand(points: int, dice_left: int) -> float:
    odds = (points / CONTENT_WITH[dice_left]) ** 3
    return WHIM + (1 - 2 * WHIM) * odds / (1 + odds)


def chances_to_set_aside(sets: Iterable[ScoringSet], thrown: int) -> Mapping[Faces, float]:
    """For a player who throws again. `sets` are those of a throw of so many dice, smallest first."""
    by_size = list(sets)
    best = max(by_size, key=lambda each: each.points)
    liking = {each.faces: 1 for each in by_size} | {by_size[0].faces: THE_SMALLEST}
    liking[best.faces] = ALL_THE_DICE if len(best.faces) == thrown else THE_BEST
    return {faces: each / sum(liking.values()) for faces, each in liking.items()}
