"""Makes a throw out of the dice that the camera saw, and of what the table knows besides."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from scorer.log.entry import Die, Doubt, Entry
from scorer.log.game import Game
from scorer.log.replay import Replay, Step
from scorer.rules.moves import Throw
from scorer.rules.state import State
from scorer.rules.turn import Faces
from scorer.table.camera import SeenDie, Sighting
from scorer.table.hidden_dice import possible_keeps

Thrown = Sequence[tuple[int, Die]]


class KnownDice:
    """While a die lies still, what a player has said of it outranks the camera."""

    def __init__(self) -> None:
        self.moves: set[int] = set()  # those whose tags the camera still uses
        self.tapped: dict[int | None, int] = {}  # by tag, where a tap settled a face that the camera was unsure of

    def read(self, game: Game, seen: SeenDie) -> tuple[int, Die]:
        die = Die(seen.kept, seen.sure, seen.face, seen.tag, secrets.token_hex(8) if seen.crop else None)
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


def as_throw(before: Replay, sighting: Sighting, seen: Thrown) -> Entry | None:
    """None if it cannot be played after these moves."""
    state = before.state
    if not state.allows(Throw):
        return None
    if not state.turn_under_way:
        # Nothing can be kept yet, so this may be one throw too many by the player before.
        seen = [(face, replace(die, sure=die.sure and not die.kept)) for face, die in seen]
    elif sighting.kind == "short":
        seen = [*seen, *((face, Die(kept=True, sure=False)) for face in _hidden(before, sighting, seen))]
    if len(seen) != state.dice_due:
        return None
    faces, dice = zip(*seen, strict=True)
    return questioned(state, Entry(Throw(faces), dice=dice))


def _hidden(before: Replay, sighting: Sighting, seen: Thrown) -> Faces:
    kept_in_view, missing = tuple(face for face, die in seen if die.kept), before.state.dice_due - len(seen)
    if missing < 1 or len(kept_in_view) == len(seen):
        return ()  # with no thrown die in view, it has left the track, and there is nothing to record yet
    previous = before.steps[-1].entry
    still_away = tuple(face for face, die in previous.thrown if previous.by_camera and not die.read)
    return next(iter(possible_keeps(before.state, kept_in_view, missing, sighting.set_aside + still_away)), ())


def questioned(state: State, throw: Entry) -> Entry:
    """The throw, marked with whatever someone should look at."""
    all_thrown = bool(throw.dice) and not any(die.kept for die in throw.dice)
    reasons: dict[Doubt, bool] = {
        "faces": any(die.read and not die.sure for die in throw.dice),
        "kept": any(not die.read and not die.sure for die in throw.dice),
        "turn": all_thrown and state.likely_to_stand(),
    }
    return replace(throw, doubts=tuple(doubt for doubt, holds in reasons.items() if holds))
