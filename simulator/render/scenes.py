"""Random still scenes, with the truth about each die."""

from dataclasses import replace

import numpy as np

from simulator.labels import SIDE, Label, Scene
from simulator.render import prints
from simulator.render.artwork import Artwork
from simulator.render.chance import Chance
from simulator.render.decals import scene_decals
from simulator.render.grounds import any_ground, printed_ground
from simulator.render.layout import Layout
from simulator.render.stages import any_stage, overcast
from simulator.render.tracer import Canvas, Stage, Thing
from vision.arrays import Picture
from vision.dice import Box

ANY_WAY_UP = 28  # degrees of tilt; beyond it only the picture's own "up" tells the top face from a side
_PROBES = (np.indices((5, 5)).reshape(2, -1).T - 2) * 0.31  # points on a face, in half edges


def any_scene(chance: Chance, artwork: Artwork) -> Scene:
    edge = chance.scale(24, 44)
    tilt = chance.uniform(*chance.choices([(0, 4), (0, 15), (10, 45), (42, 62)], [14, 28, 36, 22])[0])
    roll = chance.uniform(0, 360) if tilt < ANY_WAY_UP + 8 and chance.odds(0.6) else chance.gauss(0, 6)
    stage = any_stage(chance, (SIDE, SIDE), edge, tilt, roll, chance.scale(10 if tilt < 45 else 18, 60))
    layout = Layout(chance, SIDE / edge / 2)
    layout.fill()
    ground = any_ground(chance, artwork)
    if layout.dice and chance.odds(0.14):  # a table of a die's own colour, or a black one
        colour = np.sqrt(chance.choice(layout.dice).colour) if chance.odds(0.6) else chance.black()
        cells = chance.choice([4, 200])
        ground = prints.dyed(colour, prints.noise(chance, cells, cells) * chance.scale(0.02, 0.15))
    stage = overcast(chance, stage) if chance.odds(0.2) else stage
    decoys = [thing for thing in layout.others if 0.2 < thing.half[:2].max() < 1.6]
    return _drawn(Canvas(SIDE, SIDE, ground, scene_decals(chance, artwork)), stage, layout, decoys, tilt)


def far_scene(chance: Chance, artwork: Artwork) -> Scene:
    """A whole track, with dice too small to read."""
    reach, tilt = chance.uniform(3, 8), chance.uniform(0, 40)
    edge = chance.scale(20, 60) / reach
    stage = any_stage(chance, (SIDE, SIDE), edge, tilt, chance.gauss(0, 6), reach * chance.uniform(8, 14))
    layout = Layout(chance, reach)
    floor = layout.fill_a_tray()
    return _drawn(
        Canvas(SIDE, SIDE, any_ground(chance, artwork), scene_decals(chance, artwork)), stage, layout, [floor], tilt
    )


def scene_without_dice(chance: Chance, artwork: Artwork) -> Scene:
    """A photo or a printed thing, as it is. These cost little to make."""
    flat = artwork.backdrop(chance) if artwork.backdrops and chance.odds(0.4) else printed_ground(chance, artwork)
    return Scene(prints.cutting(chance, flat, SIDE), (), upright=False)


def _drawn(canvas: Canvas, stage: Stage, layout: Layout, decoys: list[Thing], tilt: float) -> Scene:
    picture = canvas.draw(stage, layout.dice + layout.others)
    labels = tuple(_label(stage, die, canvas.owners, owner) for owner, die in enumerate(layout.dice, 1))
    return Scene(picture, labels, tilt > ANY_WAY_UP, tuple(_box(stage, thing) for thing in decoys))


def _box(stage: Stage, thing: Thing) -> Box:
    if thing.round_shape:
        thing = replace(thing, cut=float(np.hypot(*thing.half[1:])))
    points = stage.project(thing.hull())
    return Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


def _label(stage: Stage, die: Thing, owners: Picture, owner: int) -> Label:
    top = die.top
    probes = die.at + die.half[0] * (top + _PROBES @ die.axes[np.abs(die.axes @ top) < 0.5])
    shown = [0 <= x < SIDE and 0 <= y < SIDE and owners[int(y), int(x)] == owner for x, y in stage.project(probes)]
    sight = (die.at - stage.eye) / np.linalg.norm(die.at - stage.eye)
    slant = stage.view[:2] @ (top - sight * (top @ sight))
    return Label(
        face=die.face,
        box=_box(stage, die),
        shown=float(np.mean(shown)),
        leaning=bool(top[2] < 0.99),
        slant=(float(slant[0]), float(slant[1])),
        emblem=die.shows_emblem,
    )
