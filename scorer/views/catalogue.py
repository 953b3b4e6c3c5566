"""The games, their options and their tables of hands, for the new-game form and the rules pages."""

from collections.abc import Iterable
from typing import TypedDict

from scorer import limits
from scorer.errors import Json
from scorer.games import GAMES
from scorer.history.summary import Summary
from scorer.parsing.names import identity
from scorer.rules.options import OptionPayload, Options
from scorer.rules.state import State
from scorer.rules.turn import HandPayload
from scorer.store.saved_options import Saved


class LimitsPayload(TypedDict):
    name: int
    seats: int
    team: int
    amount: int
    moves: int


class HandsPayload(TypedDict):
    game: str
    hands: list[HandPayload]  # best first


class SavedOptionsPayload(TypedDict):
    name: str
    options: Json


class RememberedPayload(TypedDict):
    """Each is by game."""

    last: dict[str, Json]
    saved: dict[str, list[SavedOptionsPayload]]


class CataloguedGamePayload(TypedDict):
    id: str
    min_seats: int
    options: list[OptionPayload]
    dice: int | None  # None if the players choose
    ranks_hands: bool


class CataloguePayload(TypedDict):
    limits: LimitsPayload
    games: list[CataloguedGamePayload]


def catalogue() -> CataloguePayload:
    return {
        "limits": {
            "name": limits.NAME_LENGTH,
            "seats": limits.SEATS,
            "team": limits.TEAM,
            "amount": limits.AMOUNT,
            "moves": limits.MOVES,
        },
        "games": [_game(game) for game in GAMES.values()],
    }


def _game(game: type[State]) -> CataloguedGamePayload:
    usual, options = _started(game, {}), game.known_options()
    return {
        "id": game.id,
        "min_seats": game.min_seats,
        "dice": None if "dice" in options else usual.dice_due,
        "ranks_hands": bool(usual.hands_best_first()),
        "options": [option.describe() for option in options.values()],
    }


def hands(game: type[State], options: Options) -> HandsPayload:
    return {"game": game.id, "hands": [hand.describe() for hand in _started(game, options).hands_best_first()]}


def _started(game: type[State], options: Options) -> State:
    return game.start((("",),) * game.min_seats, options)


def remembered(last_played_last: Iterable[Summary], saved: Saved) -> RememberedPayload:
    last = {
        each.setup.game: without_first(each.setup.options) for each in last_played_last if each.counts and each.dated
    }
    listed: dict[str, list[SavedOptionsPayload]] = {
        game: [{"name": name, "options": named[name]} for name in sorted(named, key=identity)]
        for game, named in saved.items()
    }
    return {"last": last, "saved": listed}


def without_first(options: Options) -> Json:
    """Who starts belongs to one evening's players, not to the way in which the game is played."""
    return {name: value for name, value in options.items() if name != "first"}
