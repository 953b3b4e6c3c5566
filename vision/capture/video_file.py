"""A video file as a source of frames."""

from dataclasses import dataclass
from pathlib import Path

import cv2

from vision.capture.frame_source import Frames
from vision.capture.opencv import pictures
from vision.errors import UnreadableError


@dataclass(frozen=True)
class VideoFile:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    def frames(self) -> Frames:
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
        for frame in pictures(capture):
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
