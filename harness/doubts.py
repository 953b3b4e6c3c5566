"""Counts the rendered dice that the reader is sure of, by how much reason there is to doubt them."""

import math
from collections import Counter
from dataclasses import replace

import cv2

from simulator.labels import SIDE, Label
from simulator.render.artwork import Artwork
from simulator.render.chance import Chance
from simulator.render.scenes import any_scene
from vision.dice import Box, Die
from vision.reader.reader import Reader

PLAIN = "flat and in full view"


def _kind(label: Label) -> str | None:
    if label.box.shared(Box(0, 0, SIDE, SIDE)) < 0.9 * label.box.area:
        return "cut by the frame"
    if label.shown <= 0.6:
        return "half covered"
    if label.emblem:
        return "an emblem"
    return "leaning" if label.leaning else PLAIN if label.shown == 1 else None


def tally(reader: Reader, scenes: int) -> dict[str, Counter[str]]:
    """For each kind of die: how many there were, how many were read for sure, and how many of those wrongly."""
    counts: dict[str, Counter[str]] = {}
    for number in range(scenes):
        scene = any_scene(Chance(f"doubts {number}"), Artwork())
        kinds = [(kind, label) for label in scene.labels if (kind := _kind(label))]
        _count(counts, reader.read(scene.picture), kinds)
        if scene.upright:
            turned = [(_sideways_kind(label), _turned(label)) for kind, label in kinds if kind == PLAIN]
            _count(counts, reader.read(cv2.rotate(scene.picture, cv2.ROTATE_90_CLOCKWISE)), turned)
    return counts


def _sideways_kind(label: Label) -> str:
    is_steep = math.hypot(*label.slant or ()) > math.sin(math.radians(45))
    return f"on its side, {'over' if is_steep else 'up to'} 45°"


def _turned(label: Label) -> Label:
    x0, y0, x1, y1 = label.box
    return replace(label, box=Box(SIDE - y1, x0, SIDE - y0, x1))


def _count(counts: dict[str, Counter[str]], dice: list[Die], labels: list[tuple[str, Label]]) -> None:
    for kind, label in labels:
        sure = [die for die in dice if die.sure and die.box.overlap(label.box) > 0.5]
        wrong = any(die.face != label.face for die in sure)
        counts.setdefault(kind, Counter()).update(dice=1, sure=bool(sure), wrong=wrong)
