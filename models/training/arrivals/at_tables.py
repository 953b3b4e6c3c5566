"""Acts out a few throws with rigid-body dice, and films only the moments in which a die comes to rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from simulator.render.chance import Chance
from simulator.tables.acting import Game, ScriptedThrow
from simulator.tables.camera import Camera
from simulator.tables.habits import Habits
from simulator.tables.labels import labels
from simulator.tables.table import any_table
from vision.dice import Box
from vision.perception.thumbnail import Thumbnail
from vision.reader.arrivals import AFTER, BEFORE

THROWS = 4
ZOOM = 0.4  # the net sees only thumbnails
BUSY = Habits(turn_over=0.4, toy=0.15, hand_on=0.7, pay_token=0.1, slide_token=0.05, toss_token=0.02, jump_rim=0.02)
WAY_OF, OTHER = {"rolled": "rolled", "under_cup": "from_a_cup"}, "other"


def filmed(chance: Chance, hands: Path | None, sets_aside: bool) -> Iterator[tuple[list[Thumbnail], Box, str]]:
    table = replace(any_table(chance, 3, low_lamp=chance.odds(0.2)), habits=BUSY, cups=chance.choice([0, 0.5, 1]))
    game = Game(chance, table, list(_setting_aside(chance) if sets_aside else _keeping(chance)), hands)
    notes: Any = labels(game)
    camera, pace = Camera(chance, game, ZOOM), chance.scale(0.8, 1.3)
    thumbnail = cache(lambda frame: Thumbnail(camera.frame(min(max(frame, 0), notes["frames"] - 1)), 0))
    dice = [arrival for arrival in notes["arrivals"] if arrival["face"] and arrival["seen"] is not None]

    def moments(first: int) -> list[Thumbnail]:
        frames = [first - round(seconds * pace * table.fps) for seconds in BEFORE]
        return [thumbnail(frame) for frame in (*frames, first + round(AFTER * table.fps))]

    for die in dice:
        way = WAY_OF.get(die["how"], OTHER)
        for first in _when_first_seen(chance, die, table.fps, way):
            yield moments(first), Box(*die["box"]).scaled(ZOOM), way
        lay_there = [each for each in dice if each["frame"] + table.fps < die["seen"] < each["until"] - table.fps / 4]
        if lay_there and chance.odds(0.25):
            yield moments(die["seen"]), Box(*chance.choice(lay_there)["box"]).scaled(ZOOM), OTHER


def _keeping(chance: Chance) -> Iterator[ScriptedThrow]:
    count, seat = chance.choice([1, 2, 3, 3, 3, 3, 5]), 0
    faces: list[int] = []
    for _ in range(THROWS):
        kept = chance.sample(faces, chance.randrange(count)) if faces and chance.odds(0.45) else []
        seat = seat if kept else (seat + 1) % 3
        faces = [*kept, *(chance.randint(1, 6) for _ in range(count - len(kept)))]
        yield ScriptedThrow(seat, faces, kept)


def _setting_aside(chance: Chance) -> Iterator[ScriptedThrow]:
    count = left = chance.choice([5, 6, 6])
    seat = 0
    for _ in range(THROWS):
        faces = [chance.randint(1, 6) for _ in range(left)]
        aside = chance.sample(faces, chance.randint(1, left - 1)) if left > 1 and chance.odds(0.9) else []
        yield ScriptedThrow(seat, faces, aside=aside)
        seat, left = (seat, left - len(aside)) if aside else ((seat + 1) % 3, count)


def _when_first_seen(chance: Chance, die: Any, fps: int, way: str) -> list[int]:
    """A die looks as it will a little before it stops, and before the fingers have left it."""
    seen, step = die["seen"], round(fps / 11)
    if way == OTHER and chance.odds(0.15):
        return [seen, chance.randint(min(die["frame"], seen), seen)]
    return [seen, seen + step * chance.choice([-2, -1, -1, -1, 1] if seen == die["frame"] else [-1, 1])]
