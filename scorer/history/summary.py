"""What the history knows of a game without replaying it."""

from dataclasses import dataclass
from typing import Self, TypedDict

from scorer.formats.gamefile import Players, Setup
from scorer.log.replay import DiceCount, Replay


@dataclass(frozen=True)
class Outcome:
    moves: int
    finished: bool
    scores: list[int]
    places: list[int]
    winners: list[int]
    count: DiceCount

    @classmethod
    def of(cls, replay: Replay) -> Self:
        state = replay.state
        return cls(len(replay.steps), state.finished, list(state.scores), state.places, state.winners, replay.count)


class SummaryPayload(TypedDict):
    id: str
    game: str
    players: Players
    demo: bool
    started: float
    updated: float
    moves: int
    finished: bool
    scores: list[int]
    places: list[int]
    winners: list[int]


@dataclass(frozen=True)
class Summary:
    id: str
    setup: Setup
    demo: bool
    deleted: bool
    started: float
    updated: float
    outcome: Outcome

    @property
    def counts(self) -> bool:
        """Towards the statistics and the evening's tally."""
        return not self.demo and not self.deleted

    def describe(self) -> SummaryPayload:
        return {
            "id": self.id,
            "game": self.setup.game,
            "players": self.setup.players,
            "demo": self.demo,
            "started": self.started,
            "updated": self.updated,
            "moves": self.outcome.moves,
            "finished": self.outcome.finished,
            "scores": self.outcome.scores,
            "places": self.outcome.places,
            "winners": self.outcome.winners,
        }
