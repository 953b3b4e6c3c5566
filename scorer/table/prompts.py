"""The questions that the table puts to the players. None of them holds up play."""

from collections.abc import Iterator

from scorer.errors import Json
from scorer.log.corrections import next_players_turn
from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.rules.hands import highest_first
from scorer.rules.three_dice import turn_under_way
from scorer.table.hidden_dice import possible_keeps
from scorer.table.umpire import Offer
from scorer.views.sheet import who


def prompts(game: Game, offer: Offer | None) -> Iterator[Json]:
    last = game.replay.last_throw
    for step in _latest_turn(game, last) if last else ():
        if "turn" in game.doubts(step) and (stood := next_players_turn(step)):
            seat = stood.thrower()
            yield _about(step, "whose_throw") | who(step) | {"next_seat": seat, "next_member": stood.member(seat)}
            break
    if last and "kept" in game.doubts(last):
        yield _about(last, "kept") | _other_keeps(last)
    if offer:
        yield {"kind": "maybe", "faces": offer.play.edit.entries[0].move.faces, "why": offer.why}


def _latest_turn(game: Game, last_throw: Step) -> tuple[Step, ...]:
    earlier = turn_under_way(last_throw.before)
    return game.replay.steps[last_throw.index - (earlier.throws if earlier else 0) : last_throw.index + 1]


def _about(step: Step, kind: str) -> Json:
    return {"kind": kind, "index": step.index, "id": step.entry.id}


def _other_keeps(step: Step) -> Json:
    seen = [(face, die) for face, die in step.entry.thrown if die.read]
    filled = highest_first(face for face, die in step.entry.thrown if not die.read)
    keeps = possible_keeps(step.before, tuple(face for face, die in seen if die.kept), len(filled))
    choices = [{"kept": keep, "faces": [*(face for face, _ in seen), *keep]} for keep in keeps if keep != filled]
    return {"kept": filled, "choices": choices}
