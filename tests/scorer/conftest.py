from unittest.mock import patch

import pytest

from scorer.games import GAMES, MOVES
from tests.scorer.five_dice import FIVE_DICE_GAMES, Score


@pytest.fixture(scope="module")
def five_dice_games():
    """Puts them in the registry, which is all that they need."""
    with patch.dict(GAMES, FIVE_DICE_GAMES), patch.dict(MOVES, score=Score):
        yield
