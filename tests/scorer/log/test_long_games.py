import json

import pytest

from scorer import limits
from scorer.errors import TooLarge
from scorer.log.game import Game
from scorer.views import sheet
from tests.scorer.playing import entries, played


def test_a_full_game_can_be_ended_and_its_file_read(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 3)
    full = played("free", "12 34 56")
    with pytest.raises(TooLarge):
        full.changed_to(full.replay.playing(*entries("11")))
    with pytest.raises(TooLarge):
        played("free", "12 34 56 11")
    ended = full.changed_to(full.replay.playing(*entries("end")))
    assert Game.from_file(json.dumps(ended.file()).encode()).state.finished


def test_only_the_end_of_an_enormous_round_goes_to_the_table():
    game = played("free", "66 " * 1000, again="double")
    recent = sheet.view(game)
    shown = [move["index"] for turn in recent["sheet"][0]["turns"] for move in turn["moves"]]
    assert shown == list(range(recent["earlier_moves"], 1000))
    assert len(shown) < 400
