"""Whether a die lies off the track, going by the colour of the places where dice have rolled before."""

from collections import deque

import numpy as np

from vision.arrays import Floats
from vision.dice import Box
from vision.perception.backdrop import lifted
from vision.perception.thumbnail import Thumbnail

LEAST_PLACES, MOST_PLACES = 5, 16
AROUND = 2.2  # widths of a die, so that felt shows even beside one that lies against the rim
SAME_TINT = 0.2  # in radians between two colours, which a shadow hardly changes
PLAIN = 0.75  # the share of the places that have the felt's colour, unless it is patterned or there is none
BY_CHANCE = 0.05  # the share of a die's surroundings that may have that colour, and be no felt


class Felt:
    """It remembers places and not colours, since the light may change."""

    def __init__(self) -> None:
        self._places = deque[Box](maxlen=MOST_PLACES)

    def rolled_to(self, die: Box) -> None:
        self._places.append(die)

    def lacks(self, die: Box, table: Floats, latest: Thumbnail) -> bool:
        """No felt shows around it, now or on the `table` with no arm over it."""
        if len(self._places) < LEAST_PLACES:
            return False

        def tints_around(place: Box, view: Floats) -> Floats:
            return _tints(view[latest.window(place.square(AROUND))].reshape(-1, 3))

        places = _tints(np.array([_middle(tints_around(place, table)) for place in self._places]))
        felt = _tints(_middle(places))
        shares = (_share_like(tints_around(die, view), felt) for view in (table, lifted(latest)))
        return _share_like(places, felt) >= PLAIN and max(shares) < BY_CHANCE


def _tints(colours: Floats) -> Floats:
    return np.asarray(colours / np.linalg.norm(colours, axis=-1, keepdims=True))


def _middle(tints: Floats) -> Floats:
    return np.asarray(np.sort(tints, axis=0)[len(tints) // 2])


def _share_like(tints: Floats, tint: Floats) -> float:
    return float(np.mean(tints @ tint > np.cos(SAME_TINT)))
