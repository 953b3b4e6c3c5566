"""Flat things: the table's cloth, and what is printed on it and on the things that lie there."""

import string
from collections.abc import Sequence

import cv2
import numpy as np

from simulator.render.chance import Chance
from simulator.render.tracer import DECAL
from vision.arrays import Floats, Picture

CLOTH = 384
LETTERING, EMBLEM, CARD, DOMINO, PHOTO, HOLES = range(6)


def any_cloth(chance: Chance, backdrops: Sequence[Picture]) -> Picture:
    if backdrops and chance.odds(0.5):
        cloth = cutting(chance, chance.choice(backdrops), CLOTH)
    else:
        cloth = chance.choice([felt, felt, planks, planks, plain, plain, plain, _mottled, _dusty])(chance)
    if chance.odds(0.08):
        _dots(chance, cloth)
    if chance.odds(0.08):
        _grid(chance, cloth)
    if chance.odds(0.3):
        for _ in range(chance.randint(1, 12)):
            scribble(chance, cloth, as_ink(chance.paint()))
    return cloth


def felt(chance: Chance) -> Picture:
    hue = chance.choice([(0.3, 0.47), (0.3, 0.47), (0.55, 0.68), (-0.04, 0.04)])
    colour = chance.colour(hue, (0.5, 0.95), (0.2, 0.7))
    return dyed(colour, noise(chance, 300, 300) * chance.uniform(0.02, 0.1) + noise(chance, 8, 8) * 0.04)


def planks(chance: Chance) -> Picture:
    streaks = noise(chance, 5, chance.randint(30, 200)) + noise(chance, 3, 14) + noise(chance, 50, 300) / 2
    return dyed(chance.wood(), streaks * chance.uniform(0.02, 0.12))


def plain(chance: Chance) -> Picture:
    return dyed(chance.choice([chance.white, chance.white, chance.black, chance.colour])(), noise(chance, 4, 4) * 0.04)


