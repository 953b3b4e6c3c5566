import pytest

from scorer.errors import Illegal, Unknown
from scorer.history.statistics import fairness, statistics
from scorer.log.corrections import Edit
from tests.scorer.playing import encoded, entries


def won_by_first(table, *players):
    return table.start(encoded("zanzi", "111 . 322", list(players), rounds=1))


def wins(report):
    return {player["name"]: (player["wins"], player["games"]) for player in report["players"]}


def test_one_player_however_the_name_is_typed_and_a_teams_win_is_each_members(table):
    won_by_first(table, "Ana", "Bo")
    won_by_first(table, ["ana ", "Cy"], "BO")
    table.start(encoded(players=["Di", "Ana"]))
    assert wins(statistics(table.summaries())) == {"Ana": (2, 2), "Cy": (1, 1), "Bo": (0, 2), "Di": (0, 0)}


def test_renaming_reaches_every_game_and_can_merge_two_players(open_table):
    table = open_table()
    won_by_first(table, "Anna", "Bo")
    won_by_first(table, "Ana", "Bo")
    table.rename("anna", "ANA")
    assert table.snapshot()["game"]["players"] == (("ANA",), ("Bo",))
    assert wins(statistics(open_table().summaries())) == {"ANA": (2, 2), "Bo": (0, 2)}


def test_two_who_sat_together_cannot_be_merged(table):
    won_by_first(table, "Ana", "Bo")
    with pytest.raises(Illegal):
        table.rename("Ana", "bo")
    with pytest.raises(Unknown):
        table.rename("Cy", "Di")


def test_a_deleted_game_is_gone_until_it_is_restored(open_table):
    table = open_table()
    game = won_by_first(table, "Ana", "Bo")
    table.delete(game.id)
    table = open_table()
    assert (table.snapshot()["game"], statistics(table.summaries())["games"]) == (None, 0)
    with pytest.raises(Unknown):
        table.game(game.id)
    table.restore(game.id)
    assert table.snapshot()["game"]["state"]["winners"] == [0]


def test_an_evening_runs_past_midnight_and_ends_after_a_long_break(table, clock):
    for hours, winner in ((0, "Ana"), (20, "Bo"), (5, "Bo"), (5, "Cy")):
        clock.now += hours * 3600
        won_by_first(table, winner, "Di")
    assert wins(table.snapshot()["tally"]) == {"Bo": (2, 2), "Cy": (1, 1), "Di": (0, 3)}
    clock.now += 7 * 3600
    assert table.snapshot()["tally"] == {"games": 0, "players": []}


def test_a_demo_counts_for_nothing_and_is_not_resumed(open_table, camera):
    table = open_table()
    real = table.start(encoded("sept", players=["Cy", "Di"]))
    demo = table.start_demo(confirm=True)
    camera.throw(4, 2, 1)
    table.play(demo.id, None, entries("end"))
    report, snapshot = statistics(table.summaries()), table.snapshot()
    assert (set(wins(report)), report["faces"]["dice"], snapshot["tally"]["games"]) == ({"Cy", "Di"}, 0, 0)
    assert (snapshot["game"]["demo"], snapshot["last_setup"]["players"]) == (True, ["Cy", "Di"])
    assert open_table().snapshot()["game"]["id"] == real.id


def test_kept_dice_do_not_skew_the_count_of_faces(table):
    table.start(encoded(moves="661 662 666 123"))
    assert statistics(table.summaries())["faces"]["counts"] == [2, 1, 1, 0, 0, 2]


def test_the_verdict_on_the_dice():
    assert fairness([0, 0, 0, 0, 0, 119])["verdict"] == "too_few"
    assert fairness([25, 17, 15, 23, 24, 16])["verdict"] == "fair"
    assert fairness([15, 15, 15, 15, 15, 45])["verdict"] == "uneven"


def test_p_agrees_with_the_printed_tables():
    # These counts give a chi-squared of 11.07, the 5% point at five degrees of freedom.
    assert fairness([1074, 926, 1008, 992, 1000, 1000])["p"] == pytest.approx(0.05, abs=0.001)


def test_how_often_the_camera_was_corrected(table, camera):
    game = table.start(encoded("free"))
    for faces in ((1, 2), (3, 4), (5, 6), (1, 3)):
        camera.throw(*faces)
    table.play(game.id, None, entries("66"))
    table.edit(game.id, None, Edit("replace", 0, entries("13")))
    table.edit(game.id, None, Edit("replace", 1, entries("43")))
    assert statistics(table.summaries())["camera"] == {"throws": 4, "corrected": 1, "rate": 0.25}
