"""A game as CSV, one row a move."""

import csv
import io
import re

from scorer.games import MOVES
from scorer.log.game import Game
from scorer.log.replay import Step


def as_csv(game: Game) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    # Names are always quoted, so that one which holds a semicolon stays whole where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    fields, names = _field_columns(), map(_as_text, game.setup.seat_names)
    writer.writerow(["move", "round", "phase", "rampo", "player", "type", *fields, "result", *names])
    writer.writerows(_row(game, step, fields) for step in game.replay.steps)
    return text.getvalue().encode("utf-8-sig")


def _field_columns() -> list[str]:
    """The same for every game, so that exports can be stacked. A move's seat is its player."""
    return list(dict.fromkeys(name for kind in MOVES.values() for name in kind.fields() if name != "seat"))


def _row(game: Game, step: Step, fields: list[str]) -> list[object]:
    before, move = step.before, step.entry.move
    values = move.values | {"faces": " ".join(map(str, step.entry.faces))}
    when = [step.index, before.round, before.phase, before.rampo_number or ""]
    what = [move.type, *(values.get(name, "") for name in fields)]
    return [*when, _as_text(game.player(step)), *what, step.result.kind if step.result else "", *step.after.scores]


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and may start a new cell after any separator."""
    return re.sub(r"(^|[;,])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", name)
