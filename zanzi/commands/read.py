"""zanzi read: the dice in photos."""

import itertools
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from zanzi.commands.options import emblem_option, json_option
from zanzi.photos.dice import describe_dice
from zanzi.terminal.output import BAD_INPUT, complain, print_json

if TYPE_CHECKING:
    from vision.dice import Die


@click.command()
@click.argument("photos", nargs=-1, required=True)
@emblem_option
@json_option
@click.option(
    "--draw",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each photo there with its dice marked.",
)
def read(photos: tuple[str, ...], emblem: int | None, as_json: bool, draw: Path | None) -> None:
    """Read the dice in photos, or in folders of photos."""
    from tqdm import tqdm

    from vision.capture.photos import memory_for, open_photo, to_jpeg
    from vision.drawing import marked
    from vision.errors import UnreadableError
    from vision.reader.reader import Reader

    reader, failed = Reader(emblem=emblem), False
    images = [image for given in photos for image in _expand(given)]
    for image in tqdm(images, unit="photo", leave=False, delay=0.5, disable=None):
        try:
            if Path(image).is_dir():
                raise UnreadableError(f"{image}: the folder holds no photos")
            picture, reduction = open_photo(Path(image))
            with memory_for(Path(image), picture.shape[0] * picture.shape[1]):
                start = time.perf_counter()
                dice = reader.read(picture)
                ms = (time.perf_counter() - start) * 1000
                drawn = to_jpeg(marked(picture, dice), 92) if draw else b""
            with tqdm.external_write_mode():
                _print(image, dice, reduction, ms, as_json)
            if draw:
                _save(drawn, draw, Path(image).stem)
        except BrokenPipeError:
            raise
        except (UnreadableError, OSError) as error:
            failed = True
            with tqdm.external_write_mode():
                complain(f"{error.filename or draw}: {error.strerror}" if isinstance(error, OSError) else str(error))
    sys.exit(BAD_INPUT if failed else 0)


def _expand(given: str) -> Iterator[str]:
    """A folder's photos, at any depth. Anything else, and a folder without any, stays as it was given."""
    from vision.capture.photos import SUFFIXES

    inside = Path(given).rglob("*") if os.path.isdir(given) else []  # noqa: PTH112 (Path.is_dir raises on some names)
    found = [
        str(path)
        for path in inside
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
    ]
    yield from sorted(found) or [given]


def _print(image: str, dice: "list[Die]", reduction: int, ms: float, as_json: bool) -> None:
    if as_json:
        print_json(image=image, ms=round(ms, 2), dice=describe_dice(dice, reduction))
    else:
        click.echo(f"{image}: {' '.join(str(die.face) + '?' * (not die.sure) for die in dice) or 'no dice'}")


def _save(jpeg: bytes, folder: Path, stem: str) -> None:
    """Never over another file: it might be the photo itself, or one of the same name from another folder."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / (f"{stem}-{number}.jpg" if number > 1 else f"{stem}.jpg") for number in itertools.count(1))
    next(name for name in names if not name.exists()).write_bytes(jpeg)
