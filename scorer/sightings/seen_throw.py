"""Makes a throw out of the dice that the camera saw, and of what the table knows besides."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from scorer.guess.handling import SURE
from scorer.log.entry import Die, Doubt, Entry, new_id
from scorer.log.game import Game
from scorer.log.question import Why
from scorer.log.replay import Replay, Step
from scorer.log.sighting import SeenDie, Sighting
from scorer.rules.moves import Throw
from scorer.rules.state import State
from scorer.rules.turn import Faces
from scorer.sightings.hidden_dice import possible_keeps

Thrown = Sequence[tuple[int, Die]]


@dataclass(frozen=True)
class NewThrow:
    """A throw on its way to the sheet."""

    entry: Entry
    sighting: Sighting | None = None  # None if it was tapped in
    amends: int | None = None  # the index of the throw whose place it takes

    @property
    def crops(self) -> dict[str, bytes]:
        pictured = zip(self.entry.dice, self.sighting.dice if self.sighting else (), strict=False)
        return {die.crop: seen.crop for die, seen in pictured if die.crop}


@dataclass(frozen=True)
class Unsure:
    """What may have been a throw, and is asked about."""

    why: Why
    throw: NewThrow | None = None
    id: int = field(default_factory=new_id)  # of the question, if it has no throw


class KnownDice:
    """While a die lies still, what a player has said of it outranks the camera."""

    def __init__(self) -> None:
        self.moves: set[int] = set()  # those whose tags the camera still uses
        self.tapped: dict[int | None, int] = {}  # by tag, where a tap settled a face and no move holds that tag

    def read(self, game: Game, seen: SeenDie) -> tuple[int, Die]:
        die = Die(seen.kept, seen.sure, seen.face, seen.tag, secrets.token_hex(8) if seen.crop else None, seen.pipless)
        for step in reversed(recent_steps(game)):
            for face, earlier in step.entry.thrown if step.entry.id in self.moves else ():
                vouched = face == seen.face and (earlier.sure or not game.doubts(step))
                if earlier.tag == seen.tag and (face != earlier.read or vouched):
                    return face, replace(die, sure=True)
        if seen.tag in self.tapped:
            return self.tapped[seen.tag], replace(die, sure=True)
        return seen.face, die


def recent_steps(game: Game) -> Sequence[Step]:
    """Further back than any die lies still."""
    return game.replay.steps[-32:]


def recognised(last: Entry, seen: Thrown) -> dict[int | None, int]:
    """After a break every tag is new. By tag, the faces in the last throw of the dice that were read like these."""
    left, faces = last.thrown, dict[int | None, int]()
    for as_read in (True, False):
        for _, die in seen:
            alike = [(face, old) for face, old in left if (old.read if as_read else face) == die.read]
            if alike and die.tag not in faces:
                faces[die.tag] = alike[0][0]
                left.remove(alike[0])
    return faces


def as_throw(before: Replay, sighting: Sighting, seen: Thrown) -> Entry | None:
    """None if it lacks dice, or has too many."""
    state = before.reopened().state
    if state.turn_under_way:
        seen = _doubting_keeps(seen, state.turn_under_way.hand.faces)
        if sighting.kind == "short":
            seen = [*seen, *((face, Die(kept=True, sure=False)) for face in _hidden(before, sighting, seen))]
    if len(seen) not in (state.dice_due, *state.next_throws):
        return None
    faces, dice = zip(*seen, strict=True)
    doubts: tuple[Doubt, ...] = () if sighting.thrown >= SURE else ("thrown",)
    return questioned(state, Entry(Throw(faces), dice=dice, doubts=doubts, id=sighting.id, signs=sighting.signs))


def _doubting_keeps(seen: Thrown, hand: Faces) -> Thrown:
    """A face that the player never had cannot have been kept: it was misread, or a throw went unseen."""
    never_had = Counter(face for face, die in seen if die.kept) - Counter(hand)
    return [(face, replace(die, sure=False) if die.kept and face in never_had else die) for face, die in seen]


def _hidden(before: Replay, sighting: Sighting, seen: Thrown) -> Faces:
    kept_in_view, missing = tuple(face for face, die in seen if die.kept), before.state.dice_due - len(seen)
    if missing < 1 or len(kept_in_view) == len(seen):
        return ()  # with no thrown die in view, it has left the track, and there is nothing to record yet
    if not before.state.turn_under_way and missing == 1 and not kept_in_view and not sighting.set_aside:
        return ()  # the table has stood, so this is more likely the next player, with a die off the track
    before = before.reopened()
    previous = before.steps[-1].entry
    still_away = tuple(face for face, die in previous.thrown if previous.by_camera and not die.read)
    return next(iter(possible_keeps(before.state, kept_in_view, missing, sighting.set_aside + still_away)), ())


def questioned(state: State, throw: Entry, whose: bool = False) -> Entry:
    """The throw, marked with whatever someone should look at. `whose`: it may be another player's."""
    kept_too_soon = not state.turn_under_way and any(die.kept for die in throw.dice) and not throw.corrected
    reasons: dict[Doubt, bool] = {
        "faces": any(die.read and not die.sure for die in throw.dice) or (throw.by_camera and kept_too_soon),
        "kept": any(not die.read and not die.sure for die in throw.dice),
        "turn": whose,
        "thrown": "thrown" in throw.doubts,
    }
    return replace(throw, doubts=tuple(doubt for doubt, holds in reasons.items() if holds))
