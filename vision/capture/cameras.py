"""The cameras that are plugged in, by name."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import cv2

# Named, because the default differs between builds, and a camera's index holds only for the backend that listed it.
BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
MOST_UNNAMED = 4

# A Raspberry Pi lists its image processors and raw sensor ports as cameras. None gives a picture.
_PROCESSOR = re.compile(r"bcm2835-(isp|codec)|pispbe|rpivid|rpi-hevc|unicam|rp1-cfe|ipu\d", re.IGNORECASE)
_NOT_A_VIEW = re.compile(r"\bIR\b|infrared|depth|virtual|dummy|loopback|\bOBS\b|screen|Integrated I$", re.IGNORECASE)
_BUILT_IN = re.compile(r"integrated|built-in|internal|facetime|macbook|facing|truevision|\bfront\b", re.IGNORECASE)


@dataclass(frozen=True)
class Webcam:
    index: int
    name: str
    usb: tuple[int, int] | None = None  # its vendor's and product's ids


def webcams() -> list[Webcam]:
    """A second camera of the same model gets a number, so that a name picks one camera."""
    seen: Counter[str] = Counter()
    found = []
    for camera in sorted(_listed(), key=lambda camera: camera.index):
        seen[camera.name] += 1
        name = camera.name if seen[camera.name] == 1 else f"{camera.name} ({seen[camera.name]})"
        if not _PROCESSOR.match(name):
            found.append(Webcam(camera.index, name, camera.usb))
    return found


def usual_webcam() -> Webcam | None:
    """The likeliest to be over the track: one that was plugged in, rather than a laptop's own."""
    by_device: dict[object, Webcam] = {}
    for webcam in webcams():
        if not _NOT_A_VIEW.search(webcam.name):
            by_device.setdefault(webcam.usb or webcam.index, webcam)  # a device's second sensor is its infrared one
    return max(
        by_device.values(),
        key=lambda webcam: (
            not _BUILT_IN.search(webcam.name) and webcam.usb is not None,
            webcam.usb is not None,
            webcam.index,
        ),
        default=None,
    )


def notice_new_webcams() -> None:
    """To be called now and then on the main thread, where alone macOS tells of cameras that come and go."""
    if sys.platform == "darwin":
        with suppress(Exception):  # the feed names a camera's faults
            webcams()


def _listed() -> Iterator[Webcam]:
    try:
        from cv2_enumerate_cameras import enumerate_cameras
    except ImportError:  # its wheel for Windows on ARM lacks its backend
        yield from _unnamed()
        return
    for camera in enumerate_cameras(BACKEND):
        usb = None if camera.vid is None or camera.pid is None else (camera.vid, camera.pid)
        yield Webcam(camera.index, camera.name or f"Camera {camera.index}", usb)


@cache
def _unnamed() -> list[Webcam]:
    """Found by opening each, and so only once: one that is in use would not answer."""
    found = []
    for index in range(MOST_UNNAMED):
        capture = cv2.VideoCapture(index, BACKEND)
        if capture.isOpened():
            found.append(Webcam(index, f"Camera {index}"))
        capture.release()
    return found
