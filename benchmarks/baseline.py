"""Lists each event that differs from those saved in baseline.txt, on the sample clips and on rendered evenings."""

import difflib
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

import samples
from benchmarks.evening_files import evening
from benchmarks.options import folder_option
from harness.events import detect, summary
from vision.capture.video_file import VideoFile
from vision.reader.reader import Reader
from vision.throws.events import Event

SAVED = Path(__file__).with_name("baseline.txt")
SEEDS = range(3072, 3108)


def _events(folder: Path) -> Iterator[tuple[str, list[tuple[int, Event]]]]:
    reader = Reader()
    for clip in [samples.DEMO_CLIP, *sorted(samples.FOLDER.glob("clips/*.mp4"))]:
        notes = clip.with_suffix(".json")
        dice = len(json.loads(notes.read_text("utf-8"))["truths"][0]["faces"]) if clip.match("with_*") else 3
        yield clip.stem, detect(reader, VideoFile(clip).frames(), dice)
    for seed in SEEDS:
        played = evening(seed, folder)
        yield str(seed), detect(reader, played.footage(), played.dice)


@click.command(context_settings={"show_default": True})
@click.option("--save", is_flag=True, help="Make today's events the baseline.")
@folder_option
def main(save: bool, folder: Path) -> None:
    """Unchanged events may still be wrong: benchmarks.evenings holds them against the truth."""
    lines = [f"{name} frame {frame}: {summary(event)}\n" for name, events in _events(folder) for frame, event in events]
    if save:
        SAVED.write_text("".join(lines), "utf-8")
        return
    saved = SAVED.read_text("utf-8").splitlines(keepends=True)
    sys.stdout.writelines(difflib.unified_diff(saved, lines, "baseline", "now", n=0))
    print(f"{len(set(saved) & set(lines))} of {len(saved)} saved events are unchanged, and there are now {len(lines)}")


if __name__ == "__main__":
    main()
