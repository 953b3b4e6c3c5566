"""Where the dice and the clutter lie in a still scene."""

import math

import numpy as np

from simulator.render import clutter
from simulator.render.chance import Chance
from simulator.render.dice import laid, leaning, resized
from simulator.render.makes import any_make
from simulator.render.tracer import Thing, turn, vector
from vision.arrays import Floats

FACE_SHARES = [26, 16, 14, 13, 13, 18]  # a one is the easiest to mistake for something else


class Layout:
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
        die, mixed, huddle = any_make(chance), chance.odds(0.75), chance.choice([0, 0.2, 0.8])
        if chance.odds(0.15):
            self._add_row(die)
        if chance.odds(0.06):
            self._add_block(die)
        for _ in range(chance.choice([1, 3, 5, 7, 8, 9, 11, 14])):
            self._add_die(resized(any_make(chance), chance.scale(0.8, 1.25)) if mixed else die, chance.odds(huddle))
        if chance.odds(0.18):
            near_a_die = chance.choice(self.dice).at * (1, 1, 0) if self.dice else self._anywhere()
            self.others += clutter.moved(clutter.hand(chance), near_a_die + chance.heading() * 0.4, chance.angle())

    def fill_a_tray(self) -> Thing:
        """A whole track or lid, which from afar looks like a die whose pips are the dice. Returns its floor."""
        chance, die = self.chance, any_make(self.chance)
        parts = clutter.tray(chance, self.reach)
        self.others += clutter.moved(parts, vector(0, 0, 0), chance.angle())
        self.reach *= 0.68
        for _ in range(chance.randint(0, 6)):
            self._add_die(die, touching=False)
        for _ in range(chance.choice([0, 0, 2])):
            self._add_clutter(clutter.token(chance))
        return self.others[0]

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
            die = laid(any_make(chance), way * (far - 0.55), chance.randint(1, 6), spin + chance.gauss(0, 0.15))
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

    def _add_block(self, die: Thing) -> None:
        """Dice as they come out of their box."""
        chance, corner, spin = self.chance, self._anywhere() / 2, self.chance.angle()
        ways = turn((0, 0, 1), spin)[:2] * chance.uniform(1.01, 1.08)
        for steps in np.ndindex(2, chance.randint(2, 3)):
            if self._is_free(place := corner + np.array(steps) @ ways, 0.5):
                self._keep(laid(die, place, chance.randint(1, 6), spin + chance.randrange(4) * math.pi / 2))

    def _keep(self, die: Thing) -> None:
        self.dice.append(die)
        self._taken.append((die.at, float(die.half[0])))
