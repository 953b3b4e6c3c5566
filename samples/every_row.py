"""The script of a clip in which any number of dice go through all that players do at the table."""

from collections.abc import Iterator

from simulator.evenings.players import Players
from simulator.render import clutter
from simulator.render.dice import laid
from simulator.render.tracer import vector


def every_row(players: Players) -> Iterator[str]:
    """Plays, and names each stretch as it begins. What takes several dice is left out when there is one."""
    everything, several = players.everything, len(players.dice) > 1
    last = everything[-1]

    def faces(which: list[int]) -> list[int]:
        return [players.lying[index].face for index in which]

    yield "throw"
    players.throw(everything)
    players.throw(everything, in_view=True)
    players.throw_from_cup()
    players.throw_from_cup([7 - face for face in faces(everything)], in_view=True)
    yield "same faces"
    players.throw([last], faces([last]))
    players.throw(everything, faces(everything), in_view=True)
    players.throw_from_cup(faces(everything))
    yield "nudge"
    players.nudge(0)
    players.pause()
    players.slide(last)
    players.pause()
    yield "leaning"
    players.throw_against_the_rim()
    players.throw([last], amends=True)
    yield "lost"
    players.throw_off_the_track()
    players.throw([last], amends=several)
    if several:
        yield "keep"
        players.slide(0)
        players.throw(everything[1:])
        players.throw([last], in_view=True)
        yield "row"
        players.make_a_row()
        yield "keep out of view"
        players.pick_up([0])
        players.pause()
        players.throw(everything[1:])
        players.throw(everything)
    yield "fidget"
    players.wave()
    players.point(0)
    players.rest_a_hand_on(0, seconds=5)
    players.bump()
    players.pause()
    players.switch_lamp()
    players.pause()
    players.drop_in_the_cup()
    players.throw(everything)
    yield "spare"
    players.leave_lying([laid(players.dice[0], vector(0, 0, 0), 2, 0)])
    players.pause(2, 2)
    players.leave_lying(clutter.token(players.chance))
    players.throw([last])
    players.throw(everything)
