"""Decides which of the camera's sightings are new throws, which are throws that were tapped in, and what to ask."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from scorer.guess.aside.account import may_throw_all_again
from scorer.guess.handling import ASKED
from scorer.log.entry import Entry, new_id
from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.log.sighting import Activity, Sighting
from scorer.rules.moves import Stand, Throw
from scorer.sightings.seen_throw import KnownDice, NewThrow, Thrown, Unsure, as_throw, recent_steps, recognised

SAME_THROW_SECONDS = 10  # between a tap and a sighting of one throw, where nothing shows that the dice lay untouched


@dataclass(frozen=True)
class _Unmatched:
    """The latest throw, while it has been only tapped in or only seen."""

    move_id: int
    by_camera: bool
    time: float


@dataclass(frozen=True)
class Tap:
    """What a throw that is tapped in means. With no field set, it is a new throw."""

    corrects: int | None = None  # the index of the camera's throw that it is
    unsure: Unsure | None = None
    is_counted_already: bool = False


class Interpreter:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._made: int | None = None  # the move that the last throw or short made, if any
        self._known = KnownDice()
        self._unmatched: _Unmatched | None = None
        self._watched_tap: int | None = None  # the last throw that was tapped in while the camera was scoring
        self._lacking: Thrown = ()  # the dice of the last sighting, if they were too few to make a move

    def made(self, game: Game) -> Step | None:
        """The move that stands for the dice that the camera last saw thrown."""
        return next((step for step in recent_steps(game) if step.entry.id == self._made), None)

    def awaits_a_sighting(self, game: Game) -> Step | None:
        """The last throw, if it has just been tapped in and the camera has not reported it."""
        last = game.replay.last_throw
        return last if last and self._awaits_match(last, by_camera=False, untouched=False) else None

    def ignore(self, sighting: Sighting) -> None:
        """Nothing that follows can amend it, or be a throw that was tapped in before it."""
        if sighting.kind in ("throw", "short", "found", "too_many"):
            self._made, self._lacking = None, ()
            self._unmatched = self._unmatched if self._unmatched and self._unmatched.by_camera else None

    def see(self, game: Game, sighting: Sighting) -> NewThrow | Unsure | None:
        seen, last = [self._known.read(game, die) for die in sighting.dice], game.replay.last_throw
        if sighting.kind == "gap":
            return Unsure("away") if not game.state.finished and (not last or last.entry.by_camera) else None
        if sighting.kind == "too_many":
            self.ignore(sighting)
            return None if game.state.finished else Unsure("too_many")
        if sighting.kind == "found":
            return self._find(game, sighting, seen)
        amended = last.index if sighting.amends and last and last.entry.id == self._made else None
        if sighting.kind == "maybe":
            is_asked = sighting.thrown >= ASKED and _is_due(game, amended)
            # It counts only on a player's word, and is then in no doubt.
            throw = _new_throw(game, replace(sighting, thrown=1), seen, amended) if is_asked else None
            return throw and Unsure("handled", throw)
        lacking, self._lacking, self._made = self._lacking, (), None
        if amended is None and last and self._awaits_match(last, by_camera=False, untouched=sighting.amends):
            return self._after_a_tap(game, last, sighting, seen, lacking)
        throw = _new_throw(game, sighting, seen, amended)
        self._lacking = () if throw else seen
        return throw

    def counted(self, entry: Entry) -> None:
        self._made = entry.id
        self._known.moves.add(entry.id)
        for face, die in entry.thrown:
            if face == die.read:  # so any tap that said otherwise has been taken back
                self._known.tapped.pop(die.tag, None)
        self._unmatched = _Unmatched(entry.id, entry.by_camera, self._clock())

    def tapped(self, entry: Entry) -> None:
        self._unmatched = _Unmatched(entry.id, False, self._clock())

    def tap(self, game: Game, tap: Entry, watching: bool, activity: Activity) -> Tap:
        """`watching`: the camera would see another throw."""
        last, made = game.replay.last_throw, self.made(game)
        untouched, self._watched_tap = watching and made is last, tap.id if watching else None
        if last and _differences(last.entry.faces, tap.faces) == 0 and self._awaits_match(last, True, untouched):
            self._unmatched = None
            playable = game.state.allows(Throw) and len(tap.faces) in game.state.next_throws
            return Tap(unsure=Unsure("twice", NewThrow(tap)) if playable else None, is_counted_already=True)
        if not made or not _ends_the_sheet(game, made) or len(tap.faces) != len(made.entry.faces):
            return Tap()
        # The dice still lie there, so the tap says what they are.
        sure = [face for face, die in made.entry.thrown if die.sure]
        if activity in ("short", "not_sure") and {"faces", "kept"} & set(game.doubts(made)):
            return Tap(corrects=made.index if Counter(sure) <= Counter(tap.faces) else None)
        if activity == "read" and _is_a_slip(made.entry.faces, tap.faces) and self._awaits_match(made, True, untouched):
            self._unmatched = None
            return Tap(made.index, Unsure("differs", NewThrow(replace(made.entry, id=new_id()), amends=made.index)))
        return Tap()

    def row_is_current(self, game: Game, sighting: Sighting) -> bool:
        if not game.state.allows(Stand):
            return False
        last = game.replay.steps[-1]
        if not game.state.throws_list_kept_dice and may_throw_all_again(game.state):
            return False  # the dice have been set aside in a row
        if made := self.made(game):
            return made is last
        return sorted(die.face for die in sighting.dice) == sorted(last.entry.faces)

    def _find(self, game: Game, sighting: Sighting, seen: Thrown) -> Unsure | None:
        """The camera is back. Dice that lie as the last throw left them are that throw, with its corrections."""
        last = game.replay.last_throw
        faces = recognised(last.entry, seen) if last else {}
        are_all_known = len(faces) == len(seen if game.state.throws_list_kept_dice or not last else last.entry.faces)
        if are_all_known and not sighting.moved:
            self._known.tapped |= {die.tag: faces[die.tag] for face, die in seen if faces.get(die.tag, face) != face}
            self._made = last.entry.id if last and last.entry.id == self._made else None
            return None
        if game.replay.reopened().state.turn_under_way:  # a corrected die may have been kept
            seen = [
                (face, die) if faces.get(die.tag, face) == face else (faces[die.tag], replace(die, sure=False))
                for face, die in seen
            ]
        self._made = None
        return None if game.state.finished else Unsure("away", _new_throw(game, sighting, seen))

    def _awaits_match(self, last: Step, by_camera: bool, untouched: bool) -> bool:
        waiting = self._unmatched
        if not waiting or (waiting.move_id, waiting.by_camera) != (last.entry.id, by_camera):
            return False
        return untouched or self._clock() - waiting.time <= SAME_THROW_SECONDS

    def _after_a_tap(
        self, game: Game, tap: Step, sighting: Sighting, seen: Thrown, lacking: Thrown
    ) -> NewThrow | Unsure | None:
        """The latest throw was tapped in, and the camera may be reporting that one, or the next."""
        throw, as_the_tap = _new_throw(game, sighting, seen), _new_throw(game, sighting, seen, tap.index)
        sure = Counter(face for face, die in seen if die.sure)
        rest, unsure = Counter(tap.entry.faces) - sure, {die.tag: face for face, die in seen if not die.sure}
        fits = tap.before.turn_under_way if sighting.kind == "short" else len(seen) == len(tap.entry.faces)
        one_unsure = len(unsure) == rest.total() == 1
        if fits and sure <= Counter(tap.entry.faces) and (one_unsure or Counter(unsure.values()) <= rest):
            self._known.tapped |= dict(zip(unsure, rest, strict=True)) if one_unsure else {}
            self._made, self._unmatched = tap.entry.id, None
            return Unsure("twice", throw) if throw and _is_due(game) else None
        if sighting.amends and lacking and Counter(face for face, _ in lacking) <= Counter(tap.entry.faces):
            # The tap gave the face of the die that was lost, and that die has now been thrown again.
            lay = {die.tag for _, die in lacking}
            return _new_throw(game, sighting, [(face, replace(die, kept=die.tag in lay)) for face, die in seen])
        faces = [face for face, _ in seen]
        may_be_the_tap = tap.entry.id == self._watched_tap and _ends_the_sheet(game, tap)
        if as_the_tap and may_be_the_tap and _is_a_slip(faces, tap.entry.faces):
            (read,), (tapped,) = Counter(faces) - Counter(tap.entry.faces), Counter(tap.entry.faces) - Counter(faces)
            _, differing = min((each for each in seen if each[0] == read), key=lambda each: each[1].kept)
            self._known.tapped[differing.tag] = tapped
            self._made, self._unmatched = tap.entry.id, None
            return Unsure("differs", as_the_tap)
        self._lacking = () if throw else seen
        return throw


def _differences(faces: Sequence[int], others: Sequence[int]) -> int | None:
    return (Counter(faces) - Counter(others)).total() if len(faces) == len(others) else None


def _is_a_slip(faces: Sequence[int], others: Sequence[int]) -> bool:
    """Of a finger or of the reader. With one die, another face is no likelier to be that than a new throw."""
    return _differences(faces, others) == 1 < len(faces)


def _ends_the_sheet(game: Game, throw: Step) -> bool:
    return all(step.entry.auto for step in game.replay.steps[throw.index + 1 :])


def _is_due(game: Game, amended: int | None = None) -> bool:
    return amended is not None or game.replay.reopened().state.allows(Throw)


def _new_throw(game: Game, sighting: Sighting, seen: Thrown, amended: int | None = None) -> NewThrow | None:
    entry = as_throw(game.replay if amended is None else game.replay.until(amended), sighting, seen)
    return NewThrow(entry, sighting, amended) if entry else None
