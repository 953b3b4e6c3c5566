"""Makes a throw of new dice: which of them count, which were kept, and whether it amends the last."""

from dataclasses import replace

from vision.leaning import check_leaning, with_flat
from vision.observation import Observation
from vision.throws.events import Decision, Event, Kind
from vision.throws.known_die import KnownDie, in_words, tagged
from vision.throws.memory import LastThrow, Memory
from vision.throws.rest import rested, waited
from vision.throws.tunings import (
    ASKED_FROM,
    LEANS_ON,
    PATIENCE,
    ROLLED_BONUS,
    STRANGER_PENALTY,
    SURE_FROM,
    SURELY_NO_TOKEN,
    TOPPLE,
)
from vision.throws.waiting import are_let_go, lie_in_a_cup, more_to_come

_WHY: dict[Kind, str] = {
    "throw": "all the dice are at rest",
    "short": "no more dice came",
    "maybe": "dice were set down, and may have been thrown",
}


def with_new_dice(memory: Memory, now: Observation, dice_due: int) -> tuple[Memory, Decision]:
    new, stayed = memory.present("new"), memory.present("played")
    # The die of a draw is not kept in the throw of three that follows.
    kept = stayed if len(new) < dice_due and (not memory.last or memory.last.dice_due == dice_due) else []
    just_hit = any(now.time - die.missing_since < PATIENCE for die in memory.missing("new"))
    patient = waited(new, now, PATIENCE) and not just_hit
    if not patient and (awaited := more_to_come(memory, now, kept, dice_due)):
        return memory, Decision(f"waiting for {awaited}")
    if not any(die.rolled for die in new):
        if lie_in_a_cup(new):
            return left_out(memory, "lies in a cup or a palm", for_good=rested(new, now) >= PATIENCE)
        if rested(new, now) < PATIENCE and not are_let_go(new):
            return memory, Decision("waiting for the hand or the cup to leave")
    if are_too_many(memory, now, dice_due):
        return too_many(memory, now, dice_due)
    if len(stayed) >= dice_due and kept:
        if mistaken := _called_in_place_of(new, memory, now):
            kept = [die for die in kept if die is not mistaken]
            return _counted(memory.settling([replace(mistaken, role="new")]), now, kept, dice_due)
        return left_out(memory, "is a spare, since no die was picked up", for_good=patient)
    if len(new) < max(dice_due, 2) and all(map(memory.is_a_stranger, new)):
        return left_out(memory, "may be a token, and is unlike the dice in play", for_good=patient)
    completes = memory.last and memory.last.event.kind == "short"  # a lost die may be put back by hand
    if max(die.thrown for die in new) < ASKED_FROM and not (completes and patient):
        return left_out(memory, "was not thrown", for_good=patient)
    return _counted(memory, now, kept, dice_due)


def _called_in_place_of(new: list[KnownDie], memory: Memory, now: Observation) -> KnownDie | None:
    """A die that rolls in after a throw may be its last or a lost one, for which something else was taken."""
    least = min(memory.present("played"), key=lambda die: _likelihood(die, memory))
    is_likelier = max(_likelihood(die, memory) for die in new) > _likelihood(least, memory) + ROLLED_BONUS / 2
    return least if is_likelier and (_follows_at_once(memory.last, now) or not least.reading.sure) else None


def _follows_at_once(last: LastThrow | None, now: Observation) -> bool:
    return last is not None and now.time - last.time < TOPPLE


def _just_thrown(memory: Memory, now: Observation) -> list[KnownDie]:
    """The new dice that are plainly dice and plainly thrown, with those of a throw that has only just been called."""
    new = [die for die in memory.present("new") if die.arrival.thrown >= SURE_FROM and not die.may_be_a_token]
    return new + (memory.present("played") if _follows_at_once(memory.last, now) else [])


def are_too_many(memory: Memory, now: Observation, dice_due: int) -> bool:
    """One more than is due may well be a spare that was knocked."""
    return len(_just_thrown(memory, now)) > dice_due + 1


def too_many(memory: Memory, now: Observation, dice_due: int) -> tuple[Memory, Decision]:
    dice = [*memory.present("new"), *(die for die in _just_thrown(memory, now) if die.role == "played")]
    amends = any(die.role == "played" for die in dice)
    event = Event("too_many", tagged(dice, {die.tag for die in dice}, sure=False), amends)
    decision = Decision(f"{len(dice)} dice fell, and {dice_due} were due: {in_words(dice)}", event)
    return replace(memory.noting([], now.time), last=None), decision


def left_out(memory: Memory, why: str, for_good: bool) -> tuple[Memory, Decision]:
    decision = Decision(f"no throw: what is new {why}")
    return memory.setting_idle(memory.present("new"), why) if for_good else memory, decision


