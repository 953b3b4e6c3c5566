"""Loads photos as people save them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Literal, NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from vision.arrays import Picture
from vision.errors import UnreadableError

MOST_PIXELS = 250_000_000  # phones go up to 200 million
MOST_KEPT = 25_000_000  # a photo with more pixels is halved until it has no more
BYTES_A_PIXEL = 16  # more than decoding or reading a photo takes
SUFFIXES = {".avif", ".bmp", ".gif", ".heic", ".heif", ".jfif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
# Some of Pillow's others run outside programs.
_FORMATS = ["JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF", "PPM", "AVIF", "HEIF"]
START_BYTES = 16  # that tell a file's format

Fault = Literal["empty", "not_a_picture", "too_many_pixels", "damaged", "no_memory"]
_CAUSES: dict[Fault, str] = {
    "empty": "the file is empty",
    "not_a_picture": "not a picture (JPEG, HEIC, PNG and WebP can be read)",
    "too_many_pixels": f"the picture has more than {MOST_PIXELS // 10**6} megapixels; save a smaller copy",
    "damaged": "the picture is damaged or cut short",
    "no_memory": "not enough memory for this picture; close other programs, or save a smaller copy",
}

Image.MAX_IMAGE_PIXELS = MOST_PIXELS // 2  # Pillow refuses a picture of twice this, by its header


class Photo(NamedTuple):
    picture: Picture
    reduction: int  # how many of the file's pixels lie along one of the picture's


class UnreadablePhoto(UnreadableError):
    def __init__(self, name: Path | str, fault: Fault, cause: str | None = None) -> None:
        super().__init__(f"{name}: {(cause and cause.lower()) or _CAUSES[fault]}")
        self.fault = fault


def load_photo(path: Path) -> Picture:
    return open_photo(path).picture


def open_photo(path: Path) -> Photo:
    try:
        with path.open("rb") as file:
            return decode_photo(file, path)
    except (OSError, ValueError) as error:  # the second is for a name that no file can have
        raise UnreadablePhoto(path, "damaged", getattr(error, "strerror", None)) from None


def decode_photo(file: IO[bytes], name: Path | str, most_decoded: int = MOST_PIXELS) -> Photo:
    """Goes by the file's content, not its name, and turns the picture as its EXIF data says."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about sizes and odd EXIF data
            check_start(file.read(START_BYTES), name)
            with memory_for(name, MOST_KEPT):  # WebP takes its memory before it tells its size
                image = Image.open(file, formats=_FORMATS)
            return _decoded(name, image, most_decoded)
    except Image.DecompressionBombError:
        raise UnreadablePhoto(name, "too_many_pixels") from None
    except UnreadablePhoto:
        raise
    except Exception as error:  # each of Pillow's decoders has errors of its own for damage
        raise UnreadablePhoto(name, "damaged", getattr(error, "strerror", None)) from None


@contextmanager
def memory_for(name: Path | str, pixels: int) -> Iterator[None]:
    """Names a lack of memory, which decoders and models report as damage, or in errors of their own."""
    try:
        try:
            yield
        except Exception:
            np.empty(pixels * BYTES_A_PIXEL, np.uint8)  # only asked for, and never touched
            raise
    except MemoryError:
        raise UnreadablePhoto(name, "no_memory") from None


def check_start(start: bytes, name: Path | str) -> None:
    """Raises UnreadablePhoto if no picture starts so."""
    if not start:
        raise UnreadablePhoto(name, "empty")
    if not any(_starts_like(each, start) for each in _FORMATS):
        raise UnreadablePhoto(name, "not_a_picture")


def is_heic(start: bytes) -> bool:
    """Whether Pillow may hand the file to libheif."""
    return _starts_like("HEIF", start)


def _starts_like(kind: str, start: bytes) -> bool:
    _load_formats()
    _, accepts = Image.OPEN[kind]
    return bool(accepts and accepts(start))


@cache
def _load_formats() -> None:
    from pi_heif.as_plugin import register_heif_opener  # only here, since a table with a camera opens no photo

    register_heif_opener()
    Image.init()


def _decoded(name: Path | str, image: Image.Image, most_decoded: int) -> Photo:
    width, height = image.size
    reduction = next(2**halvings for halvings in range(32) if width * height <= MOST_KEPT * 4**halvings)
    if isinstance(image, JpegImageFile):  # its decoder reduces as it goes, and holds the whole only if progressive
        image.draft(None, (max(1, width // reduction), max(1, height // reduction)))
    still_by = reduction // round(width / image.width)
    decoded = width * height if "progressive" in image.info else image.width * image.height
    if decoded > most_decoded:
        raise Image.DecompressionBombError
    with memory_for(name, decoded):
        ImageOps.exif_transpose(image, in_place=True)
        image = _in_colour(image)
        pixels = np.asarray(image.reduce(still_by) if still_by > 1 else image)
        return Photo(cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), reduction)


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        over, image = image if image.mode == "RGBA" else image.convert("RGBA"), Image.new("RGB", image.size, "grey")
        image.paste(over, mask=over)
    return image if image.mode == "RGB" else image.convert("RGB")


def to_jpeg(picture: Picture, quality: int = 85) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def from_jpeg(jpeg: bytes) -> Picture:
    return np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
