"""Ties the sheet's latest throws to the camera's frames, for a replay, and so that a bug report can say what fell."""

from collections import deque
from dataclasses import dataclass

from scorer.log.game import Game
from scorer.sightings.seen_throw import recent_steps

MOST = 64  # more than anyone throws in the time for which the camera holds its frames


@dataclass(frozen=True)
class SheetThrow:
    """A throw as the players have left it."""

    frame: int  # the camera's latest when it reached the sheet
    faces: tuple[int, ...]  # without any dice that were kept out of view


@dataclass(frozen=True)
class Filmed:
    """When a throw fell, which may be long before it reached the sheet."""

    frame: int
    tapped: bool  # the frame is that of the tap, so the dice fell some seconds earlier


class RecentThrows:
    def __init__(self) -> None:
        self._frames = deque[tuple[int, int]](maxlen=MOST)
        self._filmed = deque[tuple[int, Filmed]](maxlen=MOST)

    def note_sighting(self, throw_id: int, held: range) -> None:
        if held:
            self._filmed.append((throw_id, Filmed(held[-1], tapped=False)))

    def filmed(self, throw_id: int) -> Filmed | None:
        """As it was first noted, whatever was undone and redone since."""
        return next((filmed for each, filmed in self._filmed if each == throw_id), None)

    def note(self, before: Game, after: Game, held: range) -> None:
        """The throws that have just reached the sheet. `held`: the frames that the camera holds."""
        old = {step.entry.id for step in before.replay.steps[-2 * MOST :]}
        new = [step.entry for step in recent_steps(after) if step.entry.is_throw and step.entry.id not in old]
        self._frames.extend((entry.id, held[-1]) for entry in new if held)
        last = after.replay.last_throw
        if held and last and last.entry in new and not last.entry.by_camera:  # not one that was inserted further up
            self._filmed.append((last.entry.id, Filmed(held[-1], tapped=True)))

    def on_film(self, game: Game, held: range) -> dict[int, SheetThrow]:
        """By move id, the throws that end the sheet and whose frames are all still held."""
        frames, throws = dict(self._frames), list[tuple[int, SheetThrow]]()
        for entry in (step.entry for step in recent_steps(game) if step.entry.is_throw):
            if frames.get(entry.id, -1) in held:
                in_view = tuple(face for face, die in entry.thrown if die.read or not entry.by_camera)
                throws.append((entry.id, SheetThrow(frames[entry.id], in_view)))
            else:
                throws = []
        return dict(throws)
