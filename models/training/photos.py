"""Real photos with their authors' labels, and scenes cut from them."""

import json
import math
import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from simulator.labels import SIDE, Label, Scene
from simulator.render.chance import Chance
from vision.capture.photos import from_jpeg
from vision.dice import Box
from vision.reader.finder import Candidate, Finder
from vision.reader.pyramid import Pyramid

READABLE = 20  # the least side, in pixels, of a die whose face can be learnt
CROWD = 8  # photos of more dice than this, with boxes around a part of each, have some that nobody labelled


@dataclass(frozen=True)
class Photo:
    path: Path
    labels: tuple[Label, ...]
    upright: bool
    complete: bool = True


def photo_sets(data: Path, finder: Finder) -> list[list[Photo]]:
    return [_photo_set(path.parent, finder) for path in sorted(data.glob("train/*/labels.jsonl"))]


def _photo_set(folder: Path, finder: Finder) -> list[Photo]:
    photos = [
        Photo(
            folder / line["image"],
            tuple(Label(die["face"], Box(*die["box"])) for die in line["dice"]),
            line["view"] != "top",
        )
        for line in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines())
    ]
    if json.loads((folder / "source.json").read_text("utf-8"))["boxes"] not in ("top face", "pips"):
        return photos
    with ThreadPoolExecutor() as threads:
        return list(threads.map(lambda photo: _with_whole_boxes(photo, finder), photos))


def _with_whole_boxes(photo: Photo, finder: Finder) -> Photo:
    """A finder that is already trained says where each die ends."""
    candidates, labels = list(_candidates(photo, finder)), []
    for label in photo.labels:
        fits = [
            found
            for found in candidates
            if found.box.shared(label.box) > 0.7 * label.box.area
            and math.dist(found.box.centre, label.box.centre) < 0.35 * found.box.side
        ]
        labels += [replace(label, box=max(fits).box)] if fits else []
    return replace(photo, labels=tuple(labels), complete=len(labels) == len(photo.labels) <= CROWD)


def _candidates(photo: Photo, finder: Finder) -> Iterator[Candidate]:
    pyramid, zoom = Pyramid(from_jpeg(photo.path.read_bytes())), 0.75
    while min(pyramid.frame[2:]) * zoom > 32:
        width, height = (round(edge * zoom) for edge in pyramid.frame[2:])
        for score, box in finder.find(pyramid.cut(pyramid.frame, (width, height)), least=0.25):
            yield Candidate(score, box.scaled(1 / zoom))
        zoom /= 1.6


def photo_scene(chance: Chance, sets: list[list[Photo]]) -> Scene:
    photos = chance.choices(sets, [math.sqrt(len(each)) for each in sets])[0]  # so that no table outweighs the others
    photo = chance.choice(photos)
    pyramid = Pyramid(from_jpeg(photo.path.read_bytes()))
    frame = pyramid.frame
    side = statistics.median(label.box.side for label in photo.labels) if photo.labels else 50
    is_a_crop = frame.side < 2 * side
    if photo.labels and (is_a_crop or chance.odds(0.75)):
        zoom = min(chance.scale(34, 60) / side, 1.4)
        x, y = np.array(chance.choice(photo.labels).box.centre) + chance.numpy.uniform(-0.3, 0.3, 2) * SIDE / zoom
    else:
        zoom, x, y = chance.scale(0.35, 1.2), chance.uniform(0, frame.x1), chance.uniform(0, frame.y1)
    reach = SIDE / zoom / 2
    x, y = (min(max(at, min(reach, end / 2)), max(end - reach, end / 2)) for at, end in ((x, frame.x1), (y, frame.y1)))
    degrees = 0 if photo.upright or chance.odds(0.5) else chance.uniform(-45, 45)
    picture = pyramid.cut(Box.around(x, y, 2 * reach, 2 * reach), (SIDE, SIDE), degrees)
    to_scene = cv2.getRotationMatrix2D((0, 0), -degrees, zoom)[:, :2]
    labels = []
    for label in photo.labels:
        across, down = to_scene @ np.subtract(label.box.centre, (x, y)) + SIDE / 2
        box = label.box.scaled(zoom)
        box = box.shifted(across - box.centre[0], down - box.centre[1])
        # A box that the photo's edge has cut short is no longer square.
        cut_short = not label.box.is_inside(Box(2, 2, frame.x1 - 2, frame.y1 - 2)) and not is_a_crop
        shown = box.shared(Box(0, 0, SIDE, SIDE)) / box.area * (0.9 / box.oblong if cut_short else 1)
        if shown > 0:
            labels.append(Label(label.face if label.box.side >= READABLE else None, box, shown))
    return Scene(picture, tuple(labels), photo.upright, complete=photo.complete and not is_a_crop)
