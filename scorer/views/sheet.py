"""The scoresheet as data: rounds of turns of moves."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby

from scorer.errors import Json
from scorer.log.corrections import next_players_turn
from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.rules.three_dice import ThreeDice, rampo_number
from scorer.rules.tokens import TokenGame

# What goes out at every change is kept short, so that a long game costs no more than a new one.
RECENT_ROUNDS = 30
RECENT_MOVES = 120


def view(game: Game, whole: bool = False) -> Json:
    """Everything that a page shows of one game."""
    steps, last_throw = game.replay.steps, game.replay.last_throw
    first = 0 if whole or not steps else _first_recent_round(steps)
    return {
        "id": game.id,
        "version": game.version,
        "demo": game.demo,
        "game": game.setup.game,
        "players": game.setup.players,
        "options": game.setup.all_options(),
        "moves": len(steps),
        "can_undo": bool(game.done),
        "can_redo": bool(game.undone),
        "state": game.state.describe(),
        "last_throw": last_throw and _move(game, last_throw) | who(last_throw),
        "sheet": list(rounds(game, first)),
        "earlier_rounds": first,
    }


def round_of(step: Step) -> int:
    """Its place on the sheet, where the draw and void rounds have lines too."""
    return step.before.results


def turn_of(step: Step) -> tuple[int | None, int, bool]:
    """The same for the moves of one turn."""
    return step.seat, rampo_number(step.before), step.entry.move.type == "leave"


def _first_recent_round(steps: Sequence[Step]) -> int:
    last = round_of(steps[-1])
    by_moves = min(round_of(steps[max(0, len(steps) - RECENT_MOVES)]), last - 1)
    return max(0, last + 1 - RECENT_ROUNDS, by_moves)


def rounds(game: Game, first: int = 0) -> Iterator[Json]:
    steps = game.replay.steps
    for _, line in groupby(steps[bisect_left(steps, first, key=round_of) :], key=round_of):
        yield _round(game, list(line))


def _round(game: Game, steps: list[Step]) -> Json:
    before, after = steps[0].before, steps[-1].after
    return {
        "number": before.round,
        "phase": before.phase,
        "turns": [_turn(game, list(turn)) for _, turn in groupby(steps, key=turn_of)],
        "result": steps[-1].result and steps[-1].result.describe(),
        "scores": after.scores,
        "pot": after.pot if isinstance(after, TokenGame) else None,
        "doubtful": any(game.doubts(step) for step in steps),
    }


def who(step: Step) -> Json:
    return {"seat": step.seat, "member": 0 if step.seat is None else step.before.member(step.seat)}


def _turn(game: Game, steps: list[Step]) -> Json:
    moves = [_move(game, step) for step in steps]
    hand = next((move["hand"] for move in reversed(moves) if move["type"] == "throw"), None)
    return who(steps[0]) | {"rampo": rampo_number(steps[0].before), "hand": hand, "moves": moves}


def _move(game: Game, step: Step) -> Json:
    entry, state = step.entry, step.before
    move = {"index": step.index, "id": entry.id, **entry.move.describe(), "auto": entry.auto}
    if not entry.is_throw:
        return move
    doubts, next_turn = game.doubts(step), next_players_turn(step)
    hand = state.judge().order[entry.move.faces] if isinstance(state, ThreeDice) and not state.draw else None
    return move | {
        "hand": hand and hand.describe(),
        "by": "camera" if entry.by_camera else "tap",
        "corrected": entry.corrected,
        "dice": [
            {
                "face": face,
                "kept": die.kept,
                "sure": die.sure or not doubts,
                "read": die.read,
                "crop": die.crop and f"/ui/crops/{die.crop}",
            }
            for face, die in entry.thrown
        ],
        "doubts": doubts,
        "next_player": next_turn and next_turn.to_play,
    }
