"""Trains both models."""

import os
from pathlib import Path

import click
import torch
from torch import nn

import models
from models.training.eight_bits import face_model, finder_model
from models.training.fit import examples, fit
from models.training.nets import face_net, finder_net
from models.training.photos import photo_sets
from models.training.scene_maker import SceneMaker
from simulator.render.artwork import Artwork
from vision.reader.finder import Finder

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--data", type=_FOLDER, help="Real pictures and fonts. Without it, everything is drawn or rendered.")
@click.option("--work", type=_FOLDER, default="build/training", help="Checkpoints. A stopped run goes on from them.")
@click.option("--out", type=_FOLDER, default=models.FINDER.parent, show_default="models/")
@click.option("--afresh", is_flag=True, help="Start from nothing, not from the shipped weights.")
@click.option("--seed", default=0)
@click.option("--steps", type=click.IntRange(1), default=10_000)
@click.option("--rate", default=0.0012, help="The highest learning rate.")
@click.option("--workers", default=(os.cpu_count() or 1) - 1, help="Processes that make the scenes.")
@click.option("--device", default="cpu", help="Where PyTorch works, such as cuda.")
def train(
    data: Path | None,
    work: Path,
    out: Path,
    afresh: bool,
    seed: int,
    steps: int,
    rate: float,
    workers: int,
    device: str,
) -> None:
    """Render dice, and train the finder and the face net on them."""
    artwork, photos = (Artwork.of(data), photo_sets(data, Finder(models.FINDER))) if data else (Artwork(), [])
    if data and not photos and artwork == Artwork():
        raise click.BadParameter(f"{data} holds nothing to learn from: see models/README.md")
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    nets = nn.ModuleDict({models.FINDER.stem: finder_net(), models.FACES.stem: face_net()})
    # No run takes up another's checkpoint.
    checkpoint = work / f"seed-{seed}-steps-{steps}-{'real' if data else 'rendered'}{'-afresh' * afresh}.pt"
    start = None if afresh else models.FINDER.parent
    maker = SceneMaker(artwork, photos, seed, workers)
    fit(nets, maker, steps, rate, checkpoint, start, device)
    given = examples(nets.cpu(), maker)
    for path, model_of in ((models.FINDER, finder_model), (models.FACES, face_model)):
        (out / path.name).write_bytes(model_of(nets[path.stem], given[path.stem]).SerializeToString())


if __name__ == "__main__":
    train()
