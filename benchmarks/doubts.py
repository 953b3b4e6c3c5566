"""How often the reader is sure of a die that it should doubt, in rendered scenes that it was not trained on."""

from pathlib import Path

import click

from benchmarks.options import weights_option
from harness.doubts import tally
from vision.reader.reader import Reader


@click.command()
@click.option("--scenes", default=500, show_default=True)
@weights_option
def main(scenes: int, weights: Path) -> None:
    """Needs a C compiler."""
    for kind, count in sorted(tally(Reader(weights), scenes).items()):
        print(f"{kind:24} {count['sure']} of {count['dice']} sure, {count['wrong']} of them wrong")


if __name__ == "__main__":
    main()
