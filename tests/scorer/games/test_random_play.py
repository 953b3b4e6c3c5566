"""What must hold in every game of the registry, checked over seeded random legal play."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from scorer.errors import Disturbs, Illegal
from scorer.games import GAMES, MOVES
from scorer.log.corrections import Edit, edited
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.log.replay import Replay
from scorer.rules.moves import Arrival
from scorer.views import sheet
from scorer.views.printout import printout
from tests.scorer.random_play import random_game, random_move, well_formed_move


@pytest.fixture(scope="module", params=GAMES)
def games(request):
    rng = random.Random(request.param)
    return [random_game(request.param, rng) for _ in range(15)]


def states(games):
    return [step.after for game in games for step in game.replay.steps]


def test_a_payment_moves_what_it_says_and_no_pot_is_overdrawn(games):
    for step in (step for game in games for step in game.replay.steps):
        before, after, transfers = step.before, step.after, step.result.transfers if step.result else ()
        assert all(transfer.amount > 0 for transfer in transfers)
        if transfers or after.pot is not None:
            from_the_pot = sum(transfer.amount for transfer in transfers if transfer.giver is None)
            gained = sum(after.scores[seat] - before.scores[seat] for seat in before.in_the_round)
            assert gained == from_the_pot == (before.pot or 0) - (after.pot or 0)
        assert after.pot is None or min(after.pot, *after.scores) >= 0


def test_an_unfinished_game_can_always_go_on(games):
    for state in states(games):
        assert state.finished == (state.to_play is None)
        assert state.finished or state.to_play in state.in_the_round
        assert state.finished or any(map(state.allows, state.own_moves))


def test_sitting_down_changes_nothing_for_the_others_and_nobody_waits_for_two_rounds(games):
    steps = [step for game in games for step in game.replay.steps]
    arrivals = [step for step in steps if isinstance(step.entry.move, Arrival)]
    assert {step.entry.move.type for step in arrivals} == {"join", "return"}
    for step in arrivals:
        before, after = step.before, step.after
        assert all(after.scores[seat] == before.scores[seat] for seat in before.seats if seat != step.seat)
        assert (after.turn_under_way, after.pot, after.results) == (before.turn_under_way, before.pot, before.results)
        assert not after.arriving or after.to_play == before.to_play
    for game in games:
        firsts = {step.after.round: step.after for step in reversed(game.replay.steps) if step.result}
        assert not any(state.arriving for number, state in firsts.items() if number > 1)


def test_a_loser_holds_the_last_place_of_those_who_stayed(games):
    for state in states(games):
        if state.loser is not None:
            others = [state.places[seat] for seat in state.seats if seat not in (state.loser, *state.left)]
            assert state.finished
            assert state.places[state.loser] > max(others)


def test_a_move_that_is_not_listed_as_legal_is_refused(games):
    rng = random.Random(3)
    for state in states(games)[::5]:
        legal = state.describe()["legal"]
        for kind in (kind for kind in MOVES.values() if kind.type not in legal):
            with pytest.raises(Illegal):
                state.play(well_formed_move(kind, kind.fields(), state, rng))


def test_export_then_import_changes_nothing(games):
    for game in games:
        again = Game.from_file(json.dumps(game.file()).encode())
        assert (again.file(), again.state) == (game.file(), game.state)


def test_every_move_is_on_the_sheet_once(games):
    for game in games:
        rounds = json.loads(json.dumps(sheet.view(game, whole=True)))["sheet"]
        indexes = [move["index"] for each in rounds for turn in each["turns"] for move in turn["moves"]]
        assert indexes == list(range(len(game.replay.steps)))
        recent = json.loads(json.dumps(sheet.view(game)))
        assert recent["sheet"] == rounds[len(rounds) - len(recent["sheet"]) :]
        assert "Places" in printout(game)


def test_the_coach_keeps_only_dice_that_are_there(games):
    for state in states(games)[::7]:
        if (tip := state.tip()) and tip.keep:
            assert Counter(tip.keep) <= Counter(state.turn_under_way.hand.faces)
            assert 0 <= tip.chance <= 1


def random_edits(game, rng, count):
    for step in rng.choices(game.replay.steps, k=count):
        operation = rng.choice(["replace", "replace", "insert", "remove"])
        entries = () if operation == "remove" else (Entry(random_move(step.before, rng)),)
        yield Edit(operation, step.index, entries, literal=True)


def test_a_correction_gives_the_same_state_as_having_played_it_that_way(games):
    rng = random.Random(1)
    for game in games:
        for edit in random_edits(game, rng, 3):
            try:
                corrected, dropped = edited(game.replay, edit), []
            except Disturbs as warning:
                corrected, dropped = edited(game.replay, replace(edit, confirm=True)), warning.details["dropped"]
            except Illegal as refusal:
                assert "joined later" in str(refusal)
                continue
            entries = [entry for index, entry in enumerate(game.replay.entries) if index not in dropped]
            entries[edit.index : edit.index + (edit.operation != "insert")] = edit.entries
            assert corrected.state == Replay.of(game.setup.start(), entries).state
            changed = game.changed_to(corrected)
            assert changed.undo().replay == game.replay
            assert changed.undo().redo().replay == corrected
