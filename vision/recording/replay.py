"""Decides a recording's events anew from its observations. That takes no picture and no model."""

from collections.abc import Iterator
from dataclasses import replace

from vision.recording.format import Line
from vision.recording.opening import Recording
from vision.throws.step import step


def replay(recording: Recording) -> Iterator[Line]:
    memory = recording.header.start
    for line in recording.lines():
        memory, decision = step(memory, line.moment.observation, line.moment.dice_due, line.moment.or_fewer)
        yield replace(line, moment=replace(line.moment, decision=decision))
