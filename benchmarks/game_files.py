"""Whole games with no tap and no gesture, filmed once for each seed and kept in a folder."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.people import Habits, keep
from scorer.games import GAMES
from scorer.rules.moves import Move, Stand, Throw
from simulator.evenings import seated
from simulator.evenings.footage import Webcam, recording
from simulator.render.chance import Chance
from vision.capture.frame_source import Frames
from vision.capture.video_file import VideoFile

THROWS = 24  # at least, in each
NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
OPTIONS: dict[str, dict[str, object]] = {  # so that none ends before its film does
    "421": {"tokens": 100},
    "421-bar": {"tokens": 100, "charge_throws": 3},
    "zanzibar": {"target": 2000},
    "zanzi": {"rounds": 50},
}


@dataclass(frozen=True)
class FilmedGame:
    """A video, and beside it a .json with its `fps`, its `throws` and its true `game` file."""

    clip: Path
    seed: int | None = None  # if it is one of ours, whose footage is yet to go through a cheap webcam

    @property
    def notes(self) -> Any:
        return json.loads(self.clip.with_suffix(".json").read_text("utf-8"))

    def footage(self) -> Frames:
        frames = VideoFile(self.clip).frames()
        if self.seed is None:
            return frames
        webcam = Webcam(Chance(f"webcam {self.seed}"), self.notes["fps"])
        return ((webcam(frame), now) for frame, now in frames)


def filmed_game(seed: int, folder: Path) -> FilmedGame:
    clip = folder / f"game-{seed}.mp4"
    if not clip.with_suffix(".json").exists():
        chance, fps, seats = Chance(f"game {seed}"), 15 if seed % 7 == 0 else 10, 2 + seed % 5
        name = list(OPTIONS)[seed // 5 % len(OPTIONS)]
        moves, throws = _played(name, seats, chance)
        folder.mkdir(parents=True, exist_ok=True)
        with recording(clip, fps, "-preset", "ultrafast", "-crf", "20") as film:
            truths = seated.film_game(chance, fps, seats, throws, film, low_lamp=seed % 8 == 1)
        game = {
            "game": name,
            "players": NAMES[:seats],
            "options": OPTIONS[name],
            "moves": [move.describe() for move in moves],
        }
        notes = [
            {
                "frame": truth.frame,
                "seat": throw.seat,
                "faces": truth.faces,
                "thrown": len(throw.faces) - len(throw.kept),
                "side": truth.side,
            }
            for throw, truth in zip(throws, truths, strict=True)
        ]
        clip.with_suffix(".json").write_text(json.dumps({"fps": fps, "throws": notes, "game": game}), "utf-8")
    return FilmedGame(clip, seed)


def _played(name: str, seats: int, chance: Chance) -> tuple[list[Move], list[seated.Throw]]:
    """It goes on until a turn ends at its last throw, since no film shows whether the very last player stood."""
    state, habits = GAMES[name].start([1] * seats, OPTIONS[name]), [Habits.of_somebody(chance) for _ in range(seats)]
    moves, throws = list[Move](), list[seated.Throw]()
    while len(throws) < THROWS or state.turn_under_way or isinstance(moves[-1], Stand):
        seat = state.thrower()
        kept = keep(state, habits[seat], chance) if state.turn_under_way else ()
        if kept is None:
            moves.append(Stand())
        else:
            faces = (*kept, *(chance.randint(1, 6) for _ in range(state.dice_due - len(kept))))
            moves.append(Throw(faces))
            throws.append(seated.Throw(seat, faces, kept))
        state = state.play(moves[-1])
    return moves, throws
