import pytest

from scorer.views import sheet
from tests.scorer.playing import played


@pytest.mark.parametrize(
    ("game", "moves", "void"),
    [
        ("421", "654 . 653 . 652 . 421 . leave:1 431 end", [False, True, True]),
        ("421", "654 . 653 . 652 . leave:1 end", [False, False, False]),
        ("sept", "stake:1:5:passe end", [False]),
        ("yams", "12345 leave:1 score:chance 12346 end", [False, False, True]),
        ("free", "12 leave:1 34 end", [False, False]),
    ],
)
def test_the_throws_of_a_round_that_was_cut_short_are_void(game, moves, void):
    assert [each["void"] for each in sheet.view(played(game, moves, 3))["sheet"]] == void
