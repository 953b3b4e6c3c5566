"""The interface of every game, and the rules they all have: the draw, teams, places, coming and going."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, TypedDict

from scorer import limits
from scorer.errors import Illegal
from scorer.parsing.names import Players
from scorer.rules.draw import Draw, DrawPayload
from scorer.rules.fields import Field
from scorer.rules.moment import Moment
from scorer.rules.moves import IN_EVERY_GAME, End, Join, Leave, Move, MoveType, Return, Stand, Throw
from scorer.rules.options import Option, Options
from scorer.rules.result import Result, ResultPayload, Transfer
from scorer.rules.seating import Seating
from scorer.rules.tip import Tip
from scorer.rules.turn import Faces, Hand, Turn, TurnPayload, every_keep
from scorer.rules.wording import Wording


class StatePayload(TypedDict):
    """What every game says of itself. A family or a game adds its own fields in a subclass."""

    finished: bool
    to_play: int | None
    member: int | None
    scores: list[int]
    places: list[int]
    ranking: list[int]
    winners: list[int]
    loser: int | None
    clockwise: list[int]
    arriving: list[int]
    left: list[int]
    out: list[int]
    ended_early: bool
    unit: str
    phase: str
    round: int
    leader: int | None
    dice: int
    throw_sizes: list[int]
    throws_list_kept_dice: bool
    legal: list[str]
    may_leave: list[int]
    draw: DrawPayload | None
    result: ResultPayload | None
    turn: TurnPayload | None


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """A game at one moment. Each game is a subclass, and nothing outside its family's folder knows which."""

    id: ClassVar[str]
    unit: ClassVar[str]
    own_moves: ClassVar[tuple[MoveType, ...]]  # besides those that are in every game
    played_with: ClassVar[MoveType] = Throw  # a game that has no such move, after its draw, was not played
    scores_in_turn: ClassVar[bool] = True  # if not, every score names its seat, and no correction needs a repair
    min_seats: ClassVar[int] = 2
    keeps_score: ClassVar[bool] = True  # if not, nobody wins, and no throw is ever void
    lowest_draws_first: ClassVar[bool] = False
    lead_direction: ClassVar[int] = 1  # clockwise
    plays_in_rounds: ClassVar[bool] = False  # every seat takes one turn, and they are settled together
    throws_list_kept_dice: ClassVar[bool] = True  # if not, a throw lists only the dice that were thrown
    wording: ClassVar[Wording] = Wording(
        {"draw": "{seat} starts", "left": "{seat} has left", "ended": "The game is ended early"}
    )

    options: Options
    seating: Seating
    scores: tuple[int, ...]
    turns_taken: tuple[int, ...]  # by seat, for a team's rotation
    leader: int = 0
    draw: Draw | None = None
    arriving: tuple[int, ...] = ()  # seats that sat down during the round under way, and play from the next
    left: tuple[int, ...] = ()
    out: tuple[tuple[int, ...], ...] = ()  # seats that went out together, earliest first
    rounds_played: int = 0
    results: int = 0  # how many there have been: also counts the draw and void rounds
    result: Result | None = None
    finished: bool = False

    # What each game says for itself. None of these is asked during the draw or after the end.

    @abstractmethod
    def new_round(self) -> Self:
        """Forget any round under way, and start one from the leader."""

    @abstractmethod
    def round_has_begun(self) -> bool:
        """If not, new_round loses nothing, and takes in those who are arriving."""

    @abstractmethod
    def apply(self, move: Move) -> Self:
        """Play one of own_moves, to which there was no objection."""

    @abstractmethod
    def thrower(self) -> int: ...

    @abstractmethod
    def dice_in_play(self) -> int:
        """All the game's dice, however many of them are thrown next."""

    def starting_score(self) -> int:
        return 0

    def round_phase(self) -> str:
        return "round"

    def objection(self, kind: MoveType) -> Illegal | None:
        """Why no move of this type can be played now."""
        return None

    def wrong_number_of_dice(self, given: int) -> Illegal:
        """Why a throw cannot list so many, which is none of next_throws."""
        return _wrong_number(self.dice_due, given)

    def standing(self, seat: int) -> tuple[int, ...]:
        """The lower, the better the place."""
        return (-self.scores[seat],)

    def without(self, seat: int) -> Self:
        """Carry on after this seat has left."""
        return replace(self, leader=self.next_after(seat) if seat == self.leader else self.leader).new_round()

    def with_seat(self, seat: int) -> Self:
        """Make ready for this seat, which has just joined or come back, and is arriving."""
        return self

    # What the table, the log and the page ask of any game, at any moment.
    # The answers here suit a game in which no die is ever kept.

    def moves_in_use(self) -> dict[MoveType, Mapping[str, Field]]:
        """The types of move that can come up under these options, each with the fields to fill in."""
        kinds: tuple[MoveType, ...] = (*self.own_moves, *IN_EVERY_GAME)
        return {kind: kind.fields() for kind in kinds}

    @property
    def turn_under_way(self) -> Turn | None:
        """The turn whose dice may be kept for its next throw: from its first throw until it ends."""
        return None

    @property
    def next_throws(self) -> Mapping[int, Faces]:
        """Each number of dice that the next throw may list, with the dice of the last throw that it sets aside."""
        return {self.dice_due: ()}

    def likeliest_keeps(self, keeps: Iterable[Faces]) -> list[Faces]:
        """These keeps of the turn under way, the best first. Failing better knowledge, dice that are alike and high."""
        return sorted(keeps, key=lambda keep: (-len(set(keep)), keep), reverse=True)

    def if_turn_ended(self) -> "State | None":
        """What would follow if the player chose to throw no more. Where there are several ways, any of them."""
        return self.play(Stand()) if self.allows(Stand) else None

    def chance_to_stand(self) -> float:
        """That people, who do not play the best line, would throw no more. Asked only while they may end the turn."""
        return 0

    def chances_to_keep(self) -> Mapping[Faces, float]:
        """How likely people are to make each keep, if they throw now."""
        keeps = every_keep(self.turn_under_way.hand.faces) if self.turn_under_way else [()]
        return dict.fromkeys(keeps, 1 / len(keeps))

    def cannot_be_bettered(self) -> bool:
        """Whether the table may stand for the player."""
        return False

    def tip(self) -> Tip | None:
        return None

    def hand_of(self, faces: Faces) -> Hand | None:
        """What these faces would make if they were thrown now, in a game that ranks hands."""
        return None

    def hands_best_first(self) -> Sequence[Hand]:
        return ()

    def named_hands(self) -> Mapping[Faces, str]:
        """The hands that players boast of or are teased for, which the statistics count. The names are stored."""
        return {}

    def moment(self, move: Move, after: "State") -> Moment | None:
        """What there is to remember of one of own_moves. Failing better knowledge, the most that it won for anyone."""
        gains = {seat: after.scores[seat] - self.scores[seat] for seat in self.seats}
        better_off = [seat for seat, gain in gains.items() if gain and after.standing(seat) < self.standing(seat)]
        if not better_off:
            return None
        seat = max(better_off, key=lambda seat: abs(gains[seat]))
        return Moment((abs(gains[seat]),), seat, move.faces if isinstance(move, Throw) else (), amount=gains[seat])

    @property
    def play_off_number(self) -> int:
        """A play-off settles a tie. 0 outside one, else which of its round's play-offs this is."""
        return 0

    @property
    def play_off_seats(self) -> tuple[int, ...]:
        return ()

    @property
    def loser(self) -> int | None:
        """Once a game has been played to one loser. Everybody else is then safe, whatever their place."""
        return None

    @property
    def pot(self) -> int | None:
        return None

    # Playing

    @classmethod
    def known_options(cls) -> dict[str, Option[Any]]:
        declared = (each for owner in reversed(cls.__mro__) for each in vars(owner).values())
        return {option.name: option for option in declared if isinstance(option, Option)}

    @classmethod
    def start(cls, players: Players, options: Options) -> Self:
        zeros = (0,) * len(players)
        state = cls(options=options, seating=Seating.of(players), scores=zeros, turns_taken=zeros)
        state = replace(state, scores=(state.starting_score(),) * len(players))
        first = options.get("first", 0)
        return replace(state, leader=first).new_round() if isinstance(first, int) else state._new_draw()

    def play(self, move: Move) -> Self:
        """Raises Illegal."""
        if objection := self._why_not(type(move)):
            raise objection
        played = self._played(move)
        return played._taking_in_arrivals() if played.arriving else played

    def _played(self, move: Move) -> Self:
        if isinstance(move, Join):
            return self._joined(move)
        if isinstance(move, Return):
            return self._returned(move.seat)
        for seat in move.named_seats:
            self._check_seat(seat)
            if seat not in self.playing:
                raise Illegal("That seat is no longer playing.")
        if isinstance(move, End):
            return replace(self.announce(Result("ended", self.round)), finished=True, draw=None)
        if isinstance(move, Leave):
            return self._left_by(move.seat)
        if not isinstance(move, Throw):
            return self.apply(move)
        if (given := len(move.faces)) not in self.next_throws:
            raise _wrong_number(self.dice_due, given) if self.draw else self.wrong_number_of_dice(given)
        return self._drawn(self.draw.throw(move.faces[0])) if self.draw else self.apply(move)

    def allows(self, kind: MoveType) -> bool:
        return self._why_not(kind) is None

    def _why_not(self, kind: MoveType) -> Illegal | None:
        if self.finished:
            return Illegal("The game is over.")
        if kind is Leave and len(self.playing) <= self.min_seats:
            return Illegal("Too few would be left to play on. End the game instead.")
        if kind is Join and len(self.seats) >= limits.SEATS:
            return Illegal("All {seats} seats are taken.", seats=limits.SEATS)
        if kind is Return and not self.left:
            return Illegal("Only a seat that has left can come back.")
        if kind in IN_EVERY_GAME:
            return None
        if kind not in self.own_moves:
            return Illegal('This game has no "{type}" move.', type=kind.type)
        if self.draw:
            return None if kind is Throw else Illegal("The draw comes first: each seat throws one die.")
        return self.objection(kind)

    def _check_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise Illegal("There is no seat {seat}: they run from 0 to {last}.", seat=seat, last=self.seats[-1])

    def _left_by(self, seat: int) -> Self:
        arriving = tuple(other for other in self.arriving if other != seat)
        gone = replace(self.announce(Result("left", self.round, seat)), left=(*self.left, seat), arriving=arriving)
        return gone._new_draw() if self.draw else gone.without(seat)

    def _joined(self, move: Join) -> Self:
        if move.after is not None:
            self._check_seat(move.after)
        seating, scores = self.seating.with_newcomer(move.names, move.after), (*self.scores, self.starting_score())
        seated = replace(self, seating=seating, scores=scores, turns_taken=(*self.turns_taken, 0))
        return seated._arrived(seated.seats[-1])

    def _returned(self, seat: int) -> Self:
        self._check_seat(seat)
        if seat not in self.left:
            raise Illegal("Only a seat that has left can come back.")
        return replace(self, left=tuple(other for other in self.left if other != seat))._arrived(seat)

    def _arrived(self, seat: int) -> Self:
        arrived = replace(self, arriving=(*self.arriving, seat))
        return arrived if self.draw else arrived.with_seat(seat)

    def _taking_in_arrivals(self) -> Self:
        ready = replace(self, arriving=())
        if self.finished:
            return ready
        if self.draw:
            return self if self.draw.faces or len(self.draw.seats) < len(self.in_the_round) else ready._new_draw()
        return self if self.round_has_begun() else ready.new_round()

    def _new_draw(self) -> Self:
        return replace(self, draw=Draw(self.playing, self.lowest_draws_first), arriving=())

    def _drawn(self, draw: Draw) -> Self:
        if not draw.decided:
            return replace(self, draw=draw)
        drawn = self.announce(Result("draw", 0, draw.to_play))
        return replace(drawn, draw=None, leader=draw.to_play, arriving=()).new_round()

    # Steps from which the games build a settlement

    def announce(self, result: Result) -> Self:
        return replace(self, result=result, results=self.results + 1)

    def settle(self, result: Result) -> Self:
        """The round is played: pay its transfers."""
        return replace(self.announce(result), scores=self.paid(result.transfers), rounds_played=self.rounds_played + 1)

    def paid(self, transfers: Iterable[Transfer]) -> tuple[int, ...]:
        scores = list(self.scores)
        for transfer in transfers:
            scores[transfer.taker] += transfer.amount
            if transfer.giver is not None:
                scores[transfer.giver] -= transfer.amount
        return tuple(scores)

    def scoring(self, seat: int, score: int) -> Self:
        return replace(self, scores=(*self.scores[:seat], score, *self.scores[seat + 1 :]))

    def rotate_teams(self, *seats: int) -> Self:
        return replace(self, turns_taken=tuple(taken + (seat in seats) for seat, taken in enumerate(self.turns_taken)))

    # Where things stand

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def playing(self) -> tuple[int, ...]:
        """Clockwise from seat 0, with those who are arriving."""
        gone = set(self.left).union(*self.out)
        return tuple(seat for seat in self.seating.clockwise if seat not in gone)

    @property
    def in_the_round(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.playing if seat not in self.arriving)

    def clockwise_from(self, first: int) -> tuple[int, ...]:
        playing = self.playing
        return tuple(seat for seat in self.seating.round_from(first) if seat in playing)

    def next_after(self, seat: int) -> int:
        """Who gets the lead after this seat."""
        _, *others = self.seating.round_from(seat, self.lead_direction)
        return next((other for other in others if other in self.playing), seat)

    def member(self, seat: int) -> int:
        """Which of a team's members is to take its turn. One that is about to join has had none."""
        return self.turns_taken[seat] % len(self.seating.players[seat]) if seat in self.seats else 0

    def actor(self, move: Move) -> int | None:
        """Whose move it would be."""
        if seats := move.named_seats:
            return seats[0]
        if isinstance(move, Join):
            return len(self.seats)
        return None if isinstance(move, End) else self.to_play

    @property
    def to_play(self) -> int | None:
        if self.finished:
            return None
        return self.draw.to_play if self.draw else self.thrower()

    @property
    def dice_due(self) -> int:
        """How many a turn opens with. Its later throws go by next_throws."""
        return 1 if self.draw else self.dice_in_play()

    @property
    def round(self) -> int:
        if self.finished and self.result:
            return self.result.round
        return 0 if self.draw else self.rounds_played + 1

    @property
    def phase(self) -> str:
        if self.finished:
            return "over"
        return "draw" if self.draw else self.round_phase()

    @property
    def places(self) -> list[int]:
        standings = [(1,) if seat in self.left else (0, *self.standing(seat)) for seat in self.seats]
        return [1 + sum(other < own for other in standings) for own in standings]

    @property
    def winners(self) -> list[int]:
        first = [seat for seat, place in enumerate(self.places) if place == 1]
        return first if self.finished and self.keeps_score and len(first) < len(self.seats) else []

    def describe(self) -> StatePayload:
        to_play, places, turn = self.to_play, self.places, self.turn_under_way
        return {
            "finished": self.finished,
            "to_play": to_play,
            "member": None if to_play is None else self.member(to_play),
            "scores": list(self.scores),
            "places": places,
            "ranking": sorted(self.seats, key=places.__getitem__),
            "winners": self.winners,
            "loser": self.loser,
            "clockwise": list(self.seating.clockwise),
            "arriving": list(self.arriving),
            "left": list(self.left),
            "out": [seat for together in self.out for seat in together],
            "ended_early": self.result is not None and self.result.kind == "ended",
            "unit": self.unit,
            "phase": self.phase,
            "round": self.round,
            "leader": None if self.draw else self.leader,
            "dice": self.dice_due,
            "throw_sizes": list(self.next_throws),
            "throws_list_kept_dice": self.throws_list_kept_dice,
            "legal": [kind.type for kind in self.moves_in_use() if self.allows(kind)],
            "may_leave": list(self.playing) if self.allows(Leave) else [],
            "draw": self.draw.describe() if self.draw else None,
            "result": self.result.describe() if self.result else None,
            "turn": turn.describe() if turn else None,
        }


def _wrong_number(dice: int, given: int) -> Illegal:
    return Illegal("The number of dice must be {dice} here, not {given}.", dice=dice, given=given)
