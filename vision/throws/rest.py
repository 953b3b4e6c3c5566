"""For how long dice have lain still."""

from collections.abc import Sequence

from vision.observation import Observation
from vision.throws.known_die import KnownDie
from vision.throws.tunings import BUSY_PATIENCE, QUIET


def rested(dice: Sequence[KnownDie], now: Observation) -> float:
    return now.time - max(die.seen.still_since for die in dice)


def waited(dice: Sequence[KnownDie], now: Observation, seconds: float) -> bool:
    """They have rested that long and nothing more is coming, or far longer at a table that never goes quiet."""
    rest = rested(dice, now)
    return rest >= BUSY_PATIENCE or (rest >= seconds and now.calm_for >= QUIET and now.all_read and now.clear)
