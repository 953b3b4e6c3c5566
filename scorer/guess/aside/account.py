"""One account of what the players did, which fits the rules and more or less fits what the camera saw."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from scorer.guess.aside.looks import Look, LyingDie
from scorer.guess.learnt import Learnt
from scorer.rules.moves import Stand, Throw
from scorer.rules.state import State
from scorer.rules.turn import Faces


@dataclass(frozen=True)
class Counted:
    """A throw. Its first faces are those of the dice that were seen, and any others are a guess."""

    before: State
    faces: Faces
    dice: tuple[LyingDie, ...]  # none if the whole throw is supposed, to account for the look
    look: Look


@dataclass(frozen=True)
class Account:
    state: State
    learnt: Learnt = field(default_factory=Learnt)
    chance: float = 1
    moves: tuple[Counted | Stand, ...] = ()
    thrown_in: State | None = None  # the state before the last throw
    aside: Faces = ()  # before the last throw
    lying: Faces = ()  # those, and the last throw's
    aside_in_view: int = 0
    left_in_view: tuple[bool, ...] = ()  # each time that dice were set aside
    stands: float | None = None  # the chance of that, once handling has told of it
    guesses: bool = True  # if not, a player stands only where the number of dice leaves no other way

    @cached_property
    def throws(self) -> dict[int, Counted]:
        """By the id of each sighting that is taken for a throw, or for part of one."""
        return {id: move for move in self.moves if isinstance(move, Counted) and move.dice for id in move.look.ids}

    @property
    def chance_to_stand(self) -> float:
        if not self.state.allows(Stand) or (not self.guesses and may_throw_all_again(self.state)):
            return 0
        return self.state.chance_to_stand() if self.stands is None else self.stands

    def times(self, chance: float) -> "Account":
        return replace(self, chance=self.chance * chance)

    def standing(self) -> "Account":
        return replace(self, state=self.state.play(Stand()), moves=(*self.moves, Stand()), stands=None)

    def aside_for(self, number: int) -> Faces:
        """All that are set aside if so many dice are thrown next."""
        return () if number == self.state.dice_due else (*self.aside, *self.state.next_throws[number])

    def throwing(self, faces: Faces, dice: tuple[LyingDie, ...], look: Look) -> "Account":
        aside, throw = self.aside_for(len(faces)), Counted(self.state, faces, dice, look)
        return replace(
            self,
            state=self.state.play(Throw(faces)),
            moves=(*self.moves, throw),
            thrown_in=self.state,
            aside=aside,
            lying=aside + faces,
            stands=None,
        )


def may_throw_all_again(state: State) -> bool:
    """All the dice have scored, so a throw of them all may be this player's or the next's."""
    return state.turn_under_way is not None and state.dice_due in state.next_throws
