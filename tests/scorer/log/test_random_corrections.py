"""In every game of the registry, a correction on the page does to later moves what it said, and nothing else."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from scorer.errors import Disturbs, Illegal
from scorer.games import GAMES
from scorer.log import corrections
from scorer.log.corrections import Edit, edited
from scorer.log.entry import Entry
from scorer.log.repairs.dealer import Dealer
from scorer.log.replay import Replay
from scorer.rules.moves import Stand
from tests.scorer.random_play import random_game, random_move

NOTHING = {"dropped": [], "reassigned": [], "moved": [], "into_play_off": [], "out_of_play_off": [], "stands": []}


def random_edit(replay, rng):
    step = rng.choice(replay.steps)
    operation = rng.choice(["replace"] * 4 + ["insert", "remove", "next_player", "same_player"])
    move = random_move(step.before, rng)
    if operation == "replace" and step.entry.is_throw:
        alike = [each.entry.move for each in replay.steps if len(each.entry.faces) == len(step.entry.faces)]
        near = [each.entry.move for each in replay.steps[max(0, step.index - 3) :][:7] if each.entry.move in alike]
        move = rng.choice(rng.choice([alike, near]))  # a neighbour's hand brings a tie
    return Edit(operation, step.index, (Entry(move),) if operation in ("replace", "insert") else ())


def outcomes(replay, edit, rng):
    """Each way through the page's questions: the choice, what was listed for it last, the new moves, and the sheet."""
    try:
        yield "unasked", NOTHING, (), edited(replay, edit)
        return
    except Disturbs as warning:
        told = warning.details
    if (told["repair"] or {}).get("kind") != "choose_anew":
        yield "anyway", told["anyway"], (), edited(replay, replace(edit, confirm=True))
    added = ()
    while told["repair"] and "state" in told["repair"]:
        added += (Entry(answer(replay, replace(edit, repair=added), rng)),)
        try:
            yield "repair", NOTHING, added, edited(replay, replace(edit, repair=added))
            return
        except Disturbs as warning:
            told = warning.details
    if told["repair"]:
        yield "repair", told["repaired"], added, edited(replay, replace(edit, repair=added, confirm=bool(added)))


def answer(replay, edit, rng):
    """A move of those that the page offers."""
    head, later = corrections._cut(replay, edit)
    due = corrections._seek_repair(replay, edit, Dealer(head, edit.repair), later)
    while True:
        move = random_move(due.state, rng)
        is_in_turn = type(move) in due.state.own_moves and move.type != "give"
        if is_in_turn and (move.once_a_seat or not due.is_chosen_anew):
            return move


def thrower(step):
    return step.seat, step.before.member(step.seat)


def keeps_seats(old, new):
    seats = {step.entry.id: step.seat for step in old.steps if step.entry.is_throw}
    return all(seats.get(step.entry.id, step.seat) == step.seat for step in new.steps if step.entry.is_throw)


def adds_a_turn(old, edit):
    """Then the later turns are meant to move up a seat."""
    before = old.steps[edit.index].before
    return edit.operation == "insert" and not before.turn_under_way and not before.throws_list_kept_dice


def is_join(step):
    return step.entry.move.type == "join"


def check(old, edit, listed, supplied, new):
    now = {step.entry.id: step for step in new.steps}
    later = old.steps[edit.index + (edit.operation in ("replace", "remove")) :]
    throws = {step.index for step in later if step.entry.is_throw}
    kept = [(step, now[step.entry.id]) for step in later if step.index in throws and step.entry.id in now]
    assert new.entries[: max(0, edit.index - 1)] == old.entries[: max(0, edit.index - 1)]
    assert listed["dropped"] == [step.index for step in later if step.entry.id not in now]
    found = {
        "reassigned": {was.index for was, step in kept if thrower(was) != thrower(step)},
        "moved": {was.index for was, step in kept if was.before.round != step.before.round},
        "into_play_off": {
            was.index for was, step in kept if step.before.play_off_seats and not was.before.play_off_seats
        },
        "out_of_play_off": {
            was.index for was, step in kept if was.before.play_off_seats and not step.before.play_off_seats
        },
    }
    assert {name: throws.intersection(listed[name]) for name in found} == found
    known = {entry.id for entry in (*old.entries, *edit.entries, *supplied)}
    added = [step for step in new.steps if step.entry.id not in known]
    if edit.operation == "next_player" and old.steps[edit.index].before.allows(Stand):
        del added[0]  # the stand that was asked for
    if added and added[-1].entry.auto and added[-1].index <= edit.index + 1 + len(supplied):
        del added[-1]  # on the corrected hand itself, which cannot be bettered
    assert all(isinstance(step.entry.move, Stand) for step in added)
    assert [(each["seat"], each["round"]) for each in listed["stands"]] == [(s.seat, s.before.round) for s in added]
    if listed.get("ending"):
        assert new.state.finished
        assert listed["ending"].items() <= new.state.describe().items()
    assert Replay.of(new.start, new.entries).state == new.state


@pytest.mark.parametrize("name", GAMES)
def test_a_correction_does_what_it_listed(name):
    rng, choices = random.Random(name), Counter()
    for _ in range(12):
        old = random_game(name, rng, moves=50).replay
        for edit in (random_edit(old, rng) for _ in range(10)):
            is_latest = not any(step.entry.is_throw for step in old.steps[edit.index + 1 :])
            if edit.operation.endswith("_player") and is_latest:
                continue  # the button says what becomes of that one throw
            try:
                ways = list(outcomes(old, edit, rng))
            except Illegal as refusal:
                assert edit.operation.endswith("_player") or "joined later" in str(refusal)
                continue
            if any(listed["reassigned"] for _, listed, _, _ in ways) and not keeps_seats(old, ways[-1][-1]):
                touched = (edit.entries[0] if edit.entries else old.steps[edit.index].entry).move
                hands_throws_on = edit.operation.endswith("_player") or not touched.fields()
                assert hands_throws_on or adds_a_turn(old, edit) or not old.start.scores_in_turn
            for choice, listed, supplied, new in ways:
                check(old, edit, listed, supplied, new)
                choices[choice] += 1
                if choice == "repair":
                    assert keeps_seats(old, new) or adds_a_turn(old, edit)
                    loses_a_join = any(is_join(old.steps[index]) for index in listed["dropped"])
                    assert not loses_a_join or new.state.finished or is_join(old.steps[edit.index])
                    assert new.state.finished or not listed.get("lost_rounds") or not old.start.plays_in_rounds
                    assert not listed["into_play_off"] + listed["out_of_play_off"]
    assert choices["unasked"]
    assert choices["anyway"]
    assert bool(choices["repair"]) == GAMES[name].scores_in_turn
