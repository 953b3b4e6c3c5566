"""Rebuilds both models from a seed."""

import math
import shutil
from dataclasses import replace
from pathlib import Path

import click
import cv2
import torch

import models
from models.training.course import TERMS, Course

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--data", type=_FOLDER, help="Real pictures, in train/ and backdrops/. Without it all are rendered.")
@click.option("--work", type=_FOLDER, default="build/training", help="Checkpoints. A stopped run goes on from them.")
@click.option("--out", type=_FOLDER, default=models.FINDER.parent, show_default="models/")
@click.option("--seed", default=0)
@click.option("--effort", type=click.FloatRange(0, min_open=True), default=1.0, help="Scales the scenes and the steps.")
def train(data: Path | None, work: Path, out: Path, seed: int, effort: float) -> None:
    """Render dice, and train the finder and the face net on them."""
    if data and not any(data.glob("train/*/labels.jsonl")) and not any(data.glob("backdrops/*/*.jpg")):
        raise click.BadParameter(f"{data} holds neither train/*/labels.jsonl nor backdrops/*/*.jpg")
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    work /= f"seed-{seed}-effort-{effort:g}-{'real' if data else 'rendered'}"  # no run takes up another's checkpoints
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    course = Course(data, work, seed)
    for number, term in enumerate(TERMS, 1):
        scenes = range(int(term.scenes.start * effort), math.ceil(term.scenes.stop * effort))
        steps, patterned = math.ceil(term.steps * effort), math.ceil(term.patterned * effort)
        course.teach(number, replace(term, scenes=scenes, steps=steps, patterned=patterned))
    for weights in (models.FINDER, models.FACES):
        shutil.copy(work / weights.name, out)


if __name__ == "__main__":
    train()
