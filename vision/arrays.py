"""Names for the kinds of array that pass between functions, and the few helpers that they share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs do not keep track of element types, so these cannot either.
Picture = NDArray[Any]  # bytes: rows, columns and, unless grey, blue-green-red
Floats = NDArray[Any]

NEIGHBOURS = np.ones((3, 3), np.uint8)  # a pixel and the eight around it


def border(picture: Picture) -> Picture:
    return np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]])
