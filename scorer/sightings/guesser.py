"""Keeps the automatic stands on the sheet in line with the likeliest split of the camera's latest throws."""

from collections import Counter
from collections.abc import Container, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import pairwise

from scorer.guess.handling import ASKED, chance_of_a_throw
from scorer.guess.learnt import Learnt
from scorer.guess.splits import MARKED, Clue, Split, chance_of_being_wrong, is_close, may_be_the_next_players, weigh
from scorer.log.corrections import standing_if_best
from scorer.log.entry import Entry
from scorer.log.replay import Replay, Step
from scorer.log.sighting import Sighting
from scorer.rules.moves import Stand, Throw
from scorer.rules.state import State
from scorer.sightings.seen_throw import questioned

MOST_OPEN = 24  # throws. Beyond that the older half stays as it is, since the players have long moved on
LEARNT_FROM = 96  # moves


@dataclass
class _Weighed:
    """Saves weighing every open throw again at each new one."""

    after: Step | None
    splits: list[Split]
    clues: list[Clue] = field(default_factory=list)


class Guesser:
    """A throw is open while the table may still change whose it is. None is, up to the last move that a player made."""

    def __init__(self) -> None:
        self._open: set[int] = set()
        self._unmarked: set[int] = set()  # thrown while the camera was away
        self._weighed: _Weighed | None = None

    def note(self, throw: Entry, was_watched: bool) -> None:
        self._open.add(throw.id)
        if not was_watched:
            self._unmarked.add(throw.id)

    def amend(self, old: Entry, new: Entry) -> None:
        if old.id in self._open:
            self._open.add(new.id)

    def close(self, steps: Sequence[Step]) -> None:
        self._open.difference_update(step.entry.id for step in steps)

    def closing(self, steps: Sequence[Step]) -> "Guesser":
        """A copy in which they are closed, for an edit that may yet be refused."""
        other = copy(self)
        other._open = self._open - {step.entry.id for step in steps}
        return other

    def revised(self, replay: Replay, looked_at: Container[int], new: Entry | None = None) -> Replay:
        """With the new throw at its end, unless the likeliest split is that it came when none was due."""
        start = self._first_open(replay, looked_at)
        throws = [step.entry for step in replay.steps[start:] if step.entry.is_throw] + ([new] if new else [])
        splits = [split for split in self._weigh(replay.until(start), throws) if split.played or new]
        if not throws or not splits:
            return as_thrown(replay, new) if new else replay
        stands = {throw.id: stand for throw, stand in pairwise(replay.entries[max(0, start - 1) :]) if stand.auto}
        sheet = replay.until(start)
        for place, (throw, opens) in enumerate(zip(throws, splits[0].opens_a_turn, strict=True)):
            may_stand = sheet.state.allows(Stand)
            if opens and may_stand:
                sheet = playing(sheet, stands.get(sheet.steps[-1].entry.id) or Entry(Stand(), auto=True), replay)
            if not sheet.state.allows(Throw) or (opens and sheet.state.turn_under_way):
                return sheet
            sheet = playing(
                sheet,
                _doubted(sheet.state, throw, splits, place) if may_stand else questioned(sheet.state, throw),
                replay,
            )
        last_stand = stands.get(throws[-1].id)
        if last_stand and sheet.state == replay.steps[-1].before:
            return playing(sheet, last_stand, replay)
        return standing_if_best(sheet)

    def _first_open(self, replay: Replay, looked_at: Container[int]) -> int:
        start, throws = len(replay.steps), list[Step]()
        for step in reversed(replay.steps):
            answered = "turn" in step.entry.doubts and step.entry.id in looked_at
            if step.entry.is_throw and step.entry.id in self._open and not answered:
                throws.append(step)
            elif not step.entry.auto:
                break
            start = step.index
        if len(throws) <= MOST_OPEN:
            return start
        self.close(throws[MOST_OPEN // 2 :])
        return throws[MOST_OPEN // 2].index + 1

    def _weigh(self, fixed: Replay, throws: Sequence[Entry]) -> list[Split]:
        after, weighed = fixed.steps[-1] if fixed.steps else None, self._weighed
        clues = [_clue(throw, throw.id not in self._unmarked) for throw in throws]
        if not (weighed and weighed.after is after and weighed.clues == clues[: len(weighed.clues)]):
            weighed = self._weighed = _Weighed(after, [Split(fixed.state, learnt_in(fixed))])
        for clue in clues[len(weighed.clues) :]:
            weighed.splits = weigh(weighed.splits, clue)
        weighed.clues = clues
        return weighed.splits


def reweighed(sighting: Sighting, sheet: Replay) -> Sighting:
    """As a throw or as a maybe, whichever it is once the game has had its say."""
    last, now = sheet.last_throw, sheet.reopened().state
    if sighting.kind not in ("throw", "maybe") or sighting.amends or not last or not now.allows(Throw):
        return sighting
    faces, kept = tuple(die.face for die in sighting.dice), tuple(die.face for die in sighting.dice if die.kept)
    chance = chance_of_a_throw(sighting.thrown, Clue(faces, kept, sighting.signs), now, last.before, learnt_in(sheet))
    if not Counter(kept) <= Counter(last.entry.faces):  # the dice changed unseen, so a throw may be missing in any case
        chance = max(chance, ASKED)
    return replace(sighting, kind="throw" if chance >= 0.5 else "maybe", thrown=chance)


def learnt_in(fixed: Replay) -> Learnt:
    learnt = Learnt()
    for step in fixed.steps[-LEARNT_FROM:]:
        if (throw := step.entry).is_throw and ("turn" not in throw.doubts or throw.asked != "now"):
            _, learnt = learnt.after(throw.signs, step.before, all_thrown=not any(die.kept for die in throw.dice))
    return learnt


def _doubted(state: State, throw: Entry, splits: Sequence[Split], place: int) -> Entry:
    """A question that nobody has answered stays as a mark, whatever later throws say."""
    if is_close(splits, place):
        return replace(questioned(state, throw, whose=True), asked="now")
    if "turn" in throw.doubts and throw.asked != "never":
        return replace(questioned(state, throw, whose=True), asked="earlier")
    is_marked = chance_of_being_wrong(splits, place) >= MARKED
    return replace(questioned(state, throw, is_marked), asked="never" if is_marked else "now")


def as_thrown(replay: Replay, throw: Entry) -> Replay:
    """With no guess: the throw goes to whoever is to play, if anybody is."""
    if not replay.state.allows(Throw):
        return replay
    return standing_if_best(replay.playing(unguessed(replay.state, throw)))


def unguessed(state: State, throw: Entry) -> Entry:
    """The players are asked about it if it may well be the next player's."""
    return questioned(state, throw, bool(throw.dice) and may_be_the_next_players(state, _clue(throw)))


def _clue(throw: Entry, marked: bool = True) -> Clue:
    return Clue(throw.faces, tuple(face for face, die in throw.thrown if die.kept) if marked else None, throw.signs)


def playing(sheet: Replay, entry: Entry, old: Replay) -> Replay:
    """Shares the old steps for as long as nothing differs, which is how the log finds what has changed."""
    index = len(sheet.steps)
    same = index < len(old.steps) and old.steps[index].before is sheet.state and old.steps[index].entry == entry
    return old.until(index + 1) if same else sheet.playing(entry)
