"""The zanzi command. Each command imports what it needs when it runs, so that --help answers at once."""

import io
import os
import sys

import click

from zanzi.commands.doctor import cameras, doctor
from zanzi.commands.invite import invite
from zanzi.commands.read import read
from zanzi.commands.replay import replay
from zanzi.commands.score import score
from zanzi.commands.serve import serve
from zanzi.commands.watch import watch
from zanzi.terminal.output import BAD_INPUT, complain, silence_native_code, why_not_loaded


class _ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(
    cls=_ServeByDefault,
    commands=[serve, invite, read, watch, replay, score, cameras, doctor],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="zanzi", message="zanzi %(version)s")
def zanzi() -> None:
    """Keeps the score of dice games played with real dice under a webcam.

    Plain `zanzi` is `zanzi serve`, and takes its options: try `zanzi --demo`.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # names and paths may not fit the terminal's encoding
    silence_native_code()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy starts a thread on every core, for no gain
    try:
        sys.exit(zanzi.main(prog_name="zanzi", standalone_mode=False))
    except click.ClickException as error:
        complain(error.format_message())
        sys.exit(BAD_INPUT)
    except ImportError as error:
        complain(why_not_loaded(error))
        sys.exit(1)
    except click.Abort:
        sys.exit(130)
