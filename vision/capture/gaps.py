"""Puts back the still frames that a video leaves out. It takes frames to see that dice are at rest."""

from collections.abc import Iterator

from vision.capture.frame_source import Frames

# In seconds.
GAP, GAP_IN_STEPS = 0.25, 2.5  # a wait for the next frame is a gap if it is longer than both
EVERY = 0.1
LONGEST_WAIT, LEAD = 4.0, 1.0  # of a longer gap, only this much at its start and at its end is filled


def with_gaps_filled(frames: Frames, step: float) -> Frames:
    """`step` is the usual time between frames. A frame that is shown again is the very same array."""
    last, had_gaps = None, False
    for picture, time in frames:
        if last:
            step = min(step, time - last[1])
            if time - last[1] > max(GAP, GAP_IN_STEPS * step):
                had_gaps = True
                yield from ((last[0], moment) for moment in _moments(last[1], time - step))
        yield (last := (picture, time))
    if last and had_gaps:  # so the still frames after the last throw are gone too
        yield from ((last[0], moment) for moment in _moments(last[1], last[1] + LONGEST_WAIT))


def _moments(after: float, until: float) -> Iterator[float]:
    time = after + EVERY
    while time < until - EVERY / 2:
        yield time
        time = max(time + EVERY, until - LEAD) if time - after > LONGEST_WAIT else time + EVERY
    yield until
