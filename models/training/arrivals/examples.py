"""The net's examples, from both simulators, so that it does not learn the looks of one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from models.training.arrivals import at_evenings, at_tables
from simulator.render.chance import Chance
from vision.arrays import Picture
from vision.dice import Box
from vision.perception.thumbnail import Thumbnail
from vision.reader.arrivals import WAYS, views

ROOMY = 48, 11  # a view's pixels and widths of a die: more than the net takes, so that it can be cut in many ways
EVENING_EVERY, SETTING_ASIDE_EVERY = 9, 4  # tables


def examples(seed: int, folder: Path, hands: Path | None) -> tuple[Picture, Picture]:
    """The views and the ways of one table's dice. They are made once, and kept in the folder."""
    path = folder / f"table-{seed}.npz"
    if not path.exists():
        pictures, ways = zip(*_filmed(seed, hands), strict=True)
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(draft := path.with_suffix(".draft.npz"), views=pictures, ways=ways)
        draft.replace(path)
    with np.load(path) as saved:
        return saved["views"], saved["ways"]


def _filmed(seed: int, hands: Path | None) -> Iterator[tuple[Picture, int]]:
    chance = Chance(f"arrivals {seed}")
    sets_aside = seed % SETTING_ASIDE_EVERY == 3
    for moments, die, way in (
        at_evenings.filmed(chance) if seed % EVENING_EVERY == 5 else at_tables.filmed(chance, hands, sets_aside)
    ):
        yield _cut(chance, moments, die), WAYS.index(way)


def _cut(chance: Chance, moments: Sequence[Thumbnail], box: Box) -> Picture:
    die = box.scaled(moments[0].zoom)
    die = die.square(chance.scale(0.65, 1.1)).shifted(*(chance.gauss(0, 0.08 * die.side) for _ in "xy"))
    height, width = moments[0].colour.shape[:2]
    view = Box(0, 0, width, height)
    if chance.odds(0.2):  # as by a camera that is close to the dice
        view = view.within(Box(*(chance.numpy.uniform(1.2, 7, 4) * die.side * (-1, -1, 1, 1) + die)))
    left, top, right, bottom = map(int, view)
    if right - left < 4 or bottom - top < 4:
        left, top, right, bottom = 0, 0, width, height
    return views([each.colour[top:bottom, left:right] for each in moments], die.shifted(-left, -top), *ROOMY)
