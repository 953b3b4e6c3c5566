"""Whole filmed games, played through the tracker and the table with no tap: how many sheets are right?"""

import json
import tempfile
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import click
import cv2

from benchmarks.cameras import CAMERAS, Camera, camera_option
from benchmarks.evening_files import folder_option
from benchmarks.events import verdicts
from benchmarks.game_files import FIVE_DICE, FilmedGame, filmed_game
from scorer.errors import Illegal
from scorer.log.game import Game
from scorer.table.camera import CameraView
from scorer.table.table import Table
from simulator.evenings.players import Truth
from vision.reader.reader import Reader
from vision.throws.events import Event
from vision.throws.step import activity
from vision.tracker import Tracker
from zanzi.camera import TableCamera, sighting

AFTERWARDS = 25  # the seconds for which the table is left alone once the film has ended
EARLY = 1.7  # seconds: dice can be read past a hand that lingers over a corner of one
SIDE_OFF = 45  # degrees


class _Projector(TableCamera):
    """A camera that is handed its frames, and whose time the table goes by."""

    time = 0.0
    showing = CameraView("waiting", None)

    def view(self) -> CameraView:
        return self.showing


@dataclass
class Outcome:
    sheet: Game
    events: list[tuple[int, Event]]
    questions: int


def play(film: FilmedGame, reader: Reader, camera: Camera = CAMERAS["plain"]) -> Outcome:
    """No question is answered. Only a Yams box is tapped."""
    projector, tracker, asked, events = _Projector(), Tracker(reader), set[str](), []
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Table(Path(folder), projector, lambda: projector.time)) as table,
    ):
        game = table.start(json.dumps(film.notes["game"] | {"moves": []}).encode())
        taps = film.taps()
        for unspoilt, now in film.footage():
            while taps and taps[0][0] <= now:
                with suppress(Illegal):  # the sheet has gone wrong, which the comparison will show
                    table.play(game.id, None, [taps.pop(0)[1]])
            frame, due = camera(unspoilt, now), table.game(game.id).state.dice_due
            moment = tracker.see(frame, now, due)
            projector.time, projector.showing = now, CameraView(activity(tracker.state, moment.observation, due), None)
            if event := moment.decision.event:
                events.append((moment.frame, event))
                table.saw(sighting(event, frame))
                asked |= {str(prompt.get("id", moment.frame)) for prompt in table.snapshot()["prompts"]}
            table.tick()
        projector.time += AFTERWARDS
        table.tick()
        return Outcome(table.game(game.id), events, len(asked))


def throws_of(game: Game) -> list[tuple[int | None, int, list[int]]]:
    """Whose each was, in which round, and its faces. With these right, so is every score."""
    return [
        (step.seat, step.before.round, sorted(step.entry.faces)) for step in game.replay.steps if step.entry.is_throw
    ]


def true_game(film: FilmedGame) -> Game:
    return Game.from_file(json.dumps(film.notes["game"]).encode())


def _tally(film: FilmedGame, outcome: Outcome) -> Counter[str]:
    notes, true = film.notes, true_game(film)
    right = throws_of(outcome.sheet) == throws_of(true) and outcome.sheet.state.scores == true.state.scores
    right = right and outcome.sheet.state.finished == true.state.finished
    tally = Counter({"games": 1, "sheets right": right, "throws": len(notes["throws"]), "questions": outcome.questions})
    truths = [Truth("throw", throw["frame"], throw["faces"], side=throw.get("side")) for throw in notes["throws"]]
    thrown = {throw["frame"]: throw["thrown"] for throw in notes["throws"]}
    for verdict in verdicts(truths, outcome.events, notes["fps"], EARLY):
        truth, event = verdict.truth, verdict.event
        tally[f"{verdict.kind}s {verdict.outcome}"] += 1
        if verdict.outcome != "right":
            print(f"    {verdict}")
            tally["sure, and wrong or phantom"] += bool(event and event.kind == "throw" and event.sure)
        elif truth and event:
            tally["right but not sure"] += not event.sure
            tally["with the wrong number kept"] += len(event.faces) - len(event.kept) != thrown[truth.frame]
            tally["with no side"] += event.side is None
            if event.side is not None and truth.side is not None:
                tally[f"with the side over {SIDE_OFF} degrees off"] += (
                    abs((event.side - truth.side + 180) % 360 - 180) > SIDE_OFF
                )
    print(
        f"{film.clip.name}: the sheet is {'right' if right else 'WRONG'}, with {outcome.questions} questions",
        flush=True,
    )
    return tally


@click.command(context_settings={"show_default": True})
@click.argument("films", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--first", default=5040, help="The first seed. Lower ones were used for tuning.")
@click.option("--count", default=10, help="How many games, of 24 throws or more.")
@click.option("--five-dice", type=click.Choice(list(FIVE_DICE)), help="Render this game, played to its end.")
@folder_option
@camera_option
def main(films: tuple[Path, ...], first: int, count: int, five_dice: str | None, folder: Path, camera: Camera) -> None:
    """Plays FILMS, each with its .json beside it, or else renders games, with a C compiler and ffmpeg."""
    cv2.setNumThreads(1)
    reader, total = Reader(), Counter[str]()
    rendered = (filmed_game(seed, folder, five_dice) for seed in range(first, first + count))
    for film in map(FilmedGame, films) if films else rendered:
        total.update(_tally(film, play(film, reader, camera)))
    for name, number in total.items():
        print(f"{name:40}{number:5}")


if __name__ == "__main__":
    main()
