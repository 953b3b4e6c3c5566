"""A game's moves with the state after each, so that a new move, or a correction, replays only what follows it."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import add
from typing import Self

from scorer.errors import Illegal
from scorer.log.entry import Entry
from scorer.rules.result import Result
from scorer.rules.state import State


@dataclass(frozen=True)
class DiceCount:
    faces: tuple[int, ...] = (0,) * 6  # how often each came up
    camera_throws: int = 0
    corrected: int = 0

    def __add__(self, other: "DiceCount") -> "DiceCount":
        faces = tuple(map(add, self.faces, other.faces))
        return DiceCount(faces, self.camera_throws + other.camera_throws, self.corrected + other.corrected)


@dataclass(frozen=True)
class Step:
    index: int
    entry: Entry
    before: State
    after: State
    count: DiceCount  # of the game so far

    @property
    def seat(self) -> int | None:
        return self.before.actor(self.entry.move)

    @property
    def round(self) -> int:
        """Where a seat may score out of turn, this need not be the round under way."""
        return self.result.round if self.result else self.before.round

    @property
    def result(self) -> Result | None:
        """If this move closed its round."""
        return self.after.result if self.after.results > self.before.results else None


@dataclass(frozen=True)
class Replay:
    start: State
    steps: tuple[Step, ...] = ()

    @classmethod
    def of(cls, start: State, entries: Iterable[Entry]) -> Self:
        """Raises Illegal, naming the move."""
        draft = Draft(cls(start))
        for index, entry in enumerate(entries):
            try:
                draft.play(entry)
            except Illegal as refusal:
                raise refusal.having(move=index) from None
        return cls(start, tuple(draft.steps))

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def count(self) -> DiceCount:
        return self.steps[-1].count if self.steps else DiceCount()

    @property
    def entries(self) -> list[Entry]:
        return [step.entry for step in self.steps]

    @property
    def last_throw(self) -> Step | None:
        return next((step for step in reversed(self.steps) if step.entry.is_throw), None)

    def until(self, index: int) -> "Replay":
        return Replay(self.start, self.steps[:index])

    def reopened(self) -> "Replay":
        """Without an automatic stand at its end, if the player may yet throw again."""
        last = self.steps[-1] if self.steps else None
        return self.until(last.index) if last and last.entry.auto and not last.before.cannot_be_bettered() else self

    def playing(self, *entries: Entry) -> "Replay":
        draft = Draft(self)
        for entry in entries:
            draft.play(entry)
        return draft.replay()


class Draft:
    """A replay while it is being extended."""

    def __init__(self, replay: Replay) -> None:
        self.start = replay.start
        self.steps = list(replay.steps)
        self.state = replay.state
        self._count = replay.count

    def play(self, entry: Entry) -> None:
        after = self.state.play(entry.move)
        if entry.is_throw:
            # Players keep the faces they like, so a throw that may list kept dice says nothing about the dice.
            fresh = () if self.state.turn_under_way and self.state.throws_list_kept_dice else entry.faces
            self._count += DiceCount(tuple(map(fresh.count, range(1, 7))), entry.by_camera, entry.corrected)
        self.steps.append(Step(len(self.steps), entry, self.state, after, self._count))
        self.state = after

    def try_to_play(self, entry: Entry) -> bool:
        try:
            self.play(entry)
        except Illegal:
            return False
        return True

    def replay(self) -> Replay:
        return Replay(self.start, tuple(self.steps))
