"""Taps from pages that have not seen the latest change."""

import pytest

from scorer.errors import Stale
from scorer.log.corrections import Edit
from tests.scorer.playing import entries


def test_players_who_stake_at_the_same_moment_both_count(play):
    play.start("sept", players=4)
    for seat in (1, 2, 3):
        play.tap(f"stake:{seat}:5:manque", version=1)
    assert [stake["seat"] for stake in play.view["state"]["stakes"]] == [1, 2, 3]


@pytest.mark.parametrize(
    ("missed", "tapped"),
    [
        ("stake:2:5:manque", "stake:2:5:manque"),  # the same stake, from two tablets
        ("stake:1:5:manque 34 stake:1:5:manque", "stake:2:5:manque"),  # the coup has been played
        ("stake:1:5:manque", "34"),
        ("pass", "stake:2:5:manque"),
    ],
)
def test_nothing_else_is_played_against_a_game_that_has_changed(play, missed, tapped):
    play.start("sept", players=3)
    play.tap(missed)
    with pytest.raises(Stale):
        play.tap(tapped, version=1)


def test_a_stake_does_not_go_into_a_coup_that_an_undo_has_brought_back(play):
    play.start("sept", "stake:1:5:manque 34", players=3)
    play.undo()
    play.tap("stake:1:1:passe")
    with pytest.raises(Stale):
        play.tap("stake:2:5:manque", version=1)


def test_a_page_that_is_behind_cannot_change_a_game_that_has_left_the_table(play, table):
    play.tap("654")
    gone = play.id
    play.start()
    for tap in (
        lambda: table.play(gone, 2, entries(".")),
        lambda: table.edit(gone, 2, Edit("remove", 0), at_table=True),
        lambda: table.undo(gone, 2, at_table=True),
    ):
        with pytest.raises(Stale, match="left the table"):
            tap()
    assert table.edit(gone, 2, Edit("replace", 0, entries("653"))).version == 3  # as from its review
