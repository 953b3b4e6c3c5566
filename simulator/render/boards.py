"""Grounds whose patterns pass for dice: the boards of race games, printed numbers, and carpets."""

import cv2
import numpy as np

from simulator.render import prints
from simulator.render.artwork import Artwork
from simulator.render.chance import Chance
from simulator.render.pasting import inked, paste
from simulator.render.prints import CLOTH
from vision.arrays import Floats, Picture


def race_board(chance: Chance, artwork: Artwork) -> Picture:
    """Rings joined by lines, with pegs on some and letters in others, and homes of four rings."""
    ground = prints.dyed(chance.choice([chance.wood, chance.white, chance.paint])(), prints.noise(chance, 6, 6) * 0.04)
    step, line = int(chance.scale(16, 60)), prints.as_ink(chance.choice([chance.black, chance.paint])())
    radius, width = int(step * chance.uniform(0.2, 0.45)), chance.randint(1, 3)
    colours, share = [chance.white(), chance.white(), *(chance.paint() for _ in range(4))], chance.uniform(0.3, 0.9)
    signs = [inked(artwork.word(chance, 1, most), chance.black()) for most in (1, 1, 2, 6)]
    shadow = chance.heading()[:2] * chance.uniform(0.1, 0.5)
    for row, column in np.argwhere(chance.numpy.random((CLOTH // step + 1,) * 2) < share).tolist():
        x, y = column * step, row * step
        if chance.odds(0.6):
            cv2.line(ground, (x, y), chance.choice([(x - step + radius, y), (x, y - step + radius)]), line, width)
        cv2.circle(ground, (x, y), radius, prints.as_ink(chance.choice(colours)), -1, cv2.LINE_AA)
        cv2.circle(ground, (x, y), radius, line, width, cv2.LINE_AA)
        if chance.odds(0.2):
            paste(ground, chance.choice(signs), (x, y), 1.3 * radius, chance.choice([0, 90, 180, 270]))
        elif chance.odds(0.3):
            _peg(ground, np.array([x, y]), radius * 0.8, chance.choice(colours), shadow)
    return ground


def _peg(ground: Picture, at: Floats, radius: float, colour: Floats, shadow: Floats) -> None:
    """Its shadow, its foot, its head, and the lamp's gleam on that."""
    for off, size, shade in ((2, 1, colour * 0.2), (0, 1, colour * 0.7), (-0.5, 0.65, colour), (-1, 0.2, np.ones(3))):
        centre = (at + shadow * radius * off).astype(int).tolist()
        cv2.circle(ground, centre, max(1, int(radius * size)), prints.as_ink(shade), -1, cv2.LINE_AA)


def numbers(chance: Chance, artwork: Artwork) -> Picture:
    """Rows of numbered squares, as on a bingo card, a calendar or the flaps of shut the box."""
    paper = chance.choice([chance.white, chance.wood, chance.paint])()
    ink = chance.black() if paper.mean() > 0.45 and chance.odds(0.7) else chance.contrasting(paper)
    ground, width = prints.any_cloth(chance, []), int(chance.scale(26, 80))
    height, gap = int(width * chance.choice([1, 1, 1.3, 1.8])), chance.randint(1, width // 6)
    numerals, size = [inked(artwork.number(chance), ink) for _ in range(6)], width * chance.uniform(0.4, 0.75)
    for y in range(0, CLOTH, height * chance.choice([1, 1, 2])):
        for x in range(0, CLOTH, width):
            if chance.odds(0.85):
                for off, shade in ((gap // 2 + 1, 0.4), (0, chance.uniform(0.9, 1))):  # its shadow first
                    square = (x + gap + off, y + gap + off, width - 2 * gap, height - 2 * gap)
                    cv2.rectangle(ground, square, prints.as_ink(paper * shade), -1)
                paste(ground, chance.choice(numerals), (x + width / 2, y + height / 2), size)
    return ground


def carpet(chance: Chance, artwork: Artwork) -> Picture:
    """A motif in a few colours, mirrored over and over, and blurred by the pile."""
    side, wools = int(chance.scale(20, 130)), [chance.paint() for _ in range(chance.randint(2, 5))]
    motif = np.full((side, side, 3), prints.as_ink(wools[0])[:3], np.uint8)
    for _ in range(chance.randint(3, 14)):
        wool, at = chance.choice(wools[1:]), (chance.uniform(0, side), chance.uniform(0, side))
        if chance.odds(0.5):
            paste(motif, inked(artwork.symbol(chance), wool), at, side * chance.scale(0.2, 1.2), chance.choice([0, 45]))
        else:
            prints.scribble(chance, motif, prints.as_ink(wool))
    if chance.odds(0.5):
        motif = np.where(np.tri(side, dtype=bool)[..., None], motif, motif.transpose(1, 0, 2))
    woven = cv2.copyMakeBorder(motif, 0, CLOTH - side, 0, CLOTH - side, cv2.BORDER_REFLECT)
    tufts, ragged = chance.randint(60, 250), chance.uniform(0, 2)
    down, across = (
        places + prints.noise(chance, tufts, tufts) * ragged for places in np.indices((CLOTH, CLOTH), np.float32)
    )
    woven = cv2.remap(woven, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    pile = 1 + prints.noise(chance, tufts, tufts)[..., None] * chance.uniform(0.03, 0.25)
    return np.asarray((woven * pile).clip(0, 255), np.uint8)
