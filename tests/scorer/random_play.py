"""Random games, drawn only from what each game declares: its options, its moves and their fields."""

from contextlib import suppress
from dataclasses import replace

from scorer.errors import Illegal
from scorer.games import GAMES
from scorer.log.entry import Entry
from scorer.log.replay import Draft
from tests.scorer.playing import NAMES, played

# Or games would be over before they began.
SELDOM = {
    "leave": 0.02,
    "join": 0.03,
    "return": 0.1,
    "end": 0.003,
    "pass": 0.1,
    "give": 0.2,
}
TRIES = 1000


def random_option(option, rng):
    """Numbers are often small, so that games reach their end."""
    if option["kind"] == "number":
        return rng.choice([option["default"], rng.randint(1, min(option["max"], 11))])
    if option["kind"] == "name":
        return rng.choice([None, "Chez Marcel"])
    return rng.choice(option.get("choices", [False, True]))


def random_value(field, state, rng):
    match field["kind"]:
        case "faces":
            highest = rng.choice((2, 6, 6))  # low faces bring ties
            dice = state.dice_due if state.throws_list_kept_dice else rng.choice(list(state.next_throws))
            return [rng.randint(1, highest) for _ in range(dice or 1)]
        case "team":
            name = f"Latecomer {rng.randrange(10**6)}"
            return rng.choice([name, name, [name, f"{name} junior"]])
        case "seat" | "place":
            return rng.choice(state.seats)
        case "seat_or_pot":
            return rng.choice([*state.seats, "pot"])
        case "amount":
            return rng.choice((1, 1, 2, 5, 20))
        case "signed_amount":
            return rng.choice((-3, 0, 1, 1, 2, 5, 20))
        case "word":
            return rng.choice(field["choices"])


def well_formed_move(kind, fields, state, rng):
    return kind.read({name: random_value(field.describe(name), state, rng) for name, field in fields.items()})


def random_move(state, rng):
    """A legal one."""
    legal = [(kind, fields) for kind, fields in state.moves_in_use().items() if state.allows(kind)]
    ((kind, fields),) = rng.choices(legal, [SELDOM.get(kind.type, 1) for kind, _ in legal])
    for _ in range(TRIES):
        move = well_formed_move(kind, fields, state, rng)
        with suppress(Illegal):
            state.play(move)
            return move
    raise AssertionError(f"{state.id} allows a {kind.type} move, and refuses every one that is tried")


def random_game(name, rng, moves=120):
    options = {key: random_option(option.describe(), rng) for key, option in GAMES[name].known_options().items()}
    seats = max(GAMES[name].min_seats, rng.choice((1, 2, 3, 3, 5, 8)))
    players = [[each, f"{each} junior"] if rng.random() < 0.2 else each for each in NAMES[:seats]]
    game = played(name, "", players, first=rng.choice([0, seats - 1, "draw"]), **options)
    draft = Draft(game.replay)
    while not draft.state.finished and len(draft.steps) < moves:
        draft.play(Entry(random_move(draft.state, rng)))
    return replace(game, replay=draft.replay())
