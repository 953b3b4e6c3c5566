"""Teaches the face net, and comes back most often to the patches that it got wrong."""

import math

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training.faults import spoil
from models.training.patches import PATCH, PATCH_MARGIN, Patch
from simulator.labels import Label
from simulator.render.chance import Chance
from vision.arrays import Floats, Picture
from vision.reader.faces import ANSWERS, COVERED, CROP, FACE, IS_DIE, LEANING, MARGIN, SHIFT, SIZE, SLANT, prepare

BATCH = 128
EASY, HARDEST = 0.08, 1.0  # bounds on a patch's chance of being drawn; the upper one keeps wrong labels in check


class FaceLesson:
    def __init__(self, pools: list[tuple[list[Patch], float]]) -> None:
        """Each pool of patches comes with its share of a batch."""
        self._patches = [patch for patches, _ in pools for patch in patches]
        self._pool = np.repeat(range(len(pools)), [len(patches) for patches, _ in pools])
        self._shares = np.array([share for _, share in pools])
        self._difficulty = np.full(len(self._patches), 0.5)
        self._queue: list[Floats] = []

    def __call__(self, net: nn.Module, chance: Chance) -> Tensor:
        drawn = self._draw(chance)
        crops, targets = zip(*(_example(chance, self._patches[index]) for index in drawn), strict=True)
        answer = net(
            torch.from_numpy(np.stack([prepare(crop) for crop in crops])).contiguous(memory_format=torch.channels_last)
        )
        target = torch.from_numpy(np.stack(targets))
        known, target = ~target.isnan(), target.nan_to_num()

        yes_or_no = functional.binary_cross_entropy_with_logits(answer, target, reduction="none") * known
        face = functional.cross_entropy(answer[:, FACE], target[:, FACE], reduction="none", label_smoothing=0.004)
        reading = yes_or_no[:, IS_DIE] + face * known[:, FACE.start]
        errors = (answer - target).abs() * known
        askew = (errors[:, SLANT].sum(1) - 0.15).clamp(min=0)  # enough to hide a leaning die, or to accuse a flat one
        trouble = (EASY + reading + askew).detach().numpy()
        self._difficulty[drawn] = (self._difficulty[drawn] + trouble.clip(max=HARDEST)) / 2
        measures = errors[:, SLANT.start :].sum(1) + askew
        return torch.mean(reading + 0.3 * (yes_or_no[:, COVERED] + yes_or_no[:, LEANING]) + 0.35 * measures)

    def _draw(self, chance: Chance) -> Floats:
        if not self._queue:
            odds = self._difficulty * self._shares[self._pool] / np.bincount(self._pool, self._difficulty)[self._pool]
            self._queue = list(chance.numpy.choice(len(odds), (50, BATCH), p=odds / odds.sum()))
        return self._queue.pop()


def _example(chance: Chance, patch: Patch) -> tuple[Picture, Floats]:
    """A crop as the finder might have placed it, and the right answer for it."""
    exact = patch.label is not None and patch.label.slant is not None
    angle = chance.gauss(0, 0.08)
    if not patch.upright:
        angle += chance.randrange(4) * math.pi / 2 if exact else chance.angle()  # any other angle changes the box
    side = PATCH / PATCH_MARGIN * math.exp(chance.gauss(0, 0.09))
    turned = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    turned *= (chance.choice([-1, 1]), 1)
    to_patch = turned * side * MARGIN / CROP * np.exp(chance.gauss(0, 0.035) * np.array([1, -1]))
    off_centre = chance.numpy.normal(0, 0.05 * side, 2)
    matrix = np.column_stack([to_patch, (PATCH - 1) / 2 + off_centre - to_patch.sum(axis=1) * (CROP - 1) / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(patch.picture, matrix, (CROP, CROP), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    if chance.odds(0.25):
        crop = cv2.merge(chance.sample(cv2.split(crop), 3))

    target = np.full(ANSWERS, np.nan, np.float32)  # what stays NaN is not known
    target[IS_DIE] = patch.label is not None
    if label := patch.label:
        _describe(label, target)
        if label.slant is not None:
            to_crop = np.linalg.inv(to_patch) * MARGIN / CROP
            target[SLANT] = label.slant @ turned
            target[SHIFT] = to_crop @ -off_centre
            target[SIZE] = np.log(np.sqrt(to_crop**2 @ np.square(np.subtract(label.box[2:], label.box[:2]))))
    return spoil(chance, crop, blur=0.9 if patch.hard else 1.9), target


def _describe(label: Label, target: Floats) -> None:
    if label.shown > 0.75:
        target[FACE] = np.arange(1, 7) == label.face
    if not 0.75 < label.shown < 0.9:
        target[COVERED] = label.shown <= 0.75
    target[LEANING] = label.leaning
