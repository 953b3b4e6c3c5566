"""Works out which die is which: those in play, those new since, and those that only lie about.

A die that turns up is explained anew at every frame, until it has lain in the open for a while. So a glimpse between
fingers, or a die taken for another that was only hidden, leaves no trace.
"""

from collections.abc import Iterable
from dataclasses import replace

from vision.observation import Observation, ObservedDie
from vision.throws.known_die import Absence, KnownDie
from vision.throws.matching import explain
from vision.throws.memory import Memory
from vision.throws.tunings import IN_THE_OPEN, MOST_MISSING, TOGETHER


def identify(memory: Memory, now: Observation, dice_due: int) -> Memory:
    in_view = {die.id: die for die in now.dice}
    if _is_as_it_was(memory, in_view):  # only for speed
        return memory
    settled = _without_the_long_missing([_followed(die, in_view.get(die.seen.id), now) for die in memory.settled])
    memory = _welcome(memory, settled, in_view, now)
    came = [die for die in memory.newcomers if not die.missing]
    explained = explain([die for die in came if die.role == "new"], settled, dice_due)
    explained += [die for die in came if die.role == "idle"]
    settled = [die if _is_among(die, explained) else _missed(die, now) for die in settled]
    dice = (*(die for die in settled if not _is_among(die, explained)), *explained)
    return replace(memory, dice=dice, settled=tuple(settled)).settling(_in_the_open(explained, now))


def _in_the_open(dice: list[KnownDie], now: Observation) -> list[KnownDie]:
    """Dice that came together settle together, since each helps to explain the others."""
    unclear = [die for die in dice if now.time - die.seen.still_since < IN_THE_OPEN or die.seen.arm == "over"]
    return [die for die in dice if all(abs(die.seen.arrived_at - each.seen.arrived_at) > TOGETHER for each in unclear)]


def _is_among(die: KnownDie, dice: Iterable[KnownDie]) -> bool:
    return any(die.is_one_with(other) for other in dice)


def _is_as_it_was(memory: Memory, in_view: dict[int, ObservedDie]) -> bool:  # only for speed
    lying = {die.seen.id: die.seen for die in memory.dice if not die.missing}
    return not memory.newcomers and in_view == lying and all(not die.missing or die.gone_at for die in memory.dice)


def _followed(die: KnownDie, seen: ObservedDie | None, now: Observation) -> KnownDie:
    if seen is None:
        return die if die.missing else replace(die, absence=Absence(now.time))
    is_clearer = die.reading.covered or (seen.reading.sure and not die.seen.reading.sure)
    return replace(die, seen=seen, reading=seen.reading if is_clearer else die.reading, absence=None)


def _missed(die: KnownDie, now: Observation) -> KnownDie:
    if die.absence and die.gone_at is None and now.clear:
        return replace(die, absence=Absence(die.absence.since, gone_at=now.time))
    return die


def _without_the_long_missing(dice: list[KnownDie]) -> list[KnownDie]:
    forgotten = [die.tag for die in dice if die.missing and die.role != "played"][:-MOST_MISSING]
    return [die for die in dice if die.tag not in forgotten]


def _welcome(memory: Memory, settled: list[KnownDie], in_view: dict[int, ObservedDie], now: Observation) -> Memory:
    """A newcomer keeps its first impression while an arm hides it."""
    known, next_tag, newcomers = {die.seen.id: die for die in memory.newcomers}, memory.next_tag, []
    settled_ids = {die.seen.id for die in settled}
    for id in (*in_view, *(die.id for die in now.hidden if die.id in known)):
        if id in settled_ids:
            continue
        if id in known:
            newcomers.append(_followed(known[id], in_view.get(id), now))
        else:
            newcomers.append(_first_impression(in_view[id], next_tag, memory, settled))
            next_tag += 1
    return replace(memory, newcomers=tuple(newcomers), next_tag=next_tag)


def _first_impression(seen: ObservedDie, tag: int, memory: Memory, settled: Iterable[KnownDie]) -> KnownDie:
    how = "came from under a cup" if seen.arrival.from_a_cup > seen.arrival.rolled else "rolled in"
    die = KnownDie(tag, "new", how, seen, seen.reading, seen.arrived_at, seen.arrival)
    if seen.from_the_start:
        return replace(die, role="idle", why="lay there from the start")
    places_of_dice = [*memory.noted_places, *(other.seen.box for other in settled if other.role != "idle")]
    # A plain ace looks much like any bright thing.
    lay_there = seen.unchanged and not (die.rolled and die.reading.sure)
    if lay_there and not any(seen.box.shared(place) for place in places_of_dice):
        return replace(die, role="idle", why="is something that lay there at the last throw")
    return die
