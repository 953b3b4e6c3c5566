"""Puts masks and cut-outs on a sheet."""

import cv2
import numpy as np

from simulator.render import prints
from vision.arrays import Floats, Picture


def inked(mask: Picture, colour: Floats) -> Picture:
    cut_out = np.full((*mask.shape, 4), prints.as_ink(colour), np.uint8)
    cut_out[..., 3] = mask
    return cut_out


def paste(sheet: Picture, cut_out: Picture, at: tuple[float, float], size: float, degrees: float = 0) -> None:
    """Centres it there, with its longer side `size` pixels long. The sheet may have an alpha channel too."""
    zoom = size / max(cut_out.shape[:2])
    width, height = (max(1, round(length * zoom)) for length in cut_out.shape[1::-1])
    cut_out = cv2.resize(cut_out, (width, height), interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC)
    reach = int(np.hypot(width, height) / 2) + 1
    left, top = (max(int(place) - reach, 0) for place in at)
    part = sheet[top : max(int(at[1]) + reach, 0), left : max(int(at[0]) + reach, 0)]
    if not part.size:
        return
    matrix = np.asarray(cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1), float)
    matrix[:, 2] += (at[0] - left - width / 2, at[1] - top - height / 2)
    colour = cv2.warpAffine(cut_out, matrix, part.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    colour[..., 3] = 255
    cover = cv2.warpAffine(cut_out[..., 3], matrix, part.shape[1::-1]).astype(np.float32) / 255
    part[:] = cv2.blendLinear(colour[..., : part.shape[2]], part, cover, 1 - cover)
