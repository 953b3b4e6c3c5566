"""Runs a shipped model: one thread, no spinning, no telemetry."""

import os
from pathlib import Path

import cv2

from vision.arrays import Floats, Picture

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read at import

import onnxruntime

cv2.setNumThreads(1)  # the pictures are small, and idle threads spin


class Model:
    def __init__(self, path: Path) -> None:
        onnxruntime.disable_telemetry_events()  # older Windows builds ignore the variable
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # both would grow with each new input size
        self._session = onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
        self.runs = 0

    def __call__(self, batch: Floats | Picture) -> Floats:
        self.runs += 1
        answer: Floats = self._session.run(["answers"], {"pictures": batch})[0]
        return answer
