"""What the table does for three dice it does for five, in Poker dice and in Yams."""

import pytest

from scorer.errors import Illegal
from scorer.history.statistics import statistics
from scorer.views.printout import printout


@pytest.mark.parametrize("game", ["poker-dice", "yams"])
class TestInEitherFamily:
    @pytest.fixture(autouse=True)
    def first_throw(self, play, camera, game):
        play.start(game)
        camera.throw(4, 4, 6, 2, 1)

    def test_the_camera_looks_for_five(self, camera):
        assert camera.expected == 5

    def test_kept_dice_are_not_doubted(self, play, camera):
        camera.throw(4, 4, 4, 5, 3, kept=(0, 1))
        assert (play.moves, play.dice("sure"), play.prompts) == ("64421 54443", [True] * 5, [])

    def test_dice_kept_out_of_view_are_filled_in_with_the_best_keep(self, play, camera):
        camera.short(5, 3, 3)
        (prompt,) = play.prompts
        assert (play.moves, prompt["kept"], len(prompt["choices"])) == ("64421 54433", (4, 4), 6)

    def test_a_correction_is_carried_to_the_throws_that_kept_the_die(self, play, camera):
        camera.throw(4, 4, 5, 5, 3, kept=(0, 1))
        play.edit("replace", 0, "14621")
        assert play.moves == "64211 55431"

    def test_only_the_first_throw_counts_towards_the_fairness_of_the_dice(self, camera, table):
        camera.throw(4, 4, 4, 4, 4, kept=(0, 1))
        assert statistics(table.history.summaries())["faces"]["counts"] == [1, 1, 0, 2, 0, 1]


class TestInAGameOfRounds:
    @pytest.fixture(autouse=True)
    def start(self, play):
        play.start("poker-dice", rounds=1)

    def test_a_whole_game_with_a_hand_that_cannot_be_bettered(self, play, camera, table):
        camera.throw(1, 1, 1, 1, 1)
        camera.throw(5, 5, 3, 2, 1)
        assert (play.moves, play.view["state"]["winners"]) == ("11111 . 55321", [0])
        assert "Ana wins with 11111" in printout(table.game(play.id))

    def test_all_five_thrown_after_a_good_hand_are_the_next_players(self, play, camera):
        camera.throw(5, 5, 5, 5, 1)
        camera.throw(6, 4, 3, 2, 2)
        assert play.moves == "55551 . 64322"

    def test_a_correction_that_brings_a_rampo_asks_for_five_dice(self, play):
        play.start("poker-dice", moves="55321 . 44321 66321")
        with pytest.raises(Illegal) as warning:
            play.edit("replace", 2, "55321")
        asked = warning.value.details["repair"]
        assert (asked["kind"], asked["state"]["dice"]) == ("add_play_off", 5)


class TestInYams:
    @pytest.fixture(autouse=True)
    def start(self, play):
        play.start("yams")

    def test_nothing_makes_a_stand_or_offers_one(self, play, camera):
        camera.throw(6, 6, 6, 6, 6)
        camera.row()
        camera.throw(5, 4, 3, 2, 1)
        assert (play.moves, play.prompts, play.view["last_throw"]["next_player"]) == ("66666", [], None)

    def test_its_own_move_reaches_the_page_the_exports_and_the_store(self, play, table, open_table):
        play.tap("65431 score:chance")
        game = table.game(play.id)
        assert [kind["type"] for kind in play.view["move_types"]] == ["throw", "score", "leave", "join", "return"]
        assert game.file()["moves"][1] == {"type": "score", "box": "chance"}
        assert "score chance" in printout(game)
        assert open_table().game(play.id).state.scores == (19, 0)
