"""Loads photos as people save them."""

import warnings
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from vision.arrays import Picture
from vision.errors import UnreadableError

MOST_PIXELS = 100_000_000
SUFFIXES = {".avif", ".bmp", ".gif", ".heic", ".heif", ".jfif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
_FORMATS = ["JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF", "PPM", "AVIF"]  # some of Pillow's others run outside programs
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_TOO_LARGE = "the picture has more than 100 megapixels; save a smaller copy"


def load_photo(path: Path) -> Picture:
    """Goes by the file's content, not its name, and turns the picture as its EXIF data says."""
    try:
        with path.open("rb") as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about sizes and odd EXIF data
            if cause := _refusal(file.read(12)):
                raise UnreadableError(f"{path}: {cause}")
            Image.init()
            photo = Image.open(file, formats=[name for name in _FORMATS if name in Image.OPEN])
            if photo.width * photo.height > MOST_PIXELS:
                raise UnreadableError(f"{path}: {_TOO_LARGE}")
            return _pixels(ImageOps.exif_transpose(photo) or photo)
    except Image.DecompressionBombError:
        cause = _TOO_LARGE
    except UnidentifiedImageError:
        cause = "not a picture (JPEG, PNG and WebP can be read)"
    except UnreadableError:
        raise
    except Exception as error:  # each of Pillow's decoders has errors of its own for damage
        cause = (getattr(error, "strerror", None) or "the picture is damaged or cut short").lower()
    raise UnreadableError(f"{path}: {cause}")


def _refusal(start: bytes) -> str | None:
    if not start:
        return "the file is empty"
    if start[4:8] == b"ftyp" and start[8:] in _HEIC_BRANDS:
        return "HEIC cannot be read; export it as JPEG (on an iPhone: Settings > Camera > Formats > Most Compatible)"
    return None


def _pixels(photo: Image.Image) -> Picture:
    if photo.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        photo = Image.fromarray((np.asarray(photo) >> 8).astype(np.uint8))
    if photo.has_transparency_data:
        photo = Image.alpha_composite(Image.new("RGBA", photo.size, "grey"), photo.convert("RGBA"))
    return cv2.cvtColor(np.asarray(photo.convert("RGB")), cv2.COLOR_RGB2BGR)


def to_jpeg(picture: Picture, quality: int = 85) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def from_jpeg(jpeg: bytes) -> Picture:
    return np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
