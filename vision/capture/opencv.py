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


def pictures(capture: cv2.VideoCapture) -> Iterator[Picture]:
    try:
        while (frame := capture.read())[0]:
            yield frame[1]
    finally:
        capture.release()


def live_frames(capture: cv2.VideoCapture) -> Frames:
    return ((picture, time.monotonic()) for picture in pictures(capture))
