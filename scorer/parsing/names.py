"""The names that people give to players, and to their own games."""

import unicodedata
from collections.abc import Iterable

from scorer import limits
from scorer.errors import Invalid
from scorer.parsing.document import normalised, shown, text

Team = tuple[str, ...]  # the names at one seat
Players = tuple[Team, ...]

# Control codes, halves of a character, and marks that would turn the text around the name back to front.
_UNFIT_CATEGORIES = {"Cc", "Cs"}
_UNFIT_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

# Letters and signs that draw nothing: the Hangul fillers, the empty Braille cell and the null notehead.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\U0001d159"), " ")
_SELECTORS = dict.fromkeys([0x034F, 0x17B4, 0x17B5, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10)])


def read_name(value: object) -> str:
    if not identity(name := _fit_to_show(value)):
        raise Invalid("Every player needs a name.")
    return name


def read_title(value: object) -> str | None:
    """A game's name. None if it looks blank."""
    name = _fit_to_show(value)
    return name if _looks(name) else None


def _fit_to_show(value: object) -> str:
    typed = str(value) if type(value) is int else text(value, "name")
    name = normalised("NFC", " ".join(typed.split()))
    if len(name) > limits.NAME_LENGTH:
        raise Invalid("The name {name} is longer than {limit} characters.", name=shown(name), limit=limits.NAME_LENGTH)
    if any(unicodedata.category(letter) in _UNFIT_CATEGORIES or letter in _UNFIT_MARKS for letter in name):
        raise Invalid("The name {name} holds a character that cannot be shown.", name=shown(name))
    return name


def read_team(value: object) -> Team:
    """A name, or a list of names."""
    names = value if isinstance(value, list) else [value]
    if not 1 <= len(names) <= limits.TEAM:
        raise Invalid("A team has 1 to {high} names, not {given}.", high=limits.TEAM, given=len(names))
    return tuple(map(read_name, names))


def written_players(players: Players) -> list[str | list[str]]:
    return [team[0] if len(team) == 1 else list(team) for team in players]


def seat_names(players: Players) -> list[str]:
    return [" & ".join(team) for team in players]


def repeated_name(players: Players) -> str | None:
    seen = set()
    for name in (name for team in players for name in team):
        if identity(name) in seen:
            return name
        seen.add(identity(name))
    return None


def renamed_team(team: Team, old: str, new: str) -> Team:
    """Another spelling of the new name is replaced too."""
    return tuple(new if identity(name) in (identity(old), identity(new)) else name for name in team)


def check_visible(names: Iterable[str]) -> None:
    """For names that are newly given: none may look blank, or differ from another only by what cannot be seen."""
    seen = set()
    for name in names:
        looks = _looks(name)
        if all(unicodedata.category(letter).startswith("M") or letter == " " for letter in looks):
            raise Invalid("Every player needs a name.")
        if looks in seen:
            raise Invalid("Two players are called {name}.", name=shown(name))
        seen.add(looks)


def _looks(name: str) -> str:
    return identity(name.translate(_BLANKS | _SELECTORS))


def identity(name: str) -> str:
    """What "Ana" and "ana " have in common."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
