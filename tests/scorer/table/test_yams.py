"""A throw that is made before the last player has chosen a box, and correcting a box."""

import pytest

from scorer.errors import Disturbs
from scorer.rules.turn import digits


@pytest.fixture(autouse=True)
def start(play):
    play.start("yams")


def waiting(play):
    return list(map(digits, play.waiting))


def test_after_a_third_throw_the_next_players_whole_turn_waits_for_the_box(play, camera):
    play.tap("65321 66321 66621")
    camera.throw(4, 4, 3, 2, 1)
    camera.throw(4, 4, 4, 5, 5, kept=(0, 1))
    assert waiting(play) == ["44321", "55444"]
    play.tap("score:sixes")
    assert (play.moves, waiting(play)) == ("65321 66321 66621 score 44321 55444", [])
    assert play.view["state"]["offers"]["full"] == 25


def test_all_five_thrown_after_a_made_hand_wait_and_so_does_the_player_after(play, camera):
    for faces in [(2, 3, 4, 5, 6), (3, 3, 3, 5, 5), (6, 6, 4, 2, 1)]:
        camera.throw(*faces)
    play.tap("score:large_run")
    assert (play.moves, waiting(play)) == ("65432 score 55333", ["66421"])
    play.tap("score:full")
    assert (play.view["state"]["scores"], play.view["last_throw"]["seat"], waiting(play)) == ([40, 25], 0, [])


def test_all_five_thrown_after_a_poor_hand_are_a_rethrow(play, camera):
    camera.throw(6, 5, 3, 2, 1)
    camera.throw(4, 4, 3, 3, 1)
    assert play.moves == "65321 44331"


def test_unless_they_come_from_the_other_players_side(play, camera):
    for box in ("ones", "twos", "threes"):
        for side in (0, 180):
            camera.throw(6, 6, 3, 2, 1, side=side)
            play.tap(f"score:{box}")
    camera.throw(6, 6, 6, 2, 1, side=0)
    camera.throw(4, 4, 3, 3, 1, side=180)
    assert waiting(play) == ["44331"]


def test_a_waiting_throw_outlasts_a_correction_and_can_be_given_back_to_the_same_player(play, camera, table):
    camera.throw(3, 3, 3, 5, 5)
    camera.throw(6, 6, 4, 2, 1)
    play.edit("replace", 0, "33356")
    assert waiting(play) == ["66421"]
    table.count_waiting(play.id, None)
    assert (play.moves, waiting(play)) == ("65333 66421", [])


def test_a_rethrow_that_was_really_the_next_players_goes_back_to_wait(play):
    play.tap("65321 44331")
    assert play.view["last_throw"]["next_player"] == 1
    play.edit("next_player", 1)
    assert (play.moves, waiting(play)) == ("65321", ["44331"])
    play.tap("score:ones")
    assert (play.moves, play.view["last_throw"]["seat"]) == ("65321 score 44331", 1)


def test_if_the_box_was_filled_with_the_next_players_dice_it_moves_before_them(play):
    play.tap("66621 44331 score:sixes")
    play.edit("next_player", 1, confirm=True)
    assert (play.moves, play.view["state"]["scores"]) == ("66621 score 44331", [18, 0])


class TestCorrectingABox:
    @pytest.fixture(autouse=True)
    def two_rounds(self, start, play):
        play.tap("66655 score:chance 11123 score:full 65432 score:full 11123 score:ones")

    def boxes(self, play):
        return [card["boxes"] for card in play.view["state"]["cards"]]

    def test_to_an_empty_one(self, play):
        play.edit("replace", 1, "score:sixes")
        assert self.boxes(play)[0] == {"sixes": 18, "full": 0}

    def test_to_one_that_the_player_filled_later_swaps_the_two(self, play):
        with pytest.raises(Disturbs) as warning:
            play.edit("replace", 1, "score:full")
        assert len(warning.value.details["anyway"]["swapped"]) == 1
        play.edit("replace", 1, "score:full", confirm=True)
        assert self.boxes(play) == [{"full": 25, "chance": 20}, {"full": 0, "ones": 3}]

    def test_a_program_that_asks_for_that_one_change_is_warned_instead(self, play):
        with pytest.raises(Disturbs):
            play.edit("replace", 1, "score:full", literal=True)

    def test_a_corrected_die_changes_the_box(self, play):
        play.edit("replace", 2, "11122")
        assert self.boxes(play)[1]["full"] == 25
