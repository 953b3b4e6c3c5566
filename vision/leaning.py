"""Finds a leaning die. Alone it looks like a flat one seen from aside; beside flat ones it gives itself away."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.dice import Box, Die

ASKEW = 0.28  # about the sine of the angle by which a leaning die's top face is off
LENS = 0.75  # how far perspective turns a flat die from one side of a usual webcam's picture to the other


class Level:
    """Which way the table faces, learnt from the dice that have lain flat on it."""

    def __init__(self, frame: Box) -> None:
        self._side = frame.side
        self._flat: deque[Die] = deque(maxlen=30)

    def check(self, dice: Sequence[Die]) -> list[Die]:
        """The same dice, with the one that is askew, if any, no longer sure."""
        if len(dice) > 1 and sum(self._askew(die, self._flat) > ASKEW for die in dice) > 1:
            self._flat.clear()  # the camera has moved
        whole = [die for die in dice if not die.covered]
        askew = {die: self._askew(die, [*self._flat, *(other for other in whole if other is not die)]) for die in whole}
        odd = [max(askew, key=askew.__getitem__)] if max(askew.values(), default=0) > ASKEW else []
        undecided = bool(odd) and len(whole) == 2 and not self._flat  # either of the two could be the one
        checked = [
            replace(die, sure=False, leaning=die.leaning or not undecided) if die in odd or undecided else die
            for die in dice
        ]
        if odd and len(dice) == 1:
            self._flat.clear()  # one die cannot tell whether it was the camera that moved
        self.learn(checked)
        return checked

    def learn(self, dice: Sequence[Die]) -> None:
        self._flat.extend(die for die in dice if die.sure and die not in self._flat)

    def _askew(self, die: Die, flat: Sequence[Die]) -> float:
        """How far the die is from the slant that a flat one would have in its place, less what is not known of that."""
        if not flat:
            return 0
        places, slants = (
            np.array([other.box.centre for other in flat]) / self._side,
            np.array([other.slant for other in flat]),
        )
        middle, usual = places.mean(axis=0), slants.mean(axis=0)
        weight = 0.08 + np.square(places - middle).sum()  # the usual lens counts for as much as a few dice
        lens = (0.08 * LENS + ((places - middle) * (slants - usual)).sum()) / weight
        away = np.divide(die.box.centre, self._side) - middle
        unknown = 0.06 / len(flat) + 0.03 / weight * np.linalg.norm(away)
        return float(np.linalg.norm(die.slant - usual - lens * away) - unknown)
