"""A move as the game's log holds it: with an id, and with what is known of how it came about."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Literal

from scorer.guess.signs import Signs
from scorer.rules.moves import Move, Throw
from scorer.rules.turn import Faces

# What the table is not sure of: a face, which dice were kept out of view, whose throw it was, or that it was one.
# Where dice are set aside: how many were thrown, or that what followed fits it. The last two are of a throw that
# the table has supposed: it missed one, or the dice were passed on by a player who could not stand.
Doubt = Literal["faces", "kept", "turn", "thrown", "count", "misfit", "missed", "passed_on"]
Asked = Literal["now", "earlier", "never"]  # about any doubt that is weighed. A slight one is only marked
Pipless = Literal["emblem", "unread", "unseen"]  # why no pips were counted on a die


def new_id() -> int:
    return secrets.randbits(52)  # JavaScript's numbers hold 53 bits


@dataclass(frozen=True)
class Die:
    kept: bool = False
    sure: bool = True
    read: int | None = None  # the face that the camera read
    tag: int | None = None  # the camera's name for it while it lies still
    crop: str | None = None
    pipless: Pipless | None = None


@dataclass(frozen=True)
class Entry:
    move: Move
    auto: bool = False  # a stand that the table made for the player
    dice: tuple[Die, ...] = ()  # in the order of the faces, or empty if only the faces are known
    doubts: tuple[Doubt, ...] = ()
    id: int = field(default_factory=new_id)
    asked: Asked = "now"
    signs: Signs = field(default_factory=Signs)
    waited: bool = False  # it was thrown before it could be played
    was: Faces = ()  # before any correction, die by die. Empty if it has had none

    @property
    def is_throw(self) -> bool:
        return isinstance(self.move, Throw)

    @property
    def faces(self) -> Faces:
        """Empty unless it is a throw."""
        return self.move.faces if isinstance(self.move, Throw) else ()

    @property
    def thrown(self) -> list[tuple[int, Die]]:
        """Each face with its die."""
        return list(zip(self.faces, self.dice or [Die()] * len(self.faces), strict=True))

    @property
    def by_camera(self) -> bool:
        return any(die.read for die in self.dice)

    @property
    def corrected(self) -> bool:
        """A kept die does not count again: its correction belongs to the throw that it came from."""
        return any(die.read not in (None, face) and not die.kept for face, die in self.thrown)

    @property
    def first_faces(self) -> Faces:
        """As the throw was read or tapped in. Older journals have only the camera's readings to tell."""
        return self.was or tuple(face if die.kept or die.pipless else die.read or face for face, die in self.thrown)

    def showing(self, faces: Faces) -> "Entry":
        """A kept die that changes with an earlier throw is no correction of this one."""
        was = [new if first == old else first for first, old, new in zip(self.was, self.faces, faces, strict=False)]
        return replace(self, move=Throw(faces), was=tuple(was) if len(self.was) == len(faces) else self.was)

    def corrected_to(self, other: "Entry") -> "Entry":
        """The other move under this id. Whoever corrects a throw has looked at it, which ends doubt about its dice."""
        first = self.first_faces
        if not other.is_throw or len(other.faces) != len(self.faces):
            return replace(other, id=self.id, was=first if other.is_throw else ())
        places = range(len(first)) if other.faces == first else _closest(self.faces, other.faces)
        if len(first) == len(other.faces):
            # To give the face of a die that the camera could not tell is no correction.
            untold = {place for place, die in enumerate(self.dice) if not die.sure and (die.pipless or not die.read)}
            first = tuple(face if at in untold else first[at] for at, face in zip(places, other.faces, strict=True))
        if not self.dice:
            return replace(other, id=self.id, was=first)
        dice = tuple(replace(self.dice[place], sure=True) for place in places)
        return replace(self, move=other.move, dice=dice, doubts=("turn",) if "turn" in self.doubts else (), was=first)


def _closest(old: Faces, new: Faces) -> Sequence[int]:
    """Faces may come in any order: find which old die each new face most likely is."""

    def changes(places: Sequence[int]) -> tuple[int, int]:
        faces_changed = sum(old[place] != face for place, face in zip(places, new, strict=True))
        return faces_changed, sum(place != index for index, place in enumerate(places))

    return min(permutations(range(len(old))), key=changes)
