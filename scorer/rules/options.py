"""A game declares each option as a class attribute, and reads its value from there."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, Literal, NotRequired, Protocol, TypedDict, TypeVar, cast

from scorer.parsing import document
from scorer.parsing.names import read_title

Value = TypeVar("Value")
Options = Mapping[str, object]


class OptionPayload(TypedDict):
    name: str
    kind: Literal["number", "switch", "choice", "name"]
    default: object
    min: NotRequired[int]
    max: NotRequired[int]
    choices: NotRequired[list[object]]


class HasOptions(Protocol):
    @property
    def options(self) -> Options: ...


class Option(ABC, Generic[Value]):
    def __init__(self, default: Value) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, state: HasOptions, owner: type) -> Value:
        return cast(Value, state.options.get(self.name, self.default))

    @abstractmethod
    def read(self, value: object) -> Value:
        """Raises Invalid."""

    @abstractmethod
    def describe(self) -> OptionPayload: ...


class Number(Option[Value]):
    """A whole number. With a default of None, it may be left unset."""

    def __init__(self, default: Value, most: int = 100, least: int = 1) -> None:
        super().__init__(default)
        self.least, self.most = least, most

    def read(self, value: object) -> Value:
        if value is None and self.default is None:
            return self.default
        return cast(Value, document.number(value, self.name, self.least, self.most))

    def describe(self) -> OptionPayload:
        return {"name": self.name, "kind": "number", "default": self.default, "min": self.least, "max": self.most}


class Switch(Option[bool]):
    def __init__(self) -> None:
        super().__init__(False)

    def read(self, value: object) -> bool:
        return document.switch(value, self.name)

    def describe(self) -> OptionPayload:
        return {"name": self.name, "kind": "switch", "default": self.default}


class Name(Option[str | None]):
    """What the table calls its game. It is shown in place of the game's own name, and is declared as `name`."""

    def __init__(self) -> None:
        super().__init__(None)

    def read(self, value: object) -> str | None:
        return None if value is None else read_title(value)

    def describe(self) -> OptionPayload:
        return {"name": self.name, "kind": "name", "default": self.default}


class Choice(Option[Value]):
    """The first choice is the default."""

    def __init__(self, *choices: Value) -> None:
        super().__init__(choices[0])
        self.choices = choices

    def read(self, value: object) -> Value:
        for choice in self.choices:
            if document.plain(str(value)).removesuffix(".0") == str(choice):
                return choice
        raise document.not_among(value, self.name, self.choices)

    def describe(self) -> OptionPayload:
        return {"name": self.name, "kind": "choice", "default": self.default, "choices": list(self.choices)}
