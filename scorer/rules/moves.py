"""The moves of all the games."""

from dataclasses import dataclass
from typing import Literal

from scorer.errors import Json

Faces = tuple[int, ...]
MoveType = Literal["throw", "stand", "call", "bank", "stake", "banco", "pass", "leave", "end"]
Call = Literal["gros", "petits"]
Side = Literal["manque", "passe"]

FIELDS: dict[MoveType, tuple[str, ...]] = {
    "throw": ("faces",),
    "stand": (),
    "call": ("call",),
    "bank": ("amount",),
    "stake": ("seat", "amount", "on"),
    "banco": ("seat",),
    "pass": (),
    "leave": ("seat",),
    "end": (),
}


@dataclass(frozen=True)
class Move:
    """Only the FIELDS of its type mean anything."""

    type: MoveType
    faces: Faces = ()
    call: Call | None = None
    seat: int = 0
    amount: int = 0
    on: Side | None = None

    def describe(self) -> Json:
        fields = {name: getattr(self, name) for name in FIELDS[self.type] if getattr(self, name) is not None}
        return {"type": self.type, **fields} | ({"faces": list(self.faces)} if self.faces else {})


STAND = Move("stand")
