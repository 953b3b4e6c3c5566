"""Tells a cup from a hand: it has a colour that the hand which took the dice did not have."""

from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import NEIGHBOURS, Floats, Picture

REACH = 5  # in widths of a die: the square around it in which the hand or the cup is looked at
SAMPLES = 120
SHADE = 0.3  # for how much a difference in brightness counts beside one in tint, since light falls unevenly
OTHER = 0.16  # how far the logarithms of two colours are apart, at least, if they are not of one thing
SKIN = 0.8  # the share of a hand that is taken for its own colour. The rest may be a die, or the dark between fingers
LEAST_HAND, LEAST_CUP = 1, 6  # in areas of a die


class Colours(NamedTuple):
    """Of the arm by a die."""

    samples: Floats  # each as two tints and a brightness
    area: float  # that they stand for, in areas of a die


def colours_of(picture: Picture, arm: Picture, table: Picture, die_side: float) -> Colours:
    """Leaves out the arm's blurred edge, the table in its shadow, and table that shows where dice used to lie."""
    inside = cv2.erode(arm.astype(np.uint8), NEIGHBOURS).view(bool)
    step = 1 + np.count_nonzero(inside) // SAMPLES
    samples = _as_tints_and_brightness(picture[inside][::step])
    change = samples - _as_tints_and_brightness(table[inside][::step])
    shadow = (np.linalg.norm(change[:, :2], axis=1) < OTHER) & (change[:, 2] <= 0)
    cloth = _as_tints_and_brightness(np.median(table[::3, ::3].reshape(-1, 3), axis=0, keepdims=True))
    samples = samples[~shadow & (np.linalg.norm(samples - cloth, axis=1) >= OTHER / 2)]
    return Colours(samples, float(len(samples) * step / die_side**2))


def is_a_cup(thing: Colours, hand: Colours) -> bool:
    if thing.area <= LEAST_CUP or hand.area < LEAST_HAND:
        return False
    off = np.linalg.norm(hand.samples - np.median(hand.samples, axis=0), axis=1)
    skin = hand.samples[off.argsort()[: round(SKIN * len(off))]]
    other = np.linalg.norm(thing.samples[:, None] - skin, axis=2).min(axis=1) > OTHER
    return bool(other.mean() * thing.area > LEAST_CUP)


def _as_tints_and_brightness(pixels: Picture) -> Floats:
    blue, green, red = np.log(pixels + np.float32(12)).T  # off zero, where noise makes great ratios
    return np.stack([blue - green, red - green, SHADE * (blue + green + red) / 3], axis=1)
