"""Accuracy, delay and processor time of the detector on rendered evenings."""

from collections import Counter
from pathlib import Path

import click
import numpy as np

from benchmarks.evening_files import evening
from benchmarks.options import camera_option, folder_option, weights_option
from benchmarks.timed_run import timed_run
from harness.events import Verdict, verdicts
from simulator.spoilers import Spoiler
from vision.reader.reader import Reader


@click.command(context_settings={"show_default": True})
@click.option("--first", default=3216, help="The first seed. Lower ones were used for tuning.")
@click.option("--count", default=36, help="How many evenings, of about 15 throws each.")
@folder_option
@weights_option
@camera_option
def main(first: int, count: int, folder: Path, weights: Path, spoil: Spoiler) -> None:
    """Half are at 10 frames a second and half at 30. The first run renders them, with a C compiler and ffmpeg."""
    reader, everything = Reader(weights), list[Verdict]()
    delays, seconds, reader_seconds = [], Counter[int](), Counter[int]()
    for seed in range(first, first + count):
        played = evening(seed, folder)
        run = timed_run(reader, played.footage(), played.dice, spoil)
        seconds.update({played.fps: round(run.seconds * 1000)})
        reader_seconds.update({played.fps: round(run.reader_seconds * 1000)})
        for verdict in verdicts(played.truths, run.events, played.fps):
            everything.append(verdict)
            if verdict.outcome != "right" or verdict.kept_rightly is False:
                print(f"seed {seed}, {verdict}", flush=True)
            if verdict.truth and verdict.event and verdict.kind == "throw":
                delays.append((verdict.frame - verdict.truth.frame) / played.fps * 1000)

    for kind in ("throw", "stand", "short", "maybe"):
        tally = Counter(verdict.outcome for verdict in everything if verdict.kind == kind)
        print(
            f"{kind:6}", ", ".join(f"{tally[outcome]} {outcome}" for outcome in ("right", "wrong", "missed", "phantom"))
        )
    throws = [(verdict, verdict.event.sure) for verdict in everything if verdict.kind == "throw" and verdict.event]
    print(f"throws not sure: {sum(not sure for _, sure in throws)}")
    print(f"throws sure, and wrong or phantom: {sum(sure and verdict.outcome != 'right' for verdict, sure in throws)}")
    marks = Counter(verdict.kept_rightly for verdict in everything)
    print(f"kept dice marked rightly: {marks[True]} of {marks[True] + marks[False]}")
    print("delay: median {:.0f} ms, 95% within {:.0f} ms".format(*np.percentile(delays, [50, 95])))
    by_rate = ", ".join(f"{seconds[fps] / reader_seconds[fps]:.3f} at {fps} fps" for fps in sorted(seconds))
    print(f"processor time against reading every frame: {seconds.total() / reader_seconds.total():.3f} ({by_rate})")


if __name__ == "__main__":
    main()
