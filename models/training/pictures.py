"""Gathers the pictures to learn from: rendered scenes, and the real ones of a data folder."""

import json
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from models.training.labels import Label, Scene
from models.training.render.chance import Chance
from models.training.render.scenes import any_scene
from vision.reading import Box

SHARD = 1000
T = TypeVar("T")


def remembered(path: Path, make: Callable[[], T]) -> T:
    """Made once and kept in the work folder, so that a stopped run goes on from there."""
    if not path.exists():
        draft = path.with_suffix(".draft")
        draft.write_bytes(pickle.dumps(make()))
        draft.replace(path)
    kept: T = pickle.loads(path.read_bytes())
    return kept


def rendered(count: int, seed: int, backdrops: list[Scene], work: Path) -> list[Scene]:
    cloths = [backdrop.picture() for backdrop in backdrops]
    scenes: list[Scene] = []

    def shard() -> list[Scene]:
        numbers = range(len(scenes), min(len(scenes) + SHARD, count))
        return [any_scene(Chance(f"{seed} scene {number}"), cloths) for number in numbers]

    for start in tqdm(range(0, count, SHARD), "Rendering", unit_scale=SHARD):
        scenes += remembered(work / f"scenes-{start}.pickle", shard)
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
