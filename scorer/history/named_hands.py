"""The hands that players boast of, or are teased for: the 421 and the nénette."""

from typing import Literal

from scorer.log.replay import Replay, Step
from scorer.rules.moves import Stand
from scorer.rules.turn import Faces, Hand

HandName = Literal["421", "nenette"]
NamedHand = tuple[int, int, HandName]  # after the seat, and the member of its team

_NAMES: dict[Faces, HandName] = {(4, 2, 1): "421", (2, 2, 1): "nenette"}


def named_hands(replay: Replay) -> list[NamedHand]:
    """Those on which a turn ended, in a game where 421 is a hand of its own."""
    if not any(hand.kind == "421" for hand in replay.start.hands_best_first()):
        return []
    return [
        (step.seat, step.before.member(step.seat), _NAMES[hand.faces])
        for step in replay.steps
        if (hand := _final_hand(step)) and hand.faces in _NAMES and step.seat is not None
    ]


def _final_hand(step: Step) -> Hand | None:
    if isinstance(step.entry.move, Stand) and step.before.turn_under_way:
        return step.before.turn_under_way.hand
    return step.before.hand_of(step.entry.faces) if step.entry.is_throw and not step.after.turn_under_way else None
