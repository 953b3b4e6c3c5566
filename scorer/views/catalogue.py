"""The games, their options and their tables of hands, for the new-game form and the rules pages."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from scorer import limits
from scorer.games import GAMES
from scorer.rules.options import Choice, OptionPayload, Options
from scorer.rules.state import State
from scorer.rules.turn import Hand, HandPayload


class LimitsPayload(TypedDict):
    name: int
    seats: int
    team: int
    amount: int
    moves: int


class HandOrderPayload(TypedDict):
    when: Options  # the choice under which it holds: none for the usual order
    hands: list[HandPayload]


class CataloguedGamePayload(TypedDict):
    id: str
    min_seats: int
    options: list[OptionPayload]
    orders: list[HandOrderPayload]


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
    return {
        "id": game.id,
        "min_seats": game.min_seats,
        "options": [option.describe() for option in game.known_options().values()],
        "orders": [{"when": when, "hands": [hand.describe() for hand in hands]} for when, hands in _orders(game)],
    }


def _orders(game: type[State]) -> Iterator[tuple[Options, Sequence[Hand]]]:
    """The usual order of hands, and that of each choice that changes it."""

    def under(options: Options) -> Sequence[Hand]:
        return game.start([1] * game.min_seats, options).hands_best_first()

    if usual := under({}):
        yield {}, usual
    for name, option in game.known_options().items():
        for value in option.choices if isinstance(option, Choice) else ():
            if (hands := under({name: value})) != usual:
                yield {name: value}, hands
