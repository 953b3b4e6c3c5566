"""zanzi replay: the events in a recording, decided anew."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from zanzi.commands.options import json_option
from zanzi.commands.record import record_option, recording_to
from zanzi.terminal.events import in_words, print_event

if TYPE_CHECKING:
    from vision.recording.format import Header, Line, TrueThrow
    from vision.recording.opening import Recording
    from vision.throws.events import Event


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--footage", is_flag=True, help="Read the pictures again, instead of using the recorded observations.")
@click.option("--explain", is_flag=True, help="Say why each decision was made.")
@record_option
@json_option
def replay(file: Path, footage: bool, explain: bool, record: Path | None, as_json: bool) -> None:
    """Report each throw in a recording, as watch does."""
    from vision.errors import UnreadableError
    from vision.recording.opening import Recording
    from vision.throws.memory import Memory

    try:
        with closing(Recording(file)) as recording, ExitStack() as stack:
            header, said, events = recording.header, "", []
            if record and record.exists() and record.samefile(file):
                raise click.ClickException(f"{record}: a recording cannot be saved over the one that is replayed")
            start = Memory() if footage else header.start
            add = stack.enter_context(recording_to(record, start, header.truth)) if record else None
            for line in _lines(recording, footage):
                decision = line.moment.decision
                print_event(line.moment, as_json, explain)
                if explain and not as_json and not decision.event and decision.why not in ("", said):
                    click.echo(f"frame {line.moment.frame}: {decision.why}")
                said = decision.why
                events += [(line.moment.frame, decision.event)] if decision.event else []
                if add:
                    add(line.moment, None if line.picture is None else recording.still(line.picture))
    except UnreadableError as error:
        raise click.ClickException(str(error)) from None
    if explain and not as_json:
        _print_origin(header)
    if header.truth and not as_json:
        _print_differences(events, header.truth)


def _lines(recording: "Recording", footage: bool) -> "Iterator[Line]":
    """The models are imported only if they are needed."""
    if footage:
        from vision.reader.reader import Reader
        from vision.recording.footage import replay_footage

        return replay_footage(recording, Reader())
    from vision.recording.replay import replay

    return replay(recording)


def _print_origin(header: "Header") -> None:
    from vision.recording.writing import weights_hash

    if header.weights != weights_hash():
        click.echo("It was recorded with other models than this zanzi has.")
    for throw in header.truth or ():
        reported = " This one was reported." * throw.reported
        click.echo(f"The sheet has {in_words(throw.faces)}, from frame {throw.frame}.{reported}")


def _print_differences(events: "Sequence[tuple[int, Event]]", truth: "Sequence[TrueThrow]") -> None:
    from vision.recording.truth import differences

    found = differences(events, truth)
    for frame, read, really in found:
        click.echo(
            f"At frame {frame}, this replay has {in_words(read) or 'no throw'} "
            f"where the players' sheet has {in_words(really) or 'none'}."
        )
    if not found:
        click.echo("The players' sheet has the same throws.")
