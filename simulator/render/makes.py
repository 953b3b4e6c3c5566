"""Dice of every make: the ordinary ones, and the rarer kinds that a reader has to have seen."""

from dataclasses import replace

import numpy as np

from simulator.render import decals
from simulator.render.chance import Chance
from simulator.render.dice import LUMA, any_die
from simulator.render.tracer import MARBLE, PLAIN, SPECKLES, Thing
from vision.arrays import Floats


def any_make(chance: Chance) -> Thing:
    makes = [_ordinary, _asian, _casino, _marbled, _unpainted, _toy, _metal, _pebble, _see_through]
    die = chance.choices(makes, [46, 11, 7, 12, 3, 5, 3, 6, 9])[0](chance, any_die(chance))
    if chance.odds(0.18) and not die.stamp_faces:
        return replace(die, decal=chance.choice(decals.EMBLEMS), decal_faces=1 << chance.choice([1, 6]))
    return die


def _ordinary(_: Chance, die: Thing) -> Thing:
    return die


def _opaque(die: Thing) -> Thing:
    return replace(die, clear=0, glint=0, grain=PLAIN)


def _asian(chance: Chance, die: Thing) -> Thing:
    """A large, deep ace, and often a red four. The other pips are black or blue, and close together."""
    ink = np.tile(chance.choice([chance.black(), chance.colour((0.55, 0.68), (0.6, 1), (0.25, 0.75))]), (6, 1))
    ink[chance.choice([[0], [0, 3], [0, 3]])] = chance.red() if chance.odds(0.85) else ink[1]
    pip = chance.uniform(0.16, 0.25)
    spread = chance.uniform(1.55, 2.2) * pip
    return replace(
        _opaque(die),
        colour=chance.white() ** 2,
        ink=ink**2,
        bevel=chance.uniform(0.07, 0.24),
        pip_size=pip,
        ace_size=chance.uniform(0.3, 0.56),
        spread=spread,
        pairs_spread=spread * chance.uniform(0.7, 1),
        six_gap=chance.uniform(1.15, 1.8) * pip,
        six_spread=chance.uniform(2.05, 2.4) * pip,
        dimple=chance.uniform(0.3, 1.3),
    )


def _casino(chance: Chance, die: Thing) -> Thing:
    """Sharp edges, large flush pips, and the house's name and number between them."""
    pip = chance.uniform(0.19, 0.29)
    spread = chance.uniform(max(0.45, 2.05 * pip), 0.66)
    return replace(
        _opaque(die),
        colour=(chance.red() if chance.odds(0.6) else chance.bright()) ** 2,
        clear=chance.choice([0, chance.uniform(0.2, 1)]),
        ghosts=chance.scale(0.03, 0.5),
        ink=np.tile(chance.white(), (6, 1)) ** 2,
        bevel=chance.uniform(0.005, 0.03),
        cut=chance.choice([0, 0, 0.72]),
        pip_size=pip,
        ace_size=pip,
        spread=spread,
        pairs_spread=spread,
        six_gap=spread,
        six_spread=spread,
        level_pair=False,
        dimple=0,
        stamp=decals.STAMP,
        stamp_faces=sum(1 << face for face in (1, 2, 4, 6) if chance.odds(0.15 if face == 4 else 0.55)),
    )


def _see_through(chance: Chance, die: Thing) -> Thing:
    """The far pips show between the near ones, in the die's own colour."""
    colour = (
        chance.white() * chance.uniform(0.6, 1) if chance.odds(0.15) else chance.colour((0, 1), (0.5, 1), (0.45, 1))
    )
    return replace(
        _opaque(die),
        colour=colour**2,
        clear=chance.uniform(0.65, 1),
        ghosts=chance.uniform(0.3, 1) * (0.5 if colour.min() > 0.5 else 1),
        glint=chance.scale(0.02, 0.5),
        ink=np.tile(chance.white(), (6, 1)) ** 2,
        wear=0,
    )


def _marbled(chance: Chance, die: Thing) -> Thing:
    """Swirls or glitter, in a shade of its own colour or in quite another."""
    colour = chance.choice([chance.bright, chance.bright, chance.colour])()
    shade = chance.choice([colour * chance.uniform(0.2, 0.6), colour + (1 - colour) * chance.uniform(0.2, 0.6)])
    vein = shade if chance.odds(0.7) else chance.paint()
    dark = float((colour + vein) @ LUMA) / 2 < chance.uniform(0.5, 0.75)
    ink = chance.choice([chance.white(), chance.white(), _gold(chance)]) if dark else chance.black()
    return replace(
        die,
        colour=colour**2,
        vein=vein**2,
        grain=chance.choice([MARBLE, MARBLE, MARBLE, SPECKLES]),
        grain_size=chance.scale(0.8, 5),
        clear=chance.choice([0, 0, chance.uniform(0.1, 0.6)]),
        ink=np.tile(ink, (6, 1)) ** 2,
        ace_size=die.pip_size,
    )


def _unpainted(chance: Chance, die: Thing) -> Thing:
    """Only their hollows show the pips, or the ace alone."""
    ink = die.ink.copy()
    ink[: chance.choice([1, 6])] = die.colour * chance.uniform(0.45, 1)
    return replace(_opaque(die), ink=ink, dimple=chance.uniform(0.9, 1.6)) if die.colour.max() > 0.2 else die


def _toy(chance: Chance, die: Thing) -> Thing:
    """Pips of any colour, which may differ from face to face."""
    body = chance.choice([chance.white, chance.wood, chance.bright])()
    inks = [max((chance.paint() for _ in range(3)), key=lambda ink: float(np.abs(ink - body).sum())) for _ in range(6)]
    return replace(_opaque(die), colour=body**2, ink=np.array(inks if chance.odds(0.5) else inks[:1] * 6) ** 2)


def _metal(chance: Chance, die: Thing) -> Thing:
    colour = chance.choice([_gold(chance), chance.colour((0, 1), (0, 0.1), (0.4, 0.8))])
    ink = np.tile(chance.black(), (6, 1)) ** 2
    return replace(_opaque(die), colour=colour**2, ink=ink, gloss=chance.uniform(0.6, 1.5), polish=chance.scale(5, 40))


def _pebble(chance: Chance, die: Thing) -> Thing:
    """So worn or rounded that from above it is nearly a disc."""
    return replace(die, bevel=chance.uniform(0.18, 0.3), cut=chance.choice([0, chance.uniform(0.63, 0.68)]))


def _gold(chance: Chance) -> Floats:
    return chance.colour((0.09, 0.15), (0.35, 0.75), (0.7, 0.95))
