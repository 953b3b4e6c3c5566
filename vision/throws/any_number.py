"""Where dice are set aside, any number of them make a throw, and the camera alone cannot say which number is right.

So it reports all the dice that lie there whenever some have come, each with its own chance of having been thrown.
"""

from dataclasses import replace

from vision.observation import Observation
from vision.throws.events import Decision, Event
from vision.throws.explanations import rolling_there
from vision.throws.known_die import KnownDie, in_words, tagged
from vision.throws.memory import LastThrow, Memory
from vision.throws.rest import rested
from vision.throws.row import after_sliding
from vision.throws.throw import are_too_many, checked_for_leaning, left_out, too_many
from vision.throws.tunings import ASKED_FROM, EVEN_AT, GLIMPSE, NO_SIGN, SURE_FROM, UNCOVERING, WITH_AN_ARM
from vision.throws.waiting import lie_in_a_cup


def with_any_number(memory: Memory, now: Observation, dice_due: int) -> tuple[Memory, Decision]:
    memory = _with_the_overlooked(memory, dice_due)
    dice, new = memory.present("played", "new"), memory.present("new")
    changed = [die for die in dice if die.role == "new" or _shows_another_face(die, memory.last)]
    came = [die for die in dice if die in changed or die.slid]
    if not changed and all(die.thrown < ASKED_FROM for die in came):
        return after_sliding(memory, now, dice_due)
    if _more_may_come(memory, came, now, dice_due):
        return memory, Decision("waiting for more dice, or for the hand to leave")
    if new and not any(die.rolled for die in new) and lie_in_a_cup(new):
        return left_out(memory, "lies in a cup or a palm", for_good=False)
    if are_too_many(memory, now, dice_due):
        return too_many(memory, now, dice_due)
    if all(map(memory.is_a_stranger, came)):
        return left_out(memory, "may be a token, and is unlike the dice in play", for_good=True)
    return _reported(memory, now, came, dice_due)


def _with_the_overlooked(memory: Memory, dice_due: int) -> Memory:
    """A die that is found just after a report lay there already, but is no spare while some are lacking."""
    late = [die for die in memory.present("idle") if _came_with(die, memory.last) and not memory.is_a_stranger(die)]
    lacking = dice_due - len(memory.present("played", "new")) - len(memory.missing("played"))
    return memory.settling(replace(die, role="new") for die in late[: max(lacking, 0)])


def _came_with(die: KnownDie, last: LastThrow | None) -> bool:
    return last is not None and abs(die.seen.still_since - last.time) < UNCOVERING


def _shows_another_face(die: KnownDie, last: LastThrow | None) -> bool:
    """It was turned over, or has been read again now that no finger hides it."""
    reported = {each.tag: each.die.face for each in last.event.dice} if last else {}
    return reported.get(die.tag, die.reading.face) != die.reading.face and (die.slid or die.reading.sure)


def _more_may_come(memory: Memory, came: list[KnownDie], now: Observation, dice_due: int) -> bool:
    """The dice may soon be picked up again, so the wait is short unless an arm may be hiding some."""
    is_plain = all(die.seen.arm != "over" and not die.reading.covered for die in came)
    are_all_there = len(memory.present("played", "new")) >= dice_due
    if is_plain and are_all_there and all(die.thrown >= SURE_FROM for die in came):
        return False
    return rested(came, now) < (GLIMPSE if now.clear else WITH_AN_ARM)


def _reported(memory: Memory, now: Observation, came: list[KnownDie], dice_due: int) -> tuple[Memory, Decision]:
    likeliest = max(came, key=lambda die: die.thrown)
    are_only_read_again = not any(die.role == "new" or die.slid for die in came)
    amends = are_only_read_again or any(_came_with(die, memory.last) for die in came)
    memory, dice = checked_for_leaning(memory, now, memory.present("played", "new"))
    event = Event(
        "throw" if likeliest.thrown >= 0.5 else "maybe",
        tagged((_with_its_own_chance(die, came, memory.last) for die in dice), {die.tag for die in came}),
        amends,
        side=likeliest.seen.side,
        sleeve=likeliest.seen.sleeve,
        thrown=round(likeliest.thrown, 3),
    )
    decision = Decision(f"dice came: {in_words(dice)}" + ". It amends the last report" * amends, event)
    came_at = now.time - UNCOVERING if are_only_read_again else now.time  # no more is to be uncovered
    return replace(memory.noting(dice, now.time), last=LastThrow(event, came_at, dice_due)), decision


def _with_its_own_chance(die: KnownDie, came: list[KnownDie], last: LastThrow | None) -> KnownDie:
    """A die with a new face has the chance of the whole throw, unless it came far less plainly than others."""
    if die.role != "new" and not (die.slid and _shows_another_face(die, last)):
        return die
    plainness = _signs_of_a_throw(die) / max(map(_signs_of_a_throw, came))
    return replace(die, thrown=max(each.thrown for each in came) * plainness / (plainness + EVEN_AT))


def _signs_of_a_throw(die: KnownDie) -> float:
    return (die.seen.arrival.thrown + NO_SIGN) * rolling_there(die)
