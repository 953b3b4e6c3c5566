"""How the commands print."""

import json

import click

BAD_INPUT = 2

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def complain(message: str) -> None:
    """One plain line, whatever a file's name holds."""
    click.echo(" ".join(message.splitlines()), err=True)


def print_json(**fields: object) -> None:
    click.echo(json.dumps(fields))
