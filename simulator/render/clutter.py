"""What else lies on a table. Each maker returns the parts of one thing, standing at the origin."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from simulator.render import decals, prints
from simulator.render.chance import Chance
from simulator.render.dice import any_die
from simulator.render.tracer import ALL_FACES, SPECKLES, TOP_FACE, WOOD, Thing, turn, vector
from vision.arrays import Floats


def moved(parts: list[Thing], place: Floats, spin: float) -> list[Thing]:
    about = turn((0, 0, 1), spin)
    return [replace(part, at=part.at @ about + place, axes=part.axes @ about) for part in parts]


def _solid(chance: Chance, half: Floats, colour: Floats, rounded: float = 0.3) -> Thing:
    return Thing(
        at=vector(0, 0, half[2]),
        half=half,
        bevel=float(half.min()) * rounded,
        colour=colour**2,
        gloss=chance.scale(0.04, 0.9),
        polish=chance.scale(10, 200),
    )


def _disc(chance: Chance, radius: float, height: float, colour: Floats) -> Thing:
    return replace(
        _solid(chance, vector(radius, radius, height / 2), colour, chance.uniform(0.2, 0.9)), round_shape=True
    )


def _printed(thing: Thing, decal: int, faces: int = TOP_FACE) -> Thing:
    return replace(thing, decal=decal, decal_faces=faces)


def _metal(chance: Chance) -> Floats:
    return chance.colour((0.05, 0.14), (0, 0.7), (0.35, 0.85))


def token(chance: Chance) -> list[Thing]:
    radius, height = chance.uniform(0.4, 1.1), chance.uniform(0.08, 0.35)
    disc = _disc(chance, radius, height, chance.paint())
    if chance.odds(0.35):
        disc = replace(disc, cut=radius * chance.uniform(0.12, 0.5), bevel=min(disc.bevel, radius / 5))
    elif chance.odds(0.6):
        disc = _printed(disc, chance.choice([prints.EMBLEM, prints.LETTERING, prints.HOLES]))
    pile = chance.choice([1, 1, 1, 2, 4])
    return [
        replace(disc, at=disc.at + chance.heading() * 0.12 * level + (0, 0, height * level)) for level in range(pile)
    ]


def _coin(chance: Chance) -> list[Thing]:
    coin = _disc(chance, chance.uniform(0.45, 0.9), 0.12, _metal(chance))
    return [
        replace(
            _printed(coin, prints.EMBLEM) if chance.odds(0.5) else coin, gloss=0.8, grain=SPECKLES, vein=coin.colour / 2
        )
    ]


def _stud(chance: Chance) -> list[Thing]:
    """A screw, knob or peg, often on a plate of another colour."""
    radius = chance.uniform(0.2, 0.7)
    stud = _disc(chance, radius, chance.uniform(0.15, 1), chance.paint())
    plate = _solid(chance, vector(radius * chance.uniform(1.1, 2), chance.uniform(2, 5), 0.05), chance.paint())
    return [stud, plate] if chance.odds(0.5) else [stud]


def _ball(chance: Chance) -> list[Thing]:
    ball = _solid(chance, np.full(3, chance.uniform(0.25, 0.7)), chance.paint(), rounded=1)
    return [replace(ball, clear=0.8) if chance.odds(0.3) else ball]


def _pawn(chance: Chance) -> list[Thing]:
    colour, radius = chance.paint(), chance.uniform(0.25, 0.4)
    head = replace(_solid(chance, np.full(3, radius), colour, rounded=1), at=vector(0, 0, 1.1))
    return [_disc(chance, 1.5 * radius, 0.25, colour), _disc(chance, 0.7 * radius, 1, colour), head]


def _cube(chance: Chance) -> list[Thing]:
    """A die without pips: sugar, a game's cube, or a letter die."""
    cube = replace(any_die(chance), at=vector(0, 0, 0.5), pip_size=0)
    return [_printed(cube, prints.LETTERING, ALL_FACES) if chance.odds(0.35) else cube]


