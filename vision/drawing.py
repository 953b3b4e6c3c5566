"""Pictures for people to look at: a frame with its dice marked, and a die cut out."""

from collections.abc import Sequence

import cv2

from vision.arrays import Picture
from vision.capture.photos import to_jpeg
from vision.dice import Die
from vision.reader.pyramid import Pyramid

CROP = 96  # pixels
_GREEN, _AMBER, _BLACK = (90, 220, 60), (0, 180, 255), (0, 0, 0)


def crops(picture: Picture, dice: Sequence[Die]) -> list[bytes]:
    """A small JPEG of each."""
    pyramid = Pyramid(picture)
    return [to_jpeg(pyramid.cut(die.box.square(1.4), (CROP, CROP))) for die in dice]


def marked(picture: Picture, dice: Sequence[Die]) -> Picture:
    picture = picture.copy()
    for die in dice:
        x0, y0, x1, y1 = (round(edge) for edge in die.box)
        colour, text = (_GREEN, str(die.face)) if die.sure else (_AMBER, f"{die.face}?")
        zoom = max(0.45, die.box.side / 110)
        weight = max(1, round(2 * zoom))
        (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, zoom, weight)
        left, foot = max(x0, 0), max(y0, height + 6)
        cv2.rectangle(picture, (x0, y0), (x1, y1), colour, weight)
        cv2.rectangle(picture, (left, foot - height - 6), (left + width + 6, foot), colour, cv2.FILLED)
        cv2.putText(picture, text, (left + 3, foot - 3), cv2.FONT_HERSHEY_SIMPLEX, zoom, _BLACK, weight, cv2.LINE_AA)
    return picture
