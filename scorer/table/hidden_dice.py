"""Which dice a player kept, when they were kept out of the camera's view."""

from collections import Counter
from collections.abc import Iterable

from scorer.coach import best_first
from scorer.odds import keeps
from scorer.rules.hands import highest_first
from scorer.rules.moves import Faces
from scorer.rules.state import State
from scorer.rules.three_dice import ThreeDice


def possible_keeps(state: State, kept_in_view: Faces, missing: int, set_aside: Faces = ()) -> list[Faces]:
    """The likeliest first: dice that were seen being set aside, then the best keep. Empty if nothing can be kept."""
    if not isinstance(state, ThreeDice) or not state.heat.under_way:
        return []
    hand = state.heat.under_way.hand.faces
    others = _without(hand, kept_in_view)
    in_view = _without(hand, others)
    ranked = best_first(state, (highest_first(in_view + hidden) for hidden in keeps(others, missing)))
    return sorted((_without(keep, in_view) for keep in ranked), key=lambda hidden: len(_without(set_aside, hidden)))


def _without(faces: Faces, taken: Iterable[int]) -> Faces:
    return highest_first((Counter(faces) - Counter(taken)).elements())
