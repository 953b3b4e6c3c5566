"""Makes an entry of a throw that an account counts, marked wherever the other accounts disagree."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorer.guess.aside.account import Account, Counted
from scorer.guess.aside.looks import LyingDie
from scorer.guess.aside.thrown import worth_of
from scorer.guess.splits import CLOSE, CLOSE_UNGUESSED, MARKED
from scorer.log.entry import Die, Doubt, Entry
from scorer.log.sighting import SeenDie, Sighting
from scorer.rules.moves import Stand, Throw

Shares = Sequence[tuple[float, Account]]  # the likeliest first


def as_entry(throw: Counted, seen: Mapping[int, Sighting], shares: Shares = ()) -> Entry:
    look = throw.look
    if not throw.dice:
        dice = (Die(sure=False, pipless="unseen"),) * len(throw.faces)
        why: Doubt = "missed" if worth_of(throw.before, throw.faces) else "passed_on"
        return Entry(Throw(throw.faces), dice=dice, doubts=(why,), id=look.ids[0] ^ 1)
    sightings = [seen[id] for id in look.ids]
    dice = tuple(_die(die, face, sightings) for die, face in zip(throw.dice, throw.faces, strict=False))
    dice += (Die(sure=False, pipless="unseen"),) * (len(throw.faces) - len(dice))
    against = _chances_against(throw, shares)
    is_changed = any(die.face != face for die, face in zip(throw.dice, throw.faces, strict=False))
    reasons: dict[Doubt, bool] = {
        "faces": not all(die.sure for die in dice),
        "count": against["count"] >= MARKED,
        "misfit": is_changed or against["misfit"] >= MARKED,
        "turn": against["turn"] >= MARKED,
        "thrown": against["thrown"] >= MARKED,
    }
    is_asked = is_changed or against["turn"] >= CLOSE or against["count"] >= CLOSE_UNGUESSED
    doubts = tuple(doubt for doubt, holds in reasons.items() if holds)
    entry = Entry(Throw(throw.faces), dice=dice, doubts=doubts, id=look.ids[-1], signs=look.signs)
    return replace(entry, asked="never") if doubts and not is_asked else entry


def crop_name(sighting: Sighting, die: SeenDie) -> str | None:
    return f"{sighting.id:013x}{die.tag % 16**3:03x}" if die.crop else None


def _die(die: LyingDie, face: int, sightings: Sequence[Sighting]) -> Die:
    sighting, seen = next((each, seen) for each in reversed(sightings) for seen in each.dice if seen.tag == die.tag)
    is_sure = die.sure and face == die.face
    return Die(sure=is_sure, read=face, tag=die.tag, crop=crop_name(sighting, seen), pipless=seen.pipless)


def _chances_against(throw: Counted, shares: Shares) -> Mapping[Doubt, float]:
    against: dict[Doubt, float] = dict.fromkeys(("thrown", "count", "misfit", "turn"), 0)
    for share, account in shares:
        if doubt := _difference(throw, account, shares[0][1]):
            against[doubt] += share
    if shares and not shares[0][1].guesses and throw.before.allows(Stand) and len(throw.faces) == throw.before.dice_due:
        against["turn"] = 1
    return against


def _difference(throw: Counted, other: Account, own: Account) -> Doubt | None:
    twin = next((other.throws[id] for id in throw.look.ids if id in other.throws), None)
    if not twin:
        return "thrown"
    if len(twin.faces) != len(throw.faces):
        return "count"
    if bool(twin.before.turn_under_way) != bool(throw.before.turn_under_way):
        return "turn"
    following = next((each for each in other.moves[_place(twin, other) + 1 :] if isinstance(each, Counted)), None)
    lacks_one = following and following.dice and own.throws.keys().isdisjoint(following.look.ids)
    return "misfit" if lacks_one or sorted(twin.faces) != sorted(throw.faces) else None


def _place(throw: Counted, account: Account) -> int:
    return next(place for place, move in enumerate(account.moves) if move is throw)
