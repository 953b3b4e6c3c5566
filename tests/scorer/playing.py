"""Short ways to write games down."""

import json

from scorer.formats.gamefile import read_entry
from scorer.log.game import Game
from scorer.rules.moves import FIELDS, Move

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def move(written):
    """654 is a throw, a full stop is a stand, and the rest are like stake:1:5:manque or call:gros."""
    kind, *values = written.replace(".", "stand").split(":")
    if kind.isdigit():
        return {"type": "throw", "faces": [int(face) for face in kind]}
    values = [int(value) if value.isdigit() else value for value in values]
    return {"type": kind, **dict(zip(FIELDS[kind], values, strict=False))}


def entries(written):
    return tuple(read_entry(move(each)) for each in written.split())


def game_file(game="421", moves="", players=2, **options):
    names = NAMES[:players] if isinstance(players, int) else players
    return {"format": 1, "game": game, "players": names, "options": options, "moves": list(map(move, moves.split()))}


def encoded(*args, **kwargs):
    return json.dumps(game_file(*args, **kwargs)).encode()


def played(*args, **kwargs):
    return Game.from_file(encoded(*args, **kwargs))


def state(*args, **kwargs):
    return played(*args, **kwargs).state.describe()


def written(replay):
    """The moves, with faces highest first."""
    return " ".join(
        "".join(map(str, sorted(entry.move.faces, reverse=True))) or entry.move.type.replace("stand", ".")
        for entry in replay.entries
    )


def random_move(now, rng):
    """A legal move, found from what the state says of itself. Low faces are favoured, to bring ties."""
    told = now.describe()
    weights = {"leave": 0.02, "end": 0.003, "pass": 0.1, "banco": 0.3}
    (kind,) = rng.choices(told["legal"], [weights.get(kind, 1) for kind in told["legal"]])
    if kind == "throw":
        highest = rng.choice((2, 6, 6))
        return Move(kind, faces=tuple(rng.randint(1, highest) for _ in range(told["dice"])))
    if kind == "stake":
        side = rng.choice(("manque", "passe")) if now.id == "sept" else None
        most = min(told.get("uncovered", 9), 9)
        return Move(kind, seat=rng.choice(told["may_stake"]), amount=rng.randint(1, most), on=side)
    if kind in ("banco", "leave"):
        return Move(kind, seat=rng.choice(told["may_stake" if kind == "banco" else "may_leave"]))
    if kind == "call":
        return Move(kind, call=rng.choice(("gros", "petits")))
    return Move(kind, amount=rng.randint(1, 20) if kind == "bank" else 0)
