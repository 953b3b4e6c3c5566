"""Dice that show an emblem, and dice that the camera could not read."""

import pytest


def asked(play):
    return [(prompt["why"], prompt["places"]) for prompt in play.prompts if prompt["kind"] == "face"]


def test_an_emblem_counts_as_a_doubtful_one_and_is_asked_about(play, camera):
    camera.throw_pipless(4, "emblem", "emblem")
    assert (play.dice("face"), play.dice("sure")) == ([4, 1, 1], [True, False, False])
    assert asked(play) == [("emblem", [1, 2])]


@pytest.mark.parametrize("face", [1, 6])
def test_an_answer_is_remembered_across_a_restart(play, camera, open_table, face):
    camera.throw_pipless(4, "emblem", 3)
    play.edit("replace", 0, f"4{face}3")
    assert (camera.emblem, asked(play)) == (face, [])
    camera.emblem = None
    assert open_table().snapshot()["camera"]["emblem"] == camera.emblem == face


def test_looks_right_confirms_the_one(play, camera):
    camera.throw_pipless(4, "emblem", 3)
    play.table.look_at(play.id, [play.view["last_throw"]["id"]])
    assert camera.emblem == 1


def test_a_later_correction_changes_it_but_a_misreading_or_another_die_teaches_nothing(play, camera):
    play.table.camera_setup.count_emblem_as(1)
    camera.throw_pipless(4, "emblem", 3)
    assert asked(play) == []
    for faces, emblem in [("416", 1), ("456", 1), ("466", 6)]:
        play.edit("replace", 0, faces)
        assert camera.emblem == emblem


def test_an_unread_die_is_asked_about_and_the_table_does_not_stand_on_a_guess(play, camera):
    camera.throw_pipless(3, 3, "unread")
    assert asked(play) == [("unread", [2])]
    play.wait(10)
    assert play.moves == "333"
    play.edit("replace", 0, "336")
    assert (asked(play), camera.emblem) == ([], None)
