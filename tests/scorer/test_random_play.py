"""What must hold in every game, checked over seeded random legal play."""

import json
import random
from dataclasses import replace

import pytest

from scorer import coach
from scorer.errors import Disturbs, Illegal
from scorer.formats.printout import printout
from scorer.formats.spreadsheet import as_csv
from scorer.log.corrections import Edit, edited
from scorer.log.entry import Entry
from scorer.log.game import Game
from scorer.log.replay import Draft, Replay
from scorer.rules.moves import FIELDS, Move
from scorer.rules.three_dice import rampo_number
from scorer.views import sheet
from tests.scorer.playing import NAMES, played, random_move

OPTIONS = {
    "421": {"tokens": [1, 5, 11], "play_on": [False, True]},
    "421-bar": {"tokens": [3, 11], "charge_throws": [1, 3], "fiches": ["all", "six"], "nenette": [False, True]},
    "zanzibar": {"target": [30, 200], "rounds": [None, 4]},
    "zanzi": {"rounds": [1, 5], "calls": [False, True]},
    "sept": {"laps": [1, 2], "bank_throws": [1, 3]},
    "passe-anglaise": {"laps": [1, 2]},
    "free": {"dice": [1, 2, 6], "again": ["never", "double", "six"]},
}


def random_game(name, rng):
    options = {option: rng.choice(values) for option, values in OPTIONS[name].items()}
    players = [
        [each, f"{each} junior"] if rng.random() < 0.2 else each for each in NAMES[: rng.choice((2, 3, 3, 5, 8))]
    ]
    game = played(name, "", players, first=rng.choice([0, 1, "draw"]), **options)
    draft = Draft(game.replay)
    while not draft.state.finished and len(draft.steps) < 120:
        draft.play(Entry(random_move(draft.state, rng)))
    return replace(game, replay=draft.replay())


@pytest.fixture(scope="module", params=OPTIONS)
def games(request):
    rng = random.Random(request.param)
    return [random_game(request.param, rng) for _ in range(25)]


def states(games):
    return [step.after for game in games for step in game.replay.steps]


def test_tokens_are_conserved_and_balances_sum_to_zero(games):
    for game in games:
        pot = game.setup.all_options().get("tokens", 0)
        for step in game.replay.steps:
            transfers = step.result.transfers if step.result else ()
            assert all(transfer.amount > 0 for transfer in transfers)
            if step.after.unit == "tokens":
                pot -= sum(transfer.amount for transfer in transfers if transfer.giver is None)
                assert min(pot, *step.after.scores) >= 0
                assert step.after.pot == pot
            if step.after.unit in ("tokens", "counters"):
                assert sum(step.after.scores) + pot == game.setup.all_options().get("tokens", 0)


def test_an_unfinished_game_can_always_go_on(games):
    for state in states(games):
        assert state.finished == (state.to_play is None)
        assert state.finished or state.to_play in state.playing
        assert state.finished or set(state.describe()["legal"]) - {"leave", "end"}


def test_a_move_that_is_not_listed_as_legal_is_refused(games):
    for state in states(games)[::5]:
        for kind in FIELDS.keys() - state.describe()["legal"]:
            with pytest.raises(Illegal):
                state.play(Move(kind, faces=(1,) * state.dice_due, call="gros", seat=1, amount=1))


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
        assert recent["sheet"] == rounds[recent["earlier_rounds"] :]
        assert as_csv(game).count(b"\r\n") == len(indexes) + 1
        assert "Places" in printout(game)


def test_the_coach_keeps_only_dice_that_are_there(games):
    for state in states(games)[::7]:
        if (advice := coach.advice(state)) and advice["keep"]:
            assert all(
                advice["keep"].count(face) <= state.heat.under_way.hand.faces.count(face) for face in advice["keep"]
            )
            assert 0 <= advice["chance"] <= 1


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
            entries = [entry for index, entry in enumerate(game.replay.entries) if index not in dropped]
            entries[edit.index : edit.index + (edit.operation != "insert")] = edit.entries
            assert corrected.state == Replay.of(game.setup.start(), entries).state
            changed = game.changed_to(corrected)
            assert changed.undo().replay == game.replay
            assert changed.undo().redo().replay == corrected


def test_a_repair_leaves_everybody_their_own_throws(games):
    rng, repairs = random.Random(2), 0
    for game in games:
        owners = {step.entry.id: (step.seat, bool(rampo_number(step.before))) for step in game.replay.steps}
        for edit in random_edits(game, rng, 6):
            try:
                edited(game.replay, edit)
            except Disturbs as warning:
                offer = warning.details["repair"]
                if offer and offer["kind"] != "play_rampo":
                    steps = edited(game.replay, replace(edit, rampo=())).steps
                    now = {step.entry.id: (step.seat, bool(rampo_number(step.before))) for step in steps}
                    later = [
                        step.entry.id
                        for step in game.replay.steps[edit.index + 1 :]
                        if step.entry.is_throw and step.index not in offer["dropped"]
                    ]
                    assert [now[each] for each in later] == [owners[each] for each in later]
                    repairs += 1
    assert repairs or games[0].state.family != "three_dice"
