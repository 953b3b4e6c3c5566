"""A dice track under a camera, filmed frame by frame."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import cv2
import numpy as np

from simulator.render import clutter, prints
from simulator.render.chance import Chance
from simulator.render.stages import any_stage
from simulator.render.tracer import TILE, Canvas, Stage, Thing, vector
from vision.arrays import Floats, Picture

SIZE = (640, 480)
_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T * 2.0 - 1


class Studio:
    """Holds the things in view by name, and redraws only the parts of the picture that they change."""

    def __init__(self, chance: Chance, fps: int, film: Callable[[Picture], object], tilt: float, edge: float) -> None:
        self.fps, self.frames, self._film = fps, 0, film
        self.radius = 0.5 * SIZE[1] / edge - 0.6
        stage = any_stage(chance, SIZE, edge, tilt, roll=0, distance=chance.uniform(26, 40))
        lamps = np.array([chance.skyward(10, 45), chance.skyward(20, 50)])
        light = stage.lamp_colours[:, 1] @ lamps[:, 2] + stage.ambient[1]
        self.stage = replace(
            stage, lamps=lamps, table_gloss=0, texel=24 / prints.CLOTH, exposure=chance.scale(0.6, 1.1) / light
        )
        cloth = prints.planks(chance)
        felt = cv2.circle(
            np.zeros(cloth.shape[:2], np.uint8),
            (prints.CLOTH // 2,) * 2,
            int((self.radius + 0.3) / self.stage.texel),
            (1,),
            -1,
        )
        cv2.copyTo(prints.felt(chance), felt, cloth)
        self._canvas = Canvas(*SIZE, cloth, prints.any_decals(chance, []))
        self.props: dict[str, list[Thing]] = {"rim": [clutter.rim(chance, self.radius)]}
        self._drawn: tuple[Stage | None, list[Thing]] = (None, [])

    def during(self, seconds: float) -> Iterator[float]:
        """Counts up to 1. A frame is filmed after each turn of the caller's loop."""
        frames = max(1, round(seconds * self.fps))
        for frame in range(1, frames + 1):
            yield frame / frames
            self._shoot()

    def wait(self, seconds: float) -> None:
        for _ in self.during(seconds):
            pass

    def hides(self, name: str, die: Thing) -> bool:
        """Whether this prop lay over any of the die in the last frame."""
        things = self._drawn[1]
        owners = [things.index(part) + 1 for part in self.props.get(name, []) if part in things]
        x, y = self.stage.project(die.hull()).clip(0, np.subtract(SIZE, 1)).astype(int).T
        return bool(np.isin(self._canvas.owners[y, x], owners).any())

    def _shoot(self) -> None:
        things = [part for parts in self.props.values() for part in parts]
        stage, before = self._drawn
        self._canvas.owners[:] = 0  # things are numbered anew, and a hand is drawn anew wherever it is
        if stage is not self.stage:
            self._canvas.draw(self.stage, things)
        elif changed := set(things) ^ set(before):
            self._canvas.draw(self.stage, things, self._tiles(changed))
        self._drawn = (self.stage, things)
        self._film(self._canvas.picture)
        self.frames += 1

    def _tiles(self, things: set[Thing]) -> Picture:
        tiles = np.zeros(self._canvas.tiles, np.uint8)
        for thing in things:
            blur = 0.4 + self.stage.softness * (thing.at[2] + thing.half[2]) * 1.4
            corners = thing.at + (_CORNERS * thing.half) @ thing.axes + _CORNERS @ thing.axes * vector(blur, blur, 0)
            lit = self.stage.lamps[self.stage.lamp_colours[:, 1] > 0]
            points: Floats = np.vstack([corners, *(corners - corners[:, 2:] * lamp / lamp[2] for lamp in lit)])
            outline = cv2.convexHull((self.stage.project(points) / TILE).clip(-99, 199).astype(np.int32))
            cv2.fillConvexPoly(tiles, outline, (1,))
        return cv2.dilate(tiles, np.ones((3, 3), np.uint8))
