"""What rooms and cheap cameras do to a picture. Drawn afresh each time that a picture is used."""

from functools import cache

import cv2
import numpy as np

from simulator.render.chance import Chance
from vision.arrays import Floats, Picture
from vision.capture.photos import from_jpeg, to_jpeg

_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]


def spoil(chance: Chance, picture: Picture, blur: float) -> Picture:
    """`blur` is the most that there may be, as a Gaussian's σ in pixels."""
    if chance.odds(0.25):
        picture = _unevenly_lit(chance, picture)
    picture = _softened(chance, picture, blur)
    gain = chance.scale(0.2, 0.7) if chance.odds(0.2) else chance.scale(0.7, 1.7 if chance.odds(0.3) else 1.15)
    picture = _toned(chance, picture, gain)
    if chance.odds(0.6):
        grain = _grain(chance, picture) * chance.scale(0.7, 4 + 7 * min(gain, 1))
        picture = cv2.add(picture, grain, dtype=cv2.CV_8U)
    if chance.odds(0.2):
        amount = chance.uniform(0.3, 1.5)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (5, 5), 1.2), -amount, 0)
    if chance.odds(0.3):
        picture = from_jpeg(to_jpeg(picture, chance.randint(28, 90)))
    if chance.odds(0.08):
        picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    return picture


def _unevenly_lit(chance: Chance, picture: Picture) -> Picture:
    height, width = picture.shape[:2]
    field = cv2.resize(chance.numpy.standard_normal((3, 3), np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    shade = np.clip(field * chance.scale(0.3, 12) + 0.5, 0, 1)[..., None]  # steep makes a shadow's edge
    if chance.odds(0.2):
        return np.asarray(picture + (255 - picture) * shade * chance.uniform(0.1, 0.45), np.uint8)  # glare
    return np.asarray(picture * (1 - shade * chance.uniform(0.2, 0.6)), np.uint8)


def _softened(chance: Chance, picture: Picture, blur: float) -> Picture:
    match chance.choices(["sharp", "soft", "coarse", "shaken"], [45, 35, 13, 7])[0]:
        case "soft":
            return cv2.GaussianBlur(picture, (0, 0), blur * chance.triangular(0.2, 1, 0.3))
        case "coarse":
            shrink = 1 / (1 + blur * chance.uniform(0.1, 0.65))
            small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            return cv2.resize(small, picture.shape[1::-1])
        case "shaken":
            x, y = np.rint(chance.heading()[:2] * blur * chance.uniform(0.6, 1.3)).astype(int).tolist()
            streak = cv2.line(np.zeros((7, 7), np.float32), (3 - x, 3 - y), (3 + x, 3 + y), (1,))
            return cv2.filter2D(picture, -1, streak / streak.sum())
    return picture


def _toned(chance: Chance, picture: Picture, gain: float) -> Picture:
    cast = np.exp(chance.numpy.normal(0, 0.25 if chance.odds(0.2) else 0.05, 3))
    haze = chance.uniform(-0.12, 0.22) * chance.odds(0.4)
    curve = (_LEVELS ** chance.scale(0.7, 1.5) * (1 - haze) + haze) * cast * gain
    return cv2.LUT(picture, (255 * curve.clip(0, 1)).astype(np.uint8)[None])


@cache
def _grains() -> Floats:
    """Fine coloured noise, and the coarser kind that a camera's own denoising leaves."""
    fine = np.random.default_rng(0).standard_normal((512, 512, 3), np.float32)
    return np.stack([fine, 1.5 * cv2.GaussianBlur(fine, (0, 0), 0.7), fine[..., :1].repeat(3, axis=2)])


def _grain(chance: Chance, picture: Picture) -> Floats:
    height, width = picture.shape[:2]
    top, left = chance.randrange(512 - height), chance.randrange(512 - width)
    return np.asarray(_grains()[chance.randrange(3), top : top + height, left : left + width])
