"""Seeded random choices, in the words that the scenes need."""

import colorsys
import math
import random

import numpy as np

from vision.arrays import Floats


class Chance(random.Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.numpy = np.random.default_rng(self.getrandbits(64))

    def odds(self, share: float) -> bool:
        return self.random() < share

    def scale(self, least: float, most: float) -> float:
        """As likely to be twice as large as half as large."""
        return math.exp(self.uniform(math.log(least), math.log(most)))

    def angle(self) -> float:
        return self.uniform(0, math.tau)

    def heading(self) -> Floats:
        """A level direction."""
        angle = self.angle()
        return np.array([math.cos(angle), math.sin(angle), 0])

    def skyward(self, least: float, most: float) -> Floats:
        """A direction between these numbers of degrees from straight up."""
        off = math.radians(self.uniform(least, most))
        return np.asarray(self.heading() * math.sin(off) + (0, 0, math.cos(off)))

    def colour(
        self,
        hue: tuple[float, float] = (0, 1),
        saturation: tuple[float, float] = (0, 1),
        value: tuple[float, float] = (0.1, 1),
    ) -> Floats:
        """Blue, green and red from 0 to 1, as a screen shows them. The tracer wants their squares."""
        return np.array(
            colorsys.hsv_to_rgb(self.uniform(*hue) % 1, self.uniform(*saturation), self.uniform(*value))[::-1]
        )

    def white(self) -> Floats:
        return self.colour((0.05, 0.2), (0, 0.3) if self.odds(0.4) else (0, 0.06), (0.82, 0.98))

    def black(self) -> Floats:
        return self.colour((0, 1), (0, 0.3), (0.04, 0.2))

    def red(self) -> Floats:
        return self.colour((-0.03, 0.03), (0.75, 0.97), (0.5, 0.92))

    def bright(self) -> Floats:
        return self.colour((0, 1), (0.35, 0.97), (0.35, 0.95))

    def wood(self) -> Floats:
        return self.colour((0.05, 0.11), (0.3, 0.7), (0.4, 0.92))

    def skin(self) -> Floats:
        return self.colour((0.02, 0.08), (0.22, 0.55), (0.35, 0.92))

    def paint(self) -> Floats:
        return self.choice([self.white, self.white, self.black, self.red, self.bright, self.bright, self.colour])()

    def contrasting(self, colour: Floats) -> Floats:
        return max((self.paint() for _ in range(3)), key=lambda other: abs(other.mean() - colour.mean()))
