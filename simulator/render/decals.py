"""The decals of a still scene: those of `prints`, then emblems, casino stamps and art."""

import math

import cv2
import numpy as np

from simulator.render import prints
from simulator.render.artwork import Artwork
from simulator.render.chance import Chance
from simulator.render.pasting import inked, paste
from simulator.render.tracer import DECAL
from vision.arrays import Floats, Picture

EMBLEMS, ART = (6, 7, 8), (9, 10)
STAMP, CHIP = 11, 13  # a stamp is two decals: see Thing.stamp
NUMBERS = (14, 15, 16)
MIDDLE = (DECAL / 2, DECAL / 2)


def scene_decals(chance: Chance, artwork: Artwork) -> Picture:
    decals = prints.any_decals(chance, [artwork.backdrop(chance)] if artwork.backdrops else [])
    if chance.odds(0.8):
        decals[prints.LETTERING] = _centred(artwork.word(chance, 1, 2), chance.paint(), chance.uniform(0.4, 0.75))
    foil = chance.choice([chance.white, chance.wood, chance.paint])()
    between_the_pips = _centred(artwork.word(chance, 2, 5), foil, chance.uniform(0.35, 0.7), degrees=90)
    more = [
        *(_emblem(chance, artwork) for _ in EMBLEMS),
        *(_art(chance, artwork) for _ in ART),
        *(_ring_of_letters(chance, artwork, foil), between_the_pips, _chip(chance)),
        *(_number(chance, artwork) for _ in NUMBERS),
    ]
    # The tracer takes one texel a ray, so fine lines would break up.
    return np.concatenate([decals, [cv2.blur(decal, (3, 3)) for decal in more]])


def _blank(colour: Floats) -> Picture:
    return inked(np.zeros((DECAL, DECAL), np.uint8), colour)


def _centred(mask: Picture, colour: Floats, share: float, degrees: float = 0) -> Picture:
    decal = _blank(colour)
    paste(decal, inked(mask, colour), MIDDLE, share * DECAL, degrees)
    return decal


def _emblem(chance: Chance, artwork: Artwork) -> Picture:
    colour = np.ones(3)  # the die's own ink is used
    kind = chance.choices(["sign", "ringed", "words"], [70, 15, 15])[0]
    if kind == "words":
        decal, lines = _blank(colour), chance.randint(1, 3)
        for line in range(lines):
            at = (DECAL / 2, DECAL / 2 + (line - (lines - 1) / 2) * 0.23 * DECAL)
            paste(decal, inked(artwork.word(chance, 2 + lines, 7), colour), at, chance.uniform(0.55, 0.72) * DECAL)
        return decal
    share = chance.uniform(0.35, 0.5) if kind == "ringed" else chance.uniform(0.48, 0.8)
    decal = _centred(artwork.symbol(chance), colour, share, chance.choice([0, 0, 45]))
    if kind == "ringed":
        cv2.circle(decal, (DECAL // 2,) * 2, chance.randint(28, 37), prints.as_ink(colour), chance.randint(2, 6))
    return decal


def _art(chance: Chance, artwork: Artwork) -> Picture:
    decal = _blank(chance.paint())
    paste(decal, artwork.cut_out(chance), MIDDLE, chance.uniform(0.6, 1.3) * DECAL)
    return decal


def _number(chance: Chance, artwork: Artwork) -> Picture:
    colour = chance.choice([chance.black, chance.black, chance.red, chance.paint])()
    mask = artwork.number(chance) if chance.odds(0.75) else artwork.word(chance, 1, 1)
    decal = _centred(mask, colour, chance.uniform(0.35, 0.75))
    if chance.odds(0.2):  # the bar or dot that tells a six from a nine
        reach = chance.choice([0, 14])
        cv2.line(decal, (DECAL // 2 - reach, DECAL - 10), (DECAL // 2 + reach, DECAL - 10), prints.as_ink(colour), 5)
    return decal


def _ring_of_letters(chance: Chance, artwork: Artwork, colour: Floats) -> Picture:
    decal, radius, words = _blank(colour), chance.uniform(0.24, 0.33) * DECAL, chance.randint(2, 4)
    for word in range(words):
        angle = math.tau * word / words
        at = (DECAL / 2 + radius * math.sin(angle), DECAL / 2 - radius * math.cos(angle))
        paste(decal, inked(artwork.word(chance, 4, 7), colour), at, 1.4 * radius, -math.degrees(angle))
    if chance.odds(0.4):
        cv2.circle(decal, (DECAL // 2,) * 2, int(radius * chance.choice([0.7, 1.3])), prints.as_ink(colour), 2)
    return decal


def _chip(chance: Chance) -> Picture:
    colour, marks, centre = chance.paint(), chance.choice([4, 6, 8]), (DECAL // 2,) * 2
    decal, ink = _blank(colour), prints.as_ink(colour)
    for start in range(0, 360, 360 // marks):
        cv2.ellipse(decal, centre, (44, 44), 0, start, start + 120 // marks, ink, 9)
    cv2.circle(decal, centre, chance.randint(12, 30), ink, chance.choice([-1, 2]))
    return decal
