"""How often the reader is sure of a die that it should doubt, in rendered scenes that it was not trained on."""

from collections import Counter
from pathlib import Path

import click
import cv2

import models
from simulator.labels import SIDE, Label
from simulator.render.chance import Chance
from simulator.render.scenes import any_scene
from simulator.render.stock import Stock
from vision.dice import Box
from vision.reader.reader import Reader


def _kind(label: Label) -> str | None:
    if label.box.shared(Box(0, 0, SIDE, SIDE)) < 0.9 * label.box.area:
        return "cut by the frame"
    if label.shown <= 0.6:
        return "half covered"
    if label.emblem:
        return "an emblem"
    return "leaning" if label.leaning else "flat and in full view" if label.shown == 1 else None


def tally(reader: Reader, scenes: int) -> dict[str, Counter[str]]:
    """For each kind of die: how many there were, how many were read for sure, and how many of those wrongly."""
    counts: dict[str, Counter[str]] = {}
    for number in range(scenes):
        scene = any_scene(Chance(f"doubts {number}"), Stock())
        dice = reader.read(scene.picture)
        for label in scene.labels:
            if kind := _kind(label):
                sure = [die for die in dice if die.sure and die.box.overlap(label.box) > 0.5]
                wrong = any(die.face != label.face for die in sure)
                counts.setdefault(kind, Counter()).update(dice=1, sure=bool(sure), wrong=wrong)
    return counts


@click.command()
@click.option("--scenes", default=500, show_default=True)
@click.option("--weights", type=click.Path(exists=True, path_type=Path), default=models.FINDER.parent)
def main(scenes: int, weights: Path) -> None:
    """Needs a C compiler."""
    cv2.setNumThreads(1)
    for kind, count in sorted(tally(Reader(weights), scenes).items()):
        print(f"{kind:22} {count['sure']} of {count['dice']} sure, {count['wrong']} of them wrong")


if __name__ == "__main__":
    main()
