"""The ways in which a request is refused. Each keeps its template and values apart, so that a page can translate it."""

from pathlib import Path
from typing import Any, Self

Json = dict[str, Any]

# The calls whose first argument goes into the translation catalogues.
KEYWORDS = (
    "Invalid",
    "Illegal",
    "Unknown",
    "TooLarge",
    "Stale",
    "Disturbs",
    "StorageError",
    "Forbidden",
    "TooManyTries",
    "Busy",
)


class Refusal(Exception):
    """Its text is one plain line."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values
        self.details: Json = {}

    def having(self, **details: object) -> Self:
        """Add data that a program can act on, such as the index of the move at fault."""
        self.details.update(details)
        return self

    def __str__(self) -> str:
        return str(self.describe(whole_paths=True)["error"])

    def describe(self, whole_paths: bool = False) -> Json:
        """A path is cut to its last name, since other devices need not learn the computer's folders and users."""
        values = {
            name: (str(value) if whole_paths else value.name) if isinstance(value, Path) else value
            for name, value in self.values.items()
        }
        text = self.template.format(**values)
        error = f"Move {self.details['move']}: {text}" if "move" in self.details else text
        return {"error": error, "template": self.template, "values": values, **self.details}


class Invalid(Refusal):
    """Malformed, whatever the state of the game: a face of 7."""


class Illegal(Refusal):
    """Well formed, but not allowed now: a stand before the first throw."""


class Disturbs(Illegal):
    """A correction would drop later moves or hand them to other seats, and was not confirmed."""


class Unknown(Refusal):
    """No such game, move or player."""


class TooLarge(Refusal):
    """Over one of the stated limits."""


class Stale(Refusal):
    """Made against a version of the game that is no longer the newest."""


class StorageError(Refusal):
    """The data folder cannot be used, and nothing was changed."""
