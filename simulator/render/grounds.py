"""Hard things for dice to lie on: lettering, game boards, grilles, patterned cloths and tables full of things."""

import math

import cv2
import numpy as np

from simulator.render import boards, prints
from simulator.render.artwork import Artwork
from simulator.render.chance import Chance
from simulator.render.pasting import inked, paste
from simulator.render.prints import CLOTH
from vision.arrays import Picture


def any_ground(chance: Chance, artwork: Artwork) -> Picture:
    return printed_ground(chance, artwork) if chance.odds(0.3) else _table(chance, artwork)


def printed_ground(chance: Chance, artwork: Artwork) -> Picture:
    kinds = [_lettering, _board, _grille, _weave, _strewn, boards.race_board, boards.numbers, boards.carpet]
    ground = chance.choices(kinds, [20, 16, 6, 7, 15, 12, 10, 14])[0](chance, artwork)
    matrix = cv2.getRotationMatrix2D((CLOTH / 2, CLOTH / 2), chance.choice([0, chance.uniform(0, 360)]), 1)
    return cv2.warpAffine(ground, matrix, (CLOTH, CLOTH), borderMode=cv2.BORDER_REFLECT)


def _table(chance: Chance, artwork: Artwork) -> Picture:
    return prints.any_cloth(chance, [artwork.backdrop(chance)] if artwork.backdrops else [])


def _anywhere(chance: Chance) -> tuple[float, float]:
    return chance.uniform(0, CLOTH), chance.uniform(0, CLOTH)


def _lettering(chance: Chance, artwork: Artwork) -> Picture:
    """Packaging, headlines and logos."""
    ground = _table(chance, artwork)
    top = chance.uniform(-10, 30)
    while top < CLOTH:
        height, paper = chance.scale(12, 110), chance.paint()
        mask = artwork.word(chance, 2, min(12, int(CLOTH / height) + 2))
        length, x = min(height * mask.shape[1] / mask.shape[0], 1.3 * CLOTH), CLOTH * chance.uniform(0.25, 0.75)
        if chance.odds(0.7):
            corners = np.array([x, top + height / 2]) + np.outer((-1, 1), (length / 2 + height / 5, 0.7 * height))
            start, end = corners.astype(int).tolist()
            cv2.rectangle(ground, start, end, prints.as_ink(paper), -1)
        paste(ground, inked(mask, chance.contrasting(paper)), (x, top + height / 2), max(length, height))
        top += height * chance.uniform(1.3, 1.9)
    return ground


def _board(chance: Chance, artwork: Artwork) -> Picture:
    """Squares with pictures and words in them, as on a game board, a keyboard or a screen."""
    line, paper = chance.paint(), chance.paint()
    ground, gap, motley = prints.dyed(line, prints.noise(chance, 4, 4) * 0.04), chance.randint(1, 5), chance.odds(0.5)
    width = int(chance.scale(30, 90))
    height = int(width * chance.choice([1, 1, 1.5]))
    words = [artwork.word(chance, 1, 2), artwork.word(chance, 1, 2), artwork.word(chance, 3, 7), artwork.symbol(chance)]
    motifs = [
        *(inked(word, chance.contrasting(paper)) for word in words),
        *(artwork.cut_out(chance) for _ in range(6)),
    ]
    for y in range(0, CLOTH, height):
        for x in range(0, CLOTH, width):
            colour = prints.as_ink(chance.paint() if motley else paper)
            cv2.rectangle(ground, (x + gap, y + gap), (x + width - gap, y + height - gap), colour, -1)
            if chance.odds(0.3):
                cv2.rectangle(
                    ground, (x + gap, y + gap), (x + width - gap, y + height // 4), prints.as_ink(chance.bright()), -1
                )
            if chance.odds(0.6):
                paste(ground, chance.choice(motifs), (x + width / 2, y + height / 2), width * chance.uniform(0.5, 0.9))
    return ground


def _grille(chance: Chance, artwork: Artwork) -> Picture:
    """Bars, rings or holes, over something else."""
    ground = _table(chance, artwork)
    for _ in range(chance.randint(1, 3)):
        ink, step = prints.as_ink(chance.choice([chance.white, chance.black, chance.paint])()), int(chance.scale(6, 45))
        width, (x, y) = max(1, int(step * chance.uniform(0.1, 0.5))), map(int, _anywhere(chance))
        kind, angle = chance.choice(["bars", "bars", "rings", "spokes"]), chance.angle()
        for number in range(-CLOTH // step, CLOTH // step):
            if kind == "rings":
                cv2.circle(ground, (x, y), abs(number) * step, ink, width, cv2.LINE_AA)
                continue
            turned = angle + (kind == "spokes") * number * math.pi * step / CLOTH
            way = np.array([math.cos(turned), math.sin(turned)])
            middle = np.array([x, y]) + (kind == "bars") * number * step * way[::-1] * (1, -1)
            ends = np.array([middle - 2 * CLOTH * way, middle + 2 * CLOTH * way]).astype(int).tolist()
            cv2.line(ground, ends[0], ends[1], ink, width, cv2.LINE_AA)
    return ground


def _weave(chance: Chance, artwork: Artwork) -> Picture:
    """One small pattern repeated, as on a tablecloth, or random squares, as in a QR code."""
    cells, colours = (
        chance.randint(2, 6),
        np.array([prints.as_ink(chance.paint())[:3] for _ in range(chance.randint(2, 3))]),
    )
    size = int(chance.scale(16, 110))
    if chance.odds(0.3):
        cells, size = chance.randint(12, 70), CLOTH
    squares = colours.astype(np.uint8)[chance.numpy.integers(0, len(colours), (cells, cells))]
    pattern = cv2.resize(squares, (size, size), interpolation=cv2.INTER_NEAREST)
    if size < CLOTH and chance.odds(0.6):
        pattern[:] = colours[0]
        paste(
            pattern,
            chance.choice([artwork.cut_out(chance), inked(artwork.symbol(chance), chance.paint())]),
            (size / 2,) * 2,
            size * 0.8,
        )
    return np.ascontiguousarray(np.tile(pattern, (CLOTH // size + 1, CLOTH // size + 1, 1))[:CLOTH, :CLOTH])


def _strewn(chance: Chance, artwork: Artwork) -> Picture:
    ground, shadow = _table(chance, artwork), chance.heading()[:2] * chance.uniform(0, 5)
    for _ in range(chance.randint(4, 22)):
        thing, (x, y), size, degrees = (
            artwork.cut_out(chance),
            _anywhere(chance),
            chance.scale(22, 150),
            chance.uniform(0, 360),
        )
        paste(ground, inked(thing[..., 3] // 2, np.zeros(3)), (x + shadow[0], y + shadow[1]), size, degrees)
        paste(ground, thing, (x, y), size, degrees)
    return ground
