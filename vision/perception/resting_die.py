"""A die at rest, and all that has been seen of it."""

import cv2
import numpy as np

from vision.arrays import Picture
from vision.dice import Box, Die
from vision.observation import Colour
from vision.perception.appearance import Appearance
from vision.perception.thumbnail import Thumbnail
from vision.reader.faces import Estimate

CREEP = 0.15  # in widths of a die: any less, and it lies still


class RestingDie:
    def __init__(self, id: int, estimate: Estimate, frame: Picture, thumbnail: Thumbnail) -> None:
        self.id, self.estimate = id, estimate
        self.reading: Die | None = None  # until it has rested, and been read on a second frame
        self.appearance, self.first_box = Appearance(estimate.box, frame, thumbnail), estimate.box
        self.colour = _colour(frame, estimate.box, thumbnail)
        self.found_at = self.still_since = self.read_at = thumbnail.time
        self.came_back = False  # from under an arm
        self._resting_place, self._placed_in = complex(*estimate.box.centre), thumbnail

    @property
    def box(self) -> Box:
        return self.appearance.box

    def note_creeping(self, latest: Thumbnail) -> None:
        """It is still at rest if the whole picture has gone the same way, as under a hand-held camera."""
        if not self._has_strayed:
            return
        self._resting_place += complex(*latest.drift(self._placed_in))
        self._placed_in = latest
        if self._has_strayed:
            self._resting_place, self.still_since = complex(*self.box.centre), latest.time

    @property
    def _has_strayed(self) -> bool:
        return abs(complex(*self.box.centre) - self._resting_place) > CREEP * self.box.side


def _colour(frame: Picture, box: Box, thumbnail: Thumbnail) -> Colour:
    width = max(1, round(0.6 * box.side))
    body, room = cv2.mean(cv2.getRectSubPix(frame, (width, width), box.centre)), cv2.mean(thumbnail.colour)
    ratios = np.add(body, 40) / np.add(room, 40)  # off zero, where noise makes great ratios
    blue, green, red, _ = np.log(ratios).tolist()
    return blue, green, red
