"""The kinds of field that a move may have. Each reads its value from a game file, and tells the page how to ask."""

from abc import ABC, abstractmethod
from typing import Annotated, Literal, NotRequired, TypedDict

from scorer import limits
from scorer.errors import Invalid
from scorer.parsing import document
from scorer.parsing.names import Team, check_visible, read_team
from scorer.rules.turn import Faces


class FieldPayload(TypedDict):
    name: str
    kind: Literal["faces", "seat", "seat_or_pot", "amount", "signed_amount", "word", "team", "place"]
    choices: NotRequired[list[str]]


class Field(ABC):
    optional = False

    @abstractmethod
    def read(self, value: object, name: str) -> Faces | Team | int | str:
        """Raises Invalid. Whether the value suits the game as it stands is for the game to say."""

    @abstractmethod
    def describe(self, name: str) -> FieldPayload: ...


class FacesField(Field):
    def read(self, value: object, name: str) -> Faces:
        faces = document.sequence(value, name)
        if not 1 <= len(faces) <= 6:
            raise Invalid("A throw has 1 to 6 faces, not {given}.", given=len(faces))
        return tuple(document.number(face, "face", 1, 6) for face in faces)

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "faces"}


class SeatField(Field):
    def read(self, value: object, name: str) -> int | str:
        return document.number(value, name)

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "seat"}


class SeatOrPotField(SeatField):
    def read(self, value: object, name: str) -> int | str:
        if isinstance(value, str) and document.plain(value) == "pot":
            return "pot"
        try:
            return super().read(value, name)
        except Invalid:
            raise Invalid(
                '{field} must be a seat\'s number or "pot", not {value}.', field=name, value=document.shown(value)
            ) from None

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "seat_or_pot"}


class AmountField(Field):
    def read(self, value: object, name: str) -> int:
        return document.number(value, name, 1, limits.AMOUNT)

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "amount"}


class SignedAmountField(Field):
    def read(self, value: object, name: str) -> int:
        return document.number(value, name, -limits.AMOUNT, limits.AMOUNT)

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "signed_amount"}


class WordField(Field):
    def __init__(self, *choices: str, optional: bool = False) -> None:
        self.choices, self.optional = choices, optional

    def read(self, value: object, name: str) -> str:
        return document.word(value, name, self.choices)

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "word", "choices": list(self.choices)}


class TeamField(Field):
    def read(self, value: object, name: str) -> Team:
        team = read_team(value)
        check_visible(team)
        return team

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "team"}


class PlaceField(Field):
    """A place at the table, given as the seat before it. That seat has no part in the move."""

    optional = True

    def read(self, value: object, name: str) -> int:
        return document.number(value, name)

    def describe(self, name: str) -> FieldPayload:
        return {"name": name, "kind": "place"}


Seat = Annotated[int, SeatField()]
SeatOrPot = Annotated[int | Literal["pot"], SeatOrPotField()]
Amount = Annotated[int, AmountField()]
SignedAmount = Annotated[int, SignedAmountField()]
