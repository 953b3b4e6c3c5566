"""One game's time on the table, from its start or resumption: puts on its sheet what the camera sees.

The table calls it under its lock.
"""

import math
from collections.abc import Callable
from dataclasses import replace

from scorer.errors import Illegal
from scorer.log.corrections import WHOSE_THROW, Edit, edited, standing_if_allowed, throws_before_the_choice
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.log.question import Question
from scorer.log.replay import Replay
from scorer.log.sighting import Sighting
from scorer.rules.moves import Stand, Throw
from scorer.sightings.countdown import Countdown, CountdownPayload
from scorer.sightings.decided import DecidedPayload, decided
from scorer.sightings.follower import Follower, is_followed, only_the_thrown, placed
from scorer.sightings.guesser import Guesser, as_thrown, reweighed
from scorer.sightings.interpreter import Interpreter
from scorer.sightings.pipless import which_face
from scorer.sightings.seen_throw import NewThrow, Unsure, recent_steps
from scorer.sightings.waiting import Waiting, is_choosing, to_undo
from scorer.store.library import Library

AFTER_THE_END_SECONDS = 90  # from a game's last throw, for which another may still show that it was not over


class GameInPlay:
    def __init__(self, library: Library, game_id: str, clock: Callable[[], float]) -> None:
        self.game_id = game_id
        self.interpreter = Interpreter(clock)
        self.waiting = Waiting(library.waiting(game_id))
        self._stored_waiting = self.waiting.throws
        self._library, self._clock = library, clock
        self._guesser = Guesser()
        self._follower: Follower | None = None
        self._countdown = Countdown(clock)
        self._left_one_off = False  # the camera's last throw, as more likely handled
        self._thrown_at = self._seen_at = -math.inf
        self._latest: tuple[int, Sighting] | None = None  # each of these two with the game's version after it
        self._decided: tuple[int, DecidedPayload | None] = (0, None)

    @property
    def game(self) -> Game:
        return self._library.game(self.game_id)

    def store_waiting(self) -> None:
        if self.waiting.throws != self._stored_waiting:
            self._library.save_waiting(self.game_id, self.waiting.throws)
            self._stored_waiting = self.waiting.throws

    # From the camera

    def ignore(self, sighting: Sighting) -> None:
        self.interpreter.ignore(sighting)
        self._leave_the_throws_before_a_gap()
        self._countdown.stop()
        self._latest = None

    @property
    def _is_behind(self) -> bool:
        """Throws wait, and come before any new one. A draw that a correction has reopened comes before them."""
        return bool(self.waiting) and not self.game.state.draw

    def see(self, sighting: Sighting) -> None:
        was_a_draw = bool(self.game.state.draw)
        is_followed_now = is_followed(self.game.state) and sighting.kind in ("throw", "short", "maybe")
        sighting = sighting if self._is_behind or is_followed_now else self._reweighed(sighting)
        is_thrown = sighting.kind in ("throw", "short")
        if sighting.kind in ("gap", "found"):
            self._leave_the_throws_before_a_gap()
        if is_thrown and not sighting.amends:
            pause, self._seen_at = self._clock() - self._seen_at, self._clock()
            sighting = replace(sighting, signs=replace(sighting.signs, pause=pause if pause < math.inf else None))
        if sighting.kind == "too_many" and sighting.amends:
            self._take_back_the_last_throw()
        if is_followed_now:
            self._follow(sighting)
        elif sighting.kind == "stand":
            if not self._is_behind and self.interpreter.row_is_current(self.game, sighting):
                self._library.change(self.game, self.game.replay.playing(Entry(Stand())))
        elif self._is_behind and is_thrown:
            self.waiting.add(sighting)
        elif self._is_behind and sighting.kind == "found":  # so the dice cannot be checked against the sheet
            self._see_throw(Sighting("gap", ()))
        elif not self._is_behind or sighting.kind in ("gap", "too_many"):
            self._settle_the_gap(sighting)
            self._see_throw(sighting)
        if is_thrown:
            self._latest = self.game.version, sighting
        if was_a_draw:
            self.play_waiting()

    def _reweighed(self, sighting: Sighting) -> Sighting:
        """What amends a throw that was left off the sheet is weighed anew, or it would replace the throw before."""
        weighed = reweighed(replace(sighting, amends=False) if self._left_one_off else sighting, self.game.replay)
        if sighting.kind in ("throw", "short"):
            self._left_one_off = weighed.kind == "maybe"
        return weighed

    def _leave_the_throws_before_a_gap(self) -> None:
        """Throws may have gone unscored, so those that follow need not fit the sheet, and say nothing against it."""
        self._guesser.close(self.game.replay.steps)
        self._seen_at, self._follower = -math.inf, None

    def _follow(self, sighting: Sighting) -> None:
        """Where dice are set aside. Unless it has just been tapped in, it is weighed with those before it."""
        game = self.game
        if self._is_too_late():
            return
        if sighting.kind == "throw" and (tapped := self.interpreter.awaits_a_sighting(game)):
            unsure = self.interpreter.see(game, only_the_thrown(sighting))
            if isinstance(unsure, Unsure):
                self.ask(unsure)
            if self.interpreter.made(game) is tapped:
                self._follower = None
                return
        guesses = self._library.settings.guess_turns
        if not (self._follower and self._follower.is_current(game, guesses)):
            self._follower = Follower(game.replay, guesses)
        sheet = self._follower.see(sighting, game.replay)
        if sheet.entries != game.replay.entries:
            changed = self._library.change(game, sheet, self._follower.crops())
            self._decided = changed.version, decided(game.replay, sheet)
        was, last = game.replay.last_throw, sheet.last_throw
        if last and not (was and was.entry.id == last.entry.id):
            self._note_as_counted(last.entry)
        if answered := self._follower.answers(self.game):
            self._library.look_at(self.game, answered)
        if unsure := self._follower.left_out(sighting):
            self.ask(unsure)
        self._countdown.restart()  # whoever handles the dice has yet to make up their mind

    def _is_too_late(self) -> bool:
        return self.game.state.finished and self._clock() - self._thrown_at > AFTER_THE_END_SECONDS

    def _take_back_the_last_throw(self) -> None:
        """It was called before the rest of its dice had stopped."""
        game, made = self.game, self.interpreter.made(self.game)
        if self._is_behind:
            self.waiting.discard_last()
        elif made and made.entry.by_camera and made is game.replay.last_throw:
            self._library.change(game, self._revised(edited(game.replay, Edit("remove", made.index, confirm=True))))

    def _settle_the_gap(self, sighting: Sighting) -> None:
        """What the camera sees next may answer the question about the time when it was away."""
        asked = self.game.question
        if not asked or asked.why != "away":
            return
        if sighting.kind == "found":  # which brings a question of its own, unless the dice lie as they did
            self._library.look_at(self.game, [asked.id])
        elif asked.throw and sighting.kind in ("throw", "short") and any(die.kept for die in sighting.dice):
            unsure = replace(asked.throw, dice=tuple(replace(die, sure=False) for die in asked.throw.dice))
            self._count(NewThrow(unsure), was_watched=False)

    def _see_throw(self, sighting: Sighting, guess: bool = True, waited: bool = False) -> None:
        throw = self.interpreter.see(self.game, sighting)
        if isinstance(throw, Unsure):
            self.ask(throw)
        elif throw and throw.amends is not None:
            self._amend(throw, throw.amends)
        elif throw and not self._is_too_late():
            self._count(replace(throw, entry=replace(throw.entry, waited=waited)), guess)

    def ask(self, unsure: Unsure) -> None:
        game, throw, last = self.game, unsure.throw, self.game.replay.last_throw
        asked = Question(unsure.id, unsure.why, game.version, last.entry.id if last else None)
        if throw:
            asked = replace(asked, id=throw.entry.id, throw=throw.entry, replaces=throw.amends is not None)
        self._library.ask(game, asked, throw.crops if throw else {})

    def _amend(self, throw: NewThrow, index: int) -> None:
        """Anybody may fetch a lost die, so the signs stay those of the throw itself."""
        replay = self.game.replay
        old = replay.steps[index].entry
        throw = replace(throw, entry=replace(throw.entry, signs=old.signs))
        amended = edited(replay, Edit("amend", index, (throw.entry,)))
        self._guesser.amend(old, throw.entry)
        self._save(self._revised(amended), throw)

    def _count(self, throw: NewThrow, guess: bool = True, was_watched: bool = True) -> None:
        game, entry = self.game, throw.entry
        if is_followed(game.state):
            if not (sheet := placed(game.replay, entry)):
                raise game.state.wrong_number_of_dice(len(entry.faces))
        elif entry.by_camera and guess and self._library.settings.guess_turns:
            self._guesser.note(entry, was_watched)
            sheet = self._guesser.revised(game.replay, game.looked_at, entry)
        else:
            sheet = as_thrown(game.replay, entry)
        if self._save(sheet, throw) or not entry.by_camera:
            return
        if not sheet.state.finished:
            self.waiting.put_first(throw.sighting or entry)
            return
        self._thrown_at = -math.inf  # whatever follows is idle play with these dice
        if sheet.reopened() is not sheet:
            self.ask(Unsure("after_end", throw))

    def _save(self, sheet: Replay, throw: NewThrow) -> bool:
        """Whether the throw is on the sheet."""
        game, last = self.game, sheet.last_throw
        counted = last is not None and last.entry.id == throw.entry.id
        if counted or sheet.entries != game.replay.entries:
            changed = self._library.change(game, sheet, throw.crops if counted else {})
            self._decided = changed.version, decided(game.replay, sheet)
        if counted:
            self._note_as_counted(throw.entry)
        return counted

    def _note_as_counted(self, throw: Entry) -> None:
        self.interpreter.counted(throw)
        self._left_one_off = False
        self._countdown.start(throw.id)
        self._thrown_at = self._clock()

    def _revised(self, replay: Replay) -> Replay:
        return self._guesser.revised(replay, self.game.looked_at) if self._library.settings.guess_turns else replay

    # From the players

    def edited(self, edit: Edit) -> Replay:
        """The sheet after this edit."""
        if edit.operation in WHOSE_THROW:
            return self._handed_on(edit)
        sheet = edited(self.game.replay, edit)
        if edit.operation == "replace" and edit.repair is None and not edit.confirm:
            self._countdown.restart()
            return sheet
        self.leave_as_it_is()
        last = sheet.last_throw
        if edit.operation == "insert" and last and last.entry in edit.entries:
            self.interpreter.tapped(last.entry)
        return sheet

    def _handed_on(self, edit: Edit) -> Replay:
        """A player's word on whose a throw was has the later guesses made anew."""
        game, index = self.game, edit.index or 0
        guesser = self._guesser.closing(game.replay.steps[: index + 1])
        if early := throws_before_the_choice(game.replay, edit):
            sheet = standing_if_allowed(game.replay.until(index))
            self.waiting.put_first(*early)
        elif self._library.settings.guess_turns:
            sheet = edited(game.replay, edit, lambda sheet: guesser.revised(sheet, game.looked_at))
        else:
            sheet = edited(game.replay, edit)
        self._guesser = guesser
        self._countdown.restart()
        return sheet

    def undo(self) -> None:
        changes, throws = to_undo(self.game)
        self._library.undo(self.game, changes)
        self.waiting.put_first(*throws)

    def leave_as_it_is(self) -> None:
        """A player has set the sheet right, so no guess about the throws so far is revised."""
        self._guesser.close(self.game.replay.steps)
        self._countdown.stop()

    def stop_countdown(self) -> None:
        self._countdown.stop()

    def answer(self, count: bool, both: bool = False) -> None:
        """The question that is being asked. `count`: its throw goes on the sheet. `both`: the tapped one stays too."""
        game, asked = self.game, self.game.question
        if not count:
            self._library.look_at(game, [asked.id] if asked else [])
            return
        if not asked or not asked.throw:
            raise Illegal("That throw is no longer on offer.")
        throw, last = NewThrow(asked.throw), game.replay.last_throw
        is_read_first = last is not None and last.entry.by_camera
        if asked.replaces and last and (is_read_first or not both):
            self._amend(throw, last.index)
            if both:
                self._count(NewThrow(Entry(last.entry.move)))
        elif asked.why == "after_end":
            self._guesser.close(game.replay.steps)
            self._save(as_thrown(game.replay.reopened(), throw.entry), throw)
        else:
            self._count(throw, was_watched=asked.why != "away")

    def answer_by_tap(self, asked: Question | None) -> None:
        """A throw was tapped in while this was being asked."""
        if asked and asked.why in ("away", "too_many"):
            self._library.look_at(self.game, [asked.id])

    def play_waiting(self, same_player: bool = False) -> None:
        """`same_player`: the players say that the first of them belongs to the turn under way."""
        state = self.game.state
        # If a turn is under way, a player has taken back the stand for which the first of them waited.
        guess = state.turn_under_way is None
        # Undo puts a throw back on the sheet that was taken off it to wait.
        self.waiting.discard({step.entry.id for step in recent_steps(self.game)})
        if is_choosing(state) and not same_player:
            return
        while self._is_behind and self.game.state.allows(Throw):
            before, throw = len(self.waiting), self.waiting.take_first()
            if isinstance(throw, Entry):
                self._count(NewThrow(replace(throw, waited=True)), guess)
            else:
                self._see_throw(throw, guess, waited=True)
            if len(self.waiting) == before:
                break  # it seems to be the next player's, and waits for the next choice
            guess = True
        if self.game.state.finished:
            self.waiting.throws = ()

    # By time

    def countdown(self) -> CountdownPayload | None:
        asked = self.game.question
        may_have_thrown_again = asked is not None and asked.why != "twice"
        if may_have_thrown_again or which_face(self.game) or not self._library.settings.guess_turns:
            return None
        return self._countdown.describe(self.game)

    def is_time_to_stand(self, scoring: bool) -> bool:
        """The count begins again after anything that holds it up."""
        countdown = self.countdown() if scoring else None
        if not countdown:
            self._countdown.restart()
        return countdown is not None and not countdown["left"]

    def stand(self) -> None:
        game = self.game
        self._countdown.restart()  # so that a full disk is not tried at every tick
        stood = self._library.change(game, game.replay.playing(Entry(Stand(), auto=True)))
        self._decided = stood.version, decided(game.replay, stood.replay)

    # For the page

    def decided(self) -> DecidedPayload | None:
        version, payload = self._decided
        return payload if version == self.game.version else None

    def is_settled(self) -> bool:
        """Whether the players have dealt with anything that was lacking or doubtful in the camera's latest throw."""
        if not self._latest:
            return False
        made = self.interpreter.made(self.game)
        return set(self.game.doubts(made)) <= {"turn", "thrown"} if made else self.game.version != self._latest[0]

    def short_faces(self) -> list[int]:
        """Those of a throw that lacks dice, and so is not on the sheet."""
        if not self._latest or self._latest[1].kind != "short" or self.interpreter.made(self.game) or self.is_settled():
            return []
        return [die.face for die in self._latest[1].dice]
