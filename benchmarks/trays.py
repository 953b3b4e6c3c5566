"""The reader's accuracy die by die, on crowded photos whose labels have boxes."""

import json
from collections import Counter
from pathlib import Path

import click
import cv2

import models
from vision.capture.photos import load_photo
from vision.dice import Box, Die
from vision.reader.reader import Reader


def tally(reader: Reader, folder: Path, faces: range) -> Counter[str]:
    """Of the dice that are labelled with one of these faces; and of the dice that were invented."""
    counts = Counter[str]()
    for photo in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines()):
        left = reader.read(load_photo(folder / photo["image"]))
        for label in photo["dice"]:
            die = _take(left, Box(*label["box"]))
            if label["face"] in faces:
                right = die is not None and die.face == label["face"]
                counts.update(dice=1, right=right, missed=die is None, fooled=bool(die and die.sure and not right))
        counts.update(invented=len(left), fooled=sum(die.sure for die in left))
    return counts


def _take(dice: list[Die], box: Box) -> Die | None:
    nearest = max(dice, key=lambda die: die.box.overlap(box), default=None)
    return dice.pop(dice.index(nearest)) if nearest and nearest.box.overlap(box) > 0.4 else None


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--weights", type=click.Path(exists=True, path_type=Path), default=models.FINDER.parent)
def main(folder: Path, weights: Path) -> None:
    """FOLDER holds labels.jsonl, with lines like {"image": "1.jpg", "dice": [{"face": 4, "box": [0, 0, 40, 40]}]}."""
    cv2.setNumThreads(1)
    for name, emblem, faces in (("faces one to five", None, range(1, 6)), ("sixes, with --emblem 6", 6, range(6, 7))):
        counts = tally(Reader(weights, emblem), folder, faces)
        print(
            f"{name:24}{counts['right']} of {counts['dice']} found and right, {counts['missed']} missed,",
            f"{counts['invented']} invented, {counts['fooled']} sure and wrong",
        )


if __name__ == "__main__":
    main()
