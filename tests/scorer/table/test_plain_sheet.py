"""A plain sheet at the table and in the history."""

import pytest

from scorer.errors import Stale
from tests.scorer.playing import encoded


def test_without_dice_the_camera_scores_nothing_and_asks_nothing(play, camera):
    play.start("points", "points:0:5")
    camera.throw(4, 2, 1)
    camera.maybe(6, 6, 1)
    camera.gap()
    camera.too_many(1, 2, 3, 4)
    assert (play.moves, play.prompts, play.waiting, play.told("camera")["status"]) == ("points", [], [], "unused")


def test_with_dice_every_throw_is_shown_and_scores_nothing(play, camera):
    play.start("points", dice=2)
    camera.throw(6, 5)
    camera.throw(4, 3)
    assert (play.moves, play.prompts, play.view["state"]["sum"]) == ("65 43", [], 7)
    assert play.view["state"]["scores"] == [0, 0]


def test_an_amount_that_is_sent_twice_counts_once(play):
    play.start("points")
    play.tap("points:0:5", version=1)
    with pytest.raises(Stale):
        play.tap("points:0:5", version=1)


def test_a_sheet_counts_once_it_has_an_entry_and_is_found_by_its_name(table):
    table.start(encoded("points", "65 end", dice=2))
    table.start(encoded("points", "points:1:5 end", name="Uno"))
    table.start(encoded("points", "points:0:5 end", name="Belote"))
    everything, uno = table.history.statistics(), table.history.statistics(title="uno")
    assert (everything["games"], everything["titles"]) == (2, ["Belote", "Uno"])
    assert [(each["name"], each["wins"]) for each in uno["players"]] == [("Bo", 1), ("Ana", 0)]
