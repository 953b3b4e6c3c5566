"""Whole games with no gesture and no tap but a Yams box, filmed once for each seed and kept in a folder."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from harness.people import Habits, Played, play
from scorer.games import GAMES
from scorer.log.entry import Entry
from scorer.log.gamefile import read_entry
from scorer.parsing.names import Players
from scorer.rules.moves import Move, Stand, Throw
from scorer.rules.state import State
from simulator.evenings.footage import CheapWebcam, filming
from simulator.render.chance import Chance
from simulator.tables.acting import ScriptedThrow
from simulator.tables.film import film_game
from simulator.tables.table import any_table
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
FIVE_DICE: dict[str, tuple[dict[str, object], int]] = {  # played to their end: the options, and the most seats
    "poker-dice": ({"rounds": 5}, 4),
    "yams": ({}, 2),
}
SET_ASIDE, TARGETS, LENGTHS = "10000", (1000, 1500, 2000), range(25, 36)  # to its end, which takes so many throws
LATE = 0.25  # the share of boxes that are tapped only after the next player has thrown


@dataclass(frozen=True)
class FilmedGame:
    """A video, and beside it a .json with its true `game` file and its labels (see simulator.tables.labels)."""

    clip: Path
    seed: int | None = None  # if it is one of ours, whose footage is yet to go through a cheap webcam

    @property
    def notes(self) -> Any:
        return json.loads(self.clip.with_suffix(".json").read_text("utf-8"))

    def taps(self) -> list[tuple[float, Entry]]:
        """The moves that no camera can see, each with its time: between two throws, or one throw later if `late`."""
        notes, taps, throws = self.notes, [], 0
        times = [throw["frame"] / notes["fps"] for throw in notes["throws"]]
        times += [times[-1] + 6, times[-1] + 8]
        for move in notes["game"]["moves"]:
            throws += move["type"] == "throw"
            if move["type"] not in ("throw", "stand"):
                before = throws + move.get("late", False)
                taps.append(((times[before - 1] + times[before]) / 2, read_entry(move)))
        return taps

    def footage(self) -> Frames:
        frames = VideoFile(self.clip).frames()
        if self.seed is None:
            return frames
        webcam = CheapWebcam(Chance(f"webcam {self.seed}"), self.notes["fps"])
        return ((webcam(frame), now) for frame, now in frames)


def filmed_game(
    seed: int, folder: Path, named: str | None = None, tidy: bool = False, hands: Path | None = None
) -> FilmedGame:
    """One of the three-dice games, unless another is named. `hands`: photos, for the texture of skin."""
    clip = folder / f"{'tidy' if tidy else 'untidy'}-{named or 'game'}-{seed}.mp4"
    if not clip.with_suffix(".json").exists():
        chance, name = Chance(f"{named or 'game'} {seed}"), named or list(OPTIONS)[seed // 5 % len(OPTIONS)]
        played = _setting_aside(seed, chance) if name == SET_ASIDE else _keeping(name, seed, chance)
        start = played[0].before
        seats, options, throws = len(start.seats), dict(start.options), list(_script(played, chance))
        moves = [each.move.describe() | _when_tapped(each.move, chance) for each in played]
        table = any_table(chance, seats, tidy, low_lamp=seed % 8 == 1)
        folder.mkdir(parents=True, exist_ok=True)
        with filming(clip, table.fps, "-preset", "ultrafast", "-crf", "20") as film:
            labels = film_game(chance, table, throws, film, hands)
        game = {"game": name, "players": NAMES[:seats], "options": options, "moves": moves}
        clip.with_suffix(".json").write_text(json.dumps(labels | {"game": game}), "utf-8")
    return FilmedGame(clip, seed)


def _keeping(name: str, seed: int, chance: Chance) -> list[Played]:
    options, most_seats = FIVE_DICE.get(name) or (OPTIONS[name], len(NAMES))
    return _played(GAMES[name].start(_players(2 + seed % (most_seats - 1)), options), chance, name in FIVE_DICE)


def _setting_aside(seed: int, chance: Chance) -> list[Played]:
    options = {"dice": 5 if seed % 5 == 4 else 6, "count": "farkle" if seed % 4 == 3 else "classic"}
    while True:
        start = GAMES[SET_ASIDE].start(_players(2 + seed % 3), options | {"target": chance.choice(TARGETS)})
        played = _played(start, chance, to_its_end=True)
        if sum(isinstance(each.move, Throw) for each in played) in LENGTHS:
            return played


def _script(played: Sequence[Played], chance: Chance) -> Iterator[ScriptedThrow]:
    """Where all the dice are thrown next, half of the players first set aside what scored."""
    for each, following in zip_longest(played, played[1:]):
        if not isinstance(each.move, Throw):
            continue
        seat, faces, state = each.before.thrower(), each.move.faces, each.after
        if state.throws_list_kept_dice:
            yield ScriptedThrow(seat, faces, each.kept)
        elif following and isinstance(following.move, Throw) and len(following.move.faces) < state.dice_due:
            yield ScriptedThrow(seat, faces, aside=following.kept)
        else:
            yield ScriptedThrow(seat, faces, aside=max(state.next_throws.values(), key=len) * chance.odds(0.5))


def _played(state: State, chance: Chance, to_its_end: bool) -> list[Played]:
    """If it is cut short, that is at a turn's last throw, since no film shows whether the very last player stood."""
    played, throws = [], 0
    for each in play(state, [Habits.of_somebody(chance) for _ in state.seats], chance):
        played.append(each)
        throws += isinstance(each.move, Throw)
        if not to_its_end and throws >= THROWS and isinstance(each.move, Throw) and not each.after.turn_under_way:
            break
    return played


def _when_tapped(move: Move, chance: Chance) -> dict[str, bool]:
    return {} if isinstance(move, Throw | Stand) else {"late": chance.odds(LATE)}


def _players(seats: int) -> Players:
    return tuple((name,) for name in NAMES[:seats])
