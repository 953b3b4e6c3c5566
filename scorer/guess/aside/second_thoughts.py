"""What may have gone wrong before a look that does not fit: a die was misread, or a whole throw was not seen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement

from scorer.guess.aside.account import Account, Counted
from scorer.guess.aside.looks import Look, LyingDie
from scorer.guess.aside.thrown import before_a_throw, worth_of
from scorer.rules.moves import Stand, Throw
from scorer.rules.turn import Faces

MISREAD, MISREAD_IF_UNSURE = 0.0005, 0.02  # the least chance of any one other face
OTHER_GUESS = 0.5  # against the face that was filled in for a die that nobody saw
PASSED_ON = 0.03  # that the dice change hands though the player may not stand
MISSED = 0.002  # that a throw is


def with_a_die_misread(account: Account) -> list[Account]:
    """One of the last throw. Of the faces that would make the same difference, only the likeliest is tried."""
    last = account.moves[-1] if account.moves else None
    if not isinstance(last, Counted) or not last.dice:
        return []
    best: dict[int, tuple[float, Faces]] = {}
    for place, read in enumerate(last.faces):
        for face in set(range(1, 7)) - {read}:
            faces = (*last.faces[:place], face, *last.faces[place + 1 :])
            chance = _against_the_reading(last.dice[place], face) if place < len(last.dice) else OTHER_GUESS
            worth = worth_of(last.before, faces)
            best[worth] = max(best.get(worth, (0, ())), (chance, faces))
    best.pop(worth_of(last.before, last.faces), None)
    return [
        replace(
            account.times(chance),
            state=last.before.play(Throw(faces)),
            moves=(*account.moves[:-1], replace(last, faces=faces)),
            stands=None,
        )
        for chance, faces in best.values()
    ]


def _against_the_reading(die: LyingDie, face: int) -> float:
    by_the_camera = die.chances[face - 1] / max(die.chances) if die.chances else 0
    return max(by_the_camera, MISREAD if die.sure else MISREAD_IF_UNSURE)


def passed_on_too_soon(account: Account, look: Look) -> Iterator[Account]:
    """No move says so. A throw in which nothing scores ends the turn with the same score."""
    state = account.state
    if state.turn_under_way and not state.allows(Stand):
        throws = combinations_with_replacement(range(1, 7), min(state.next_throws))
        if faces := next((faces for faces in throws if not worth_of(state, faces)), None):
            yield account.throwing(faces, (), look).times(PASSED_ON)


def with_a_throw_missed(account: Account, look: Look) -> Iterator[Account]:
    """It had the dice that are now seen to have stayed, and is otherwise worth as little as it can be."""
    came = len(look.came)
    for ready in before_a_throw(account):
        state, numbers = ready.state, [number for number in ready.state.next_throws if number > came]
        if not numbers or not state.allows(Throw):
            continue
        stayed = Counter(die.face for die in look.dice if die.thrown is None) - Counter(ready.aside_for(min(numbers)))
        known = tuple(stayed.elements())[: min(numbers) - came]
        throws = (known + rest for rest in combinations_with_replacement(range(1, 7), min(numbers) - len(known)))
        scoring = sorted((worth, faces) for faces in throws if (worth := worth_of(state, faces)))
        if faces := next((faces for _, faces in scoring if came in state.play(Throw(faces)).next_throws), None):
            yield ready.throwing(faces, (), look).times(MISSED)