def _mottled(chance: Chance) -> Picture:
    cells = chance.randint(20, 200)
    spots = noise(chance, cells, cells) + noise(chance, cells // 4, cells // 4) / 2
    return dyed(chance.colour(), spots * chance.uniform(0.05, 0.35))


def _dusty(chance: Chance) -> Picture:
    """Dark, with crumbs and glints."""
    cloth = dyed(chance.black(), noise(chance, 40, 40) * 0.2)
    for x, y in chance.numpy.integers(0, CLOTH, (int(chance.scale(10, 600)), 2)).tolist():
        cv2.circle(cloth, (x, y), int(chance.scale(0.5, 4)), as_ink(chance.white() * chance.random()), -1, cv2.LINE_AA)
    return cloth


def noise(chance: Chance, across: int, down: int) -> Floats:
    coarse = chance.numpy.standard_normal((down, across), np.float32)
    return cv2.resize(coarse, (CLOTH, CLOTH), interpolation=cv2.INTER_CUBIC)


def dyed(colour: Floats, shade: Floats) -> Picture:
    return cv2.merge([cv2.convertScaleAbs(shade + 1, alpha=255 * float(part)) for part in colour])


def as_ink(colour: Floats) -> tuple[float, ...]:
    return (*(255 * float(part) for part in colour), 255)


def cutting(chance: Chance, backdrop: Picture, size: int) -> Picture:
    height, width = backdrop.shape[:2]
    side = int(min(height, width) * chance.uniform(0.3, 1))
    top, left = chance.randint(0, height - side), chance.randint(0, width - side)
    part = cv2.resize(backdrop[top : top + side, left : left + side], (size, size))
    return cv2.merge(chance.sample(cv2.split(part), 3)) if chance.odds(0.2) else part


def _dots(chance: Chance, cloth: Picture) -> None:
    step, colour, stagger = chance.randint(10, 50), as_ink(chance.paint()), chance.odds(0.5)
    radius = max(2, int(step * chance.uniform(0.12, 0.38)))
    for row, y in enumerate(range(0, CLOTH + step, step)):
        for x in range(step // 2 * (row % 2) * stagger, CLOTH + step, step):
            cv2.circle(cloth, (x, y), radius, colour, -1, cv2.LINE_AA)


def _grid(chance: Chance, cloth: Picture) -> None:
    colour, width = as_ink(chance.paint()), chance.randint(1, 5)
    for at in range(0, CLOTH, chance.randint(14, 90)):
        cv2.line(cloth, (at, 0), (at, CLOTH), colour, width)
        cv2.line(cloth, (0, at), (CLOTH, at), colour, width)


def scribble(chance: Chance, sheet: Picture, colour: tuple[float, ...]) -> None:
    size = len(sheet)
    x, y, reach = chance.randrange(size), chance.randrange(size), int(chance.scale(4, size / 4))
    width = chance.choice([-1, -1, 1, 2, 4])
    match chance.randrange(5):
        case 0:
            cv2.circle(sheet, (x, y), reach, colour, width, cv2.LINE_AA)
        case 1:
            corners = chance.numpy.integers(-2 * reach, 2 * reach, (chance.randint(3, 6), 2)) + np.array([x, y])
            cv2.drawContours(sheet, [cv2.convexHull(corners.astype(np.int32))], 0, colour, width, cv2.LINE_AA)
        case 2:
            cv2.line(sheet, (x, y), (chance.randrange(size), chance.randrange(size)), colour, abs(width), cv2.LINE_AA)
        case _:
            words = "".join(chance.choices(string.ascii_letters + string.digits * 3 + " :.%", k=chance.randint(1, 12)))
            cv2.putText(sheet, words, (x - reach, y), chance.randrange(8), chance.scale(0.4, 2), colour, abs(width))


def any_decals(chance: Chance, backdrops: Sequence[Picture]) -> Picture:
    """One decal of each kind, in the order of the names above."""
    decals = np.zeros((6, DECAL, DECAL, 4), np.uint8)
    middle = DECAL // 2

    text, font, weight = chance.choice([str(chance.randint(1, 20)), chance.choice(string.ascii_uppercase)]), 2, 5
    zoom = chance.uniform(1.2, 2.6) / len(text) ** 0.5
    (width, height), _ = cv2.getTextSize(text, font, zoom, weight)
    corner = (middle - width // 2, middle + height // 2)
    cv2.putText(decals[LETTERING], text, corner, font, zoom, as_ink(chance.paint()), weight)

    ink = as_ink(chance.paint())
    for _ in range(chance.randint(1, 3)):
        cv2.circle(decals[EMBLEM], (middle, middle), chance.randint(6, middle), ink, chance.choice([-1, 2, 4, 7]))
    for _ in range(chance.randint(0, 6)):
        scribble(chance, decals[EMBLEM], ink)

    _card(chance, decals[CARD])

    ink = as_ink(chance.choice([chance.black, chance.black, chance.white])())
    cv2.line(decals[DOMINO], (8, middle), (DECAL - 8, middle), ink, 2)
    for y in (10, 24, 38, 58, 72, 86):
        for x in chance.choice([(22, 74), (22, 74), (48,), (22,), ()]):
            cv2.ellipse(decals[DOMINO], (x, y), (9, 5), 0, 0, 360, ink, -1)

    photo = cutting(chance, chance.choice(backdrops) if backdrops else _mottled(chance), DECAL)
    decals[PHOTO] = cv2.cvtColor(photo, cv2.COLOR_BGR2BGRA)

    gap = chance.randint(9, 16)
    for x, y in chance.choice([[(-1, 0), (1, 0)], [(-1, -1), (-1, 1), (1, -1), (1, 1)], [(0, 0)]]):
        cv2.circle(decals[HOLES], (middle + gap * x, middle + gap * y), gap // 2, as_ink(chance.black()), -1)
    return decals


def _card(chance: Chance, decal: Picture) -> None:
    ink, diamonds = as_ink(chance.choice([chance.red, chance.black])()), chance.odds(0.5)
    rows = chance.choice([(), (20, 76), (20, 48, 76), (20, 39, 57, 76)])
    spots = [(x, y) for y in rows for x in chance.choice([(30, 66), (30, 66), (48,)])] or [(48, 48)]
    for x, y in spots:
        if not diamonds:
            cv2.ellipse(decal, (x, y + 1), (9, 5), 0, 0, 360, ink, -1)
        cv2.fillConvexPoly(decal, np.array([(x - 9, y), (x, y - 8), (x + 9, y), (x, y + 8)], np.int32), ink)
    for corner in ((3, 14), (82, 92)):
        cv2.putText(decal, str(len(spots)), corner, 0, 0.45, ink, 2)
