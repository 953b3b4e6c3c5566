"""A game as CSV, one row a move."""

import csv
import io
import re

from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.rules.three_dice import rampo_number

COLUMNS = ("move", "round", "phase", "rampo", "player", "type", "faces", "call", "amount", "on", "result")


def as_csv(game: Game) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    # Names are always quoted, so that one which holds a semicolon stays whole where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*COLUMNS, *(_as_text(name) for name in game.setup.seat_names)])
    writer.writerows(_row(game, step) for step in game.replay.steps)
    return text.getvalue().encode("utf-8-sig")


def _row(game: Game, step: Step) -> list[object]:
    before, after, move = step.before, step.after, step.entry.move
    faces = " ".join(map(str, move.faces))
    result = step.result.kind if step.result else ""
    when = [step.index, before.round, before.phase, rampo_number(before) or ""]
    return [
        *when,
        _as_text(game.player(step)),
        move.type,
        faces,
        move.call or "",
        move.amount or "",
        move.on or "",
        result,
        *after.scores,
    ]


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and may start a new cell after any separator."""
    return re.sub(r"(^|[;,])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", name)
