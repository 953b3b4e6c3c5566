"""What a move is, and the moves that belong to no one family of games."""

import keyword
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, ClassVar, Self, get_origin, get_type_hints

from scorer.errors import Json
from scorer.parsing import document
from scorer.parsing.names import Team
from scorer.rules.fields import FacesField, Field, PlaceField, Seat, SeatField, TeamField
from scorer.rules.turn import Faces


@dataclass(frozen=True)
class Move:
    """A subclass is one type of move, and annotates each of its fields with a Field.

    The game file, the page's move form and the exports all go by that declaration. A field whose name Python
    reserves, such as "from", is declared with an underscore after it.
    """

    type: ClassVar[str]
    once_a_seat: ClassVar[bool] = False  # no seat may play two that are equal, so a correction swaps them

    @classmethod
    @cache
    def fields(cls) -> Mapping[str, Field]:
        hints = get_type_hints(cls, include_extras=True)
        declared = ((name, hint) for name, hint in hints.items() if get_origin(hint) is Annotated)
        return {name.removesuffix("_"): hint.__metadata__[0] for name, hint in declared}

    @classmethod
    def read(cls, written: Json) -> Self:
        """Raises Invalid."""
        values = {
            _attribute(name): field.read(document.required(written, name), name)
            for name, field in cls.fields().items()
            if not field.optional or written.get(name) is not None
        }
        return cls(**values)

    @property
    def values(self) -> Json:
        """The fields that are filled in, as JSON has them."""
        filled = ((name.removesuffix("_"), value) for name, value in vars(self).items() if value is not None)
        return {name: list(value) if isinstance(value, tuple) else value for name, value in filled}

    @property
    def named_seats(self) -> list[int]:
        """If there are any, the move is that of the first, whoever is to play."""
        names = (name for name, field in self.fields().items() if isinstance(field, SeatField))
        return [seat for name in names if isinstance(seat := getattr(self, _attribute(name)), int)]

    def printed(self) -> str:
        """In English, for a line that already names the player."""
        told = (value for name, value in self.values.items() if not isinstance(self.fields()[name], SeatField))
        return " ".join([self.type, *map(str, told)])

    def describe(self) -> Json:
        return {"type": self.type, **self.values}


MoveType = type[Move]


def _attribute(field: str) -> str:
    return f"{field}_" if keyword.iskeyword(field) else field


@dataclass(frozen=True)
class Throw(Move):
    type = "throw"

    faces: Annotated[Faces, FacesField()]  # of all the dice as they then lie, kept ones too


class Stand(Move):
    type = "stand"


@dataclass(frozen=True)
class Leave(Move):
    type = "leave"

    seat: Seat


class Arrival(Move):
    """Someone sits down. The round under way goes on without them."""

    def printed(self) -> str:
        return self.type


@dataclass(frozen=True)
class Join(Arrival):
    type = "join"

    names: Annotated[Team, TeamField()]
    after: Annotated[int | None, PlaceField()] = None


@dataclass(frozen=True)
class Return(Arrival):
    type = "return"

    seat: Seat


class End(Move):
    type = "end"


IN_EVERY_GAME: tuple[MoveType, ...] = (Leave, Join, Return, End)
