"""Sightings, taps and corrections in any order: the table never breaks, and never reaches a dead end."""

import json
import random
from contextlib import suppress

import pytest

from scorer.errors import Refusal
from scorer.games import GAMES
from scorer.log.corrections import Edit
from scorer.log.entry import Entry
from scorer.rules.moves import Throw
from scorer.sightings.waiting import is_choosing
from tests.scorer.playing import encoded, pick
from tests.scorer.random_play import random_move


def something_happens(table, camera, game, rng):
    faces = rng.choices((1, 2, 4, 6), k=rng.choice((1, 2, 3, camera.expected, camera.expected, camera.expected)))
    kept, unsure = ([place for place in range(camera.expected) if rng.random() < chance] for chance in (0.3, 0.1))
    amends, step = rng.random() < 0.2, rng.choice(game.replay.steps[-6:] or [None])
    happenings = [
        *[lambda: camera.throw(*faces, kept=kept, unsure=unsure, amends=amends, side=rng.choice((0, 120, None)))] * 4,
        lambda: camera.short(*faces[1:], kept=kept, set_aside=tuple(faces[:1]), amends=amends),
        lambda: camera.maybe(*faces, kept=kept),
        lambda: camera.found(*faces),
        camera.row,
        table.tick,
        lambda: table.discard_waiting(game.id),
        lambda: table.answer_offer(game.id, None, True),
        lambda: table.undo(game.id, None),
        lambda: table.redo(game.id, None),
    ]
    if not game.state.finished:
        happenings += [lambda: table.play(game.id, None, [Entry(random_move(game.state, rng))])] * 3
    if step:
        operation = rng.choice(["replace", "insert", "remove", "next_player", "same_player"])
        entries = (Entry(random_move(step.before, rng)),) if operation in ("replace", "insert") else ()
        edit = Edit(operation, step.index, entries, confirm=rng.random() < 0.5, repair=rng.choice([None, ()]))
        happenings.append(lambda: table.edit(game.id, None, edit))
    with suppress(Refusal):
        rng.choice(happenings)()


@pytest.mark.parametrize("name", GAMES)
def test_whatever_happened_the_next_clean_throw_counts_and_a_restart_changes_nothing(open_table, camera, clock, name):
    rng, table = random.Random(name), open_table()
    game_id = table.start(encoded(name, players=3, first="draw")).id
    for turn in range(120):
        something_happens(table, camera, table.game(game_id), rng)
        clock.now += rng.choice((0, 1, 7))
        json.dumps(table.snapshot())
        before = table.game(game_id)
        if turn % 10 == 0 and before.state.allows(Throw):
            clock.now += 60
            camera.throw(*[5] * camera.expected)
            last = table.game(game_id).replay.last_throw  # it may have changed the guesses about earlier ones
            counts = last and last.entry not in before.replay.entries and set(last.entry.faces) == {5}
            waits_for_a_choice = is_choosing(before.state) and table.snapshot()["waiting"]
            is_over = table.game(game_id).state.finished  # it may show that the last player had stood
            assert counts or waits_for_a_choice or is_over
    game = table.game(game_id)
    assert open_table().game(game_id) == game


@pytest.mark.parametrize("name", ["421", "yams", "sept"])
def test_whatever_was_asked_or_waits_is_the_same_after_a_restart(open_table, camera, name):
    rng, table = random.Random(name), open_table()
    game_id = table.start(encoded(name, players=3)).id
    for turn in range(80):
        something_happens(table, camera, table.game(game_id), rng)
        if (luck := rng.random()) < 0.1:
            camera.gap()
        elif luck < 0.2:
            camera.too_many(*[3] * 8, amends=luck < 0.15)
        elif luck < 0.3:
            with suppress(Refusal):
                table.answer_offer(game_id, None, count=True, both=True)
        if turn % 20 == 19:
            before, table = table.snapshot(), open_table()
            assert pick(table.snapshot(), "game", "prompts", "waiting") == pick(before, "game", "prompts", "waiting")
