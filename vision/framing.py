"""Which part of the camera's picture is shown as the track. It holds still, so that the eye can rest on it."""

import threading
from collections.abc import Iterable, Sequence

from vision.dice import Box

OUTLINE_MARGIN = 1.08
MIDDLE = 0.85  # of the picture's shorter side
DICE_ACROSS = 14  # where the dice are small in the picture, the part is this many dice wide
TOO_SMALL = 18  # that is, more dice than this would fit across the picture's shorter side
ROOM = 2.5  # a die needs a square of this many times its size, for its mark and a little table
ROOM_TO_GROW = 5  # and is given this much when the part has to change, so that it seldom does

Size = tuple[int, int]


class Framing:
    """With no outline: the picture's middle, then closer if the first dice are small, and wider for any outside it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._of: object = None
        self._part: Box | None = None

    def part(
        self, footage: object, size: Size, outline: Sequence[tuple[float, float]], dice: Sequence[Box], shape: float
    ) -> Box:
        """As near to this shape, width over height, as the picture allows. It starts afresh with other `footage`."""
        picture = Box(0, 0, *size)
        if outline:
            track = _round(Box(x * size[0], y * size[1], x * size[0], y * size[1]) for x, y in outline)
            return _fitted(_grown(track, OUTLINE_MARGIN), picture, shape)
        middle = Box.around(*picture.centre, MIDDLE * min(size), MIDDLE * min(size))
        with self._lock:
            if self._of != (footage, size):
                self._of, self._part = (footage, size), None
            if dice and self._part is None:
                side = max(die.side for die in dice)
                close = Box.around(*_round(dice).centre, DICE_ACROSS * side, DICE_ACROSS * side)
                self._part = close if TOO_SMALL * side < min(size) else middle
            part = self._part or middle
            if outside := [die for die in dice if not die.square(ROOM).within(picture).is_inside(part)]:
                part = self._part = _round([part, *(die.square(ROOM_TO_GROW) for die in outside)])
        return _fitted(part, picture, shape)


def _round(boxes: Iterable[Box]) -> Box:
    x0, y0, x1, y1 = zip(*boxes, strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))


def _grown(box: Box, factor: float) -> Box:
    return Box.around(*box.centre, (box.x1 - box.x0) * factor, (box.y1 - box.y0) * factor)


def _fitted(part: Box, picture: Box, shape: float) -> Box:
    """Widened or heightened, and never cut."""
    part = part.within(picture)
    across, down = part.x1 - part.x0, part.y1 - part.y0
    width, height = min(max(across, down * shape), picture.x1), min(max(down, across / shape), picture.y1)
    x, y = part.centre
    left, top = min(max(x - width / 2, 0), picture.x1 - width), min(max(y - height / 2, 0), picture.y1 - height)
    return Box(left, top, left + width, top + height)
