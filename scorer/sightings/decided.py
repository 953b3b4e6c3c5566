"""Tells the players what the table has just decided by itself, and which edit reverses it."""

from itertools import pairwise
from typing import Literal, TypedDict

from scorer.log.corrections import Operation
from scorer.log.replay import Replay, Step
from scorer.log.whose_throw import next_players_turn, same_players_turn
from scorer.rules.turn import HandPayload
from scorer.sightings.guesser import MOST_OPEN
from scorer.views.moves import PlayerPayload, player_in


class ReversePayload(TypedDict):
    op: Operation
    index: int


class DecidedPayload(PlayerPayload):
    """The player and the hand are those of the stand that was made or withdrawn."""

    kind: Literal["stood", "passed", "withdrew"]
    hand: HandPayload
    earlier: bool  # it revises a guess about a throw before the latest
    reverse: ReversePayload | None


def decided(old: Replay, new: Replay) -> DecidedPayload | None:
    """The first automatic stand that one has and the other lacks. Any later ones follow from it."""
    first = max(0, len(old.steps) - 2 * MOST_OPEN - 2)
    stood_on = {throw.entry.id for throw, stand in pairwise(old.steps[first:]) if stand.entry.auto}
    for throw, following in pairwise(new.steps[first:]):
        if following.entry.auto != (throw.entry.id in stood_on) and throw.after.turn_under_way:
            return _describe(new, following)
    return None


def _describe(replay: Replay, step: Step) -> DecidedPayload:
    """`step` is the new stand, or the move that has taken the place of the old one."""
    turn, later = step.before.turn_under_way, replay.steps[step.index + 1 :]
    assert turn
    kind: Literal["stood", "passed", "withdrew"]
    reverse: ReversePayload | None
    if not step.entry.auto:
        kind, reverse = "withdrew", {"op": "next_player", "index": step.index} if next_players_turn(step) else None
    elif later and same_players_turn(replay, later[0]):
        kind, reverse, later = "passed", {"op": "same_player", "index": later[0].index}, later[1:]
    elif later and later[0].entry.is_throw:  # which only a new turn can have
        kind, reverse, later = "stood", None, later[1:]
    else:
        kind, reverse = "stood", {"op": "remove", "index": step.index}
    return {
        **player_in(step.before),
        "kind": kind,
        "hand": turn.hand.describe(),
        "earlier": any(each.entry.is_throw for each in later),
        "reverse": reverse,
    }
