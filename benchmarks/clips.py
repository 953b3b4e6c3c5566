"""The tracker on a folder of labelled clips."""

import json
from collections.abc import Iterator
from pathlib import Path

import click
import cv2

import models
from benchmarks.cameras import Camera, camera_option
from benchmarks.events import track, verdicts
from simulator.evenings.players import Truth
from vision.capture.video_file import VideoFile
from vision.reader.reader import Reader


def labelled_clips(folder: Path) -> Iterator[tuple[Path, int, float, list[Truth]]]:
    """Each with its number of dice and its frame rate. Clips that are cut or sped up are left out."""
    for clip in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines()):
        if clip.get("timing", True):
            truths = [Truth("throw", throw["rest"][0], throw["faces"]) for throw in clip["throws"]]
            yield folder / clip["clip"], clip["dice"], clip["fps"], truths
    for path in sorted(folder.glob("*.json")):
        notes = json.loads(path.read_text("utf-8"))
        truths = [Truth(event["event"], event["frame"], event["faces"]) for event in notes["events"]]
        yield path.with_suffix(".mp4"), len(truths[0].faces), notes["fps"], truths


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--weights", type=click.Path(exists=True, path_type=Path), default=models.FINDER.parent)
@camera_option
def main(folder: Path, weights: Path, camera: Camera) -> None:
    """FOLDER holds a labels.jsonl, and maybe evenings, each with a .json of its events."""
    cv2.setNumThreads(1)
    reader = Reader(weights)
    for clip, dice, fps, truths in labelled_clips(folder):
        run = track(reader, VideoFile(clip).frames(), dice, camera)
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
