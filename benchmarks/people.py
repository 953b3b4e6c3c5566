"""How people play a game of rounds: by rules of thumb, each to their own taste, and now and then on a whim.

It shares nothing with the model by which the table guesses whose throw it was, which works from the odds.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from scorer.rules.state import State
from scorer.rules.turn import Faces, keeps


@dataclass(frozen=True)
class Habits:
    content: float = 0.3  # stands on a hand that is within this share of the game's list of hands, from the top
    watchful: float = 0.7  # how often they look at what the others have
    dreamy: float = 0.4  # how often they chase the best hand from two of its dice
    rash: float = 0.35  # how often they throw everything again when they hold nothing alike
    whimsical: float = 0.04  # how often they do anything at all

    @classmethod
    def of_somebody(cls, chance: Random) -> Self:
        between = chance.uniform
        return cls(between(0.18, 0.45), between(0.4, 0.95), between(0.1, 0.8), between(0.15, 0.6), between(0.01, 0.08))


def keep(state: State, habits: Habits, chance: Random) -> Faces | None:
    """The dice that the player keeps of the turn under way, or None to stand."""
    assert state.turn_under_way
    faces = state.turn_under_way.hand.faces
    if state.cannot_be_bettered():
        return None
    if chance.random() < habits.whimsical:
        size = chance.randint(0, len(faces))
        return None if size == len(faces) else chance.choice(keeps(faces, size))
    return None if _is_content(state, habits, chance) else _worth_keeping(state, faces, habits, chance)


def _is_content(state: State, habits: Habits, chance: Random) -> bool:
    told: Any = state.describe()
    hands = len(state.hands_best_first())

    def place(turn: Any) -> float:
        share: float = turn["hand"]["rank"] / hands
        return 1 - share if told["call"] == "petits" else share

    own, limit = place(told["turn"]), habits.content + chance.gauss(0, 0.06)
    if (rival := told["to_escape"] or told["to_beat"]) and chance.random() < habits.watchful:
        if own >= place(rival):
            return False
        is_last = len(told["hands"]) == len(told["order"]) - 1
        limit += (0.15 if told["to_escape"] else 1) if is_last else 0.1
    return own <= limit


def _worth_keeping(state: State, faces: Faces, habits: Habits, chance: Random) -> Faces:
    told: Any = state.describe()
    if told["call"] == "petits":
        return tuple(face for face in faces if face in (2, 3))[1 - len(faces) :]
    of_the_best = tuple((Counter(faces) & Counter(state.hands_best_first()[0].faces)).elements())
    if 2 <= len(of_the_best) < len(faces) and chance.random() < habits.dreamy:
        return of_the_best
    face, alike = Counter(faces).most_common(1)[0]
    if alike > 1 and (face > 3 or chance.random() > habits.rash / 2):
        return (face,) * min(alike, len(faces) - 1)
    if chance.random() < habits.rash:
        return ()
    return tuple(face for face in faces if face >= 5 or face == 1)[: chance.choice((1, 2))]
