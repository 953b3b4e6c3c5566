"""What people do with five dice and a card. No choice is ever ruled out."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from scorer.games.scorecard.card import Card
from scorer.rules.turn import Faces, every_keep

# The chance of leaving throws unused, where the dice fit this box and it is empty
CONTENT_WITH = {"yams": 0.995, "large_run": 0.98, "full": 0.9, "small_run": 0.3, "four_of_a_kind": 0.15}
WHIM = 0.02  # and on any other hand

# How often a keep is made, against one that serves no box
AFRESH = 4
TWO_PAIRS = 20
ALIKE = (0, 2, 30, 90, 120)  # by the number of dice
TOWARDS_A_RUN = (0, 0, 2, 12, 100)


def chance_to_stop(faces: Faces, card: Card) -> float:
    scoring = [box for box, points in card.offers(faces).items() if points]
    return max((CONTENT_WITH.get(box, WHIM) for box in scoring), default=WHIM)


@cache
def chances_to_keep(faces: Faces) -> Mapping[Faces, float]:
    """For a player who throws again."""
    liking = {keep: _liking(keep, faces) for keep in every_keep(faces)}
    return {keep: each / sum(liking.values()) for keep, each in liking.items()}


def _liking(keep: Faces, faces: Faces) -> int:
    groups = sorted(Counter(keep).values())
    if not keep:
        return AFRESH
    if len(groups) == 1:
        return ALIKE[len(keep)] if len(keep) == min(faces.count(keep[0]), 4) else 1
    if groups == [2, 2]:
        return TWO_PAIRS
    span = keep[0] - keep[-1]
    if groups[-1] > 1 or span > 4:
        return 1
    return TOWARDS_A_RUN[len(keep) if span == len(keep) - 1 else max(2, len(keep) - 1)]
