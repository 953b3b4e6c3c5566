"""What the history knows of a game without replaying it."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Self, TypedDict

from scorer.games import GAMES
from scorer.history.named_hands import NamedHand, named_hands
from scorer.log.entry import Entry
from scorer.log.gamefile import Setup
from scorer.log.replay import DiceCount, Replay
from scorer.parsing.names import Players

OPENING_MOVES = 30


@dataclass(frozen=True)
class Outcome:
    """It is stored with its game. If it gains a field with no default, the next start replays every game once."""

    moves: int
    finished: bool
    scores: list[int]
    places: list[int]
    winners: list[int]
    loser: int | None
    count: DiceCount
    hands: list[NamedHand]  # once the game is finished
    opening: str  # its first moves of play after any draw, such as "456 124", by which an import knows it
    newcomers: Players = ()  # in the order of their seats
    clockwise: tuple[int, ...] = ()  # the seats, if anyone has joined

    @classmethod
    def of(cls, replay: Replay) -> Self:
        state = replay.state
        newcomers = state.seating.players[len(replay.start.seats) :]
        return cls(
            moves=len(replay.steps),
            finished=state.finished,
            scores=list(state.scores),
            places=state.places,
            winners=state.winners,
            loser=state.loser,
            count=replay.count,
            hands=named_hands(replay) if state.finished else [],
            opening=_opening(replay),
            newcomers=newcomers,
            clockwise=state.seating.clockwise if newcomers else (),
        )


def _opening(replay: Replay) -> str:
    played_with = replay.start.played_with
    played = (step.entry for step in replay.steps if isinstance(step.entry.move, played_with) and not step.before.draw)
    return " ".join(map(_in_brief, islice(played, OPENING_MOVES)))


def _in_brief(entry: Entry) -> str:
    return "".join(map(str, sorted(entry.faces))) or ":".join(map(str, entry.move.values.values()))


class SummaryPayload(TypedDict):
    id: str
    game: str
    title: str | None
    players: Players
    demo: bool
    started: float
    updated: float
    dated: bool
    moves: int
    finished: bool
    scores: list[int]
    places: list[int]
    winners: list[int]
    loser: int | None


@dataclass(frozen=True)
class Summary:
    id: str
    setup: Setup
    demo: bool
    deleted: bool
    started: float
    updated: float  # when it was last played: a correction leaves this alone
    outcome: Outcome
    dated: bool  # if not, it was imported with no date, and its times are those of the import

    @property
    def players(self) -> Players:
        return self.setup.players + self.outcome.newcomers

    @property
    def setup_again(self) -> Setup:
        """For another game at the table as it ended, where everyone keeps their place and any loser starts."""
        seats, loser = self.outcome.clockwise or range(len(self.players)), self.outcome.loser
        first = self.setup.options.get("first") if loser is None else loser
        options = {**self.setup.options, "first": seats.index(first)} if isinstance(first, int) else self.setup.options
        return replace(self.setup, players=tuple(self.players[seat] for seat in seats), options=options)

    @property
    def counts(self) -> bool:
        """Towards the statistics and the evening's tally."""
        return not self.demo and not self.deleted

    @property
    def has_result(self) -> bool:
        was_played = bool(self.outcome.opening)
        return was_played and self.outcome.finished and GAMES[self.setup.game].keeps_score

    def describe(self) -> SummaryPayload:
        return {
            "id": self.id,
            "game": self.setup.game,
            "title": self.setup.title,
            "players": self.players,
            "demo": self.demo,
            "started": self.started,
            "updated": self.updated,
            "dated": self.dated,
            "moves": self.outcome.moves,
            "finished": self.outcome.finished,
            "scores": self.outcome.scores,
            "places": self.outcome.places,
            "winners": self.outcome.winners,
            "loser": self.outcome.loser,
        }
