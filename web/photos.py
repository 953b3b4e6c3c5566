"""What the routes need in order to read a photo, and the limits on one."""

from typing import Literal, Protocol, TypedDict

from scorer.errors import Refusal, TooLarge

MOST_BYTES = 64 * 2**20  # a phone's 200 megapixels take up to about 60 MB

PhotoFault = Literal["empty", "not_a_picture", "heic", "too_many_pixels", "damaged", "no_memory", "too_slow", "busy"]


class PhotoDiePayload(TypedDict):
    face: int
    confidence: float
    sure: bool
    emblem: bool
    box: list[int]  # in the photo's pixels, once it is turned as its EXIF data says


class PhotoError(Exception):
    def __init__(self, fault: PhotoFault) -> None:
        super().__init__(fault)
        self.fault = fault


class PhotoReader(Protocol):
    """Its methods may be called from any thread, and raise PhotoError. `heic`: whether that format is opened."""

    def dice(self, photo: bytes, heic: bool) -> list[PhotoDiePayload]: ...

    def small_jpeg(self, photo: bytes, heic: bool) -> bytes:
        """The same picture, upright, for a browser that cannot open it."""


def too_many_bytes() -> Refusal:
    return TooLarge("This photo is too large: the limit is {limit} MB.", limit=MOST_BYTES // 2**20)
