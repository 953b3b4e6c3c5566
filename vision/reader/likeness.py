"""Dice on one table are nearly always of one size, and mostly of one colour. So the plain ones vouch for the rest."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.reader.faces import EMBLEM, Estimate
from vision.reader.judging import CERTAIN, evidence, is_a_die

# Log odds of a die, by how far a thing is from the nearest plain one. Both distances are logarithms of ratios.
BY_COLOUR = (0.15, 0.35), (1.5, -1)
BY_SIZE = (0.22, 0.4), (0, -2.5)
# For a thing that is like no plain die, by the chance of its likeliest pips. Any print passes for an emblem.
BY_PIPS = (0.75, 0.97), (-2, 0)


def compared(estimate: Estimate, others: Sequence[Estimate]) -> Estimate:
    """The same estimate, with what the plain dice among these say for or against it."""
    plain = [other for other in others if other is not estimate and is_plain(other)]
    likeness = max((_likeness(estimate, other) for other in plain), default=0)
    if likeness <= 0:
        likeness += float(np.interp(max(estimate.chances[: EMBLEM - 1]), *BY_PIPS))
    return replace(estimate, likeness=likeness)


def among_themselves(estimates: Sequence[Estimate]) -> list[Estimate]:
    """The dice of one picture, without the doubtful things that are unlike them."""
    return [each for estimate in estimates if is_a_die(each := compared(estimate, estimates))]


def is_plain(estimate: Estimate) -> bool:
    return evidence(estimate) - estimate.likeness > CERTAIN and estimate.face[0] != EMBLEM


def _likeness(one: Estimate, other: Estimate) -> float:
    differences = [math.log(ours / theirs) for ours, theirs in zip(one.colour, other.colour, strict=True)]
    # Light falls unevenly, so brightness counts for less than tint.
    by_colour = np.interp(math.hypot(max(differences) - min(differences), sum(differences) / 6), *BY_COLOUR)
    return float(by_colour + np.interp(abs(math.log(one.box.side / other.box.side)), *BY_SIZE))
