"""10 000, or Farkle. No move sets dice aside: the next throw's number of dice says how many were."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from scorer.errors import Illegal
from scorer.games.set_aside import habits
from scorer.games.set_aside.count import Count, ScoringSet
from scorer.rules.moves import Move, MoveType, Stand, Throw
from scorer.rules.options import Choice, Number
from scorer.rules.result import Result
from scorer.rules.state import State
from scorer.rules.turn import Faces, Hand, Turn, highest_first
from scorer.rules.wording import Wording


@dataclass(frozen=True, kw_only=True)
class TenThousand(State):
    id = "10000"
    unit = "points"
    own_moves = (Throw, Stand)
    min_seats = 1
    throws_list_kept_dice = False
    wording = State.wording | Wording(
        results={
            "banked": "{seat} banks {points}, and has {total}",
            "reached": "{seat} banks {points}, and reaches the target with {total}",
            "lost": "Nothing scores: {seat} loses the turn",
        },
        phases={"last_lap": "last lap"},
    )

    target = Number(10_000, most=1_000_000)
    opening = Number(500, least=0, most=10_000)
    dice = Choice(6, 5)
    count = Choice("classic", "farkle")

    waiting: tuple[int, ...] = ()  # the seats still to play in this lap of the table
    last_turns: tuple[int, ...] | None = None  # once the target is reached, the seats that have one more turn
    turn: Turn | None = None  # its hand is the latest throw alone
    aside: tuple[ScoringSet, ...] = ()  # from the turn's earlier throws

    def new_round(self) -> Self:
        return replace(self, waiting=self.clockwise_from(self.leader), turn=None, aside=())

    def without(self, seat: int) -> Self:
        # Nothing is void here but the turn of the seat that leaves.
        return replace(self, leader=self.clockwise_from(self.leader)[0])._done_with(seat)

    def thrower(self) -> int:
        return self.waiting[0]

    def dice_in_play(self) -> int:
        return self.dice

    def round_phase(self) -> str:
        return "round" if self.last_turns is None else "last_lap"

    def objection(self, kind: MoveType) -> Illegal | None:
        if kind is Stand and not self.turn:
            return Illegal("Nobody can stand before throwing.")
        if kind is Stand and self._short_of_opening:
            return Illegal(
                "A first score must reach {opening}, and this turn has {points}. Throw again.",
                opening=self.opening,
                points=self._would_bank,
            )
        return None

    def wrong_number_of_dice(self, given: int) -> Illegal:
        if not self.turn or given > self.dice:
            return super().wrong_number_of_dice(given)
        thrown = len(self.turn.hand.faces)
        if given == self.dice:
            return Illegal("All {dice} dice may be thrown again only once every one has scored.", dice=self.dice)
        if given >= thrown:
            return Illegal("That is too many dice: at least one that scores must be set aside from the last throw.")
        if given == thrown - 1:
            return Illegal("That would set one die aside, but the last throw has no 1 and no 5.")
        return Illegal(
            "That would set {aside} dice aside, but no {aside} dice of the last throw score.", aside=thrown - given
        )

    def apply(self, move: Move) -> Self:
        if isinstance(move, Stand):
            return self._bank()
        assert isinstance(move, Throw)
        aside = (*self.aside, self._sets[len(move.faces)]) if self.turn else ()
        turn = Turn(self.thrower(), self._hand(move.faces), len(aside) + 1)
        thrown = replace(self, turn=turn, aside=aside)
        return thrown if turn.hand.worth else thrown._end_turn("lost", thrown._set_aside_points)

    def _bank(self) -> Self:
        seat, points = self.thrower(), self._would_bank
        banked = self.scoring(seat, self.scores[seat] + points)
        if self.last_turns is None and banked.scores[seat] >= self.target:
            return replace(banked, last_turns=self.playing)._end_turn("reached", points)
        return banked._end_turn("banked", points)

    def _end_turn(self, kind: str, points: int) -> Self:
        seat = self.thrower()
        result = Result(kind, self.round, seat, best=self.turn, points=points, total=self.scores[seat])
        return self.announce(result).rotate_teams(seat)._done_with(seat)

    def _done_with(self, seat: int) -> Self:
        """This seat plays no more in this lap, nor in the last."""

        def others(seats: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(other for other in seats if other != seat)

        last_turns = self.last_turns and others(self.last_turns)
        done = replace(self, waiting=others(self.waiting), last_turns=last_turns, finished=last_turns == ())
        if seat == self.thrower():
            done = replace(done, turn=None, aside=())
        return done if done.waiting else replace(done, rounds_played=self.rounds_played + 1).new_round()

    # The turn's points

    @property
    def _count(self) -> Count:
        return Count(self.dice, self.count == "farkle")

    def _hand(self, faces: Faces) -> Hand:
        best = self._count.best(faces)
        return Hand(highest_first(faces), best.kind, best.points)

    @property
    def _sets(self) -> dict[int, ScoringSet]:
        """What may be set aside from the latest throw, by the number of dice that are then thrown."""
        faces = self.turn.hand.faces if self.turn else ()
        return {len(faces) - size or self.dice: each for size, each in self._count.sets(faces).items()}

    @property
    def _set_aside_points(self) -> int:
        return sum(each.points for each in self.aside)

    @property
    def _would_bank(self) -> int:
        return self._set_aside_points + (self._count.best(self.turn.hand.faces).points if self.turn else 0)

    @property
    def _short_of_opening(self) -> int:
        return 0 if self.scores[self.thrower()] else max(0, self.opening - self._would_bank)

    # Answers for the table, the log and the page

    @property
    def turn_under_way(self) -> Turn | None:
        return None if self.finished else self.turn

    @property
    def next_throws(self) -> Mapping[int, Faces]:
        return {dice: each.faces for dice, each in self._sets.items()} if self.turn_under_way else super().next_throws

    def hand_of(self, faces: Faces) -> Hand | None:
        return None if self.draw else self._hand(faces)

    def chance_to_stand(self) -> float:
        assert self.turn
        seat, faces = self.thrower(), self.turn.hand.faces
        if self.last_turns is not None:  # only the first place is worth standing for
            leads = self.scores[seat] + self._would_bank > max(self.scores[other] for other in self.playing)
            return 1 - habits.WHIM if leads else 10 * habits.WHIM
        return habits.chance_to_stand(self._would_bank, len(faces) - len(self._count.best(faces).faces) or self.dice)

    def chances_to_keep(self) -> Mapping[Faces, float]:
        turn = self.turn_under_way
        return habits.chances_to_set_aside(self._sets.values(), len(turn.hand.faces)) if turn else {(): 1}

    def likeliest_keeps(self, keeps: Iterable[Faces]) -> list[Faces]:
        chances = self.chances_to_keep()
        return sorted(keeps, key=lambda keep: (chances.get(keep, 0), keep), reverse=True)
