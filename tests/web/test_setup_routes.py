"""The table of hands under chosen options, and the options that are remembered and saved."""

import pytest

from tests.scorer.playing import game_file


def save(host, name, game="421-bar", **options):
    return host.post("/ui/options", json={"game": game, "name": name, "options": options})


def test_the_hands_follow_several_options_at_once(host):
    hands = host.get("/ui/hands/421-bar?worth_421=8&fiches=above&triples=three").json["hands"]
    assert [(hand["digits"], hand["worth"]) for hand in (hands[0], *hands[6:8])] == [("421", 8), ("211", 2), ("666", 3)]
    assert "from 1 to 100" in host.get("/ui/hands/421-bar?worth_421=0").json["error"]


def test_each_game_keeps_its_last_options_when_another_is_played_between(host):
    for file in (
        game_file("421-bar", tokens=5),
        game_file("421-bar", tokens=11, first=1),
        game_file("zanzi", rounds=3),
    ):
        host.post("/api/games", json=file)
    assert host.get("/ui/options").json["last"] == {"421-bar": {"tokens": 11}, "zanzi": {"rounds": 3}}


def test_saved_options_are_replaced_by_name_and_outlast_a_restart(host, open_table):
    save(host, "chez marcel", worth_421=9)
    save(host, "Au Balto", cap="exact")
    save(host, "Chez Marcel", "yams", extra_yams=True)
    listed = save(host, " Chez  Marcel", worth_421="8", first="draw").json["saved"]["421-bar"]
    assert listed == [
        {"name": "Au Balto", "options": {"cap": "exact"}},
        {"name": "Chez Marcel", "options": {"worth_421": 8}},
    ]
    host.post("/ui/options/forget", json={"game": "421-bar", "name": "au balto"})
    assert open_table().settings.saved_options == {
        "421-bar": {"Chez Marcel": {"worth_421": 8}},
        "yams": {"Chez Marcel": {"extra_yams": True}},
    }


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [(" ", {}, "Give these options a name"), ("x" * 41, {}, "40 characters"), ("Marcel", {"chips": 3}, "no option")],
)
def test_what_cannot_be_saved(host, name, options, reason):
    assert reason in save(host, name, **options).json["error"]
    assert host.get("/ui/options").json["saved"] == {}


def test_a_full_list_takes_no_new_name_but_an_old_one_can_be_saved_again(host):
    assert {save(host, f"Café {number}").status_code for number in range(20)} == {200}
    assert (save(host, "One more").status_code, save(host, "Café 3", tokens=5).status_code) == (413, 200)
