"""The page decides no rule, so its view of a game says what may be inserted."""

import pytest

from scorer.views import sheet
from tests.scorer.playing import played


@pytest.mark.parametrize(
    ("game", "options", "offered"),
    [
        ("zanzi", {}, "throw(faces) stand() leave(seat)"),
        ("zanzi", {"calls": True}, "throw(faces) stand() call(call) leave(seat)"),
        ("sept", {}, "throw(faces) stake(seat amount on) pass() leave(seat)"),
        ("passe-anglaise", {}, "throw(faces) bank(amount) stake(seat amount) banco(seat) pass() leave(seat)"),
    ],
)
def test_the_types_of_move_and_their_fields(game, options, offered):
    kinds = sheet.view(played(game, **options))["move_types"]
    listed = " ".join(f"{kind['type']}({' '.join(each['name'] for each in kind['fields'])})" for kind in kinds)
    assert listed == f"{offered} join(names after) return(seat)"


def test_each_round_says_how_many_dice_its_throws_have():
    rounds = sheet.view(played("free", "6 1 1234", first="draw", dice=4))["sheet"]
    assert [each["dice"] for each in rounds] == [1, 4]
