"""10 000, or Farkle. No move sets dice aside: the next throw's number of dice says how many were."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self, TypedDict

from scorer.errors import Illegal
from scorer.games.set_aside import habits
from scorer.games.set_aside.count import Count, ScoringSet
from scorer.rules.moment import Moment
from scorer.rules.moves import Move, MoveType, Stand, Throw
from scorer.rules.options import Choice, Number
from scorer.rules.result import Result
from scorer.rules.state import State, StatePayload
from scorer.rules.tip import Tip
from scorer.rules.turn import Faces, Hand, Turn, highest_first
from scorer.rules.wording import Wording


class ScoringSetPayload(TypedDict):
    faces: list[int]
    points: int


class NextThrowPayload(ScoringSetPayload):
    """A number of dice that may be thrown, with the set that it leaves aside."""

    dice: int


class TenThousandStatePayload(StatePayload):
    target: int
    aside: list[ScoringSetPayload]  # from the turn's earlier throws
    would_bank: int
    short_of_opening: int
    next_throws: list[NextThrowPayload]  # empty before a turn's first throw


@dataclass(frozen=True, kw_only=True)
class TenThousand(State):
    id = "10000"
    unit = "points"
    own_moves = (Throw, Stand)
    min_seats = 1
    throws_list_kept_dice = False
    wording = State.wording | Wording(
        results={
            "banked": "{seat} banks {points}",
            "reached": "{seat} banks {points}, and reaches the target",
            "lost": "Nothing scores: {seat} loses the turn",
        },
        phases={"last_lap": "last lap"},
    )

    target = Number(10_000, most=1_000_000)
    opening = Number(500, least=0, most=10_000)
    dice = Choice(6, 5)
    count = Choice("classic", "farkle")

    waiting: tuple[int, ...] = ()  # the seats still to play in this lap of the table
    had_last_turn: tuple[int, ...] = ()  # beginning with the seat that reached the target
    turn: Turn | None = None  # its hand is the latest throw alone
    aside: tuple[ScoringSet, ...] = ()  # from the turn's earlier throws

    def new_round(self) -> Self:
        return replace(self, waiting=self.clockwise_from(self.leader), turn=None, aside=())

    def round_has_begun(self) -> bool:
        return self.is_last_lap or self.turn is not None or not set(self.in_the_round).issubset(self.waiting)

    def with_seat(self, seat: int) -> Self:
        if not self.is_last_lap:
            return self
        # There is no next lap to wait for, so they have the very last turn.
        return replace(self, waiting=self.waiting if seat in self.had_last_turn else (*self.waiting, seat), arriving=())

    def without(self, seat: int) -> Self:
        # Nothing is void here but the turn of the seat that leaves.
        return replace(self, leader=self.clockwise_from(self.leader)[0])._done_with(seat)

    def thrower(self) -> int:
        return self.waiting[0]

    def dice_in_play(self) -> int:
        return self.dice

    @property
    def is_last_lap(self) -> bool:
        return bool(self.had_last_turn)

    def round_phase(self) -> str:
        return "last_lap" if self.is_last_lap else "round"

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
            return Illegal(
                "All {dice} dice are thrown only once every one has scored, or once the turn is over.", dice=self.dice
            )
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
        return thrown if turn.hand.worth else thrown._turn_over("lost", None)._done_with(turn.seat)

    def _bank(self) -> Self:
        seat, points = self.thrower(), self._would_bank
        banked = self.scoring(seat, self.scores[seat] + points)
        if self.is_last_lap or banked.scores[seat] < self.target:
            return banked._turn_over("banked", points)._done_with(seat)
        reached = replace(banked._turn_over("reached", points), leader=seat, had_last_turn=(seat,))
        return reached._next_lap()._done_with(seat)

    def _turn_over(self, kind: str, points: int | None) -> Self:
        seat = self.thrower()
        result = Result(kind, self.round, seat, best=self.turn, points=points, total=self._would_bank)
        over = self.announce(result).rotate_teams(seat)
        return replace(over, had_last_turn=(*self.had_last_turn, seat)) if self.is_last_lap else over

    def _done_with(self, seat: int) -> Self:
        """This seat plays no more in this lap."""
        done = replace(self, waiting=tuple(other for other in self.waiting if other != seat))
        if seat == self.thrower():
            done = replace(done, turn=None, aside=())
        if done.waiting:
            return done
        return replace(done, finished=True) if self.is_last_lap else done._next_lap()

    def _next_lap(self) -> Self:
        return replace(self, rounds_played=self.rounds_played + 1, arriving=()).new_round()

    # The turn's points

    @property
    def _count(self) -> Count:
        return Count(self.dice, self.count == "farkle")

    def _hand(self, faces: Faces) -> Hand:
        best = self._count.best(faces)
        return Hand(highest_first(faces), best.kind, best.points, scoring=best.faces)

    @property
    def _sets(self) -> dict[int, ScoringSet]:
        """What may be set aside from the latest throw, by the number of dice that are then thrown."""
        faces = self.turn.hand.faces if self.turn else ()
        return {len(faces) - size or self.dice: each for size, each in self._count.sets(faces).items()}

    @property
    def _scoring_sets(self) -> tuple[ScoringSet, ...]:
        """What a stand would bank: the dice set aside, and the latest throw's best."""
        return (*self.aside, self._count.best(self.turn.hand.faces)) if self.turn else ()

    @property
    def _would_bank(self) -> int:
        return sum(each.points for each in self._scoring_sets)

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

    def named_hands(self) -> Mapping[Faces, str]:
        return {faces: "lost_turn" for dice in range(self.dice) for faces in self._count.worthless_throws(dice + 1)}

    def moment(self, move: Move, after: State) -> Moment | None:
        """The most that was banked, with the dice that did most for it."""
        if not isinstance(move, Stand):
            return None
        best = max(self._scoring_sets, key=lambda each: each.points)
        return Moment((self._would_bank,), self.thrower(), best.faces, amount=self._would_bank)

    def tip(self) -> Tip | None:
        if self.finished or self.draw:
            return None
        risks = {dice: self._count.chance_of_nothing(dice) for dice in self.next_throws}
        return Tip("score", 1 - min(risks.values()), risks=risks)

    def chance_to_stand(self) -> float:
        assert self.turn
        seat, faces = self.thrower(), self.turn.hand.faces
        if self.is_last_lap:  # only the first place is worth standing for
            leads = self.scores[seat] + self._would_bank > max(self.scores[other] for other in self.playing)
            return 1 - habits.WHIM if leads else 10 * habits.WHIM
        return habits.chance_to_stand(self._would_bank, len(faces) - len(self._count.best(faces).faces) or self.dice)

    def chances_to_keep(self) -> Mapping[Faces, float]:
        turn = self.turn_under_way
        return habits.chances_to_set_aside(self._sets.values(), len(turn.hand.faces)) if turn else {(): 1}

    def likeliest_keeps(self, keeps: Iterable[Faces]) -> list[Faces]:
        chances = self.chances_to_keep()
        return sorted(keeps, key=lambda keep: (chances.get(keep, 0), keep), reverse=True)

    def describe(self) -> TenThousandStatePayload:
        now = self if self.turn_under_way else replace(self, turn=None, aside=())  # an ended game's turn is void
        return {
            **super().describe(),
            "target": self.target,
            "aside": [_described(each) for each in now.aside],
            "would_bank": now._would_bank,
            "short_of_opening": 0 if self.finished or self.draw else self._short_of_opening,
            "next_throws": [{**_described(each), "dice": dice} for dice, each in now._sets.items()],
        }


def _described(scoring: ScoringSet) -> ScoringSetPayload:
    return {"faces": list(scoring.faces), "points": scoring.points}
