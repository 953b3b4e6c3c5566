"""The score command: replays game files."""

import json
import sys
from pathlib import Path

import click

from scorer import limits
from scorer.errors import Refusal
from scorer.game import Game
from scorer.printout import printout

BAD_INPUT = 2


@click.command()
@click.argument("files", metavar="GAME.json...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print each game's state as one line of JSON.")
def score(files: tuple[str, ...], as_json: bool) -> None:
    """Replay game files and print their scoresheets."""
    failed = False
    for name in files:
        try:
            game = _read(name)
        except (Refusal, OSError) as error:
            click.echo(f"{click.format_filename(name)}: {getattr(error, 'strerror', None) or error}", err=True)
            failed = True
            continue
        if as_json:
            click.echo(json.dumps({**game.state.describe(), "path": name}))
        else:
            _echo(f"{click.format_filename(name)}: {printout(game)}")
    if failed:
        raise SystemExit(BAD_INPUT)


def _read(name: str) -> Game:
    with Path(name).open("rb") as file:
        return Game.from_file(file.read(limits.DOCUMENT_BYTES + 1))


def _echo(text: str) -> None:
    """A pipe on Windows has a narrow code page, and a name outside it is no reason to fail."""
    try:
        click.echo(text)
    except UnicodeEncodeError:
        click.echo(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
