"""The latest scenes, held where the nets are trained, with how much is still to be learnt from each thing in them."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from models.training import draws
from simulator.labels import SIDE, Scene
from vision.arrays import Floats
from vision.dice import Box
from vision.reader.faces import EMBLEM

# A scene has a row for each die, then for each decoy, and last for what the finder took for a die.
DICE, DECOYS, FALSE_FINDS = 32, 10, 8
ROWS = DICE + DECOYS + FALSE_FINDS
CENTRE, EXTENT, SLANT = slice(0, 2), slice(2, 4), slice(4, 6)
FACE, SHOWN, LEANING, RENDERED, WEIGHT, UPRIGHT, COMPLETE = range(6, 13)  # FACE is 0 where it is not known
COLUMNS = 13
LEVELS = 4


def rows_of(scene: Scene) -> Floats:
    rows = np.zeros((ROWS, COLUMNS), np.float32)
    rows[:, UPRIGHT], rows[:, COMPLETE] = scene.upright, scene.complete and len(scene.labels) <= DICE
    for row, label in zip(rows[:DICE], scene.labels, strict=False):
        _place(row, label.box)
        row[FACE], row[SHOWN], row[LEANING] = EMBLEM if label.emblem else label.face or 0, label.shown, label.leaning
        row[SLANT], row[RENDERED] = label.slant or 0, label.slant is not None
        row[WEIGHT] = label.shown >= 0.45 and label.box.side >= 18
    for row, box in zip(rows[DICE : DICE + DECOYS], scene.decoys, strict=False):
        _place(row, box)
        row[WEIGHT] = 0.4 * (box.shared(Box(0, 0, SIDE, SIDE)) > 0.5 * box.area)
    return rows


def _place(row: Floats, box: Box) -> None:
    row[CENTRE], row[EXTENT] = box.centre, (box.x1 - box.x0, box.y1 - box.y0)


class Pool:
    def __init__(self, size: int, device: torch.device) -> None:
        sides = [SIDE >> level for level in range(LEVELS)]
        # Each scene is followed by its halvings, with four bytes to a pixel so that one lookup fetches it.
        self._pixels = torch.zeros(size, sum(side**2 for side in sides), dtype=torch.int32, device=device)
        self._starts = torch.tensor(np.cumsum([0, *np.square(sides)]), device=device)
        self.rows = torch.zeros(size, ROWS, COLUMNS, device=device)
        self._added = 0

    def add(self, pictures: Tensor, rows: Tensor) -> None:
        """In place of the oldest."""
        levels = [pictures.to(self.rows.device).permute(0, 3, 1, 2).float()]
        while len(levels) < LEVELS:
            levels.append(functional.avg_pool2d(levels[-1], 2))
        pixels = torch.cat([level.flatten(2) for level in levels], 2).transpose(1, 2).round().byte().contiguous()
        places = torch.arange(self._added, self._added + len(rows), device=self.rows.device) % len(self.rows)
        self._pixels[places], self.rows[places] = pixels.view(torch.int32)[..., 0], rows.to(self.rows.device)
        self._added += len(rows)

    def any_scenes(self, count: int) -> Tensor:
        return draws.by_weight(count, self.rows[:, 0, COMPLETE])

    def any_things(self, count: int, among: slice) -> tuple[Tensor, Tensor]:
        """Scenes and rows, drawn by their weights."""
        weights = self.rows[:, among, WEIGHT]
        drawn = draws.by_weight(count, weights.flatten())
        return drawn // weights.shape[1], drawn % weights.shape[1] + among.start

    def note_false_finds(self, scenes: Tensor, centres: Tensor, sides: Tensor, weights: Tensor) -> None:
        """Each takes the place of an earlier one that has less to teach."""
        least, slots = self.rows[scenes, -FALSE_FINDS:, WEIGHT].min(1)
        old = self.rows[scenes, slots + DICE + DECOYS]
        new = old.clone()
        new[:, CENTRE], new[:, EXTENT], new[:, WEIGHT] = centres, sides[:, None], weights
        self.rows[scenes, slots + DICE + DECOYS] = torch.where((weights > least)[:, None], new, old)

    def cut(self, scenes: Tensor, centres: Tensor, to_scene: Tensor, size: int) -> Tensor:
        """Square pictures from 0 to 1, as `Pyramid.cut` gives them. `to_scene` maps their steps to the scene's."""
        shrink = (to_scene[:, 0, 0] * to_scene[:, 1, 1] - to_scene[:, 0, 1] * to_scene[:, 1, 0]).abs().sqrt()
        level = (shrink / 0.75).log2().floor().clamp(0, LEVELS - 1)
        start = (scenes * self._pixels.shape[1] + self._starts[level.long()])[:, None, None]
        zoom = (-level).exp2()[:, None, None]
        side, steps = SIDE * zoom, torch.arange(size) - (size - 1) / 2
        x, y = (
            (
                (
                    centres[:, axis, None, None]
                    + to_scene[:, axis, 0, None, None] * steps
                    + to_scene[:, axis, 1, None, None] * steps[:, None]
                )
                * zoom
                - 0.5
            )
            .clamp(min=0)
            .minimum(side - 1.001)
            for axis in (0, 1)
        )
        first, right, down = start + (y.floor() * side + x.floor()).long(), x.frac()[:, None], y.frac()[:, None]

        def at(places: Tensor) -> Tensor:
            pixels = self._pixels.view(-1).index_select(0, places.flatten()).view_as(places)
            return torch.stack([pixels >> shift & 255 for shift in (0, 8, 16)], 1).float()

        upper, lower = (at(places).lerp_(at(places + 1), right) for places in (first, first + side.long()))
        return upper.lerp_(lower, down).div_(255)
