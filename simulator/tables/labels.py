"""The truth about a film, as the JSON that goes beside it.

`throws`: the `frame` at which all dice are first at rest and uncovered, the `seat` and its `side`, the `faces`, how
many were `thrown` and which `dice`, the `style`, and the first frame after the dice were let go (`released`).
Dice that were set aside are in none of this.

`arrivals`: each time that a piece comes to rest in the picture for a frame or more.
- `index`: dice come first, and then tokens. A token has no `face`, and its `how` is always "token".
- `frame` and `until`: the first and the last frame of that rest. `box` bounds the whole piece, hidden or not.
- `seen`: the first of those frames in which no arm or cup lies over its top, if there is one.
- `throw`: the index of the throw that brought it, if one did.

`habits`: each untidy beat and each setting aside, with its `seat` and the frames of its `start` and `end`.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from simulator.evenings.studio import SIZE
from simulator.tables.acting import ActedThrow, Game
from simulator.tables.pieces import Piece, Rest
from simulator.tables.scene import Scene
from vision.arrays import Floats

_ROUND = np.array([(math.cos(k * math.tau / 32), math.sin(k * math.tau / 32), z) for k in range(32) for z in (-1, 1)])


def frames(game: Game) -> int:
    return math.ceil(game.scene.now * game.scene.table.fps)


def labels(game: Game) -> dict[str, object]:
    scene, table = game.scene, game.scene.table
    arrivals = [arrival for piece in scene.pieces for arrival in _arrivals(game, piece)]
    beats = [
        {"habit": beat.habit, "seat": beat.seat, "start": _last_before(scene, beat.start) + 1}
        | {"end": min(_first_after(scene, beat.end), frames(game) - 1)}
        for beat in sorted(scene.beats, key=lambda beat: beat.start)
    ]
    return {
        "fps": table.fps,
        "frames": frames(game),
        "tilt": round(table.tilt, 1),
        "shared_side": table.shared_side,
        "throws": [_throw(game, throw) for throw in game.throws],
        "arrivals": [arrival for _, arrival in sorted(arrivals, key=lambda each: each[0])],
        "habits": beats,
    }


def _first_after(scene: Scene, time: float) -> int:
    """The first frame that is exposed wholly after this time."""
    return max(0, math.ceil((time + scene.table.shutter / 2) * scene.table.fps))


def _last_before(scene: Scene, time: float) -> int:
    return math.floor((time - scene.table.shutter / 2) * scene.table.fps)


def _throw(game: Game, throw: ActedThrow) -> dict[str, object]:
    scene, (x, y, _) = game.scene, game.scene.table.seats[throw.script.seat]
    still, in_play = _first_after(scene, throw.still), [scene.dice[number] for number in throw.dice + throw.kept]
    return {
        "frame": _first_uncovered(game, in_play, range(still, frames(game))),
        "seat": throw.script.seat,
        "faces": sorted(die.poses.at(throw.still).face for die in in_play),
        "thrown": len(throw.dice),
        "side": round(math.degrees(math.atan2(x, y)) % 360, 1),
        "dice": throw.dice,
        "style": throw.style,
        "released": _last_before(scene, throw.release) + 1,
    }


def _first_uncovered(game: Game, pieces: Sequence[Piece], among: range) -> int | None:
    scene = game.scene
    for frame in among:
        time = frame / scene.table.fps
        stage, things = scene.stage(scene.views.at(time)), [piece.placed(piece.poses.at(time)) for piece in pieces]
        if not any(any(player.hides(stage, time, things)) for player in game.players):
            return frame
    return None


def _arrivals(game: Game, piece: Piece) -> Iterator[tuple[int, dict[str, object]]]:
    scene, index = game.scene, game.scene.pieces.index(piece)
    for rest in (part for whole in piece.rests for part in _split_by_knocks(scene, piece, whole)):
        first, last = (
            _first_after(scene, rest.start),
            min(_last_before(scene, min(rest.end, scene.now)), frames(game) - 1),
        )
        box = _box(scene, piece, first / scene.table.fps)
        if first > last or (box[2:] < 0).any() or (box[:2] > SIZE).any():
            continue
        during = (number for number, throw in enumerate(game.throws) if throw.release <= rest.start <= throw.still)
        arrival = {
            "frame": first,
            "until": last,
            "seen": _first_uncovered(game, [piece], range(first, last + 1)),
            "index": index,
            "box": box.round(1).tolist(),
            "face": None if piece.is_token else piece.poses.at(first / scene.table.fps).face,
            "how": rest.how,
            "throw": next(during, None) if rest.how in ("rolled", "under_cup") else None,
        }
        yield first, dict(arrival)


def _split_by_knocks(scene: Scene, piece: Piece, rest: Rest) -> Iterator[Rest]:
    """A piece that stops during a knock arrives once, when that is over, and by its own way."""
    for start, end in scene.knocks:
        if end <= rest.start or start >= rest.end:
            continue
        if _first_after(scene, rest.start) > _last_before(scene, start):
            rest = replace(rest, start=end)
        elif np.abs(_box(scene, piece, end) - _box(scene, piece, start)).max() > 0.01:
            yield replace(rest, end=start)
            rest = Rest("token" if piece.is_token else "knocked", end, rest.end)
    yield rest


def _box(scene: Scene, piece: Piece, time: float) -> Floats:
    thing = piece.placed(piece.poses.at(time))
    outline = thing.at + _ROUND * thing.half if piece.is_token else thing.hull()
    points = scene.stage(scene.views.at(time)).project(outline)
    return np.concatenate([points.min(axis=0), points.max(axis=0)])
