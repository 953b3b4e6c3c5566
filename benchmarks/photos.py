"""Accuracy and speed of the reader on a folder of labelled photos, with a sheet of the misses."""

import json
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click
import cv2
import numpy as np

from benchmarks import pip_blobs
from benchmarks.options import weights_option
from vision.arrays import Picture
from vision.capture.photos import from_jpeg, load_photo, to_jpeg
from vision.dice import Die
from vision.drawing import marked
from vision.reader.reader import Reader

CELL, COLUMNS = 480, 4
SPOILT: dict[str, Callable[[Picture], Picture]] = {
    "at three quarters of its width": lambda picture: _squeezed(picture, 0.75, 1),
    "at three quarters of its height": lambda picture: _squeezed(picture, 1, 0.75),
    "a third as bright, noise σ 4": lambda picture: (
        (picture / 3 + np.random.default_rng(0).normal(0, 4, picture.shape)).clip(0, 255).astype(np.uint8)
    ),
    "blurred by 1/500 of the long side": lambda picture: cv2.GaussianBlur(picture, (0, 0), max(picture.shape) / 500),
    "JPEG quality 30": lambda picture: from_jpeg(to_jpeg(picture, 30)),
    "on its side": lambda picture: cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE),
}


@dataclass(frozen=True)
class ReadPhoto:
    path: Path
    truth: list[int]
    dice: list[Die]

    @property
    def right(self) -> bool:
        return sorted(die.face for die in self.dice) == self.truth

    @property
    def sure(self) -> bool:
        return all(die.sure for die in self.dice)

    @property
    def sure_and_wrong(self) -> int:
        """Dice that were misread or invented, and not doubted."""
        return (Counter(die.face for die in self.dice if die.sure) - Counter(self.truth)).total()


def _squeezed(picture: Picture, across: float, down: float) -> Picture:
    return cv2.resize(picture, None, fx=across, fy=down, interpolation=cv2.INTER_AREA)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--aside", default="", help="Setups, with commas between: counted apart, and kept off the sheet.")
@click.option("--misses", type=click.Path(path_type=Path), default="build/misses.jpg", show_default=True)
@weights_option
def main(folder: Path, aside: str, misses: Path, weights: Path) -> None:
    """Each labels.jsonl below FOLDER is one setup, with lines like {"image": "1.jpg", "dice": [{"face": 4}]}."""
    reader, unseen = Reader(weights), aside.split(",")
    photos = {
        labels.parent / photo["image"]: sorted(die["face"] for die in photo["dice"])
        for labels in sorted(folder.rglob("labels.jsonl"))
        for photo in map(json.loads, labels.read_text("utf-8").splitlines())
    }
    if not photos:
        raise click.BadParameter(f"no labels.jsonl below {folder}")
    results = [ReadPhoto(path, truth, reader.read(load_photo(path))) for path, truth in photos.items()]
    _print_accuracy(results, unseen)
    for name, spoil in SPOILT.items():
        spoilt = [ReadPhoto(path, truth, reader.read(spoil(load_photo(path)))) for path, truth in photos.items()]
        _row(f"wholly right, {name}", f"{_share(spoilt)}, {sum(one.sure_and_wrong for one in spoilt)} sure and wrong")
    _print_speed(reader, results)
    _row("weights", f"{sum(path.stat().st_size for path in weights.glob('*.onnx')) / 1e6:.2f} MB")
    if shown := [
        result for result in results if not (result.right and result.sure) and result.path.parent.name not in unseen
    ]:
        misses.parent.mkdir(parents=True, exist_ok=True)
        misses.write_bytes(to_jpeg(_sheet(sorted(shown, key=lambda result: result.right))))
        _row("misses, then doubts", str(misses))


def _row(name: str, figure: str) -> None:
    print(f"{name:56}{figure}")


def _share(results: Sequence[ReadPhoto], test: Callable[[ReadPhoto], bool] = lambda result: result.right) -> str:
    return f"{sum(map(test, results))} of {len(results)}"


def _print_accuracy(results: list[ReadPhoto], unseen: list[str]) -> None:
    setups = [[one for one in results if one.path.parent == setup] for setup in {one.path.parent for one in results}]
    _row("wholly right", _share(results))
    if shares := [statistics.mean(one.right for one in setup) for setup in setups if len(setup) >= 4]:
        _row("by setup (of four photos or more)", f"{statistics.mean(shares):.1%}")
    if aside := [one for one in results if one.path.parent.name in unseen]:
        _row("wholly right, of the setups set aside", _share(aside))
    _row("dice that are sure and wrong", str(sum(one.sure_and_wrong for one in results)))
    _row(
        "with dice: right, and every die sure",
        _share([one for one in results if one.truth], lambda one: one.right and one.sure),
    )


def _print_speed(reader: Reader, results: list[ReadPhoto]) -> None:
    times: dict[str, list[float]] = {"baseline": [], "reader": [], "reader, told the dice's size": []}
    baseline_right = 0
    for result in results:
        picture = load_photo(result.path)
        baseline_right += pip_blobs.read(picture) == result.truth
        times["baseline"].append(_milliseconds(partial(pip_blobs.read, picture)))
        times["reader"].append(_milliseconds(partial(reader.read, picture)))
        if result.dice:
            side = statistics.median(die.box.side for die in result.dice)
            times["reader, told the dice's size"].append(_milliseconds(partial(reader.read, picture, side)))
    _row("wholly right, baseline", f"{baseline_right} of {len(results)}")
    for name, taken in times.items():
        if taken:
            _row(f"time, {name}", f"median {statistics.median(taken):.1f} ms, mean {statistics.mean(taken):.1f} ms")


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def _sheet(results: list[ReadPhoto]) -> Picture:
    sheet = np.zeros((-(-len(results) // COLUMNS) * CELL, COLUMNS * CELL, 3), np.uint8)
    for number, result in enumerate(results):
        picture = marked(load_photo(result.path), result.dice)
        zoom = (CELL - 24) / max(picture.shape)
        picture = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        top, left = number // COLUMNS * CELL + 24, number % COLUMNS * CELL
        sheet[top : top + picture.shape[0], left : left + picture.shape[1]] = picture
        truth = "right" if result.right else "is " + "".join(map(str, result.truth))
        cv2.putText(
            sheet, f"{result.path.parent.name}/{result.path.name} {truth}", (left, top - 6), 0, 0.55, (255,) * 3
        )
    return sheet


if __name__ == "__main__":
    main()
