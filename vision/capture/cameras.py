"""The cameras that are plugged in, by name."""

import sys
from collections import Counter
from dataclasses import dataclass

import cv2
from cv2_enumerate_cameras import enumerate_cameras

# Named, because the default differs between builds, and a camera's index holds only for the backend that listed it.
BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)


@dataclass(frozen=True)
class Webcam:
    index: int
    name: str


def webcams() -> list[Webcam]:
    """A second camera of the same model gets a number, so that a name picks one camera."""
    seen: Counter[str] = Counter()
    found = []
    for camera in sorted(enumerate_cameras(BACKEND), key=lambda camera: camera.index):
        seen[camera.name] += 1
        found.append(
            Webcam(camera.index, camera.name if seen[camera.name] == 1 else f"{camera.name} ({seen[camera.name]})")
        )
    return found
