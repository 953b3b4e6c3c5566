"""Reads frames through OpenCV, quietly."""

import os
import time
from collections.abc import Iterator

import cv2

from vision.arrays import Picture
from vision.capture.frame_source import Frames

# FFmpeg and OpenCV would print their own complaints, a stream's password among them.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


def next_picture(capture: cv2.VideoCapture) -> Picture | None:
    """In two steps, since on DirectShow `read` passes off a frame that never came as a black one."""
    came, frame = capture.retrieve() if capture.grab() else (False, None)
    return frame if came else None


def pictures(capture: cv2.VideoCapture) -> Iterator[Picture]:
    try:
        while (frame := next_picture(capture)) is not None:
            yield frame
    finally:
        capture.release()


def live_frames(capture: cv2.VideoCapture) -> Frames:
    return ((picture, time.monotonic()) for picture in pictures(capture))
