"""Puts the odds to use on the turn that is being played."""

from collections.abc import Iterable
from fractions import Fraction

from scorer import odds
from scorer.errors import Json
from scorer.rules.heat import Turn
from scorer.rules.moves import Faces
from scorer.rules.state import State
from scorer.rules.three_dice import ThreeDice


def advice(state: State) -> Json | None:
    if not isinstance(state, ThreeDice) or state.heat.over:
        return None
    if state.allows("call"):
        call, chance = _best_call(state, state.heat.done[0])
        return _worded("lead", chance, keep=None, call=call)
    goal, plan, turn = "beat" if state.to_beat else "lead", _plan(state), state.heat.under_way
    if turn is None:
        return _worded(goal, plan.chance(), keep=None)
    _, keep = plan.choose(turn.hand.faces, turn.throws)
    return _worded(goal, plan.chance(turn.hand.faces, turn.throws), keep)


def _worded(goal: str, chance: Fraction, keep: Faces | None, call: str | None = None) -> Json:
    return {
        "goal": goal,
        "chance": float(chance),
        "fraction": [chance.numerator, chance.denominator],
        "keep": None if keep is None else list(keep),
        "stand": keep is not None and len(keep) == 3,
        "call": call,
    }


def _lead(state: ThreeDice) -> odds.Lead:
    return odds.Lead(tuple(state.possible_judges().values()), state.heat.throws, state.heat.capped)


def _plan(state: ThreeDice) -> odds.Plan:
    if state.to_beat is None:
        return odds.plan_to_lead(_lead(state))
    target = state.judge().strength(state.to_beat.hand, state.to_beat.throws)
    return odds.plan_to_beat(state.judge(), target, state.heat.cap or state.heat.throws)


def _best_call(state: ThreeDice, turn: Turn) -> tuple[str | None, Fraction]:
    lead = _lead(state)
    holds = {call: lead.holds(judge, turn.hand.faces, turn.throws) for call, judge in state.possible_judges().items()}
    call = max(holds, key=holds.__getitem__)
    return call, Fraction(holds[call], odds.WAYS**3)


def best_first(state: ThreeDice, keeps: Iterable[Faces]) -> list[Faces]:
    """Where keeps do equally well against the hand to beat, the one that leads to better hands comes first."""
    plans, used = (_plan(state), odds.plan_to_lead(_lead(state))), state.heat.throws_used
    return sorted(keeps, key=lambda keep: [plan.of_keeping(keep, used) for plan in plans], reverse=True)


def has_good_hand(state: ThreeDice) -> bool:
    """One that few would throw away whole: it beats the hand to beat, or a fresh throw would more likely be worse."""
    turn, to_beat = state.heat.under_way, state.to_beat
    if turn is None:
        return False
    for judge in state.possible_judges().values():
        strength = judge.strength(turn.hand, turn.throws)
        if to_beat and strength > judge.strength(to_beat.hand, to_beat.throws):
            return True
        if odds.plan_to_beat(judge, strength, 1).chance() < Fraction(1, 2):
            return True
    return False