def _counted(memory: Memory, now: Observation, kept: list[KnownDie], dice_due: int) -> tuple[Memory, Decision]:
    """With too many dice in view, those that took a missing one's place go first, and spares last."""
    new, missing = memory.present("new"), memory.missing("played")
    kept = kept[: dice_due - max(1, min(len(new), len(missing)))]
    thrown = sorted(new, key=lambda die: _likelihood(die, memory), reverse=True)[: dice_due - len(kept)]
    dice = kept + [die.doubted("lies off the track") if die.seen.off_the_track else die for die in thrown]
    chance = max(die.thrown for die in thrown)
    if len(dice) < dice_due and chance < 0.5:
        return left_out(memory, "is too few dice, and was hardly thrown", for_good=True)
    if len(dice) < dice_due and any(die.gone_at is None and now.hides(die.seen.id) for die in missing):
        return memory, Decision("waiting for an arm to leave a die that it may hide")

    kind: Kind = "short" if len(dice) < dice_due else "maybe" if chance < 0.5 else "throw"
    doubt = "they may be tokens" if kept and all(map(_may_be_no_die, thrown)) else ""
    doubt = "there were too many" if len(thrown) < len(new) else doubt
    amends = _why_it_amends(memory, now, kept, dice_due)
    tags = {die.tag for die in thrown}
    if amends:
        assert memory.last
        tags |= memory.last.event.thrown_tags
    memory, dice = checked_for_leaning(memory, now, dice)
    last_die = max(thrown, key=lambda die: die.arrived_at).seen
    event = Event(
        kind,
        tagged(dice, tags, sure=not doubt),
        amends=bool(amends),
        set_aside=_set_aside(missing, dice_due - len(dice)),
        side=last_die.side,
        sleeve=last_die.sleeve,
        thrown=round(chance, 3),
    )
    reasons = [f"{_WHY[kind]}: {in_words(dice)}", doubt and f"Not sure: {doubt}", amends and f"It amends {amends}"]
    last = LastThrow(event, now.time, dice_due)
    return replace(memory.noting(dice, now.time), last=last), Decision(". ".join(filter(None, reasons)), event)


def _may_be_no_die(die: KnownDie) -> bool:
    return die.may_be_a_token and die.reading.confidence < SURELY_NO_TOKEN


def _likelihood(die: KnownDie, memory: Memory) -> float:
    """That it is one of the thrown dice, when there are too many."""
    return (
        die.reading.confidence + ROLLED_BONUS * die.seen.arrival.thrown - STRANGER_PENALTY * memory.is_a_stranger(die)
    )


def _why_it_amends(memory: Memory, now: Observation, kept: list[KnownDie], dice_due: int) -> str | None:
    last, new, missing = memory.last, memory.present("new"), memory.missing("played")
    if not last or not (kept or last.dice_due == dice_due == 1):
        return None
    if last.event.kind == "short":
        return None if missing else "a throw that lacked a die"
    if missing and _follows_at_once(last, now):
        return "a throw whose die had not finished falling"
    if {die.tag for die in new} & {die.tag for die in last.event.dice}:
        return "a throw in which something else was taken for a die"
    leans = {die.tag: die.die.leaning for die in last.event.dice if not die.kept}
    are_void = all(die.tag in leans and (leans[die.tag] or die.seen.off_the_track) for die in missing)
    return "a throw whose die was leaning or off the track" if missing and are_void else None


def checked_for_leaning(memory: Memory, now: Observation, dice: list[KnownDie]) -> tuple[Memory, list[KnownDie]]:
    """Spare dice show which way the table faces too."""
    tags = {die.tag for die in dice}
    spares = [die.reading for die in memory.in_view if die.tag not in tags]
    flat = with_flat(memory.flat, [spare for spare in spares if not spare.may_be_a_token])
    readings, flat = check_leaning([die.reading for die in dice], max(now.size), flat)
    checked = [
        replace(die, reading=replace(reading, leaning=reading.leaning and _could_lean(die, memory)))
        for die, reading in zip(dice, readings, strict=True)
    ]
    return replace(memory, flat=flat), checked


def _could_lean(die: KnownDie, memory: Memory) -> bool:
    """On the rim or on another die. Out in the open it is the light that deceives, and the die is only doubted."""
    others = (other for other in memory.in_view if other.tag != die.tag)
    return not die.seen.on_bare_table or any(other.distance_to(die) < LEANS_ON for other in others)


def _set_aside(missing: list[KnownDie], absent: int) -> tuple[int, ...]:
    """The faces of the dice that left first, if just as many left before the others as are absent now."""
    gone = {die: die.gone_at for die in missing if die.gone_at is not None}
    early = [die.reading.face for die, time in gone.items() if time == min(gone.values())]
    return tuple(sorted(early)) if len(early) == absent < len(missing) else ()
