"""The scoresheet as data: rounds of turns of moves."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypedDict

from scorer.log.game import Game
from scorer.log.repairs.dealer import is_out_of_turn
from scorer.log.replay import Step
from scorer.parsing.names import Players
from scorer.rules.moment import MomentPayload
from scorer.rules.moves import Arrival, End, Leave
from scorer.rules.options import Options
from scorer.rules.result import ResultPayload
from scorer.rules.state import State, StatePayload
from scorer.rules.turn import HandPayload
from scorer.views import moves
from scorer.views.best_moment import best_moment
from scorer.views.if_stands import IfStandsPayload, if_stands
from scorer.views.moves import MovePayload, MoveTypePayload, PlayerPayload, ThrowPayload

# What goes out at every change is kept short, so that a long game costs no more than a new one.
RECENT_ROUNDS = 30
RECENT_MOVES = 120
MOST_MOVES = 2 * RECENT_MOVES  # beyond that even the round under way is cut


class SheetTurnPayload(PlayerPayload):
    play_off: int
    hand: HandPayload | None
    moves: list[MovePayload | ThrowPayload]


class RoundPayload(TypedDict):
    number: int
    phase: str
    dice: int
    turns: list[SheetTurnPayload]
    result: ResultPayload | None
    seats: int  # that had been taken by then
    scores: list[int]  # of every seat of the game. Before a seat was taken, it has the score that everyone began with
    pot: int | None
    doubtful: bool
    void: bool  # its throws do not count, since someone left or the game was ended


class LastThrowPayload(ThrowPayload, PlayerPayload):
    pass


class GamePayload(TypedDict):
    id: str
    version: int
    demo: bool
    game: str
    title: str | None
    players: Players
    options: Options
    move_types: list[MoveTypePayload]
    moves: int
    can_undo: bool
    can_redo: bool
    state: StatePayload
    if_stands: IfStandsPayload | None
    last_throw: LastThrowPayload | None
    sheet: list[RoundPayload]
    earlier_moves: int  # that the sheet leaves out
    start_scores: list[int]  # before the sheet's first move
    keeps_score: bool
    best_moment: MomentPayload | None


def view(game: Game, whole: bool = False) -> GamePayload:
    """Everything that a page shows of one game."""
    steps, last_throw = game.replay.steps, game.replay.last_throw
    first = 0 if whole or not steps else _first_recent_move(steps)
    return {
        "id": game.id,
        "version": game.version,
        "demo": game.demo,
        "game": game.setup.game,
        "title": game.setup.title,
        "players": game.players,
        "options": game.setup.all_options(),
        "move_types": moves.insertable(game.state),
        "moves": len(steps),
        "can_undo": bool(game.done),
        "can_redo": bool(game.undone),
        "state": game.state.describe(),
        "if_stands": if_stands(game.state),
        "last_throw": {**moves.throw(game, last_throw), **moves.player(last_throw)} if last_throw else None,
        "sheet": list(rounds(game, first)),
        "earlier_moves": first,
        "start_scores": _scores(game, steps[first].before if steps else game.state),
        "keeps_score": game.state.keeps_score,
        "best_moment": best_moment(game.replay),
    }


def round_of(step: Step) -> int:
    """Its place on the sheet, where the draw and void rounds have lines too."""
    return step.before.results


def turn_of(step: Step) -> tuple[int | None, int, bool]:
    """The same for the moves of one turn."""
    return step.seat, step.before.play_off_number, isinstance(step.entry.move, Leave | Arrival)


def _first_recent_move(steps: Sequence[Step]) -> int:
    last = round_of(steps[-1])
    by_moves = min(round_of(steps[max(0, len(steps) - RECENT_MOVES)]), last - 1)
    state = steps[-1].after
    lines = RECENT_ROUNDS * (1 if state.scores_in_turn else len(state.seats))  # or each score has a line to itself
    first = bisect_left(steps, max(last + 1 - lines, by_moves), key=round_of)
    # The cut moves seldom, since the page draws a round anew when its first move changes.
    return max(first, (len(steps) - MOST_MOVES) // RECENT_MOVES * RECENT_MOVES)


def rounds(game: Game, first: int = 0) -> Iterator[RoundPayload]:
    """From the move at this index."""
    for _, line in groupby(game.replay.steps[first:], key=round_of):
        yield _round(game, list(line))


def _round(game: Game, steps: list[Step]) -> RoundPayload:
    before, after, result = steps[0].before, steps[-1].after, steps[-1].result
    return {
        "number": steps[-1].round,
        "phase": before.phase,
        "dice": before.dice_due,
        "turns": [_turn(game, list(turn)) for _, turn in groupby(steps, key=turn_of)],
        "result": result.describe() if result else None,
        "seats": len(after.seats),
        "scores": _scores(game, after),
        "pot": after.pot,
        "doubtful": any(map(game.is_marked, steps)),
        "void": _is_void(steps),
    }


def _scores(game: Game, state: State) -> list[int]:
    return [*state.scores, *[state.starting_score()] * (len(game.players) - len(state.seats))]


def _is_void(steps: list[Step]) -> bool:
    *played, last = steps
    in_turn = [step for step in played if not is_out_of_turn(step.entry.move)]
    scored = any(step.before.scores != step.after.scores for step in in_turn)
    thrown = any(step.entry.is_throw for step in played)
    cut_short = isinstance(last.entry.move, End) or (
        isinstance(last.entry.move, Leave) and not last.after.turn_under_way
    )
    return cut_short and last.before.keeps_score and thrown and not scored


def _turn(game: Game, steps: list[Step]) -> SheetTurnPayload:
    throws = {step.index: moves.throw(game, step) for step in steps if step.entry.is_throw}
    return {
        **moves.player(steps[0]),
        "play_off": steps[0].before.play_off_number,
        "hand": throws[max(throws)]["hand"] if throws else None,
        "moves": [throws.get(step.index) or moves.move(step) for step in steps],
    }
