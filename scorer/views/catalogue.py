"""The games, their options and their tables of hands, for the new-game form and the rules pages."""

from scorer import limits
from scorer.errors import Json
from scorer.games import GAMES
from scorer.rules.state import State
from scorer.rules.three_dice import ThreeDice


def catalogue() -> Json:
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


def _game(game: type[State]) -> Json:
    orders = game.orders if issubclass(game, ThreeDice) else ()
    return {
        "id": game.id,
        "family": game.family,
        "unit": game.unit,
        "min_seats": game.min_seats,
        "options": [option.describe() for option in game.known_options().values()],
        "orders": [
            {"when": when, "hands": [hand.describe() for hand in order.hands.values()]} for when, order in orders
        ],
    }
