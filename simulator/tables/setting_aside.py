"""The ways to set dice aside until all are thrown again. Each returns whether there was room to do it."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from simulator.render.tracer import face_up, turn
from simulator.tables import fiddling
from simulator.tables.pieces import NOWHERE, Piece, Pose
from simulator.tables.player import Player
from vision.arrays import Floats

TOUCHING = 1.04  # between the middles of dice in a row

# From the player, the dice to set aside, and those that already are.
Way = Callable[[Player, Sequence[Piece], Sequence[Piece]], bool]


def _leave_lying(player: Player, dice: Sequence[Piece], earlier: Sequence[Piece]) -> bool:
    return True


def _slide_away(player: Player, dice: Sequence[Piece], earlier: Sequence[Piece]) -> bool:
    return fiddling.slide_aside(player, dice)


def _line_up(player: Player, dice: Sequence[Piece], earlier: Sequence[Piece]) -> bool:
    """In a row that goes on from the last die that was set aside, or else starts on the player's side."""
    scene, chance = player.scene, player.scene.chance
    last = next((die for die in reversed(earlier) if die.lies), None)
    for attempt in range(40):
        goes_on = last is not None and attempt < 4
        if last and goes_on:
            along = [axis * sign for axis in last.poses.last.axes if abs(axis[2]) < 0.5 for sign in (1, -1)][attempt]
            first = last.place + along * TOUCHING
        else:
            way = player.way @ turn((0, 0, 1), chance.uniform(-1.6, 1.6))
            along = way @ turn((0, 0, 1), math.pi / 2)
            first = way * scene.table.radius * chance.uniform(0.5, 0.8) - along * len(dice) / 2
        places = [first + along * TOUCHING * number for number in range(len(dice))]
        beside = [last] if last and goes_on else []
        if all(scene.has_room(at, 0.68, [*dice, *beside]) and scene.table.shows(at, 15) for at in places):
            _put(player, {die: _in_line(die, at, along) for die, at in zip(dice, places, strict=True)})
            return True
    return False


def _in_line(die: Piece, place: Floats, along: Floats) -> Pose:
    axes = face_up(die.poses.last.face, 0)
    edge = next(axis for axis in axes if abs(axis[2]) < 0.5)
    return die.flat_at(place, axes @ turn((0, 0, 1), math.atan2(np.cross(edge, along)[2], edge @ along)))


def _put_outside(player: Player, dice: Sequence[Piece], earlier: Sequence[Piece]) -> bool:
    """Beside the track, where the camera still sees them."""
    scene, chance = player.scene, player.scene.chance
    within = 0.6 + 0.22 * len(dice)
    middles = sorted(scene.beside_the_track(), key=lambda at: -float(at @ player.way))
    middle = next((at for at in middles if scene.has_room(at, within + 0.7)), None)
    if middle is not None:
        places = zip(dice, scene.huddle(middle, len(dice), within), strict=True)
        _put(player, {die: die.flat_at(at, face_up(die.poses.last.face, chance.angle())) for die, at in places})
    return middle is not None


def _take_away(player: Player, dice: Sequence[Piece], earlier: Sequence[Piece]) -> bool:
    """Out of the picture."""
    player.pick_up(dice)
    player.withdraw()
    for die in dice:
        die.poses.hold(player.scene.now, NOWHERE)
    player.held.clear()
    return True


def _put(player: Player, poses: dict[Piece, Pose]) -> None:
    """One by one, or all in one go."""
    for together in [list(poses)] if player.scene.chance.odds(0.5) else [[die] for die in poses]:
        player.pick_up(together)
        player.set_down({die: poses[die] for die in together})


WAYS: dict[str, Way] = {
    "leave_lying": _leave_lying,
    "slide_away": _slide_away,
    "line_up": _line_up,
    "put_outside": _put_outside,
    "take_away": _take_away,
}
