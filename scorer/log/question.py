"""A question about a throw that is not on the sheet. Until somebody answers it, it marks a throw that is."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from scorer.log.entry import Entry
from scorer.log.replay import Replay, Step

# handled: the dice were moved, and may not have been thrown. twice: a tap and a sighting agree, and count once.
# differs: they count once, but disagree. away: the camera was not watching. too_many: more dice fell than were due.
# misfit: dice were thrown in a number that the rules did not allow.
Why = Literal["handled", "twice", "differs", "away", "too_many", "after_end", "misfit"]


@dataclass(frozen=True)
class Question:
    id: int  # that of its throw, if it has one, so that playing the throw answers it
    why: Why
    version: int  # of the game. The page asks it until the next change
    after: int | None  # the id of the sheet's last throw then
    throw: Entry | None = None
    replaces: bool = False  # the throw would take the place of that last one


def by_marked_throw(
    questions: Iterable[Question], replay: Replay, answered: Container[int]
) -> dict[int, list[Question]]:
    """The open questions, by the id of the throw that each marks. Of those that ask the same, the latest stands."""
    latest = {(question.after, question.why): question for question in questions}
    if not latest:
        return {}
    throws = [step for step in replay.steps if step.entry.is_throw]
    places: dict[int | None, int] = {None: -1} | {step.entry.id: place for place, step in enumerate(throws)}
    marked: dict[int, list[Question]] = {}
    for question in latest.values():
        if throws and question.after in places and question.id not in places and question.id not in answered:
            place = places[question.after]
            if question.replaces and question.throw and _show_the_same(question.throw, throws[place].entry):
                continue  # a correction has answered it
            if place < 0 or (place + 1 < len(throws) and _is_about_the_next_round(question, replay, throws[place])):
                place += 1
            marked.setdefault(throws[place].entry.id, []).append(question)
    return marked


def _show_the_same(throw: Entry, other: Entry) -> bool:
    return sorted(throw.faces) == sorted(other.faces)


def _is_about_the_next_round(question: Question, replay: Replay, last: Step) -> bool:
    """A throw that is missing after a round was surely over belongs to the next."""
    if question.replaces or (question.throw and any(die.kept for die in question.throw.dice)):
        return False
    following = replay.steps[last.index + 1]
    is_a_guess = following.entry.auto and not following.before.cannot_be_bettered()
    return bool(last.result or (following.result and not following.entry.is_throw and not is_a_guess))
