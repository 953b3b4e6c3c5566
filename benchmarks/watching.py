"""The processor time of `zanzi watch` on a film, start-up included, against merely decoding its frames."""

import os
import statistics
import subprocess
import sys
import time
from collections import deque
from pathlib import Path

import click

from vision.capture.video_file import VideoFile


def _decoding(film: Path) -> float:
    start = time.process_time()
    deque(VideoFile(film).frames(), maxlen=0)
    return time.process_time() - start


def _watching(film: Path, dice: int) -> float:
    before = os.times()
    command = [sys.executable, "-m", "zanzi", "watch", str(film), "--dice", str(dice)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


@click.command()
@click.argument("film", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dice", default=3, show_default=True)
@click.option("--runs", default=3, show_default=True)
def main(film: Path, dice: int, runs: int) -> None:
    """Windows does not tell the processor time of a process that has ended, so this needs Linux or macOS."""
    pairs = [(_decoding(film), _watching(film, dice)) for _ in range(runs)]
    decoding, watching = map(statistics.median, zip(*pairs, strict=True))
    print(f"decoding {decoding:.2f} s, watching {watching:.2f} s: {watching / decoding:.2f} times")


if __name__ == "__main__":
    main()
