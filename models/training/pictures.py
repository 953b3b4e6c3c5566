"""Gathers the pictures to learn from: rendered scenes, and the real ones of a data folder."""

import json
import pickle
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from simulator.labels import Label, Scene
from simulator.render.chance import Chance
from vision.arrays import Picture
from vision.dice import Box

SHARD = 1000


def rendered(
    numbers: range, seed: int, backdrops: list[Scene], work: Path, make: Callable[[Chance, list[Picture]], Scene]
) -> list[Scene]:
    """Kept in the work folder in shards, so that a stopped run goes on from there."""
    cloths = [backdrop.picture() for backdrop in backdrops]
    scenes: list[Scene] = []
    for start in tqdm(range(0, len(numbers), SHARD), "Rendering", unit_scale=SHARD):
        shard = numbers[start : start + SHARD]
        path = work / f"{make.__name__}-{shard.start}-{shard.stop}.pickle"
        if not path.exists():
            draft = path.with_suffix(".draft")
            draft.write_bytes(pickle.dumps([make(Chance(f"{seed} scene {number}"), cloths) for number in shard]))
            draft.replace(path)
        scenes += pickle.loads(path.read_bytes())
    return scenes


def backdrops(data: Path) -> list[Scene]:
    return [Scene(path.read_bytes(), (), upright=False) for path in sorted(data.glob("backdrops/*/*.jpg"))]


def photo_sets(data: Path) -> list[list[Scene]]:
    return [_photos(path.parent) for path in sorted(data.glob("train/*/labels.jsonl"))]


def _photos(folder: Path) -> list[Scene]:
    whole = json.loads((folder / "source.json").read_text("utf-8"))["boxes"] == "whole die"
    return [
        Scene(
            jpeg=(folder / photo["image"]).read_bytes(),
            labels=tuple(Label(die["face"], Box(*die["box"])) for die in photo["dice"]),
            upright=photo["view"] != "top",
            whole_boxes=whole,
        )
        for photo in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines())
    ]
