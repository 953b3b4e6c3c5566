"""Two games of five dice that exist only in the tests, to show that nothing outside a family assumes three."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated

from scorer.errors import Illegal
from scorer.games.rounds.family import RoundsGame
from scorer.games.rounds.hands import Comparison, HandOrder, Tier, every_hand
from scorer.rules.fields import WordField
from scorer.rules.moves import Move, Throw
from scorer.rules.options import Number
from scorer.rules.result import Result
from scorer.rules.state import State
from scorer.rules.turn import Hand, Turn, highest_first


def alike(faces):
    """The size of the largest group, and its face."""
    return max((count, face) for face, count in Counter(faces).items())


class MostAlike(RoundsGame):
    """A game of an existing family: the largest group of like dice wins the round."""

    id = "most-alike"
    unit = "rounds"

    rounds = Number(3)

    ORDER = HandOrder(Tier("alike", None, sorted(every_hand(5), key=alike, reverse=True)))

    def comparison(self):
        return Comparison(self.ORDER)

    def pay(self):
        won = self.win_round(1)
        return replace(won, finished=won.rounds_played == self.rounds)


@dataclass(frozen=True)
class Score(Move):
    type = "score"

    box: Annotated[str, WordField("odd", "even")]


@dataclass(frozen=True, kw_only=True)
class OddOrEven(State):
    """A family of its own: a turn ends with a move of its own, which scores the odd or the even dice. Nobody stands."""

    id = "odd-or-even"
    unit = "points"
    own_moves = (Throw, Score)

    turn: Turn | None = None

    @property
    def turn_under_way(self):
        return None if self.finished else self.turn

    def new_round(self):
        return replace(self, turn=None)

    def thrower(self):
        return self.leader

    def dice_in_play(self):
        return 5

    def objection(self, kind):
        throws = self.turn.throws if self.turn else 0
        return Illegal("Not now.") if throws == (3 if kind is Throw else 0) else None

    def apply(self, move):
        if isinstance(move, Throw):
            throws = self.turn.throws + 1 if self.turn else 1
            return replace(self, turn=Turn(self.leader, Hand(highest_first(move.faces)), throws))
        points = sum(face for face in self.turn.hand.faces if face % 2 == (move.box == "odd"))
        scored = self.settle(Result("scored", self.round, self.leader, points=points))
        scored = scored.scoring(self.leader, self.scores[self.leader] + points)
        return replace(scored, leader=self.next_after(self.leader), turn=None)


FIVE_DICE_GAMES = {game.id: game for game in (MostAlike, OddOrEven)}
