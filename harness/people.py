"""How people play: by rules of thumb, each to their own taste, and now and then on a whim.

It shares nothing with the model by which the table guesses whose throw it was, which works from the odds.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from scorer.games import MOVES
from scorer.rules.moves import Move, Stand, Throw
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


@dataclass(frozen=True)
class Played:
    before: State
    move: Move
    kept: Faces
    after: State


def play(state: State, people: Sequence[Habits], chance: Random) -> Iterator[Played]:
    """Move by move, until the game ends."""
    while not state.finished:
        choose = _keep if state.throws_list_kept_dice else _set_aside
        kept = choose(state, people[state.thrower()], chance) if state.turn_under_way else ()
        if kept is None:
            move = Stand() if state.allows(Stand) else _best_box(state)
        elif state.throws_list_kept_dice:
            move = Throw((*kept, *(chance.randint(1, 6) for _ in range(state.dice_due - len(kept)))))
        else:
            dice = next(dice for dice, aside in state.next_throws.items() if aside == kept)
            move = Throw(tuple(chance.randint(1, 6) for _ in range(dice)))
        before, state = state, state.play(move)
        yield Played(before, move, kept or (), state)


def _keep(state: State, habits: Habits, chance: Random) -> Faces | None:
    """The dice that the player keeps of the turn under way, or None to throw no more."""
    assert state.turn_under_way
    faces = state.turn_under_way.hand.faces
    if state.cannot_be_bettered() or not state.allows(Throw):
        return None
    if chance.random() < habits.whimsical:
        size = chance.randint(0, len(faces))
        return None if size == len(faces) else chance.choice(keeps(faces, size))
    if _offers(state):
        return _for_a_box(_offers(state), faces, habits, chance)
    return None if _is_content(state, habits, chance) else _worth_keeping(state, faces, habits, chance)


def _set_aside(state: State, habits: Habits, chance: Random) -> Faces | None:
    """The same, where dice that score are set aside. People take what scores, and stop when few dice are left."""
    left, most = max(state.next_throws.items(), key=lambda each: len(each[1]))
    stood, seat = state.if_turn_ended(), state.thrower()
    if chance.random() < habits.whimsical:
        return chance.choice([*state.next_throws.values(), *[None] * bool(stood)])
    if stood and state.phase == "last_lap":
        is_content = stood.places[seat] == 1 or chance.random() > habits.watchful
    else:
        points = stood.scores[seat] - state.scores[seat] if stood else 0
        is_content = points * habits.content * chance.uniform(0.7, 1.4) > (30, 50, 110, 200, 300, 450)[left - 1]
    if stood and is_content:
        return None
    fewest = min(state.next_throws.values(), key=len)
    return fewest if len(most) == 2 and left < state.dice_due and chance.random() < habits.dreamy else most


def _offers(state: State) -> dict[str, int]:
    """What each empty box would score, in a game that has a card."""
    told: Any = state.describe()
    return dict(told.get("offers", {}))


def _best_box(state: State) -> Move:
    offers = _offers(state)
    return MOVES["score"].read({"box": max(offers, key=lambda box: offers[box] - 15 * (box == "chance"))})


def _for_a_box(offers: dict[str, int], faces: Faces, habits: Habits, chance: Random) -> Faces | None:
    may_lengthen_a_run = offers.get("small_run") and offers.get("large_run") == 0
    if max(offers.values()) >= 25 and not may_lengthen_a_run:
        return None
    run = max((tuple({low, low + 1, low + 2, low + 3} & set(faces)) for low in (3, 2, 1)), key=len)
    wants_a_run = "small_run" in offers or "large_run" in offers
    if wants_a_run and (len(run) == 4 or (len(run) == 3 and chance.random() < habits.dreamy)):
        return run
    (face, alike), *others = Counter(faces).most_common()
    if "full" in offers and others and others[0][1] == alike == 2:
        return (face, face, others[0][0], others[0][0])
    return () if alike == 1 and chance.random() < habits.rash else (face,) * min(alike, len(faces) - 1)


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
