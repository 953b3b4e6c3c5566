"""Models are fitted on the labels of filmed games, so these have to agree with the script and with the pictures."""

import itertools
import json
import math
import shutil
from dataclasses import fields, replace
from functools import cache
from importlib.util import find_spec

import cv2
import numpy as np
import pytest

from simulator.render.chance import Chance
from simulator.render.tracer import Thing
from simulator.tables import setting_aside, skins
from simulator.tables.acting import Game, ScriptedThrow
from simulator.tables.camera import Camera
from simulator.tables.habits import Habits
from simulator.tables.labels import labels
from simulator.tables.table import any_table
from tests.footage import reader

needs_physics = pytest.mark.skipif(not find_spec("mujoco"), reason="rolling dice needs the films extra")
needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="rendering needs a C compiler")

TURN = [((6, 4, 1), ()), ((4, 1, 6), (4, 1)), ((2, 2, 4), (4,))]
SCRIPT = [ScriptedThrow(seat, faces, kept) for seat in (0, 1, 2, 0) for faces, kept in TURN]
EVERY_HABIT = replace(Habits(*[0.7] * len(fields(Habits))), knock_track=0.3, knock_camera=0.3, jump_rim=0.5)
WHITE = Thing(ink=np.full((6, 3), 0.01), bevel=0.08, pip_size=0.19, ace_size=0.2, spread=0.5, pairs_spread=0.5)
WHITE = replace(WHITE, six_spread=0.52, six_gap=0.5, colour=np.full(3, 0.8))


def act(seed, cups, tidy=False):
    chance = Chance(seed)
    table = replace(any_table(chance, 3, tidy), cups=cups, die=WHITE)
    game = Game(chance, table if tidy else replace(table, habits=EVERY_HABIT), SCRIPT)
    return game, json.loads(json.dumps(labels(game)))


acted = cache(act)
TABLES = [("a", 0), ("b", 1)]


def lying_at(notes, frame):
    return [each for each in notes["arrivals"] if each["face"] and each["frame"] <= frame <= each["until"]]


@needs_physics
@pytest.mark.parametrize("table", TABLES)
def test_the_dice_fall_as_scripted_and_only_the_thrown_ones_roll(table):
    _, notes = acted(*table)
    for number, (script, throw) in enumerate(zip(SCRIPT, notes["throws"], strict=True)):
        assert sorted(die["face"] for die in lying_at(notes, throw["frame"])) == throw["faces"] == sorted(script.faces)
        assert sorted({each["index"] for each in notes["arrivals"] if each["throw"] == number}) == throw["dice"]
        assert (throw["seat"], throw["thrown"]) == (script.seat, 3 - len(script.kept))


@needs_physics
def test_every_habit_and_every_way_to_arrive_occurs():
    notes = [acted(*table)[1] for table in TABLES]
    assert {beat["habit"] for each in notes for beat in each["habits"]} == {habit.name for habit in fields(Habits)}
    ways = {"rolled", "under_cup", "slid", "turned", "set_down", "knocked", "token"}
    assert {arrival["how"] for each in notes for arrival in each["arrivals"]} == ways


@needs_physics
@pytest.mark.parametrize("table", TABLES)
def test_a_piece_stays_in_its_box_until_it_leaves_and_only_some_ways_change_a_face(table):
    game, notes = acted(*table)
    scene, faces = game.scene, {}
    for arrival in notes["arrivals"]:
        piece, times = scene.pieces[arrival["index"]], [arrival[end] / notes["fps"] for end in ("frame", "until")]
        first, last = (scene.stage(scene.views.at(time)).project(piece.poses.at(time).at) for time in times)
        assert math.dist(first, last) < 0.01
        assert math.dist(first, np.reshape(arrival["box"], (2, 2)).mean(axis=0)) < 2
        if arrival["how"] in ("slid", "knocked"):
            assert arrival["face"] == faces[arrival["index"]]
        faces[arrival["index"]] = arrival["face"]
    for throw in notes["throws"]:
        places = [die.poses.at(throw["frame"] / notes["fps"]).at for die in scene.dice]
        assert min(math.dist(*pair) for pair in itertools.combinations(places, 2)) > 0.95


@needs_physics
def test_a_tidy_table_has_no_habits_and_a_seed_gives_one_game():
    notes = acted("c", 0, True)[1]
    assert notes == act("c", 0, True)[1]
    assert not notes["habits"]
    assert {each["how"] for each in notes["arrivals"] if each["frame"]} <= {"rolled", "knocked"}


@needs_physics
@needs_compiler
@pytest.mark.parametrize("table", TABLES)
def test_the_reader_finds_the_labelled_faces_in_the_labelled_boxes(table):
    game, notes = acted(*table)
    camera, right = Camera(Chance("camera"), game), []
    for throw in notes["throws"][:6]:
        read = reader().read(camera.frame(throw["frame"]))
        for die in lying_at(notes, throw["frame"]):
            right.append(any(each.face == die["face"] and math.dist(each.box, die["box"]) < 12 for each in read))
    assert sum(right) >= len(right) - 1


def test_skin_takes_its_texture_from_photos(tmp_path):
    with pytest.raises(ValueError, match="no JPEG photos"):
        skins.skin(Chance("skin"), tmp_path)
    textures = []
    for grain in (0, 12):
        photo = np.random.default_rng(0).normal(0, grain, (400, 400, 1)) + np.array([120, 145, 200])
        cv2.imwrite(str(tmp_path / "hand.jpg"), photo.clip(0, 255).astype(np.uint8))
        textures.append(skins.skin(Chance("skin"), tmp_path))
    smooth, grainy = (cv2.Laplacian(texture, cv2.CV_32F).std() for texture in textures)
    assert grainy > smooth


@needs_physics
@pytest.mark.parametrize("way", setting_aside.WAYS)
def test_dice_that_are_set_aside_stay_out_of_play_until_all_are_thrown_again(way, monkeypatch):
    monkeypatch.setattr(setting_aside, "WAYS", {way: setting_aside.WAYS[way]})
    script = [ScriptedThrow(0, (1, 5, 3, 4), aside=(1, 5)), ScriptedThrow(0, (2, 6)), ScriptedThrow(1, (2, 2, 3, 6))]
    chance = Chance("aside")
    notes = labels(Game(chance, any_table(chance, 2, tidy=True), script))
    assert [throw["faces"] for throw in notes["throws"]] == [sorted(throw.faces) for throw in script]
    assert [beat["habit"] for beat in notes["habits"]] == [way]
    in_view = sorted(die["face"] for die in lying_at(notes, notes["throws"][1]["frame"]))
    assert in_view == ([2, 6] if way == "take_away" else [1, 2, 5, 6])
