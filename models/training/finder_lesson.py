"""Teaches the finder, on mosaics of cuttings from rendered scenes, real photos and backdrops."""

import math
import statistics

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training.faults import spoil
from simulator.labels import Scene
from simulator.render.chance import Chance
from vision.arrays import Floats, Picture
from vision.dice import Box
from vision.reader.finder import LARGEST, SMALLEST, STRIDE, USUAL, prepare
from vision.reader.pyramid import Pyramid

MOSAIC, BATCH = 192, 8
HEAT, RIGHT, DOWN, SIZE, BOX_WEIGHT, COUNTS = range(6)  # the planes of a target


class _Source:
    """A scene, decoded once and held no larger than it will be needed."""

    def __init__(self, scene: Scene) -> None:
        picture = scene.picture()
        side = statistics.median(label.box.side for label in scene.labels) if scene.labels else 0
        shrink = min(1, 1.2 * LARGEST / side) if side else 1
        self.pyramid = Pyramid(cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA))
        self.dice = [(label.box.scaled(shrink), label.shown) for label in scene.labels]
        self.side, self.upright = side * shrink, scene.upright


class FinderLesson:
    def __init__(self, rendered: list[Scene], photo_sets: list[list[Scene]], backdrops: list[Scene]) -> None:
        photo_sets = [photos for photos in photo_sets if photos[0].whole_boxes]
        roots = [math.sqrt(len(photos)) for photos in photo_sets]
        self._pools = [[_Source(scene) for scene in pool] for pool in (rendered, backdrops, *photo_sets)]
        self._shares = [0.67, 0.15 * bool(backdrops), *(0.18 * root / sum(roots) for root in roots)]

    def __call__(self, net: nn.Module, chance: Chance) -> Tensor:
        pictures, targets = zip(*(self._mosaic(chance) for _ in range(BATCH)), strict=True)
        answer = net(torch.from_numpy(np.stack(pictures)).contiguous(memory_format=torch.channels_last))
        target = torch.from_numpy(np.stack(targets))
        logit, heat = answer[:, HEAT], target[:, HEAT]
        peak, score = heat == 1, logit.sigmoid()
        found = -functional.logsigmoid(logit) * (1 - score) ** 2
        invented = -1.5 * functional.logsigmoid(-logit) * score**1.5 * (1 - heat) ** 4 * target[:, COUNTS]
        errors = (answer[:, RIGHT:] - target[:, RIGHT:BOX_WEIGHT]).abs() * torch.tensor([0.3, 0.3, 1.5])[:, None, None]
        loss: Tensor = torch.where(peak, found, invented).sum() + (errors.sum(1) * target[:, BOX_WEIGHT]).sum()
        return loss / int(peak.sum() + 1)

    def _mosaic(self, chance: Chance) -> tuple[Floats, Floats]:
        size = chance.choices([32, 48, 64, 96], [1, 2, 5, 3])[0]
        across = range(MOSAIC // size)
        tiles = [[self._tile(chance, size) for _ in across] for _ in across]
        picture = np.vstack([np.hstack([tile for tile, _ in row]) for row in tiles])
        target = np.block([[target for _, target in row] for row in tiles])
        # A real picture has one brightness, where a mosaic averages many.
        return (prepare(spoil(chance, picture, blur=0.8)) + 1) * chance.scale(0.7, 1.8) - 1, target

    def _tile(self, chance: Chance, size: int) -> tuple[Picture, Floats]:
        source = chance.choice(chance.choices(self._pools, self._shares)[0])
        frame = source.pyramid.frame
        if source.side:
            # Also far too large and too small, so that a pip, a side face or a huddle of dice is learnt to be no die.
            sides = [(SMALLEST, LARGEST), (LARGEST, 120), (3, SMALLEST)]
            zoom = chance.scale(*chance.choices(sides, [8, 1, 20 if size == 32 else 0.8])[0]) / source.side
        else:
            zoom = chance.scale(0.08, 1)
        span = min(size / zoom, frame.x1, frame.y1)
        x, y = chance.choice(source.dice)[0].centre if source.dice and chance.odds(0.7) else (None, None)
        left, top = (_start(chance, span, end, at) for end, at in ((frame.x1, x), (frame.y1, y)))
        tile = source.pyramid.cut(Box(left, top, left + span, top + span), (size, size))
        dice = [(box.shifted(-left, -top).scaled(size / span), shown) for box, shown in source.dice]
        if chance.odds(0.5):
            tile, dice = tile[:, ::-1], [(Box(size - b.x1, b.y0, size - b.x0, b.y1), shown) for b, shown in dice]
        if chance.odds(0.1 if source.upright else 0.5):
            tile, dice = tile.swapaxes(0, 1), [(Box(b.y0, b.x0, b.y1, b.x1), shown) for b, shown in dice]
        return (tile[..., ::-1] if chance.odds(0.2) else tile), _target(dice, size)


def _start(chance: Chance, span: float, end: float, inside: float | None) -> float:
    start = chance.uniform(0, end - span) if inside is None else inside - span * chance.uniform(0.15, 0.85)
    return min(max(start, 0), end - span)


def _target(dice: list[tuple[Box, float]], size: int) -> Floats:
    cells = size // STRIDE
    target = np.zeros((6, cells, cells), np.float32)
    target[COUNTS] = 1
    centres = np.arange(cells, dtype=np.float32) + 0.5
    for box, shown in dice:
        inside = box.shared(Box(0, 0, size, size)) / box.area
        if inside == 0 or shown < 0.2 or not SMALLEST / 1.5 < box.side < 1.5 * LARGEST:
            continue
        x, y = (at / STRIDE for at in box.centre)
        right, down = x - centres[None, :], y - centres[:, None]
        apart = (right**2 + down**2) / (box.side / STRIDE) ** 2
        if inside < 0.75 or shown < 0.7 or not SMALLEST <= box.side <= LARGEST + 2:
            target[COUNTS][apart < 0.16] = 0  # neither right nor wrong to find
            continue
        heat = np.exp(-apart / (2 * 0.17**2))
        heat[int(y), int(x)] = 1
        near = (heat > 0.4) & (heat > target[HEAT])
        values = (right, down, np.full_like(heat, math.log(box.side / USUAL)), heat / heat[heat > 0.4].sum())
        for plane, value in zip((RIGHT, DOWN, SIZE, BOX_WEIGHT), values, strict=True):
            np.copyto(target[plane], value, where=near)
        np.maximum(target[HEAT], heat, out=target[HEAT])
    return target
