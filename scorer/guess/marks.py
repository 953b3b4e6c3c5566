"""How well the dice that the camera saw fit each keep that the player may have made."""

import math
from collections import Counter
from functools import lru_cache

from scorer.rules.turn import Faces

MISMARKED = 0.006  # the chance that a die is marked as kept when it was thrown, or the other way round


@lru_cache(maxsize=4096)
def chance_of_seeing(faces: Faces, marked: Faces | None, keep: Faces) -> float:
    """That these faces lie there after this keep, with those marked as kept. `marked` is None if nobody could see."""
    kept = Counter(keep)
    if not kept <= Counter(faces):
        return 0
    thrown = Counter(faces) - kept
    orders = math.factorial(thrown.total()) / math.prod(map(math.factorial, thrown.values()))
    wrong = 0 if marked is None else (kept - Counter(marked)).total() + (Counter(marked) - kept).total()
    return float(orders / 6 ** thrown.total() * MISMARKED**wrong)
