"""Rebuilds both models from a seed."""

import math
from pathlib import Path

import click
import cv2
import torch

import models
from models.training import nets, pictures
from models.training.face_lesson import FaceLesson
from models.training.finder_lesson import FinderLesson
from models.training.fit import fit
from models.training.labels import Scene
from models.training.patches import Patch, cut_patches
from models.training.render.chance import Chance
from vision.finder import Finder

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--data", type=_FOLDER, help="Real pictures, in train/ and backdrops/. Without it all are rendered.")
@click.option("--work", type=_FOLDER, default="build/training", help="Checkpoints. A stopped run goes on from them.")
@click.option("--out", type=_FOLDER, default=models.FINDER.parent, show_default="models/")
@click.option("--seed", default=0)
@click.option("--scenes", default=30_000)
@click.option("--finder-steps", default=12_000)
@click.option("--face-steps", default=16_000)
def train(data: Path | None, work: Path, out: Path, seed: int, scenes: int, finder_steps: int, face_steps: int) -> None:
    """Render dice, train the finder, then train the face net on what the finder finds."""
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    finder, faces = nets.finder_net(), nets.face_net()
    backdrops, photo_sets = (pictures.backdrops(data), pictures.photo_sets(data)) if data else ([], [])
    if data and not (backdrops or photo_sets):
        raise click.BadParameter(f"{data} holds neither train/*/labels.jsonl nor backdrops/*/*.jpg")
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    rendered = pictures.rendered(scenes, seed, backdrops, work)

    fit(finder, FinderLesson(rendered, photo_sets, backdrops), finder_steps, seed, work / "finder.pt")
    nets.export(finder, out / models.FINDER.name, any_size=True)

    chance = Chance(f"{seed} patches")
    pools = pictures.remembered(
        work / "patches.pickle",
        lambda: _pools(rendered, photo_sets, backdrops, Finder(out / models.FINDER.name), chance),
    )
    fit(faces, FaceLesson(pools), face_steps, seed, work / "faces.pt")
    nets.export(faces, out / models.FACES.name, any_size=False)


def _pools(
    rendered: list[Scene], photo_sets: list[list[Scene]], backdrops: list[Scene], finder: Finder, chance: Chance
) -> list[tuple[list[Patch], float]]:
    dice, decoys = cut_patches(rendered, finder, chance)
    real_dice, real_decoys = [], cut_patches(backdrops, finder, chance, passes=12)[1]
    for photos in photo_sets:
        found, mistaken = cut_patches(photos, finder, chance, passes=2)
        real_dice.append(found)
        real_decoys += mistaken
    roots = [math.sqrt(len(found)) for found in real_dice]  # so that no one table outweighs the others
    real = [(found, 0.15 * root / sum(roots)) for found, root in zip(real_dice, roots, strict=True)]
    return [(dice, 0.62), (decoys, 0.16), (real_decoys, 0.07), *real]


if __name__ == "__main__":
    train()
