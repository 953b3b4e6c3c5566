"""Detects the throws in a recording's pictures anew, as if a camera were showing them."""

import io
import warnings
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image, UnidentifiedImageError

from vision.arrays import Picture
from vision.detector import ThrowDetector
from vision.reader.reader import Reader
from vision.recording import format
from vision.recording.format import Line
from vision.recording.opening import Recording


def replay_footage(recording: Recording, reader: Reader) -> Iterator[Line]:
    """Only the frames that have a picture. The dice that lie in the first are no throw."""
    detector, breaks = ThrowDetector(reader), 0
    for line in recording.lines():
        was = line.moment
        breaks += was.observation.first
        if line.picture is not None:
            picture, reader.emblem = _picture(recording, line.picture), was.emblem
            moment = detector.see(picture, was.observation.time, was.dice_due, breaks, was.outline, was.or_fewer)
            yield Line(replace(moment, frame=was.frame), line.picture)


def _picture(recording: Recording, frame: int) -> Picture:
    jpeg = recording.still(frame).jpeg
    with recording.damage_in(format.picture_name(frame)), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about sizes
        try:
            picture = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
        except (UnidentifiedImageError, Image.DecompressionBombError):
            raise ValueError("it is no JPEG of a usable size") from None
        if picture.width * picture.height > format.MOST_PIXELS:
            raise ValueError(f"it has more than {format.MOST_PIXELS // 10**6} megapixels")
        return cv2.cvtColor(np.asarray(picture.convert("RGB")), cv2.COLOR_RGB2BGR)
