"""Cuts out what the face net learns from: dice, and whatever the finder takes for one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tqdm import tqdm

from simulator.labels import Label, Scene
from simulator.render.chance import Chance
from vision.arrays import Picture
from vision.dice import Box
from vision.reader.faces import Faces
from vision.reader.finder import Candidate, Finder
from vision.reader.pyramid import Pyramid

PATCH, PATCH_MARGIN = 84, 1.9  # room to shift, turn and zoom a crop


@dataclass(frozen=True, eq=False)
class Patch:
    picture: Picture
    label: Label | None  # its box is in the patch's pixels; None for what is no die
    upright: bool
    hard: bool = False  # so hard that much blur would leave nothing to read


def cut_patches(
    scenes: list[Scene], finder: Finder, chance: Chance, passes: int = 1
) -> tuple[list[Patch], list[Patch]]:
    """The dice, and the decoys. Each further pass searches at other scales for more decoys."""
    dice, decoys = [], []
    for scene in tqdm(scenes, "Cutting patches", leave=False, mininterval=2):
        pyramid = Pyramid(scene.picture())
        candidates = [candidate for _ in range(passes) for candidate in _candidates(pyramid, finder, chance)]
        rendered = any(label.slant for label in scene.labels)
        labels = [label if rendered else _snapped(label, candidates, scene, pyramid.frame) for label in scene.labels]
        dice += [
            _patch(pyramid, label.box, label, scene)
            for label in labels
            if label and label.shown >= 0.45 and label.box.side >= 20
        ]
        if None in labels or (len(labels) > 8 and not scene.whole_boxes):
            continue  # such photos have dice that nobody labelled
        boxes = [label.box.square() for label in labels if label]
        decoys += [
            _patch(pyramid, box, None, scene) for box in _decoys(scene, candidates, boxes, pyramid.frame, chance)
        ]
    return dice, decoys


def hard_patches(scenes: list[Scene], faces: Faces, chance: Chance) -> list[Patch]:
    """The dice that the face net misreads or doubts, and a few of the rest."""
    patches = []
    for scene in tqdm(scenes, "Picking hard dice", leave=False, mininterval=2):
        pyramid = Pyramid(scene.picture())
        for label in scene.labels:
            if label.shown > 0.9:
                doubt = 1 - faces.estimate(pyramid, label.box).chances[label.face - 1]
                if chance.odds(0.05 + (doubt / 0.025) ** 2):
                    patches.append(replace(_patch(pyramid, label.box, label, scene), hard=True))
    return patches


def _candidates(pyramid: Pyramid, finder: Finder, chance: Chance) -> Iterator[Candidate]:
    zoom, frame = chance.scale(0.38, 0.75), pyramid.frame
    while min(frame.x1, frame.y1) * zoom > 24:
        picture = pyramid.cut(frame, (round(frame.x1 * zoom), round(frame.y1 * zoom)))
        yield from (Candidate(score, box.scaled(1 / zoom)) for score, box in finder.find(picture, least=0.12))
        zoom /= 2


def _snapped(label: Label, candidates: list[Candidate], scene: Scene, frame: Box) -> Label | None:
    """Each set of photos has its own idea of a box. The finder's is the one that the face net will be given."""
    box = label.box
    if scene.whole_boxes:
        fits = [candidate for candidate in candidates if candidate.box.overlap(box.square()) > 0.5]
    else:
        fits = [
            candidate
            for candidate in candidates
            if candidate.score > 0.3
            and candidate.box.shared(box) > 0.7 * box.area
            and math.dist(candidate.box.centre, box.centre) < 0.35 * candidate.box.side
        ]
    if fits:
        box = max(fits).box
    elif not scene.whole_boxes:
        return None
    return replace(label, box=box, shown=1 if frame.shared(box) > 0.9 * box.area else 0.85)


def _decoys(scene: Scene, candidates: list[Candidate], dice: list[Box], frame: Box, chance: Chance) -> Iterator[Box]:
    boxes = [box for score, box in candidates if chance.odds((score / 0.45) ** 3)] + [
        box for box in scene.decoys if chance.odds(0.6)
    ]
    if dice and chance.odds(0.4):  # a part of a die, a group, or the gap between two
        die = chance.choice(dice)
        x, y, _ = chance.heading() * die.side * chance.uniform(0, 0.7)
        boxes.append(die.square(chance.scale(0.25, 3)).shifted(x, y))
    for box in boxes:
        if frame.shared(box) > 0.5 * box.area and all(box.square().overlap(die) < 0.3 for die in dice):
            yield box


def _patch(pyramid: Pyramid, box: Box, label: Label | None, scene: Scene) -> Patch:
    window = box.square(PATCH_MARGIN)
    if label:
        label = replace(label, box=box.shifted(-window.x0, -window.y0).scaled(PATCH / window.side))
    return Patch(pyramid.cut(window, (PATCH, PATCH)), label, scene.upright)
