"""Decides what each of the camera's sightings means for the game, and which taps it has seen already."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from scorer.camera import SeenDie, Sighting
from scorer.coach import has_good_hand
from scorer.corrections import Edit
from scorer.entry import Die, Doubt, Entry
from scorer.game import Game
from scorer.hidden_dice import possible_keeps
from scorer.replay import Step
from scorer.rules.moves import STAND, Faces, Move
from scorer.rules.state import State
from scorer.rules.three_dice import ThreeDice

SAME_THROW_SECONDS = 10  # between a tap and a sighting that agree
_LOOK_BACK = 32  # moves: further back than any die lies still


@dataclass(frozen=True)
class Play:
    edit: Edit
    crops: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Offer:
    """A throw that was not counted, but may have been one. It lapses at the game's next change."""

    why: Literal["same_face", "twice"]
    version: int
    play: Play


@dataclass(frozen=True)
class _Unmatched:
    """The latest throw, while only one of the two witnesses has told of it."""

    move_id: int
    by_camera: bool
    time: float


class Lookout:
    """Serves one game from the moment that it is started or resumed."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._made: int | None = None  # the move that the last throw or short made, if any
        self._tagged: set[int] = set()  # moves whose tags the camera still uses
        self._tapped_faces: dict[int, int] = {}  # by tag, where a tap settled a die that the camera was unsure of
        self._unmatched: _Unmatched | None = None
        self._offer: Offer | None = None

    def offer(self, game: Game) -> Offer | None:
        return self._offer if self._offer and self._offer.version == game.version else None

    def answer(self, game: Game, count: bool) -> Play | None:
        offer, self._offer = self.offer(game), None
        if not offer or not count:
            return None
        self._note(offer.play.edit.entries[0])
        return offer.play

    def ignore(self, sighting: Sighting) -> None:
        """It came during a pause, so nothing that follows can amend it."""
        if sighting.kind in ("throw", "short"):
            self._made = None

    def see(self, game: Game, sighting: Sighting) -> Play | None:
        if sighting.kind == "stand":
            return Play(Edit("insert", entries=(Entry(STAND),))) if self._row_is_current(game, sighting) else None
        last = game.replay.last_throw
        amended = last if sighting.amends and last and last.entry.id == self._made else None
        play = self._read(game, amended.before if amended else game.state, sighting)
        self._offer = None
        if sighting.kind == "maybe":
            self._offer = Offer("same_face", game.version, play) if play else None
            return None
        self._made = None
        if not amended and last and self._was_tapped(last, sighting):
            self._offer = Offer("twice", game.version, play) if play else None
            return None
        if play:
            self._note(play.edit.entries[0])
        return (
            replace(play, edit=replace(play.edit, operation="amend", index=amended.index)) if play and amended else play
        )

    def tapped(self, entry: Entry) -> None:
        self._unmatched = _Unmatched(entry.id, False, self._clock())

    def already_saw(self, game: Game, tap: Entry) -> bool:
        """Whether the camera has just counted the throw that is being tapped in."""
        last = game.replay.last_throw
        if not last or not self._awaits_match(last, True) or sorted(last.entry.move.faces) != sorted(tap.move.faces):
            return False
        self._unmatched = None
        playable = game.state.allows("throw") and game.state.dice_due == len(tap.move.faces)
        self._offer = Offer("twice", game.version, Play(Edit("insert", entries=(tap,)))) if playable else None
        return True

    def _note(self, entry: Entry) -> None:
        self._made = entry.id
        self._tagged.add(entry.id)
        self._unmatched = _Unmatched(entry.id, entry.by_camera, self._clock())

    def _awaits_match(self, last: Step, by_camera: bool) -> bool:
        waiting = self._unmatched
        if not waiting or (waiting.move_id, waiting.by_camera) != (last.entry.id, by_camera):
            return False
        return self._clock() - waiting.time <= SAME_THROW_SECONDS

    def _was_tapped(self, last: Step, sighting: Sighting) -> bool:
        """Whether the latest throw is this one, tapped in before the camera had read it."""
        faces = Counter(last.entry.move.faces)
        sure = Counter(self._tapped_faces.get(die.tag, die.face) for die in sighting.dice if die.sure)
        if not self._awaits_match(last, False) or len(sighting.dice) > faces.total() or not sure <= faces:
            return False
        unsure = [die for die in sighting.dice if not die.sure]
        if len(unsure) == (faces - sure).total() == 1:
            self._tapped_faces[unsure[0].tag] = next(iter(faces - sure))
        elif not Counter(die.face for die in unsure) <= faces - sure:
            return False
        self._made, self._unmatched = last.entry.id, None
        return True

    def _row_is_current(self, game: Game, sighting: Sighting) -> bool:
        if not game.state.allows("stand"):
            return False
        recent = [step.entry for step in game.replay.steps[-_LOOK_BACK:]]
        if any(entry.id == self._made for entry in recent):
            return recent[-1].id == self._made
        return sorted(die.face for die in sighting.dice) == sorted(recent[-1].move.faces)

    def _read(self, game: Game, state: State, sighting: Sighting) -> Play | None:
        """The throw that the sighting would be in this state, if it can be played."""
        if not state.allows("throw"):
            return None
        seen = [self._read_die(game, die) for die in sighting.dice]
        hidden = _hidden(state, sighting, kept_in_view=tuple(face for face, die in seen if die.kept))
        if len(seen) + len(hidden) != state.dice_due:
            return None
        faces, dice = zip(*seen, *((face, Die(kept=True, sure=False)) for face in hidden), strict=True)
        entry = questioned(state, Entry(Move("throw", faces), dice=dice))
        crops = {die.crop: source.crop for (_, die), source in zip(seen, sighting.dice, strict=True) if die.crop}
        return Play(Edit("insert", entries=(entry,)), crops)

    def _read_die(self, game: Game, seen: SeenDie) -> tuple[int, Die]:
        """While a die lies still, what a player has said of it outranks the camera."""
        die = Die(seen.kept, seen.sure, seen.face, seen.tag, secrets.token_hex(8) if seen.crop else None)
        for step in reversed(game.replay.steps[-_LOOK_BACK:]):
            for face, earlier in step.entry.thrown if step.entry.id in self._tagged else ():
                vouched = face == seen.face and (earlier.sure or not game.doubts(step))
                if earlier.tag == seen.tag and (face != earlier.read or vouched):
                    return face, replace(die, sure=True)
        if seen.tag in self._tapped_faces:
            return self._tapped_faces[seen.tag], replace(die, sure=True)
        return seen.face, die


def _hidden(state: State, sighting: Sighting, kept_in_view: Faces) -> Faces:
    # With no thrown die in view, it has left the track, and there is nothing to record yet.
    if sighting.kind != "short" or not len(kept_in_view) < len(sighting.dice) < state.dice_due:
        return ()
    return next(iter(possible_keeps(state, kept_in_view, state.dice_due - len(sighting.dice), sighting.set_aside)), ())


def questioned(state: State, throw: Entry) -> Entry:
    """The throw, marked with whatever someone should look at."""
    all_thrown = bool(throw.dice) and not any(die.kept for die in throw.dice)
    reasons: dict[Doubt, bool] = {
        "faces": any(die.read and not die.sure for die in throw.dice),
        "kept": any(not die.read and not die.sure for die in throw.dice),
        "turn": all_thrown and isinstance(state, ThreeDice) and has_good_hand(state),
    }
    return replace(throw, doubts=tuple(doubt for doubt, holds in reasons.items() if holds))
