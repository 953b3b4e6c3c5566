"""Decides what each of the camera's sightings means for the game, and which taps it has seen already."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from scorer.log.corrections import Edit
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.rules.moves import Stand, Throw
from scorer.table.camera import Sighting
from scorer.table.seen_throw import KnownDice, Thrown, as_throw, recent_steps

SAME_THROW_SECONDS = 10  # between a tap and a sighting that agree

Why = Literal["same_face", "twice"]


@dataclass(frozen=True)
class Proposal:
    """An edit that the table is to make, with the pictures to keep beside it."""

    edit: Edit
    crops: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Offer:
    """A throw that was not counted, but may have been one. It lapses at the game's next change."""

    why: Why
    version: int
    proposal: Proposal


@dataclass(frozen=True)
class _Unmatched:
    """The latest throw, while it has been only tapped in or only seen."""

    move_id: int
    by_camera: bool
    time: float


class Interpreter:
    """Serves one game from the moment that it is started or resumed."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._made: int | None = None  # the move that the last throw or short made, if any
        self._known = KnownDice()
        self._unmatched: _Unmatched | None = None
        self._offer: Offer | None = None

    def offer(self, game: Game) -> Offer | None:
        return self._offer if self._offer and self._offer.version == game.version else None

    def answer(self, game: Game, count: bool) -> Proposal | None:
        offer, self._offer = self.offer(game), None
        if not offer or not count:
            return None
        self._note(offer.proposal.edit.entries[0])
        return offer.proposal

    def ignore(self, sighting: Sighting) -> None:
        """It came during a pause, so nothing that follows can amend it."""
        if sighting.kind in ("throw", "short"):
            self._made = None

    def see(self, game: Game, sighting: Sighting) -> Proposal | None:
        if sighting.kind == "stand":
            return Proposal(Edit("insert", entries=(Entry(Stand()),))) if self._row_is_current(game, sighting) else None
        seen, last = [self._known.read(game, die) for die in sighting.dice], game.replay.last_throw
        amended = last.index if sighting.amends and last and last.entry.id == self._made else None
        proposal = _propose(game, sighting, seen, amended)
        if sighting.kind == "maybe":
            # A turn starts with all the dice, so one that moves between turns was only nudged.
            nudged = amended is None and not game.state.turn_under_way and any(die.kept for die in sighting.dice)
            self._make_offer("same_face", game, None if nudged else proposal)
            return None
        self._made = self._offer = None
        if amended is None and last and self._was_tapped(last, sighting, seen):
            self._made, self._unmatched = last.entry.id, None
            self._make_offer("twice", game, proposal)
            return None
        if proposal:
            self._note(proposal.edit.entries[0])
        return proposal

    def tapped(self, entry: Entry) -> None:
        self._unmatched = _Unmatched(entry.id, False, self._clock())

    def already_saw(self, game: Game, tap: Entry) -> bool:
        """Whether the camera has just counted the throw that is being tapped in."""
        last = game.replay.last_throw
        if not last or not self._awaits_match(last, by_camera=True) or sorted(last.entry.faces) != sorted(tap.faces):
            return False
        self._unmatched = None
        playable = game.state.allows(Throw) and game.state.dice_due == len(tap.faces)
        self._make_offer("twice", game, Proposal(Edit("insert", entries=(tap,))) if playable else None)
        return True

    def _make_offer(self, why: Why, game: Game, proposal: Proposal | None) -> None:
        self._offer = Offer(why, game.version, proposal) if proposal else None

    def _note(self, entry: Entry) -> None:
        self._made = entry.id
        self._known.moves.add(entry.id)
        self._unmatched = _Unmatched(entry.id, entry.by_camera, self._clock())

    def _awaits_match(self, last: Step, by_camera: bool) -> bool:
        waiting = self._unmatched
        if not waiting or (waiting.move_id, waiting.by_camera) != (last.entry.id, by_camera):
            return False
        return self._clock() - waiting.time <= SAME_THROW_SECONDS

    def _was_tapped(self, last: Step, sighting: Sighting, seen: Thrown) -> bool:
        """Whether the latest throw is this one, tapped in before the camera had read it."""
        tapped, sure = Counter(last.entry.faces), Counter(face for face, die in seen if die.sure)
        fits = last.before.turn_under_way if sighting.kind == "short" else len(seen) == tapped.total()
        if not (self._awaits_match(last, by_camera=False) and fits and sure <= tapped):
            return False
        unsure, rest = {die.tag: face for face, die in seen if not die.sure}, tapped - sure
        if len(unsure) == rest.total() == 1:
            self._known.tapped |= dict(zip(unsure, rest, strict=True))
            return True
        return Counter(unsure.values()) <= rest

    def _row_is_current(self, game: Game, sighting: Sighting) -> bool:
        if not game.state.allows(Stand):
            return False
        recent = [step.entry for step in recent_steps(game)]
        if any(entry.id == self._made for entry in recent):
            return recent[-1].id == self._made
        return sorted(die.face for die in sighting.dice) == sorted(recent[-1].faces)


def _propose(game: Game, sighting: Sighting, seen: Thrown, amended: int | None = None) -> Proposal | None:
    throw = as_throw(game.replay if amended is None else game.replay.until(amended), sighting, seen)
    if throw is None:
        return None
    crops = {die.crop: source.crop for (_, die), source in zip(seen, sighting.dice, strict=True) if die.crop}
    return Proposal(Edit("insert" if amended is None else "amend", amended, (throw,)), crops)
