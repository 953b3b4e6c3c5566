"""Plays a filmed game to the table, and gives the sheet that comes of it."""

import json
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from harness.game_files import FilmedGame
from scorer.errors import Illegal
from scorer.log.game import Game
from scorer.table.camera import CameraView
from scorer.table.table import Table
from simulator.spoilers import SPOILERS, Spoiler
from vision.detector import ThrowDetector
from vision.reader.reader import Reader
from vision.throws.events import Event
from vision.throws.step import activity
from zanzi.camera.for_table import CameraForTable
from zanzi.camera.sightings import sighting

AFTERWARDS = 25  # the seconds for which the table is left alone once the film has ended


class _FilmCamera(CameraForTable):
    """A camera that is handed its frames, and whose time the table goes by."""

    time = 0.0
    showing = CameraView("waiting", None)

    def view(self) -> CameraView:
        return self.showing


@dataclass
class ScoredFilm:
    sheet: Game
    events: list[tuple[int, Event]]
    questions: int


def score_film(film: FilmedGame, reader: Reader, spoil: Spoiler = SPOILERS["plain"]) -> ScoredFilm:
    """No question is answered. Only a Yams box is tapped."""
    camera, detector, asked, events = _FilmCamera(), ThrowDetector(reader), set[str](), []
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Table(Path(folder), camera, lambda: camera.time)) as table,
    ):
        game = table.start(json.dumps(film.notes["game"] | {"moves": []}).encode())
        taps = film.taps()
        for unspoilt, now in film.footage():
            while taps and taps[0][0] <= now:
                with suppress(Illegal):  # the sheet has gone wrong, which the comparison will show
                    table.play(game.id, None, [taps.pop(0)[1]])
            frame, due = spoil(unspoilt, now), camera.watcher.dice
            moment = detector.see(frame, now, due, or_fewer=camera.watcher.or_fewer)
            camera.time, camera.showing = now, CameraView(activity(detector.memory, moment.observation, due), None)
            if event := moment.decision.event:
                events.append((moment.frame, event))
                table.saw(sighting(event, frame))
                asked |= {str(prompt.get("id", moment.frame)) for prompt in table.snapshot()["prompts"]}
            table.tick()
        camera.time += AFTERWARDS
        table.tick()
        return ScoredFilm(table.game(game.id), events, len(asked))


def throws_of(game: Game) -> list[tuple[int | None, int, list[int]]]:
    """Whose each was, in which round, and its faces. With these right, so is every score."""
    return [
        (step.seat, step.before.round, sorted(step.entry.faces)) for step in game.replay.steps if step.entry.is_throw
    ]


def turn_scores(game: Game) -> list[tuple[int, ...]]:
    """The scores each time that a turn or a round was settled."""
    return [step.after.scores for step in game.replay.steps if step.result]


def first_wrong_round(sheet: Game, true: Game) -> int | None:
    """None if the sheet is right."""
    for pair in zip_longest(throws_of(sheet), throws_of(true)):
        if pair[0] != pair[1]:
            return min(throw[1] for throw in pair if throw)
    ends_alike = (sheet.state.scores, sheet.state.finished) == (true.state.scores, true.state.finished)
    return None if ends_alike else sheet.replay.steps[-1].before.round


def marked_rounds(sheet: Game) -> set[int]:
    """Those that bear a mark or an open question."""
    return {step.before.round for step in sheet.replay.steps if sheet.is_marked(step)}


def true_game(film: FilmedGame) -> Game:
    return Game.from_file(json.dumps(film.notes["game"]).encode())
