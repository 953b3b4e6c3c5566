"""Where dice are set aside: keeps the end of the sheet in line with the likeliest account of what the camera saw."""

from dataclasses import replace

from scorer.guess.aside.account import Account, Counted
from scorer.guess.aside.looks import Look, LyingDie
from scorer.guess.aside.weighing import Weighing
from scorer.guess.handling import ASKED, SURE
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.log.replay import Replay
from scorer.log.sighting import Sighting
from scorer.rules.moves import Stand, Throw
from scorer.rules.state import State
from scorer.sightings.counted import as_entry, crop_name
from scorer.sightings.guesser import MOST_OPEN, learnt_in, playing
from scorer.sightings.seen_throw import NewThrow, Unsure


def is_followed(state: State) -> bool:
    return not state.throws_list_kept_dice and not state.draw


class Follower:
    """Its looks stay open until a player changes the sheet, or vouches for one of their throws."""

    def __init__(self, replay: Replay, guesses: bool) -> None:
        self._guesses = guesses
        self._seen: dict[int, Sighting] = {}
        self._pictured: set[str] = set()
        self._written = replay.reopened()
        self._start_from(self._written)

    def _start_from(self, fixed: Replay) -> None:
        self._fixed, self._weighing = fixed, Weighing(([replace(_account_of(fixed), guesses=self._guesses)],))

    def is_current(self, game: Game, guesses: bool) -> bool:
        written, start = self._written.reopened().steps, len(self._fixed.steps)
        is_as_written = [step.entry for step in written] == game.replay.reopened().entries and guesses == self._guesses
        return is_as_written and not any(step.entry.id in game.looked_at for step in written[start:])

    def see(self, sighting: Sighting, replay: Replay) -> Replay:
        """The sheet after it."""
        if sighting.amends and not self._weighing.looks:
            return replay  # a player has already said what that throw was
        self._close_the_older_half()
        self._seen[sighting.id] = sighting
        self._weighing = self._weighing.after(_look(sighting))
        sheet = self._sheet(len(self._weighing.best.moves), replay)
        self._written = _in_place_of(replay, sheet)
        return self._written

    def left_out(self, sighting: Sighting) -> Unsure | None:
        """What to ask, if the sighting is not on the sheet and perhaps should be."""
        if sighting.id not in self._seen or sighting.id in self._weighing.best.throws:
            return None
        others = [(share, throw) for share, each in self._weighing.shares() if (throw := each.throws.get(sighting.id))]
        is_over = self._written.state.finished
        if sum(share for share, _ in others) < ASKED and (is_over or sighting.thrown < SURE):
            return None
        for _, throw in others:
            entry = replace(as_entry(throw, self._seen), doubts=())
            if len(throw.dice) == len(throw.faces) and placed(self._written, entry):
                return Unsure("after_end" if is_over else "handled", NewThrow(entry))
        return None if is_over else Unsure("misfit", id=sighting.id)

    def answers(self, game: Game) -> list[int]:
        """The questions about dice that have turned out to be part of a later throw."""
        throws = self._weighing.best.throws
        asked = (question.id for question in game.questions if question.id not in game.looked_at)
        return [id for id in asked if id in throws and id != throws[id].look.ids[-1]]

    def crops(self) -> dict[str, bytes]:
        """Those of the dice on the sheet that have not been given before."""
        wanted = {die.crop for step in self._written.steps[len(self._fixed.steps) :] for die in step.entry.dice}
        dice = ((crop_name(seen, die), die.crop) for seen in self._seen.values() for die in seen.dice)
        crops = {name: crop for name, crop in dice if name and name in wanted - self._pictured}
        self._pictured.update(crops)
        return crops

    def _sheet(self, moves: int, old: Replay) -> Replay:
        """With so many moves of the likeliest account."""
        sheet, shares = self._fixed, self._weighing.shares()
        for move in self._weighing.best.moves[:moves]:
            was = [step.entry for step in old.steps[len(sheet.steps) :][:1] if step.entry.auto]
            stand = was[0] if was else Entry(Stand(), auto=True)
            sheet = playing(sheet, as_entry(move, self._seen, shares) if isinstance(move, Counted) else stand, old)
        return sheet

    def _close_the_older_half(self) -> None:
        """The players have long moved on."""
        looks, moves = self._weighing.looks, self._weighing.best.moves
        if len(looks) < MOST_OPEN:
            return
        older = {look.ids[0] for look in looks[: MOST_OPEN // 2]}
        throws = [(at, move) for at, move in enumerate(moves, 1) if isinstance(move, Counted) and move.dice]
        closed = [(at, move) for at, move in throws if move.look.ids[0] in older]
        older.update(id for _, move in closed for id in move.look.ids)
        self._start_from(self._sheet(closed[-1][0] if closed else 0, self._written))
        self._seen = {id: seen for id, seen in self._seen.items() if id not in older}
        for sighting in self._seen.values():
            self._weighing = self._weighing.after(_look(sighting))


def _in_place_of(old: Replay, new: Replay) -> Replay:
    """Dice that are only handled withdraw no stand, and make no change to undo unless they raise a doubt."""
    were = old.reopened().entries
    if [(entry.id, entry.move) for entry in were] != [(entry.id, entry.move) for entry in new.entries]:
        return new
    if all(set(entry.doubts) <= set(was.doubts) for entry, was in zip(new.entries, were, strict=True)):
        return old
    return new.playing(*old.entries[len(were) :])


def placed(replay: Replay, throw: Entry) -> Replay | None:
    """With no guess: in the turn under way if it can be, and else after a stand. None if it can be neither."""
    sheet = replay.reopened()
    if len(throw.faces) not in sheet.state.next_throws and sheet.state.allows(Stand):
        sheet = sheet.playing(Entry(Stand(), auto=True))
    return sheet.playing(throw) if sheet.state.allows(Throw) and len(throw.faces) in sheet.state.next_throws else None


def only_the_thrown(sighting: Sighting) -> Sighting:
    """As far as the camera alone can tell."""
    dice = tuple(die for die in sighting.dice if not die.kept and die.thrown >= sighting.thrown / 2)
    return replace(sighting, dice=dice, amends=False)


def _look(sighting: Sighting) -> Look:
    dice = (
        LyingDie(die.tag, die.face, die.sure, None if die.kept else die.thrown, die.chances, die.pipless == "unread")
        for die in sighting.dice
    )
    return Look((sighting.id,), tuple(dice), sighting.thrown, sighting.amends, sighting.signs)


def _account_of(fixed: Replay) -> Account:
    account, last = Account(fixed.state, learnt_in(fixed)), fixed.last_throw
    if not last or last.before.draw:
        return account
    aside: tuple[int, ...] = ()
    for step in reversed(fixed.steps[: last.index + 1]):
        if len(step.entry.faces) == step.before.dice_due:
            break
        aside += step.before.next_throws.get(len(step.entry.faces), ())
    return replace(account, thrown_in=last.before, aside=aside, lying=aside + last.entry.faces)
