"""What arms do that touches no piece."""

from dataclasses import replace

from simulator.render.tracer import turn, vector
from simulator.tables import grips
from simulator.tables.arms import Posture
from simulator.tables.player import Player


def wave(player: Player) -> bool:
    scene, chance = player.scene, player.scene.chance
    at = player.way * scene.table.radius * chance.uniform(0, 1) + (0, 0, chance.uniform(4, 8))
    player.go(Posture(at, grips.FLAT, chance.uniform(0, 2.5), chance.uniform(-0.5, 0)))
    times = chance.randint(1, 3)
    player.swing(
        times * chance.uniform(0.35, 0.6), player.way @ turn((0, 0, 1), 1.5) * chance.uniform(1, 4), times, 0.3
    )
    return True


def point(player: Player) -> bool:
    scene, chance = player.scene, player.scene.chance
    for die in chance.sample(scene.lying_dice, chance.randint(1, min(2, len(scene.lying_dice)))):
        at = die.place + player.way * chance.uniform(0, 2) + (0, 0, chance.uniform(1.3, 2.5))
        player.go(Posture(at, grips.POINTING, chance.uniform(0, 0.8), chance.uniform(0.1, 0.4)))
        player.swing(chance.uniform(0.3, 1), vector(0, 0, 0.3), chance.randint(1, 2))
    return True


def rest_arm(player: Player) -> None:
    """On the table beside the track, or on the rim. The game goes on meanwhile."""
    chance, rim = player.scene.chance, player.scene.table.rim
    way, grip = (
        player.way @ turn((0, 0, 1), chance.uniform(-0.5, 0.5)),
        chance.choice([grips.FLAT, grips.LOOSE, grips.FIST]),
    )
    fingers = 2 if grip is grips.FIST else 5  # how far they reach beyond the palm
    if chance.odds(0.5) and player.scene.table.shows(way * (rim.half[0] + 2)):
        at = way * (rim.half[0] + fingers + chance.uniform(-0.5, 0.5))
    else:
        at = way * (rim.cut + fingers * chance.uniform(0.2, 1)) + (0, 0, 2 * rim.half[2])
    player.start_going(
        Posture(at + vector(0, 0, 1.3 if grip is grips.FIST else 0.3), grip, 0.1, 0, chance.uniform(-0.4, 0.7))
    )


def stir(player: Player) -> None:
    chance, last = player.scene.chance, player.postures.last
    grip = last.grip + (chance.choice([grips.FLAT, grips.LOOSE]) - last.grip) * 0.3
    player.start_going(
        replace(last, at=last.at + chance.heading() * 0.25, grip=grip), chance.uniform(0.3, 0.7), level=True
    )
