"""Whole filmed games, played through the detector and the table with no tap: how many sheets are right?"""

from collections import Counter
from pathlib import Path

import click

from benchmarks.options import camera_option, folder_option
from harness.events import verdicts
from harness.game_files import FIVE_DICE, SET_ASIDE, FilmedGame, filmed_game
from harness.games import ScoredFilm, first_wrong_round, marked_rounds, score_film, throws_of, true_game, turn_scores
from simulator.evenings.players import Truth
from simulator.spoilers import Spoiler
from vision.reader.reader import Reader

EARLY = 1.7  # seconds: dice can be read past a hand that lingers over a corner of one
SIDE_OFF = 45  # degrees


def _tally(film: FilmedGame, scored: ScoredFilm) -> Counter[str]:
    notes, marked = film.notes, marked_rounds(scored.sheet)
    wrong_from = first_wrong_round(scored.sheet, true_game(film))
    outcome = "right" if wrong_from is None else "wrong, and marked" if wrong_from in marked else "silently wrong"
    tally = Counter({"games": 1, "sheets right": 0, "sheets wrong, and marked": 0, "sheets silently wrong": 0})
    tally.update({f"sheets {outcome}": 1, "throws": len(notes["throws"]), "questions": scored.questions})
    tally.update({"rounds": len({round for _, round, _ in throws_of(scored.sheet)}), "rounds marked": len(marked)})
    tally["sheets with every score right"] += turn_scores(scored.sheet) == turn_scores(true_game(film))
    tally["throws marked"] += sum(map(scored.sheet.is_marked, scored.sheet.replay.steps))
    # Where dice are set aside, it is the table that makes throws of the events.
    tally.update(_tally_events(film, scored) if scored.sheet.state.throws_list_kept_dice else {})
    print(f"{film.clip.name}: the sheet is {outcome}, with {scored.questions} questions", flush=True)
    return tally


def _tally_events(film: FilmedGame, scored: ScoredFilm) -> Counter[str]:
    notes, tally = film.notes, Counter[str]()
    truths = [Truth("throw", throw["frame"], throw["faces"], side=throw.get("side")) for throw in notes["throws"]]
    thrown = {throw["frame"]: throw["thrown"] for throw in notes["throws"]}
    for verdict in verdicts(truths, scored.events, notes["fps"], EARLY):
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
    return tally


@click.command(context_settings={"show_default": True})
@click.argument("films", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--first", default=7000, help="The first seed. Lower ones were used for tuning.")
@click.option("--count", default=10, help="How many games, of 24 throws or more.")
@click.option("--game", type=click.Choice([*FIVE_DICE, SET_ASIDE]), help="Render this game, played to its end.")
@click.option("--tidy", is_flag=True, help="The players touch the dice only to throw them or set them aside.")
@click.option("--hands", type=click.Path(exists=True, path_type=Path), help="Photos, for the texture of skin.")
@folder_option
@camera_option
def main(
    films: tuple[Path, ...],
    first: int,
    count: int,
    game: str | None,
    tidy: bool,
    hands: Path | None,
    folder: Path,
    spoil: Spoiler,
) -> None:
    """Plays FILMS, each with its .json beside it, or else renders games, with MuJoCo, a C compiler and ffmpeg."""
    reader, total = Reader(), Counter[str]()
    rendered = (filmed_game(seed, folder, game, tidy, hands) for seed in range(first, first + count))
    for film in map(FilmedGame, films) if films else rendered:
        total.update(_tally(film, score_film(film, reader, spoil)))
    for name, number in total.items():
        print(f"{name:40}{number:5}")


if __name__ == "__main__":
    main()
