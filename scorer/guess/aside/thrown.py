"""The accounts in which a look is a throw, each weighed by what people do and by the dice that stayed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scorer.guess.aside.account import Account
from scorer.guess.aside.looks import HARDLY, LOST, Look, LyingDie, Pick, faces_of
from scorer.guess.learnt import Learnt
from scorer.guess.splits import OUT_OF_TURN, SWAP
from scorer.rules.moves import Throw
from scorer.rules.state import State
from scorer.rules.turn import Faces

MOST_UNSEEN = 2  # dice of one throw
STRAY, STRAY_IF_UNSURE = 0.02, 0.2  # that a die lies there which was neither thrown nor set aside
SAME_FACE = 3  # how much likelier a die that came is one of those set aside, for showing such a face
USUALLY_IN_VIEW = 0.6  # that dice which are set aside stay there
PARTLY_IN_VIEW = 0.05
WITH_SOME_LEFT = 0.03  # how much rarer it is, after the game, to roll only some of the dice
REMEMBERED = 12  # times that dice were set aside, since a table has its habit


class Way(NamedTuple):
    """To carry an account on. With no pick, the dice were thrown when the game was over."""

    chance: float
    account: Account
    look: Look
    pick: Pick | None = None
    unseen: int = 0


def before_a_throw(account: Account) -> Iterator[Account]:
    """The player threw on, or stood."""
    if stands := account.chance_to_stand:
        yield account.standing().times(stands)
    yield account.times(1 - stands)


def ways_to_throw(account: Account, look: Look) -> Iterator[Way]:
    """By whoever is to play."""
    state = account.state
    if not state.allows(Throw):
        idly = OUT_OF_TURN * max([WITH_SOME_LEFT, *(pick.chance for pick in look.picks.get(state.dice_due, ()))])
        yield Way(account.chance * look.thrown * idly, account, look)
        return
    chances = state.chances_to_keep()
    for number, keep in state.next_throws.items():
        chance, aside = account.chance * max(look.thrown, HARDLY) * chances[keep], account.aside_for(number)
        for unseen in range(MOST_UNSEEN + 1):
            for pick in look.picks.get(number - unseen, ()):
                fit = pick.chance * _are_set_aside(pick.others, aside) * LOST**unseen
                in_view = _are_in_view(account, len(pick.others), len(keep)) if aside else 1
                yield Way(chance * fit * in_view, account, look, pick, unseen)


def _are_set_aside(dice: Sequence[LyingDie], aside: Faces) -> float:
    """The dice that were not thrown should be among those."""
    left, chance = list(aside), 1.0
    for die in sorted(dice, key=lambda die: not die.sure):
        if die.face in left:
            left.remove(die.face)
            chance *= 1 if die.thrown is None else SAME_FACE
        else:
            chance *= STRAY if die.sure else STRAY_IF_UNSURE
    return chance


def _are_in_view(account: Account, in_view: int, newly_aside: int) -> float:
    """Dice that are set aside together stay in view together, or leave it. So one that is absent may be lost."""
    habit = account.left_in_view[-REMEMBERED:]
    stay = (sum(habit) + USUALLY_IN_VIEW) / (len(habit) + 1)
    if in_view >= account.aside_in_view + newly_aside:
        return stay
    return 1 - stay if in_view in (0, account.aside_in_view) else PARTLY_IN_VIEW * (1 - stay / 2)


def taken(way: Way) -> Account:
    """Only now are the signs weighed, which is costly."""
    _, account, look, pick, unseen = way
    if not pick:
        return replace(account, chance=way.chance)
    faces = faces_of(pick.thrown)
    after = account.throwing(_filled_in(account.state, faces, unseen) if unseen else faces, pick.thrown, look)
    fit, learnt = _by_the_signs(account, look, all_thrown=not after.aside)
    habit = (*account.left_in_view, len(pick.others) > account.aside_in_view) if after.aside else account.left_in_view
    in_view = min(len(pick.others), len(after.aside))
    return replace(after, chance=way.chance * fit, learnt=learnt, aside_in_view=in_view, left_in_view=habit)


def _by_the_signs(account: Account, look: Look, all_thrown: bool) -> tuple[float, Learnt]:
    fit, learnt = account.learnt.after(look.signs, account.state, all_thrown)
    if swapped := account.learnt.sides.swapped(look.signs.side, account.state):
        other_fit, other = replace(account.learnt, sides=swapped).after(look.signs, account.state, all_thrown)
        return (other_fit * SWAP, other) if other_fit * SWAP > fit else (fit, learnt)
    return fit, learnt


def _filled_in(state: State, seen: Faces, unseen: int) -> Faces:
    """Until more is known, a die that was not seen adds as little as it can without ending the turn."""

    def worth(faces: Faces) -> tuple[bool, int]:
        points = worth_of(state, faces)
        return not points, points

    return min((seen + (face, 7 - face)[:unseen] for face in range(1, 7)), key=worth)


def worth_of(state: State, faces: Faces) -> int:
    hand = state.hand_of(faces)
    return (hand and hand.worth) or 0