def _tile(chance: Chance) -> list[Thing]:
    side = chance.uniform(0.4, 1)
    tile = _solid(chance, vector(side, side * chance.uniform(1, 1.6), chance.uniform(0.05, 0.3)), chance.paint())
    tile = _printed(tile, chance.choice([prints.LETTERING, prints.LETTERING, prints.PHOTO, *decals.ART]))
    rows = chance.choice([1, 1, 2, 3])  # a keyboard, when there are several
    step = 2.2 * tile.half * (1, 1, 0)
    return [replace(tile, at=tile.at + step * (x, y, 0)) for x in range(rows) for y in range(rows)]


def _numbered(chance: Chance) -> list[Thing]:
    """A row of tiles, flaps or counters, as in rummy, shut the box or lotto."""
    side, colour = chance.uniform(0.4, 0.9), chance.choice([chance.white, chance.white, chance.wood, chance.paint])()
    tile = _solid(chance, vector(side, side * chance.choice([1, 1, 1.4]), chance.uniform(0.06, 0.35)), colour, 0.5)
    if chance.odds(0.25):
        tile = _disc(chance, side, chance.uniform(0.1, 0.5), colour)
    step = vector(side * chance.uniform(2.03, 2.8), 0, 0)
    return [
        replace(_printed(tile, chance.choice(decals.NUMBERS)), at=tile.at + step * place)
        for place in range(chance.choice([1, 1, 2, 4]))
    ]


def _pegs(chance: Chance) -> list[Thing]:
    """Pawns or pegs of one colour, standing together in their home."""
    peg, step = chance.choice([_pawn, _ball])(chance), chance.uniform(1.1, 1.8)
    places = [vector(x, y, 0) * step for x, y in np.ndindex(2, 2) if chance.odds(0.8) or x == y == 0]
    return [part for place in places for part in moved(peg, place, 0)]


def _card(chance: Chance) -> list[Thing]:
    side = chance.scale(0.5, 2)
    card = _solid(chance, vector(side, 1.42 * side, chance.uniform(0.01, 0.03)), chance.white())
    return [_printed(card, chance.choice([prints.CARD, prints.CARD, prints.PHOTO, *decals.ART]))]


def _domino(chance: Chance) -> list[Thing]:
    side = chance.uniform(0.4, 0.8)
    return [_printed(_solid(chance, vector(side, 2 * side, 0.15), chance.paint()), prints.DOMINO)]


def _chip(chance: Chance) -> list[Thing]:
    """A poker chip, a bottle top or a draughtsman."""
    chip = _disc(chance, chance.uniform(0.5, 1.3), chance.uniform(0.1, 0.45), chance.paint())
    return [_printed(chip, chance.choice([decals.CHIP, decals.CHIP, decals.STAMP, *decals.ART]))]


def _brick(chance: Chance) -> list[Thing]:
    """A toy brick or a pack of pills, whose bumps lie like pips."""
    across, down, step, colour = chance.randint(1, 2), chance.randint(1, 4), chance.uniform(0.4, 0.7), chance.paint()
    base = _solid(chance, vector(across * step / 2, down * step / 2, chance.uniform(0.04, 0.3)), colour, 0.1)
    bump = replace(_disc(chance, 0.3 * step, 0.14, colour), gloss=base.gloss)
    places = (np.indices((across, down)).reshape(2, -1).T + 0.5) * step - base.half[:2]
    return [base, *(replace(bump, at=vector(x, y, 2 * base.half[2] + 0.05)) for x, y in places)]


def _gadget(chance: Chance) -> list[Thing]:
    """A remote control, a phone or a socket: a slab with round things on it."""
    slab = _solid(chance, vector(chance.uniform(0.9, 2), chance.uniform(1.6, 4), 0.25), chance.paint(), 0.8)
    knob, step = _disc(chance, chance.uniform(0.08, 0.3), 0.1, chance.paint()), chance.uniform(2.4, 4)
    places = (np.indices((chance.randint(1, 3), chance.randint(1, 3))).reshape(2, -1).T - 0.7) * step * knob.half[0]
    return [slab, *(replace(knob, at=vector(x, y, 0.5)) for x, y in places)]


