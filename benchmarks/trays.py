"""The reader's accuracy die by die, on crowded photos whose labels have boxes."""

from pathlib import Path

import click

from benchmarks.options import weights_option
from harness.trays import tally
from vision.reader.reader import Reader


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@weights_option
def main(folder: Path, weights: Path) -> None:
    """FOLDER holds labels.jsonl, with lines like {"image": "1.jpg", "dice": [{"face": 4, "box": [0, 0, 40, 40]}]}."""
    for name, emblem, faces in (("faces one to five", None, range(1, 6)), ("sixes, with --emblem 6", 6, range(6, 7))):
        counts = tally(Reader(weights, emblem), folder, faces)
        print(
            f"{name:24}{counts['right']} of {counts['dice']} found and right, {counts['missed']} missed,",
            f"{counts['invented']} invented, {counts['fooled']} sure and wrong",
        )


if __name__ == "__main__":
    main()
