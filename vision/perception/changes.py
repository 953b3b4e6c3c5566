"""The only places that are worth searching: where something sharp and new has come to lie."""

from collections import deque
from collections.abc import Iterable

import cv2
import numpy as np

from vision.arrays import NEIGHBOURS, Picture
from vision.dice import Box
from vision.perception.backdrop import lifted, unlike
from vision.perception.thumbnail import FAINTEST, Thumbnail, area

SHARP = 0.18  # as Thumbnail.detail counts


class NewThings:
    """For use while an arm is still about."""

    def __init__(self, calm: Thumbnail, dice: Iterable[Box]) -> None:
        """`calm` shows the table without arms. Its dice are wiped out, so that they are news when they reappear."""
        bare = calm.detail.copy()
        for die in dice:
            bare[calm.window(die.square(1.2))] = 0
        self._least = np.minimum(cv2.erode(bare, NEIGHBOURS), 0) - SHARP
        self._most = np.maximum(cv2.dilate(bare, NEIGHBOURS), 0) + SHARP
        self._told: Picture = np.zeros(bare.shape, bool)

    def where(self, latest: Thumbnail, moving: Picture, known: Iterable[Box], side: float) -> Box | None:
        """Each place is told of once for as long as it stays still. `side` is a die's, in the frame's pixels."""
        reach = max(3, round(0.3 * side * latest.zoom) * 2 + 1)
        near = np.ones((reach, reach), np.uint8)
        usual = cv2.inRange(latest.detail, self._least, self._most)
        novel = cv2.bitwise_or(usual, cv2.dilate(moving.view(np.uint8), near)) == 0
        for box in known:
            novel[latest.window(box.square(1.2))] = False
        self._told &= cv2.dilate(novel.view(np.uint8), near) > 0
        news = novel & ~self._told
        if area(news) < max(2, 0.05 * (side * latest.zoom) ** 2):
            return None
        self._told |= cv2.dilate(news.view(np.uint8), NEIGHBOURS) > 0
        return _around(news, latest, side)


class Changes:
    """All that has happened from one calm to the next, however faint."""

    def __init__(self, start: Thumbnail) -> None:
        self.start = start
        self._vacated: deque[Box] = deque(maxlen=100)

    def vacated(self, box: Box) -> None:
        """A die lay here. If one lies here again, the picture may look no different."""
        self._vacated.append(box)

    def where(self, latest: Thumbnail, known: Iterable[Box], side: float) -> Box | None:
        """Leaves out the known dice with their shadows, and bare table."""
        news = latest.moved(self.start)
        for box in self._vacated:
            news[latest.window(box.square(0.6))] = True
        news &= latest.edges > FAINTEST
        for box in known:
            news[latest.window(box.square(1.8))] = False
        return _around(news, latest, side) if area(news) > 3 else None

    def explained(self, latest: Thumbnail, known: Iterable[Box]) -> bool:
        """Whether nothing has changed but where dice lie or lay."""
        news = latest.moved(self.start)
        for box in [*known, *self._vacated]:
            news[latest.window(box.square(2.4))] = False
        return area(news) <= 3

    def die_sized(self, latest: Thumbnail, known: Iterable[Box], side: float) -> list[Box]:
        """The things of about a die's size that have come, whatever they look like."""
        changed = unlike(lifted(latest), lifted(self.start), shadows=True)
        for box in known:
            changed[latest.window(box.square(1.25))] = False
        solid = cv2.morphologyEx(changed.view(np.uint8), cv2.MORPH_OPEN, NEIGHBOURS)
        _, _, sizes, centres = cv2.connectedComponentsWithStats(solid)
        things = []
        for (_, _, width, height, pixels), centre in zip(sizes[1:] / (side * latest.zoom), centres[1:], strict=True):
            x, y = ((centre + 0.5) / latest.zoom).tolist()
            box = Box.around(x, y, side, side)
            window = latest.window(box)
            # Where something has gone, the picture has changed too, but is plainer than it was.
            came = latest.edges[window].mean() > self.start.edges[window].mean()
            if came and min(width, height) > 0.6 and max(width, height) < 1.8 and pixels > 0.35 * side * latest.zoom:
                things.append(box)
        return things

    def reach(self, latest: Thumbnail, box: Box) -> bool:
        return any(map(box.same_place, self._vacated)) or self.start.likeness(latest, box, play=1) < 0.7


def _around(news: Picture, thumbnail: Thumbnail, side: float) -> Box:
    x, y, width, height = (length / thumbnail.zoom for length in cv2.boundingRect(news.view(np.uint8)))
    return Box(x - 1.2 * side, y - 1.2 * side, x + width + 1.2 * side, y + height + 1.2 * side)
