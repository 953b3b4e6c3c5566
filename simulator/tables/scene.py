"""Where the pieces and the camera are throughout a game, written as the game is acted out."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from simulator.render.chance import Chance
from simulator.render.tracer import Stage, turn, vector
from simulator.tables.pieces import Piece
from simulator.tables.table import Table
from simulator.tables.timeline import Timeline
from vision.arrays import Floats


@dataclass(frozen=True, eq=False)
class View:
    """Places are measured from the track, so when it is knocked it is the table and the camera that move."""

    table: Floats
    picture: Floats  # how far the camera has been knocked: right and down in pixels, and its roll


@dataclass
class Beat:
    habit: str
    seat: int | None
    start: float
    end: float


class Scene:
    def __init__(self, chance: Chance, table: Table, dice: int) -> None:
        self.chance, self.table, self.now = chance, table, 0.0
        self.dice, self.tokens = [Piece(table.die) for _ in range(dice)], [Piece(token) for token in table.tokens]
        self.pieces = self.dice + self.tokens
        self.views = Timeline(View(np.zeros(3), np.zeros(3)))
        self.knocks: list[tuple[float, float]] = []
        self.beats: list[Beat] = []
        for token in self.tokens:
            if (place := self.free_place(token, self.beside_the_track())) is not None:
                token.land(-1, token.flat_at(place, turn((0, 0, 1), chance.angle())), "token")

    @property
    def lying_dice(self) -> list[Piece]:
        return [die for die in self.dice if die.lies]

    def wait(self, least: float, most: float) -> None:
        self.now += self.chance.uniform(least, most)

    def note(self, habit: str, seat: int | None, start: float, end: float | None = None) -> None:
        self.beats.append(Beat(habit, seat, start, self.now if end is None else end))

    def stage(self, view: View) -> Stage:
        stage = self.table.stage
        rolled = turn((0, 0, 1), view.picture[2]) @ stage.view
        return replace(stage, eye=stage.eye + view.table, centre=stage.centre + view.picture[:2], view=rolled)

    def in_the_track(self, piece: Piece) -> bool:
        return piece.lies and math.hypot(*piece.place[:2]) < self.table.radius

    def around(self, middle: Floats, least: float, most: float) -> Iterable[Floats]:
        return (middle * (1, 1, 0) + self.chance.heading() * self.chance.uniform(least, most) for _ in range(80))

    def anywhere(self) -> Iterable[Floats]:
        return self.around(np.zeros(3), 1, self.table.radius - 1.2)

    def beside_the_track(self) -> Iterable[Floats]:
        outer = self.table.rim.half[0]
        return (place for place in self.around(np.zeros(3), outer + 1, outer + 4) if self.table.shows(place, 15))

    def has_room(self, place: Floats, radius: float, but: Sequence[Piece] = ()) -> bool:
        """Clear of the rim, and of every piece that lies."""
        if self.table.radius - radius < math.hypot(*place[:2]) < self.table.rim.half[0] + radius:
            return False
        lying = (piece for piece in self.pieces if piece.lies and piece not in but)
        return all(math.dist(place[:2], piece.place[:2]) > radius + piece.radius for piece in lying)

    def free_place(self, piece: Piece, places: Iterable[Floats], sliding: bool = False) -> Floats | None:
        """The first of the places that has room. For `sliding`, the way there has to be clear too."""
        for place in places:
            way = np.linspace(piece.place, place, 12 if sliding else 0)[2:]
            if self.has_room(place, piece.radius, [piece]) and all(self.has_room(step, 0.4, [piece]) for step in way):
                return place
        return None

    def huddle(self, middle: Floats, count: int, within: float) -> list[Floats]:
        """Places for dice that lie close together."""
        while True:
            places: list[Floats] = []
            for _ in range(40):
                place = middle + self.chance.heading() * within * self.chance.random() ** 0.4
                if all(math.dist(place, other) > 1.3 for other in places):
                    places.append(place * vector(1, 1, 0))
                if len(places) == count:
                    return places
