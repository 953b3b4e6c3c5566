"""A random evening: turns of up to three throws, with everything else that goes on in between."""

from collections.abc import Callable
from dataclasses import replace

from simulator.evenings.players import Players, Truth
from simulator.evenings.studio import Studio
from simulator.render import clutter
from simulator.render.chance import Chance
from simulator.render.dice import any_die, laid
from simulator.render.tracer import Thing, vector
from vision.arrays import Picture


def film_evening(chance: Chance, fps: int, dice: int, throws: int, film: Callable[[Picture], object]) -> list[Truth]:
    studio = Studio(chance, fps, film, tilt=chance.uniform(0, 35), edge=chance.uniform(28, 38))
    die = playable_die(chance)
    players = Players(chance, studio, [playable_die(chance) if chance.odds(0.15) else die for _ in range(dice)])
    for _ in range(chance.randint(1, 4)):
        players.leave_lying(clutter.token(chance), by_hand=False)
    if dice > 1 and chance.odds(0.3):
        players.leave_lying([laid(die, vector(0, 0, 0), chance.randint(1, 6), 0)], by_hand=False)
    players.pause()
    while sum(truth.event == "throw" for truth in players.truths) < throws:
        players.next_player()
        _turn(chance, players)
    return players.truths


def playable_die(chance: Chance) -> Thing:
    """Any die whose face a player could tell at this size: not one of colourless glass, or with its pips worn away."""
    die = any_die(chance)
    while die.clear and die.colour.min() > 0.4:
        die = any_die(chance)
    return replace(die, wear=min(die.wear, 0.4), clear=min(die.clear, 0.8))


def _turn(chance: Chance, players: Players) -> None:
    everything = players.everything
    several = len(everything) > 1
    match chance.choices(["hand", "cup", "lost", "leaning"], [66, 22, 6 * several, 6])[0]:
        case "hand":
            players.throw(everything, in_view=chance.odds(0.4))
        case "cup":
            players.throw_from_cup()
        case "lost":
            players.throw_off_the_track()
            players.throw(everything[-1:], amends=True)
        case "leaning":
            players.throw_against_the_rim()
            players.throw(everything[-1:], amends=True)
    for _ in range(chance.randint(0, 2)):
        _fiddle(chance, players)
        again = chance.sample(everything, chance.randint(1, len(everything)))
        same = [players.lying[index].face for index in again] if chance.odds(0.1) else []
        players.throw(again, same, in_view=chance.odds(0.4))
    if len(everything) > 2 and chance.odds(0.12):
        players.make_a_row()
    else:
        _fiddle(chance, players)


def _fiddle(chance: Chance, players: Players) -> None:
    die = chance.choice(players.everything)
    doings: list[Callable[[], None]] = [
        lambda: players.slide(die),
        lambda: players.slide(die),
        lambda: players.nudge(die),
        lambda: players.point(die),
        lambda: players.leave_lying(clutter.token(chance)),
        players.wave,
        players.bump,
        players.switch_lamp,
    ]
    if chance.odds(0.45):
        chance.choice(doings)()
        players.pause(0.3, 0.8)