def _key(chance: Chance) -> list[Thing]:
    colour, radius = _metal(chance), chance.uniform(0.45, 0.8)
    bow = replace(
        _disc(chance, radius, 0.12, chance.choice([colour, chance.black()])), cut=radius * chance.uniform(0.2, 0.6)
    )
    return [bow, replace(_solid(chance, vector(1, 0.2, 0.05), colour), at=vector(radius + 0.9, 0, 0.05))]


def _pen(chance: Chance) -> list[Thing]:
    radius = chance.uniform(0.08, 0.35)
    return [_solid(chance, vector(chance.uniform(1.5, 5), radius, radius), chance.paint(), rounded=1)]


def cup(chance: Chance) -> list[Thing]:
    radius = chance.uniform(1.6, 2.2)
    beaker = replace(_disc(chance, radius, chance.uniform(2, 4), chance.paint() * 0.7), bevel=0.08)
    return [replace(beaker, cut=radius - 0.2) if chance.odds(0.5) else beaker]


def hand(chance: Chance) -> list[Thing]:
    """Fingertips at the origin, and the arm along +x."""
    colour = chance.skin()

    def limb(x: float, y: float, z: float, half: Floats, spin: float = 0) -> Thing:
        part = _solid(chance, half, colour, rounded=0.95)
        return replace(part, at=vector(x, y, z), axes=turn((0, 0, 1), spin), gloss=0.05, polish=8)

    splay = chance.uniform(0, 0.12)
    fingers = [
        limb(1.9 + 0.35 * abs(k), (0.86 + 2 * splay) * k, 1.5, vector(2, 0.45, 0.42), -splay * k)
        for k in (-1.5, -0.5, 0.5, 1.5)
    ]
    thumb = limb(4.4, 2.4, 1.4, vector(1.6, 0.5, 0.5), -0.5)
    return [*fingers, thumb, limb(5.6, 0, 1.8, vector(2.5, 2, 0.7)), limb(16, 0, 2.2, vector(9, 1.45, 1))]


def sleeve(chance: Chance) -> Thing:
    """Over the arm of a hand, from a little above the wrist."""
    cloth = _solid(chance, vector(8, 1.8, 1.25), chance.paint() * 0.8, rounded=0.95)
    return replace(cloth, at=vector(chance.uniform(17, 20), 0, 2.2), gloss=0.02, polish=4)


def rim(chance: Chance, radius: float) -> Thing:
    """The wall of a round dice track."""
    colour = chance.wood() if chance.odds(0.7) else chance.paint()
    ring = _disc(chance, radius + chance.uniform(0.5, 1.3), chance.uniform(0.5, 1.4), colour)
    return replace(ring, cut=radius, bevel=chance.uniform(0.05, 0.24), grain=WOOD, vein=ring.colour * 0.6)


def wall(chance: Chance) -> Thing:
    """The side of a box or tray, along y, with its inner face at x = 0."""
    side = _solid(
        chance,
        vector(chance.uniform(0.1, 0.6), 12, chance.uniform(0.3, 0.8)),
        chance.choice([chance.wood, chance.paint])(),
    )
    return replace(side, at=side.at + vector(side.half[0], 0, 0))


def tray(chance: Chance, reach: float) -> list[Thing]:
    """A round track or a square lid. Its floor comes first."""
    floor = _solid(chance, vector(reach, reach, 0.005), chance.paint())
    if chance.odds(0.5):
        return [replace(floor, round_shape=True), rim(chance, reach)]
    side = wall(chance)
    side = replace(
        side, half=vector(side.half[0], reach + side.half[0], side.half[2]), at=side.at + vector(reach, 0, 0)
    )
    return [floor, *(moved([side], vector(0, 0, 0), quarter * np.pi / 2)[0] for quarter in range(4))]


MAKERS: list[Callable[[Chance], list[Thing]]] = [
    *(token, token, token, token, _coin, _stud, _stud, _ball, _pawn),
    *(_cube, _cube, _tile, _card, _domino, _key, _pen),
    *(_chip, _chip, _brick, _gadget, _tile),
    *(_numbered, _numbered, _numbered, _numbered, _pegs, _pegs),
]
