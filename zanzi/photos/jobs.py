"""What runs in the process that opens uploaded photos."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from io import BytesIO
from multiprocessing.connection import Connection

from vision.capture.photos import Photo, UnreadablePhoto, decode_photo, memory_for, to_jpeg
from vision.reader.pyramid import Pyramid
from vision.reader.reader import Reader
from web.photos import PhotoDiePayload, PhotoError
from zanzi.photos.dice import describe_dice

NAME = "the photo"
MOST_DECODED = 52_000_000  # pixels in memory at once. A plain JPEG is reduced as it is decoded, so it may have more
SMALL_SIDE = 2560

_reader = cache(Reader)


def dice(photo: Photo) -> list[PhotoDiePayload]:
    with memory_for(NAME, photo.picture.shape[0] * photo.picture.shape[1]):
        return describe_dice(_reader().read(photo.picture), photo.reduction)


def small_jpeg(photo: Photo) -> bytes:
    pyramid = Pyramid(photo.picture)
    _, _, width, height = pyramid.frame.scaled(min(1, SMALL_SIDE / pyramid.frame.side))
    return to_jpeg(pyramid.cut(pyramid.frame, (max(1, round(width)), max(1, round(height)))), quality=92)


def work(pipe: Connection) -> None:
    """Answers each job with its result or a PhotoError, until the other end closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both processes, and zanzi ends this one
    os.environ["JPEGMEM"] = "350M"  # libjpeg's limit, for a JPEG that comes in several scans without saying so
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_done(pipe.recv(), pipe.recv_bytes()))


def _done(job: Callable[[Photo], object], photo: bytes) -> object:
    try:
        return job(decode_photo(BytesIO(photo), NAME, MOST_DECODED))
    except UnreadablePhoto as error:
        return PhotoError(error.fault)
