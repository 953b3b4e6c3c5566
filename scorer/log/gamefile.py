"""The game file: a setup and its moves, as one JSON document."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypedDict

from scorer import limits
from scorer.errors import Invalid, Json, Refusal, TooLarge
from scorer.games import GAMES, MOVES
from scorer.log.entry import Die, Entry
from scorer.parsing import document
from scorer.parsing.dates import read_date
from scorer.parsing.document import required, shown
from scorer.parsing.names import Players, check_visible, identity, read_team, repeated_name, seat_names, written_players
from scorer.rules.moves import End, Stand
from scorer.rules.options import Options
from scorer.rules.state import State
from scorer.rules.turn import Faces

FORMAT = 1
_PARTS = ("format", "game", "players", "options", "moves")
_COLUMNS = re.compile(rb"(?:[^{\[\n,;\t]*[,;\t]){3}[^{\[\n]*\n")  # a first line of four cells or more, in any encoding


class SetupPayload(TypedDict):
    game: str
    players: list[str | list[str]]
    options: Options


@dataclass(frozen=True)
class Setup:
    game: str
    players: Players  # those who began the game
    options: Options  # only those that were given

    @property
    def seat_names(self) -> list[str]:
        return seat_names(self.players)

    @property
    def title(self) -> str | None:
        """The name that the table has given to this game."""
        return name if isinstance(name := self.options.get("name"), str) else None

    def start(self) -> State:
        return GAMES[self.game].start(self.players, self.options)

    def all_options(self) -> Json:
        defaults = {name: option.default for name, option in GAMES[self.game].known_options().items()}
        return {"first": 0, **defaults, **self.options}

    def is_like(self, other: "Setup") -> bool:
        """However the names are spelt, and whether or not the defaults are written out."""
        names, other_names = ([list(map(identity, team)) for team in setup.players] for setup in (self, other))
        return (self.game, names) == (other.game, other_names) and self.all_options() == other.all_options()

    def describe(self) -> SetupPayload:
        return {"game": self.game, "players": written_players(self.players), "options": dict(self.options)}


def write_game_file(setup: Setup, entries: Iterable[Entry]) -> Json:
    return {"format": FORMAT, **setup.describe(), "moves": [_write_entry(entry) for entry in entries]}


def _write_entry(entry: Entry) -> Json:
    fields = entry.move.describe()
    if entry.auto:
        fields["auto"] = True
    if entry.by_camera:
        fields["read"] = [die.read for die in entry.dice]
    if entry.dice:
        fields["kept"] = [die.kept for die in entry.dice]
    return fields


def read_game_file(data: bytes) -> tuple[Setup, list[Entry]]:
    """Checks the form. Whether the moves are legal is for the replay to say."""
    fields = _read_fields(data)
    setup = read_setup(fields)
    moves = [] if fields.get("moves") is None else document.sequence(fields["moves"], "moves")
    check_length(len(moves), ended=moves[-1:] == [End().describe()])
    if not moves:  # a game that was played under such names must still open
        check_visible(name for team in setup.players for name in team)
    entries = []
    for index, move in enumerate(moves):
        try:
            entries.append(read_entry(move))
        except Refusal as refusal:
            raise refusal.having(move=index) from None
    return setup, entries


def origin_of(data: bytes) -> tuple[float | None, str | None]:
    """When the game was played and the id under which it was exported, if the file says."""
    fields = _read_fields(data)
    return read_date(fields.get("date")), fields["id"] if isinstance(fields.get("id"), str) else None


def _read_fields(data: bytes) -> Json:
    try:
        return document.read_document(data)
    except Invalid:
        if _COLUMNS.match(data[:2000]):
            raise Invalid("This is a spreadsheet, which cannot be imported. Export the game as JSON instead.") from None
        raise


def check_length(moves: int, ended: bool = False) -> None:
    """A full game can still be ended."""
    if moves - ended > limits.MOVES:
        raise TooLarge("A game holds at most {limit} moves.", limit=limits.MOVES)


def read_setup(fields: Json) -> Setup:
    version = document.number(fields.get("format", FORMAT), "format", low=1)
    if version > FORMAT:
        raise Invalid(
            "This file is in format {format}, and this zanzi reads format {known}. Update zanzi.",
            format=version,
            known=FORMAT,
        )
    name = required(fields, "game")
    game = GAMES[document.word(str(name) if type(name) is int else name, "game", GAMES)]
    _refuse_near_misses(fields, game)
    players = read_players(required(fields, "players"), game.min_seats)
    options = {} if fields.get("options") is None else document.mapping(fields["options"], "options")
    return Setup(game.id, players, read_options(options, game, len(players)))


def _refuse_near_misses(fields: Json, game: type[State]) -> None:
    """A file may carry fields of its own, but one that was meant as ours must not pass unnoticed."""
    own, options = [field for field in fields if field not in _PARTS], {"first", *game.known_options()}
    for field in own:
        if _option_name(field) in options:
            raise Invalid('{field} belongs inside "options".', field=shown(field))
        if isinstance(fields[field], dict) and fields[field] and options.issuperset(map(_option_name, fields[field])):
            raise _near_miss(field, "options")
    for part in _PARTS:
        # Beside "game", "name" is no slip. Beside "options", "option" still is: it would be lost.
        if (part not in fields or part == "options") and (close := difflib.get_close_matches(part, own, 1, 0.75)):
            raise _near_miss(close[0], part)


def _near_miss(field: str, meant: str) -> Invalid:
    return Invalid("{field} is not part of a game file. Is it {meant}?", field=shown(field), meant=shown(meant))


def read_players(value: object, fewest: int) -> Players:
    seats = document.sequence(value, "players")
    if not fewest <= len(seats) <= limits.SEATS:
        raise Invalid(
            "This game takes {low} to {high} seats, not {given}.", low=fewest, high=limits.SEATS, given=len(seats)
        )
    players = tuple(map(read_team, seats))
    if name := repeated_name(players):
        raise Invalid("Two players are called {name}.", name=shown(name))
    return players


def read_options(given: Json, game: type[State], seats: int) -> Options:
    known = game.known_options()
    options: Json = {}
    for spelling, value in given.items():
        name = _option_name(spelling)
        if name in options:
            raise document.given_twice(spelling)
        if name == "first":
            options[name] = _read_first(value, seats)
        elif name in known:
            try:
                options[name] = known[name].read(value)
            except Invalid as refusal:
                raise refusal.having(option_of=game.id) from None
        else:
            raise Invalid(
                "{game} has no option {option}. Its options are: {choices}.",
                game=game.id,
                option=shown(spelling),
                choices=", ".join(["first", *known]),
            )
    return options


def _option_name(spelling: str) -> str:
    return document.plain(spelling).replace("-", "_")


def _read_first(value: object, seats: int) -> int | str:
    if isinstance(value, str) and document.plain(value) == "draw":
        return "draw"
    try:
        return document.number(value, "first", high=seats - 1)
    except Invalid:
        raise document.not_among(value, "first", [*range(seats), "draw"]) from None


def read_entry(value: object) -> Entry:
    fields = document.mapping(value, "move")
    move = MOVES[document.word(required(fields, "type"), "type", MOVES)].read(fields)
    entry = Entry(move, auto=isinstance(move, Stand) and fields.get("auto") is True)
    return replace(entry, dice=_read_dice(fields, entry.faces))


def _read_dice(fields: Json, faces: Faces) -> tuple[Die, ...]:
    """These notes change no score, so any that are not as we write them are passed over."""

    def note(name: str, allowed: Iterable[object]) -> list[Any] | None:
        values = fields.get(name)
        fits = isinstance(values, list) and len(values) == len(faces) and all(each in allowed for each in values)
        return values if fits else None

    kept, read = note("kept", (True, False)), note("read", (None, 1, 2, 3, 4, 5, 6))
    if not kept and not read:
        return ()
    unknown = [None] * len(faces)
    pairs = zip(kept or unknown, read or unknown, strict=True)
    return tuple(Die(kept=bool(was_kept), read=face and int(face)) for was_kept, face in pairs)
