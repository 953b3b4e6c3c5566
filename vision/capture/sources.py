"""Where frames come from: a webcam, a phone's stream or a video file."""

import base64
import http.client
import os
import re
import sys
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2

from vision.arrays import Picture
from vision.capture.cameras import BACKEND, webcams
from vision.errors import UnreadableError

Fault = Literal["connecting", "unplugged", "frozen", "black", "busy", "denied", "ended"]

TIMEOUT = 2.5  # seconds for a stream to answer
WANTED = (1280, 720)

# FFmpeg and OpenCV would print their own complaints, a stream's password among them.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


class SourceError(UnreadableError):
    def __init__(self, name: str, fault: Fault) -> None:
        causes = {"busy": "another program is using the camera", "denied": "access to the camera was refused"}
        super().__init__(f"{name}: {causes.get(fault, 'the camera does not answer')}")
        self.fault = fault


@dataclass(frozen=True)
class VideoFile:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    def frames(self) -> Iterator[tuple[Picture, float]]:
        """Each with its time in seconds."""
        try:
            self.path.open("rb").close()
        except OSError as error:
            raise UnreadableError(f"{self.path}: {str(error.strerror).lower()}") from None
        # An absolute path cannot be mistaken for a URL. More threads would each hold frames of their own.
        capture = cv2.VideoCapture(str(self.path.resolve()), cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
        # FFmpeg offers to draw a text file as a video.
        if int(capture.get(cv2.CAP_PROP_FOURCC)) == int.from_bytes(b"ansi", "little"):
            capture.release()
        fps = capture.get(cv2.CAP_PROP_FPS)
        step = 1 / (fps if 0 < fps < 1000 else 30)
        time, count = -step, 0
        for frame in _frames(capture):
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000  # phones record at an uneven rate
            time, count = stamp if stamp > time else time + step, count + 1
            yield frame, time
        if count < 2:
            raise UnreadableError(
                f"{self.path}: {'a single picture, not a video' if count else 'not a video, or a damaged one'}"
            )

    def check(self) -> None:
        frames = self.frames()
        next(frames), next(frames)


@dataclass(frozen=True)
class Stream:
    url: str

    @property
    def name(self) -> str:
        """Fit to show. A password may stand before the host, in the path or in the query."""
        scheme, rest = self.url.split("://", 1)
        return f"{scheme}://{re.split('[/?#]', rest.rpartition('@')[2])[0]}"

    def open(self) -> Iterator[Picture]:
        wait = round(TIMEOUT * 1000)
        settings = [
            cv2.CAP_PROP_OPEN_TIMEOUT_MSEC,
            2 * wait,
            cv2.CAP_PROP_READ_TIMEOUT_MSEC,
            wait,
            cv2.CAP_PROP_N_THREADS,
            1,
        ]
        capture = cv2.VideoCapture(self.url, cv2.CAP_FFMPEG, settings)
        if not capture.isOpened():
            raise SourceError(self.name, self._why_not())
        return _frames(capture)

    def _why_not(self) -> Fault:
        """OpenCV does not say, so the server is asked once more."""
        parts = urllib.parse.urlsplit(self.url)
        if parts.scheme not in ("http", "https"):
            return "unplugged"
        request = urllib.request.Request(parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl())
        if parts.username:
            login = urllib.parse.unquote(f"{parts.username}:{parts.password or ''}")
            request.add_unredirected_header("Authorization", f"Basic {base64.b64encode(login.encode()).decode()}")
        try:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=TIMEOUT).close()
        except urllib.error.HTTPError as refusal:
            refusal.close()
            return (
                "denied"
                if refusal.code in (401, 403)
                else "busy"
                if refusal.code in (409, 423, 429, 503)
                else "unplugged"
            )
        except (OSError, ValueError, http.client.HTTPException):
            pass
        return "unplugged"


@dataclass(frozen=True)
class Device:
    """A webcam, by name: indexes shift as cameras come and go."""

    name: str

    def open(self) -> Iterator[Picture]:
        index = next((webcam.index for webcam in webcams() if webcam.name == self.name), None)
        if index is None:
            raise SourceError(self.name, "unplugged")
        capture = cv2.VideoCapture(index, BACKEND)
        if not capture.isOpened():
            # macOS shares a camera between programs, so there it is always a matter of permission.
            denied = sys.platform == "darwin" or (
                sys.platform == "linux" and not os.access(f"/dev/video{index}", os.R_OK | os.W_OK)
            )
            raise SourceError(self.name, "denied" if denied else "busy")
        # Raw frames come at a third of the rate. V4L2 wants the format before the size, DirectShow after it.
        motion_jpeg = (cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little"))
        for setting in (
            motion_jpeg,
            (cv2.CAP_PROP_FRAME_WIDTH, WANTED[0]),
            (cv2.CAP_PROP_FRAME_HEIGHT, WANTED[1]),
            motion_jpeg,
        ):
            capture.set(*setting)
        if not capture.grab():
            capture.release()
            raise SourceError(self.name, "busy")
        return _frames(capture)


Source = VideoFile | Stream | Device


def _frames(capture: cv2.VideoCapture) -> Iterator[Picture]:
    try:
        while (frame := capture.read())[0]:
            yield frame[1]
    finally:
        capture.release()


def is_url(text: str) -> bool:
    return re.match("(http|rtsp)s?://", text, re.IGNORECASE) is not None


def source_named(text: str) -> Source | None:
    """A camera's index or name (or a telling part of it), a video file, a stream's URL, or "none"."""
    if text.strip().lower() == "none":
        return None
    if is_url(text):
        return Stream(text)
    if "://" in text:
        raise UnreadableError(f"{Stream(text).name}: a stream's address must start with http, https or rtsp")
    if os.path.exists(text):  # noqa: PTH110 (Path.exists raises on some names)
        return VideoFile(Path(text))
    cameras = webcams()
    exact = [webcam for webcam in cameras if text in (webcam.name, str(webcam.index))]
    alike = [webcam for webcam in cameras if text.casefold() in webcam.name.casefold() and not text.isdigit()]
    if len(exact or alike) == 1:
        return Device((exact or alike)[0].name)
    cause = "more than one camera has that name" if alike else "no such file or camera"
    raise UnreadableError(f"{text}: {cause} (zanzi cameras lists the cameras)")
