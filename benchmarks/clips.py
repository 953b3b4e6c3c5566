"""The detector on a folder of labelled clips."""

from pathlib import Path

import click

from benchmarks.options import camera_option, weights_option
from benchmarks.timed_run import timed_run
from harness.clips import labelled_clips
from harness.events import verdicts
from simulator.spoilers import Spoiler
from vision.capture.video_file import VideoFile
from vision.reader.reader import Reader


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@weights_option
@camera_option
def main(folder: Path, weights: Path, spoil: Spoiler) -> None:
    """FOLDER holds a labels.jsonl, and maybe evenings, each with a .json of its events."""
    reader = Reader(weights)
    for clip, dice, fps, truths in labelled_clips(folder):
        run = timed_run(reader, VideoFile(clip).frames(), dice, spoil)
        found = verdicts(truths, run.events, fps)
        delays = [
            round((v.frame - v.truth.frame) / fps * 1000) for v in found if v.truth and v.event and v.kind == "throw"
        ]
        doubted = sum(not event.sure for _, event in run.events)
        print(
            f"{clip.name}: {sum(v.outcome == 'right' for v in found)} of {len(truths)} right,",
            f"{sum(v.outcome == 'phantom' for v in found)} extra, {doubted} not sure;",
            f"delays {delays} ms; processor time {run.seconds / run.reader_seconds:.2f} of reading every frame",
        )
        for verdict in found:
            if verdict.outcome != "right":
                print(f"    {verdict}")


if __name__ == "__main__":
    main()
