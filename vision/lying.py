"""A die at rest, and all that has been seen of it."""

import math

import cv2
import numpy as np

from vision.arrays import Floats, Picture
from vision.dice import Box, Die
from vision.reader.faces import Look
from vision.spot import Spot
from vision.thumbnail import Thumbnail

AGREEMENT = 0.1  # the least chance at which two readings are taken to be of one face
CREEP = 0.15  # in widths of a die: any less, and it lies still
TINT, SHADE = 0.45, 0.9  # how far the logarithm of one die's colour strays, as light and shadow fall on it


class Lying(Spot):
    def __init__(self, look: Look, frame: Picture, thumbnail: Thumbnail, from_the_start: bool = False) -> None:
        super().__init__(look.box, frame, thumbnail)
        self.look, self.from_the_start, self.read_at = look, from_the_start, thumbnail.time
        self.die: Die | None = None  # until it has rested, and been read on a second frame
        self.hidden_since: float | None = None  # when it went out of sight
        self.found_at = self.still_since = thumbnail.time
        self._found_in = look.box
        self._resting_place, self._placed_in = complex(*look.box.centre), thumbnail
        self._colour = _colour(frame, look.box, thumbnail)

    def note_creeping(self, latest: Thumbnail) -> None:
        """It is still at rest if the whole picture has gone the same way, as under a hand-held camera."""
        if self._has_strayed:
            self._resting_place += complex(*latest.drift(self._placed_in))
            self._placed_in = latest
        if self._has_strayed:
            self._resting_place, self.still_since = complex(*self.box.centre), latest.time

    @property
    def _has_strayed(self) -> bool:
        return abs(complex(*self.box.centre) - self._resting_place) > CREEP * self.box.side

    def apart(self, later: "Lying") -> float:
        """From where this one was last seen to where the other turned up, in widths of a die."""
        return math.dist(self.box.centre, later._found_in.centre) / later.box.side

    def agrees_with(self, look: Look) -> bool:
        """Whether that look may well be at the same face."""
        return bool(self.look.chances @ look.chances > AGREEMENT)

    def same_colour(self, other: "Lying") -> bool:
        change = self._colour - other._colour
        return bool(np.ptp(change) < TINT and abs(change.mean()) < SHADE)


def _colour(frame: Picture, box: Box, thumbnail: Thumbnail) -> Floats:
    """The logarithm of its body's colour, against that of the room."""
    width = max(1, round(0.6 * box.side))
    body, room = cv2.mean(cv2.getRectSubPix(frame, (width, width), box.centre)), cv2.mean(thumbnail.colour)
    return np.asarray(np.log(np.add(body, 40) / np.add(room, 40))[:3])  # off zero, where noise makes great ratios
