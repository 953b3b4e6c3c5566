"""Yams: thirteen turns each, of up to three throws of five dice, and every turn fills a box."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from scorer.errors import Illegal
from scorer.games.scorecard import habits
from scorer.games.scorecard.card import BOXES, Card, CardPayload, combinations
from scorer.games.scorecard.moves import Score
from scorer.rules.moment import Moment
from scorer.rules.moves import Move, MoveType, Throw
from scorer.rules.options import Switch
from scorer.rules.result import Result
from scorer.rules.state import State, StatePayload
from scorer.rules.turn import Faces, Hand, Turn, highest_first
from scorer.rules.wording import Wording

DICE, THROWS = 5, 3


class YamsStatePayload(StatePayload):
    cards: list[CardPayload]
    offers: dict[str, int]  # the boxes that may be filled now, each with what it would hold
    throws_used: int
    throws_left: int
    rounds: int


@dataclass(frozen=True, kw_only=True)
class Yams(State):
    id = "yams"
    unit = "points"
    own_moves = (Throw, Score)
    min_seats = 1
    wording = State.wording | Wording(
        {"box": "{seat} scores {points}", "bonus": "{seat} scores {points}, bonus included"}
    )

    extra_yams = Switch()

    cards: tuple[Card, ...] = ()
    turn: Turn | None = None

    def new_round(self) -> Self:
        return replace(self._with_a_card_each(), turn=None)._counting_rounds()

    def round_has_begun(self) -> bool:
        return self.turn is not None or len({len(self.cards[seat].boxes) for seat in self.in_the_round}) > 1

    def with_seat(self, seat: int) -> Self:
        return self._with_a_card_each()

    def _with_a_card_each(self) -> Self:
        return replace(self, cards=self.cards + (Card(self.extra_yams),) * (len(self.seats) - len(self.cards)))

    def without(self, seat: int) -> Self:
        # Nothing is void here but the turn of the seat that leaves.
        turn = self.turn if self.turn and self.turn.seat != seat else None
        return replace(self, turn=turn, leader=self.clockwise_from(self.leader)[0])._counting_rounds()

    def thrower(self) -> int:
        """Whoever has filled fewest boxes, so that a newcomer first plays the turns that they missed."""
        seats = (seat for seat in self.clockwise_from(self.leader) if seat not in self.arriving)
        return min(seats, key=lambda seat: len(self.cards[seat].boxes))

    def dice_in_play(self) -> int:
        return DICE

    def objection(self, kind: MoveType) -> Illegal | None:
        if kind is Score and not self.turn:
            return Illegal("A box can be filled only after a throw.")
        if kind is Throw and self.turn and self.turn.throws == THROWS:
            return Illegal("After the third throw, a box must be filled.")
        return None

    def apply(self, move: Move) -> Self:
        if isinstance(move, Score):
            return self._fill(move.box)
        assert isinstance(move, Throw)
        return replace(self, turn=Turn(self.thrower(), _hand(move.faces), self.turn.throws + 1 if self.turn else 1))

    def _fill(self, box: str) -> Self:
        assert self.turn
        seat, faces = self.turn.seat, self.turn.hand.faces
        before = self.cards[seat]
        if box in before.boxes:
            raise Illegal("That box is already filled.")
        if box not in (offers := before.offers(faces)):
            raise Illegal("An extra yams goes in its own upper box if that is empty, and else in a lower box.")
        card = before.filling(box, faces)
        points = card.total - before.total
        kind = "bonus" if points > card.boxes[box] else "box"
        scored = self.announce(Result(kind, self.round, seat, best=self.turn, points=points, choice=box, offers=offers))
        cards = (*self.cards[:seat], card, *self.cards[seat + 1 :])
        return replace(scored.scoring(seat, card.total).rotate_teams(seat), cards=cards, turn=None)._counting_rounds()

    def _counting_rounds(self) -> Self:
        filled = [len(card.boxes) for card in self.cards]
        played = min(filled[seat] for seat in self.in_the_round or self.playing)
        return replace(self, rounds_played=played, finished=all(filled[seat] == len(BOXES) for seat in self.playing))

    # Answers for the table, the log and the page

    @property
    def turn_under_way(self) -> Turn | None:
        return None if self.finished else self.turn

    def hand_of(self, faces: Faces) -> Hand | None:
        return None if self.draw else _hand(faces)

    def moment(self, move: Move, after: State) -> Moment | None:
        """A box, with any extra yams. The bonus is left out, since it took six boxes."""
        if not isinstance(move, Score):
            return None
        assert self.turn
        seat, faces = self.turn.seat, self.turn.hand.faces
        card = self.cards[seat].filling(move.box, faces)
        points = card.boxes[move.box] + card.extra - self.cards[seat].extra
        return Moment((points, -self.turn.throws), seat, faces, choice=move.box, amount=points) if points else None

    def if_turn_ended(self) -> State | None:
        turn = self.turn_under_way
        return self._fill(next(iter(self.cards[turn.seat].offers(turn.hand.faces)))) if turn else None

    def chance_to_stand(self) -> float:
        assert self.turn
        return habits.chance_to_stop(self.turn.hand.faces, self.cards[self.turn.seat])

    def chances_to_keep(self) -> Mapping[Faces, float]:
        turn = self.turn_under_way
        return habits.chances_to_keep(turn.hand.faces) if turn else super().chances_to_keep()

    def likeliest_keeps(self, keeps: Iterable[Faces]) -> list[Faces]:
        chances = self.chances_to_keep()
        return sorted(keeps, key=lambda keep: (chances.get(keep, 0), keep), reverse=True)

    def describe(self) -> YamsStatePayload:
        turn = self.turn_under_way
        used = turn.throws if turn else 0
        return {
            **super().describe(),
            "cards": [card.describe() for card in self.cards or [Card()] * len(self.seats)],
            "offers": self.cards[turn.seat].offers(turn.hand.faces) if turn else {},
            "throws_used": used,
            "throws_left": 0 if self.finished or self.draw else THROWS - used,
            "rounds": len(BOXES),
        }


def _hand(faces: Faces) -> Hand:
    return Hand(highest_first(faces), next(iter(combinations(faces)), "plain"))
