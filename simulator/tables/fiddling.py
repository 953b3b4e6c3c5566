"""What players do to dice and tokens that is not a throw. Each returns whether there was room to do it."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from simulator.render.tracer import face_up, turn, vector
from simulator.tables import grips, throws
from simulator.tables.arms import Posture
from simulator.tables.pieces import Piece, Pose, between
from simulator.tables.player import Player
from simulator.tables.timeline import ease


def turn_over(player: Player) -> bool:
    """Between finger and thumb or with one fingertip, once or several times."""
    scene, chance = player.scene, player.scene.chance
    die, began, pinched = chance.choice(scene.lying_dice), scene.now, chance.odds(0.65)
    for _ in range(chance.choice([1, 1, 2, 3])):
        start = die.poses.last
        way = chance.choice([axis for axis in start.axes if abs(axis[2]) < 0.5]) * chance.choice([-1, 1]) * (1, 1, 0)
        place = start.at + way * (chance.uniform(0, 0.6) if pinched else 1)
        if not scene.has_room(place, 0.6, [die]):
            continue
        if pinched:
            touch = player.close_on(die)
        else:
            player.go(touch := Posture(start.at - way * 0.3 + (0, 0, 0.8), grips.POINTING, 0.1, 0.35))
        seconds = chance.uniform(0.25, 0.8)
        _tip(die, die.flat_at(place, start.axes @ turn(np.cross((0, 0, 1), way), math.pi / 2)), scene.now, seconds)
        rolled = touch.roll + chance.choice([-0.4, 0.4]) * pinched
        player.go(replace(touch, at=touch.at + place - start.at, roll=rolled), seconds, level=True)
        if pinched and chance.odds(0.4):  # the fingers stay on it, and leave its face in view
            player.go(replace(player.postures.last, roll=chance.uniform(0.6, 0.9)), 0.3, level=True)
            player.swing(chance.uniform(0.5, 2), chance.heading() * 0.04, 1, 0.04)
        hover = player.postures.last.at + player.way * chance.uniform(0, 3) + (0, 0, 1)
        player.go(replace(player.postures.last, at=hover, grip=grips.REACHING if pinched else grips.POINTING))
        scene.wait(0.1, 0.7)
    return scene.now > began


def _tip(die: Piece, end: Pose, start: float, seconds: float) -> None:
    first = die.poses.last

    def tipping(time: float) -> Pose:
        pose = between(first, end, ease((time - start) / seconds))
        return replace(pose, at=vector(*pose.at[:2], np.abs(pose.axes[:, 2]).sum() / 2))

    die.leave(start)
    die.poses.follow(start, tipping)
    die.land(start + seconds, end, "turned")


def toy(player: Player) -> bool:
    """A die is lifted, twiddled and put back on any face."""
    scene, chance = player.scene, player.scene.chance
    die = chance.choice(scene.lying_dice)
    place = scene.free_place(
        die, (at for at in scene.around(die.place, 0, 3) if math.hypot(*at[:2]) < scene.table.radius)
    )
    if place is None:
        return False
    player.pick_up([die])
    pinch = player.postures.last
    player.go(replace(pinch, at=pinch.at + vector(0, 0, chance.uniform(0.6, 2.5)), roll=chance.uniform(0.4, 1.3)))
    for _ in range(chance.randint(1, 3)):
        player.carry(die, scene.now, 0.35, None, face_up(chance.randint(1, 6), chance.angle()))
        player.swing(chance.uniform(0.35, 0.5), chance.heading() * 0.25, 1, 0.25)
    end = die.flat_at(place, face_up(chance.randint(1, 6), chance.angle()))
    if chance.odds(0.5):  # it is held nearly still just above the felt, with its face in view
        player.go(low := Posture(end.at + vector(0, 0, 0.2), pinch.grip, chance.uniform(0.6, 0.9), -0.1))
        player.carry(die, scene.now - 0.15, 0.15, None, end.axes @ player.arm.axes(low).T)
        player.swing(chance.uniform(0.6, 2), chance.heading() * 0.05, 1, 0.04)
    player.set_down({die: end})
    return True


def hand_on(player: Player, to: Player) -> bool:
    """The dice are gathered and set down on the next player's side, together or one by one."""
    scene, chance = player.scene, player.scene.chance
    within = 0.6 + 0.22 * len(scene.dice)
    middles = scene.around(to.way * (scene.table.radius - within - 1.2) * chance.uniform(0.5, 1), 0, 1.5)
    inside = (at for at in middles if math.hypot(*at[:2]) < scene.table.radius)
    middle = next((at for at in inside if scene.has_room(at, within + 0.7, scene.dice)), None)
    if middle is None:
        return False
    same_faces = chance.odds(0.25)
    poses = {
        die: die.flat_at(place, face_up(die.poses.last.face if same_faces else chance.randint(1, 6), chance.angle()))
        for die, place in zip(scene.dice, scene.huddle(middle, len(scene.dice), within), strict=True)
    }
    player.gather(scene.dice)
    if chance.odds(0.2):
        player.withdraw()
        scene.wait(0.1, 0.8)
    for together in [player.held[:]] if chance.odds(0.7) else [[die] for die in reversed(player.held)]:
        player.set_down({die: poses[die] for die in together})
    return True


def slide_aside(player: Player, kept: Sequence[Piece]) -> bool:
    scene, chance, began = player.scene, player.scene.chance, player.scene.now
    corner = player.way @ turn((0, 0, 1), chance.uniform(-1.6, 1.6)) * (scene.table.radius - 1.6)
    slowly = chance.odds(0.3)
    for die in kept:
        places = (at for at in scene.around(corner, 0, 2.5) if math.dist(at, die.place) > 1.2)
        if (place := scene.free_place(die, places, sliding=True)) is not None:
            player.slide(die, place, chance.uniform(0.9, 2) if slowly else chance.uniform(0.25, 0.55))
    return scene.now > began


def nudge(player: Player) -> bool:
    scene, die = player.scene, player.scene.chance.choice(player.scene.lying_dice)
    place = scene.free_place(die, scene.around(die.place, 0.2, 0.9), sliding=True)
    if place is not None:
        player.slide(die, place, scene.chance.uniform(0.1, 0.3))
    return place is not None


def _a_token(player: Player) -> Piece | None:
    """One from the track, if any is there, so that it does not fill up."""
    lying = [token for token in player.scene.tokens if token.lies]
    return player.scene.chance.choice([*filter(player.scene.in_the_track, lying)] or lying) if lying else None


def pay_token(player: Player) -> bool:
    scene, token = player.scene, _a_token(player)
    if token is None:
        return False
    into_the_track = not scene.in_the_track(token) and scene.chance.odds(0.4)
    place = scene.free_place(token, scene.anywhere() if into_the_track else scene.beside_the_track())
    if place is not None:
        pose = token.flat_at(place, token.poses.last.axes)
        player.pick_up([token])
        player.set_down({token: pose})
    return place is not None


def slide_token(player: Player) -> bool:
    scene, token = player.scene, _a_token(player)
    if token is None:
        return False
    places = scene.anywhere() if scene.in_the_track(token) else scene.beside_the_track()
    if (place := scene.free_place(token, places, sliding=True)) is not None:
        player.slide(token, place, scene.chance.uniform(0.3, 0.9))
    return place is not None


def toss_token(player: Player) -> bool:
    scene, token = player.scene, _a_token(player)
    if token is None:
        return False
    was = token.poses.last
    player.pick_up([token])
    tossed = throws.by_hand(player, [token], [], scene.chance.choice(throws.BY_HAND)) is not None
    if not tossed:
        player.set_down({token: was})
    return True
