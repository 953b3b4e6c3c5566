"""Ordinary dice, and how a die lies."""

from dataclasses import replace

import numpy as np

from simulator.render.chance import Chance
from simulator.render.tracer import GRIME, MARBLE, PLAIN, SPECKLES, WOOD, Thing, face_up, turn, vector
from vision.arrays import Floats

LUMA = vector(0.11, 0.59, 0.3)


def any_die(chance: Chance) -> Thing:
    make = chance.choices(["white", "coloured", "black", "wooden", "marbled", "clear"], [30, 25, 7, 11, 10, 17])[0]
    colour = {"white": chance.white, "black": chance.black, "wooden": chance.wood}.get(make, chance.bright)()
    if make in ("coloured", "clear") and chance.odds(0.3):
        colour = chance.red()
    casino = make == "clear" and chance.odds(0.35)  # sharp edges, and large flush pips
    glass = make == "clear" and chance.odds(0.5 if casino else 0.12)
    if glass:
        colour = chance.white()
    grain = {"wooden": WOOD, "marbled": chance.choice([MARBLE, MARBLE, SPECKLES])}.get(
        make, GRIME if chance.odds(0.3) else PLAIN
    )
    vein = colour * chance.uniform(0.65, 0.95) if grain in (WOOD, GRIME) else (colour + chance.paint()) / 2
    pip_size = chance.uniform(0.2, 0.31) if casino else chance.triangular(0.12, 0.25, 0.195)
    six_spread = max(chance.uniform(0.4, 0.62), 2.12 * pip_size)
    spread = max(six_spread * chance.triangular(0.65, 1.05, 1), 1.5 * pip_size)
    cut = chance.triangular(0.66, 0.78, 0.7) if not casino and chance.odds(0.6) else 0
    level_pair = chance.odds(0.14)
    six_gap = max(min(spread, six_spread * chance.uniform(0.6, 1.2)), 1.2 * pip_size)
    if chance.odds(0.45):  # two tight rows, far apart
        six_gap, six_spread = (
            six_spread * chance.uniform(0.9, 1.05),
            min(six_spread, pip_size * chance.uniform(2.05, 2.6)),
        )
    return Thing(
        bevel=chance.uniform(0.01, 0.07) if cut or casino or chance.odds(0.25) else chance.uniform(0.06, 0.21),
        cut=max(cut, 0.5 * float(np.hypot(1, np.hypot(0.85 * spread, six_spread) + pip_size))) if cut else 0,
        colour=colour**2,
        vein=vein**2,
        grain=grain,
        grain_size=chance.scale(1.5, 6),
        gloss=chance.scale(0.02, 0.25) if make == "wooden" else chance.scale(0.06, 1),
        polish=chance.scale(12, 300),
        glint=chance.scale(0.03, 0.7) * (make == "clear"),
        ghosts=chance.scale(0.12, 0.7),
        clear=chance.uniform(0.85 if glass else 0.45, 1) if make == "clear" else 0,
        pip_size=pip_size,
        ace_size=pip_size * (chance.uniform(1.2, 2.2) if chance.odds(0.3) else 1),
        spread=spread,
        six_spread=six_spread,
        six_gap=six_gap,
        pairs_spread=max(
            spread * (chance.uniform(0.55, 0.95) if level_pair or chance.odds(0.15) else 1), 1.2 * pip_size
        ),
        level_pair=level_pair,
        lie=chance.getrandbits(7),
        dimple=chance.uniform(0.2, 1.2) if not casino and chance.odds(0.85) else 0,
        wear=chance.uniform(0.2, 0.8) if chance.odds(0.12) else 0,
        ring=chance.uniform(0.5, 0.75) if chance.odds(0.03) else 0,
        ink=_inks(chance, colour, make) ** 2,
    )


def _inks(chance: Chance, body: Floats, make: str) -> Floats:
    lightness, clear = float(body @ LUMA), make == "clear"
    ink = chance.black() if lightness > chance.uniform(0.17, 0.55 if make == "wooden" else 0.72) else chance.white()
    if clear and chance.odds(0.85):
        ink = chance.white()
    elif chance.odds(0.14):
        tried = chance.choice([chance.red, chance.bright, chance.wood])()
        ink = tried if abs(float(tried @ LUMA) - lightness) > 0.22 else ink
    inks = np.tile(ink, (6, 1))
    if lightness > 0.65 and not clear and chance.odds(0.3):
        inks[[0, 3] if chance.odds(0.5) else [0]] = chance.red()
    return inks


def resized(die: Thing, factor: float) -> Thing:
    return replace(die, half=die.half * factor, bevel=die.bevel * factor, cut=die.cut * factor)


def laid(die: Thing, place: Floats, face: int, spin: float) -> Thing:
    return replace(die, at=vector(place[0], place[1], die.half[2]), axes=face_up(face, spin))


def leaning(die: Thing, towards: Floats, angle: float) -> Thing:
    """The die with its side raised that faces `towards`, as when it has ridden up on something there."""
    tipped = replace(die, axes=die.axes @ turn(np.cross(towards, (0, 0, 1)), angle))
    return replace(tipped, at=tipped.at - (0, 0, tipped.hull()[:, 2].min()))
