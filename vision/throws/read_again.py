"""A die that was counted in doubt, and shows another face once the hand has left it."""

from dataclasses import replace

from vision.observation import Observation
from vision.throws.events import Decision
from vision.throws.known_die import in_words, tagged
from vision.throws.memory import Memory
from vision.throws.tunings import HAND_LEAVES


def with_a_die_read_again(memory: Memory, now: Observation) -> tuple[Memory, Decision] | None:
    """It stays in doubt, since the hand may have turned it."""
    last, dice = memory.last, memory.present("played")
    if not last or last.event.kind != "throw" or now.time - last.time > HAND_LEAVES or memory.missing("played"):
        return None
    doubted = {each.tag: each.die.face for each in last.event.dice if not (each.die.sure or each.kept)}
    changed = [die for die in dice if die.reading.sure and doubted.get(die.tag, die.reading.face) != die.reading.face]
    if not changed:
        return None
    dice = [die.doubted("was read again") if die in changed else die for die in dice]
    event = replace(last.event, dice=tagged(dice, last.event.thrown_tags), amends=True)
    decision = Decision(f"{in_words(dice)}. It amends a throw whose die was hard to read", event)
    return replace(memory.noting(dice, now.time), last=replace(last, event=event)), decision
