import json
from pathlib import Path

import pytest

from scorer.errors import Illegal
from scorer.log.game import Game

FIXTURES = Path(__file__).parents[2] / "fixtures"
CASES = [
    case for name in ("rule-cases", "more-rule-cases") for case in json.loads((FIXTURES / f"{name}.json").read_bytes())
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_game(case):
    game_file = json.dumps(case["file"]).encode()
    if "illegal_move" in case:
        with pytest.raises(Illegal) as refused:
            Game.from_file(game_file)
        assert refused.value.details["move"] == case["illegal_move"]
    else:
        state = Game.from_file(game_file).state.describe()
        assert {field: state[field] for field in case["state"]} == case["state"]
