"""The order of training. The face net learns from the finder's mistakes, so the two take turns."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import torch

import models
from models.training import nets, pictures
from models.training.face_lesson import FaceLesson
from models.training.finder_lesson import FinderLesson
from models.training.fit import fit
from models.training.patches import Patch, cut_patches, hard_patches
from simulator.labels import Scene
from simulator.render.chance import Chance
from simulator.render.scenes import any_scene, patterned_scene
from vision.reader.faces import Faces
from vision.reader.finder import Finder


@dataclass(frozen=True)
class Term:
    net: Literal["finder", "faces"]
    scenes: range  # the numbers of the rendered scenes
    steps: int
    rate: float
    patterned: int = 0  # how many scenes of patterned dice are added, for the hard ones among them


TERMS = [
    Term("finder", range(14_000), 4500, 4e-3),
    Term("faces", range(10_000), 2000, 4e-3),
    Term("faces", range(14_000, 30_000), 6000, 3.5e-3),
    Term("finder", range(14_000, 30_000), 15_000, 4e-3),
    Term("faces", range(30_000, 52_000), 8000, 2.5e-3),
    Term("finder", range(30_000, 52_000), 8000, 2.5e-3),
    Term("faces", range(52_000, 77_000), 17_500, 2e-3, patterned=8000),
]


class Course:
    def __init__(self, data: Path | None, work: Path, seed: int) -> None:
        torch.manual_seed(seed)
        self.nets = {"finder": nets.finder_net(), "faces": nets.face_net()}
        self._work, self._seed = work, seed
        self._backdrops, self._photo_sets = (pictures.backdrops(data), pictures.photo_sets(data)) if data else ([], [])

    def teach(self, number: int, term: Term) -> None:
        net, checkpoint = self.nets[term.net], self._work / f"{number}-{term.net}.pt"
        fit(net, lambda: self._lesson(number, term), term.steps, term.rate, self._seed, checkpoint)
        nets.export(net, self._work / f"{term.net}.onnx", any_size=term.net == "finder")

    def _lesson(self, number: int, term: Term) -> FinderLesson | FaceLesson:
        scenes = pictures.rendered(term.scenes, self._seed, self._backdrops, self._work, any_scene)
        if term.net == "finder":
            return FinderLesson(scenes, self._photo_sets, self._backdrops)
        chance = Chance(f"{self._seed} patches {number}")
        pools = self._pools(scenes, chance)
        if term.patterned:
            scenes = pictures.rendered(range(term.patterned), self._seed, self._backdrops, self._work, patterned_scene)
            pools.append((hard_patches(scenes, Faces(self._work / models.FACES.name), chance), 0.45))
        return FaceLesson(pools)

    def _pools(self, scenes: list[Scene], chance: Chance) -> list[tuple[list[Patch], float]]:
        finder = Finder(self._work / models.FINDER.name)
        dice, decoys = cut_patches(scenes, finder, chance)
        real_dice, real_decoys = [], cut_patches(self._backdrops, finder, chance, passes=8)[1]
        for photos in self._photo_sets:
            found, mistaken = cut_patches(photos, finder, chance, passes=2)
            real_dice.append(found)
            real_decoys += mistaken
        roots = [math.sqrt(len(found)) for found in real_dice]  # so that no one table outweighs the others
        real = [(found, 0.15 * root / sum(roots)) for found, root in zip(real_dice, roots, strict=True) if found]
        return [(dice, 0.62), (decoys, 0.16), (real_decoys, 0.07), *real]
