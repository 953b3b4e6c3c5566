"""A game that is being kept: its replay, and the changes that undo and redo walk through."""

import secrets
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypedDict

from scorer.errors import Illegal, Json
from scorer.log.entry import Doubt, Entry
from scorer.log.gamefile import Setup, check_length, read_game_file, write_game_file
from scorer.log.question import Question, by_marked_throw
from scorer.log.replay import Replay, Step
from scorer.parsing.names import Players
from scorer.rules.moves import End
from scorer.rules.state import State, StatePayload


@dataclass(frozen=True)
class Change:
    """Moves taken out of the log at one place, and others put there."""

    at: int
    removed: tuple[Entry, ...]
    added: tuple[Entry, ...]

    @classmethod
    def between(cls, old: Replay, new: Replay) -> Self:
        shared = range(min(len(old.steps), len(new.steps)))
        at = bisect_left(shared, True, key=lambda index: old.steps[index] is not new.steps[index])
        removed, added = ([step.entry for step in replay.steps[at:]] for replay in (old, new))
        while removed and added and removed[-1] == added[-1]:
            del removed[-1], added[-1]
        return cls(at, tuple(removed), tuple(added))

    def reversed(self) -> "Change":
        return Change(self.at, self.added, self.removed)

    def applied_to(self, replay: Replay) -> Replay:
        later = replay.steps[self.at + len(self.removed) :]
        return replay.until(self.at).playing(*self.added, *(step.entry for step in later))


def one_by_one(entries: Sequence[Entry]) -> list[Change]:
    """An imported game is undone as if it had been played here: a move at a time, an automatic stand with its throw."""
    starts = [index for index, entry in enumerate(entries) if not entry.auto]
    return [Change(at, (), tuple(entries[at:end])) for at, end in zip(starts, [*starts[1:], None], strict=False)]


def _own_seats(entries: Sequence[Entry]) -> frozenset[int] | None:
    """None unless each of the moves names its own seat, and so does not depend on whose turn it is."""
    named = [entry.move.named_seats for entry in entries]
    return frozenset(seat for seats in named for seat in seats) if all(named) else None


class PublicGamePayload(TypedDict):
    id: str
    version: int
    file: Json
    state: StatePayload


@dataclass(frozen=True)
class Game:
    id: str
    setup: Setup
    replay: Replay
    demo: bool = False
    version: int = 1
    done: tuple[Change, ...] = ()
    undone: tuple[Change, ...] = ()
    looked_at: frozenset[int] = frozenset()  # the ids of moves, and of questions that have been answered
    questions: tuple[Question, ...] = ()
    # The seats of each of the latest changes that named their own. A restart forgets them.
    out_of_turn: tuple[frozenset[int], ...] = field(default=(), compare=False)

    @classmethod
    def from_file(cls, game_file: bytes, demo: bool = False) -> Self:
        setup, entries = read_game_file(game_file)
        replay = Replay.of(setup.start(), entries)
        return cls(secrets.token_hex(6), setup, replay, demo, done=tuple(one_by_one(entries)))

    @property
    def state(self) -> State:
        return self.replay.state

    @property
    def players(self) -> Players:
        """By seat, with those who have joined."""
        return self.state.seating.players

    def changed_to(self, replay: Replay) -> Self:
        check_length(len(replay.steps), ended=any(isinstance(step.entry.move, End) for step in replay.steps[-1:]))
        change = Change.between(self.replay, replay)
        only_adds = change.at == len(self.replay.steps) and replay.state.results == self.state.results
        seats = _own_seats(change.added) if only_adds else None
        out_of_turn = (*self.out_of_turn, seats) if seats else ()
        return replace(self._next_version(replay, done=(*self.done, change), undone=()), out_of_turn=out_of_turn)

    def takes_alongside(self, version: int, entries: Sequence[Entry]) -> bool:
        """Whether these moves are made out of turn, as were all since that version, and those by other seats."""
        seats, missed = _own_seats(entries), self.version - version
        if not seats or not 0 < missed <= len(self.out_of_turn):
            return False
        return all(seats.isdisjoint(others) for others in self.out_of_turn[-missed:])

    def undo(self) -> Self:
        if not self.done:
            raise Illegal("There is nothing to undo.")
        change = self.done[-1]
        replay = change.reversed().applied_to(self.replay)
        return self._next_version(replay, done=self.done[:-1], undone=(*self.undone, change))

    def redo(self) -> Self:
        if not self.undone:
            raise Illegal("There is nothing to redo.")
        change = self.undone[-1]
        replay = change.applied_to(self.replay)
        return self._next_version(replay, done=(*self.done, change), undone=self.undone[:-1])

    def _next_version(self, replay: Replay, done: tuple[Change, ...], undone: tuple[Change, ...]) -> Self:
        return replace(self, replay=replay, version=self.version + 1, done=done, undone=undone, out_of_turn=())

    def looking_at(self, move_ids: Iterable[int]) -> Self:
        return replace(self, looked_at=self.looked_at.union(move_ids))

    def doubts(self, step: Step) -> list[Doubt]:
        if step.entry.id in self.looked_at:
            return []
        if step.before.turn_under_way:
            return list(step.entry.doubts)
        # Nothing is kept in a turn's first throw, and whose it is can be in question only if the table stood.
        guessed = step.index > 0 and self.replay.steps[step.index - 1].entry.auto
        return [doubt for doubt in step.entry.doubts if doubt != "kept" and (doubt != "turn" or guessed)]

    @property
    def question(self) -> Question | None:
        """The one that is being asked."""
        latest = self.questions[-1] if self.questions else None
        return latest if latest and latest.version == self.version and latest.id not in self.looked_at else None

    def questions_on(self, step: Step) -> list[Question]:
        return self._questions_by_throw.get(step.entry.id, [])

    @cached_property
    def _questions_by_throw(self) -> dict[int, list[Question]]:
        return by_marked_throw(self.questions, self.replay, self.looked_at)

    def is_marked(self, step: Step) -> bool:
        return bool(self.doubts(step) or self.questions_on(step))

    def player(self, step: Step) -> str:
        """Who made the move. Nobody in particular ends a game."""
        return "" if step.seat is None else self.players[step.seat][step.before.member(step.seat)]

    def file(self) -> Json:
        return write_game_file(self.setup, self.replay.entries)

    def describe(self) -> PublicGamePayload:
        return {"id": self.id, "version": self.version, "file": self.file(), "state": self.state.describe()}
