"""Names for the kinds of array that pass between functions."""

from typing import Any

from numpy.typing import NDArray

# OpenCV's stubs do not keep track of element types, so these cannot either.
Picture = NDArray[Any]  # bytes: rows, columns and, unless grey, blue-green-red
Floats = NDArray[Any]
