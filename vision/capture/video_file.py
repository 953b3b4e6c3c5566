"""A video file as a source of frames."""

from dataclasses import dataclass
from pathlib import Path

import cv2

from vision.capture.containers import Harm, harm_in
from vision.capture.frame_source import Frames
from vision.capture.gaps import with_gaps_filled
from vision.capture.opencv import next_picture
from vision.errors import UnreadableError

MOST_TRIES = 3000  # for a frame beyond one that cannot be decoded


@dataclass(frozen=True)
class VideoFile:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    def frames(self) -> Frames:
        """A file that is cut or damaged gives the frames that it can, and then raises."""
        capture = cv2.VideoCapture()
        try:
            self.path.open("rb").close()
            # An absolute path cannot be mistaken for a URL. More threads would each hold frames of their own.
            capture.open(str(self.path.resolve()), cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
            # FFmpeg offers to draw a text file as a video.
            if int(capture.get(cv2.CAP_PROP_FOURCC)) == int.from_bytes(b"ansi", "little"):
                capture.release()
            fps = capture.get(cv2.CAP_PROP_FPS)
            step = 1 / (fps if 0 < fps < 1000 else 30)
            yield from with_gaps_filled(self._stored(capture, step), step)
        except OSError as error:
            raise UnreadableError(f"{self.path}: {str(error.strerror).lower()}") from None
        finally:
            capture.release()

    def check(self) -> None:
        frames = self.frames()
        next(frames), next(frames)

    def _stored(self, capture: cv2.VideoCapture, step: float) -> Frames:
        time, count = -step, 0
        while (frame := next_picture(capture)) is not None:
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000  # phones record at an uneven rate
            time, count = stamp if stamp > time else time + step, count + 1
            yield frame, time
        if harm := self._harm(capture, count):
            extent = (
                f"it could be read up to {time:.1f} s, and throws may be missing" if count else "none of it can be read"
            )
            raise UnreadableError(f"{self.path}: the video is {harm}; {extent}")
        if count < 2:
            raise UnreadableError(
                f"{self.path}: {'a single picture, not a video' if count else 'not a video, or a damaged one'}"
            )

    def _harm(self, capture: cv2.VideoCapture, count: int) -> Harm | None:
        missing = round(capture.get(cv2.CAP_PROP_FRAME_COUNT)) - count
        goes_on = any(capture.grab() for _ in range(min(missing, MOST_TRIES)))
        harm = harm_in(self.path) or ("damaged" if goes_on else None)
        return None if harm == "damaged" and not missing else harm  # an oddly written file that gave all its frames
