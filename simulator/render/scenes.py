"""Random still scenes, with the truth about each die."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from simulator.labels import Label, Scene
from simulator.render import clutter, prints
from simulator.render.chance import Chance
from simulator.render.dice import any_die, laid, leaning, patterned_die, resized
from simulator.render.stages import any_stage
from simulator.render.tracer import Canvas, Stage, Thing, vector
from vision.arrays import Floats, Picture
from vision.dice import Box

SIDE = 288
FACE_SHARES = [24, 18, 15, 14, 13, 16]  # a one is the easiest to mistake for something else
PATTERNED_FACE_SHARES = [4, 5, 3, 4, 3, 3]  # marks mislead most where there is room for another pip
ANY_WAY_UP = 28  # degrees of tilt; beyond it only the picture's own "up" tells the top face from a side
_PROBES = (np.indices((5, 5)).reshape(2, -1).T - 2) * 0.31  # points on a face, in half edges


def any_scene(chance: Chance, backdrops: Sequence[Picture]) -> Scene:
    edge = chance.scale(27, 50)
    tilt = chance.uniform(*chance.choices([(0, 15), (10, 45), (42, 62)], [36, 36, 28])[0])
    roll = chance.uniform(0, 360) if tilt < ANY_WAY_UP + 8 and chance.odds(0.6) else chance.gauss(0, 6)
    stage = any_stage(chance, (SIDE, SIDE), edge, tilt, roll, chance.scale(11 if tilt < 45 else 18, 45))
    layout = _Layout(chance, SIDE / edge / 2)
    layout.fill()
    canvas = Canvas(SIDE, SIDE, prints.any_cloth(chance, backdrops), prints.any_decals(chance, backdrops))
    picture = canvas.draw(stage, layout.dice + layout.others)
    labels = [_label(stage, die, canvas.owners, owner) for owner, die in enumerate(layout.dice, 1)]
    decoys = [_box(stage, thing) for thing in layout.others if 0.2 < thing.half[:2].max() < 1.6]
    return Scene.of(picture, labels, upright=tilt > ANY_WAY_UP, decoys=decoys)


def patterned_scene(chance: Chance, backdrops: Sequence[Picture]) -> Scene:
    """As many patterned dice as will fit, since few of them are hard enough to learn from."""
    edge, tilt = chance.scale(27, 44), chance.uniform(0, 42)
    stage = any_stage(chance, (SIDE, SIDE), edge, tilt, chance.gauss(0, 6), chance.scale(20, 45))
    stage = replace(stage, table_gloss=0)
    steps = np.arange(0.9, SIDE / edge - 0.8, 1.6) - SIDE / edge / 2
    places = [vector(x, y) for x in steps for y in steps]
    faces = chance.choices(range(1, 7), PATTERNED_FACE_SHARES, k=len(places))
    dice = [laid(patterned_die(chance), at, face, chance.angle()) for at, face in zip(places, faces, strict=True)]
    canvas = Canvas(SIDE, SIDE, prints.any_cloth(chance, backdrops), prints.any_decals(chance, []))
    picture = canvas.draw(stage, dice)
    labels = [_label(stage, die, canvas.owners, owner) for owner, die in enumerate(dice, 1)]
    return Scene.of(picture, labels, upright=tilt > ANY_WAY_UP, decoys=[])


class _Layout:
    def __init__(self, chance: Chance, reach: float) -> None:
        self.chance, self.reach = chance, reach
        self.dice: list[Thing] = []
        self.others: list[Thing] = []
        self._taken: list[tuple[Floats, float]] = []
        self._barrier: tuple[Floats, float] | None = None  # a direction, and how far off a wall stands in it

    def fill(self) -> None:
        chance = self.chance
        if chance.odds(0.4):
            self._add_barrier()
        for _ in range(chance.choice([0, 0, 1, 2, 3, 5, 7])):
            self._add_clutter(chance.choice(clutter.MAKERS)(chance))
        if chance.odds(0.03):
            self._add_clutter(clutter.cup(chance))
        die, mixed, huddle = any_die(chance), chance.odds(0.75), chance.choice([0, 0.2, 0.8])
        if chance.odds(0.15):
            self._add_row(die)
        for _ in range(chance.choice([1, 3, 5, 6, 7, 8, 9])):
            self._add_die(resized(any_die(chance), chance.scale(0.8, 1.25)) if mixed else die, chance.odds(huddle))
        if chance.odds(0.1):
            self.others += clutter.moved(clutter.hand(chance), self._anywhere(), chance.angle())

    def _anywhere(self) -> Floats:
        return vector(*self.chance.numpy.uniform(-self.reach, self.reach, 2) * 0.92, 0)

    def _is_free(self, place: Floats, radius: float) -> bool:
        if self._barrier and place @ self._barrier[0] + radius + 0.2 > self._barrier[1]:
            return False
        return all(math.dist(place[:2], other[:2]) >= radius + size for other, size in self._taken)

    def _add_barrier(self) -> None:
        chance, spin, far = self.chance, self.chance.angle(), self.reach * self.chance.uniform(0.3, 0.9)
        way, radius = vector(math.cos(spin), math.sin(spin), 0), chance.uniform(7, 12)
        if chance.odds(0.6):
            self.others += clutter.moved([clutter.rim(chance, radius)], way * (far - radius), 0)
        else:
            self.others += clutter.moved([clutter.wall(chance)], way * far, spin)
        self._barrier = (way, far)
        if chance.odds(0.9):
            die = laid(any_die(chance), way * (far - 0.55), chance.randint(1, 6), spin + chance.gauss(0, 0.15))
            self._keep(leaning(die, way, chance.uniform(0.35, 0.78)) if chance.odds(0.6) else die)

    def _add_clutter(self, parts: list[Thing]) -> None:
        place, radius = self._anywhere(), float(parts[0].half[:2].min())
        if self._is_free(place, radius):
            parts = clutter.moved(parts, place, self.chance.angle())
            self.others += parts
            self._taken += [(part.at, float(part.half[:2].min())) for part in parts if part.half[2] > 0.04]

    def _add_die(self, die: Thing, touching: bool) -> None:
        chance, radius = self.chance, float(die.half[0])
        for _ in range(12):
            place, spin, way = self._anywhere(), chance.angle(), None
            if touching and self.dice:
                other = chance.choice(self.dice)
                way = chance.choice([axis for axis in other.axes if abs(axis[2]) < 0.5] or [chance.heading()])
                way = way * (1, 1, 0) * chance.choice([-1, 1]) / np.hypot(*way[:2])
                askew = chance.gauss(0, 0.04) if chance.odds(0.5) else chance.uniform(-0.7, 0.7)
                spin = math.atan2(way[1], way[0]) + askew + chance.randrange(4) * math.pi / 2
                place = other.at * (1, 1, 0) + way * (other.half[0] + radius * (1.02 + 0.35 * abs(askew)))
                place += np.cross(way, (0, 0, 1)) * chance.gauss(0, 0.2)
            if self._is_free(place, radius * (1.45 if way is None else 1)):
                die = laid(die, place, chance.choices(range(1, 7), FACE_SHARES)[0], spin)
                rides_up = way is not None and chance.odds(0.1)
                self._keep(leaning(die, -way, chance.uniform(0.35, 0.78)) if way is not None and rides_up else die)
                return

    def _add_row(self, die: Thing) -> None:
        """The gesture for standing."""
        chance, middle, spin = self.chance, self._anywhere() / 2, self.chance.angle()
        step, count = vector(math.cos(spin), math.sin(spin), 0) * chance.uniform(1.01, 1.1), chance.randint(3, 6)
        places = [middle + step * (number - (count - 1) / 2) for number in range(count)]
        for place in [place for place in places if self._is_free(place, 0.5)]:
            askew = chance.gauss(0, 0.03) + chance.randrange(4) * math.pi / 2
            self._keep(laid(die, place, chance.randint(1, 6), spin + askew))

    def _keep(self, die: Thing) -> None:
        self.dice.append(die)
        self._taken.append((die.at, float(die.half[0])))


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
    )
