"""Puts the vision's events in the scorer's terms."""

from collections.abc import Sequence
from dataclasses import replace

from scorer.guess.signs import Signs
from scorer.log.entry import Pipless
from scorer.log.sighting import SeenDie, Sighting
from vision.arrays import Picture
from vision.dice import Die
from vision.drawing import crops
from vision.throws.events import Event, TaggedDie


def sighting(event: Event, frame: Picture) -> Sighting:
    dice, signs = _seen_dice(event.dice, frame), Signs(event.side, event.sleeve)
    return Sighting(event.kind, dice, event.amends, event.set_aside, signs, thrown=event.thrown)


def found(dice: Sequence[TaggedDie], frame: Picture) -> Sighting:
    """Nobody saw which of them were kept."""
    unmarked = _seen_dice([replace(die, kept=False) for die in dice], frame)
    return Sighting("found", unmarked, moved=not all(die.kept for die in dice))


def _seen_dice(dice: Sequence[TaggedDie], frame: Picture) -> tuple[SeenDie, ...]:
    pictured = zip(dice, crops(frame, [seen.die for seen in dice]), strict=True)
    return tuple(
        SeenDie(
            seen.tag, seen.die.face, seen.die.sure, seen.kept, crop, _pipless(seen.die), seen.thrown, seen.die.chances
        )
        for seen, crop in pictured
    )


def _pipless(die: Die) -> Pipless | None:
    return "unread" if die.unread else "emblem" if die.emblem else None
