"""Removing and inserting moves, and corrections that upset later ones."""

import re

from playwright.sync_api import expect

from tests.browser.driver import saved
from tests.scorer.playing import move

NEXT_PLAYERS = "That was the next player's throw"


def test_a_throw_is_removed_from_its_panel(tablet):
    tablet.load(moves=["653", "111"])
    expect(tablet.control("Remove this throw")).to_have_count(0)
    tablet.tap(tablet.hand)
    tablet.play("Remove this throw")
    expect(tablet.hand).to_have_text("653")


def test_the_latest_throw_goes_to_the_next_player_with_no_warning(tablet):
    tablet.load(moves=["654", "321"])
    tablet.tap(tablet.hand)
    tablet.play(NEXT_PLAYERS)
    expect(tablet.control("Bo stands on 321")).to_be_visible()


def test_an_earlier_throw_goes_to_the_next_player_after_a_warning(tablet):
    tablet.load(players=["Ana", "Bo", "Cy"], moves=["654", "321", "stand", "665"])
    tablet.tap(tablet.sheet_throw("321"))
    tablet.tap(NEXT_PLAYERS)
    expect(tablet.dialog).to_contain_text("would go to other players")
    tablet.play("Change it anyway")
    expect(tablet.control("Cy stands on 665")).to_be_visible()


def test_a_warning_can_be_cancelled_and_lapses_when_play_goes_on(live, tablet):
    tablet.load(players=["Ana", "Bo", "Cy"], moves=["654", "stand", "321"])
    for _ in range(2):
        if tablet.dialog.is_visible():
            tablet.tap("Cancel")
        tablet.tap(tablet.cell("Stand"))
        tablet.tap("Stand")
        tablet.tap("Remove this move")
        expect(tablet.dialog).to_contain_text("1 move would go to another player.")
    live.camera.throw(3, 2, 2, kept=(0, 1))
    expect(tablet.notice).to_have_text("The game has moved on, so nothing was changed.")
    expect(tablet.control("Bo stands on 322")).to_be_visible()


def test_a_missed_throw_is_inserted(tablet):
    tablet.load(moves=["653", "stand", "321"])
    tablet.tap(tablet.sheet_throw("653"))
    tablet.tap("Insert a move after")
    for die in (1, 2, 3):
        tablet.tap(tablet.face(6, die))
    tablet.play("Save")
    expect(tablet.page.locator(".fact", has_text="To beat").get_by_role("img")).to_have_accessible_name("6 6 6")


def test_a_stake_is_changed(tablet):
    tablet.load("sept", moves=[{"type": "stake", "seat": 1, "amount": 5, "on": "manque"}, "65"])
    tablet.tap(tablet.cell("Stake 5 Manque"))
    tablet.tap("Change")
    tablet.tap("Passe")
    tablet.tap("More")
    tablet.play("Save")
    expect(tablet.result.get_by_role("row")).to_have_text(["Ana−6", "Bo+6"])


def tap_in(tablet, name, faces):
    expect(tablet.dialog).to_contain_text(f"{name} to play")
    for die, face in enumerate(faces, 1):
        tablet.tap(tablet.face(face, die))


def test_a_rampo_and_a_turn_that_are_now_due_are_played_and_what_they_cost_is_listed(live, tablet):
    moves = ["654", "stand", "531", "532", "665", "641", "stand", "321", "stand"]
    tablet.load("421-bar", players=["Ana", "Bo", "Cy"], moves=moves, charge_throws=3)
    tablet.tap(tablet.sheet_throw("532"))
    tablet.tap(tablet.face(1, die=3))
    expect(tablet.dialog.locator(".anyway")).to_contain_text("2 throws would become part of a rampo.")
    expect(tablet.dialog).to_contain_text("Bo and Cy would be tied.")
    tablet.tap("Play the rampo that is now due")
    for name, faces in [("Bo", "666"), ("Cy", "431"), ("Ana", "652")]:
        tap_in(tablet, name, faces)
    expect(tablet.dialog.locator(".affected li").first.get_by_role("img")).to_have_accessible_name("6 6 5")
    tablet.play("Save")
    assert saved(live)[4:] == ["666", "431", "321", "stand", "652", "641"]


def test_a_box_that_no_longer_fits_is_chosen_again(live, tablet):
    moves = "66666 score:yams 12346 score:chance 44445 score:four_of_a_kind 11123 score:ones"
    tablet.load("yams", moves=map(move, moves.split()), extra_yams=True)
    tablet.tap(tablet.sheet_throw("44445"))
    tablet.tap(tablet.face(4, die=5))
    expect(tablet.dialog).to_contain_text("The old choice no longer fits.")
    expect(tablet.control("Change it anyway")).to_have_count(0)
    tablet.play("Fours: 20 points")
    assert live.table.snapshot()["game"]["state"]["scores"] == [170, 19]


def test_a_stake_that_is_taken_out_is_asked_for_and_the_coups_stay(live, tablet):
    tablet.load("sept", moves=map(move, ["stake:1:5:manque", "65", "stake:1:2:passe", "64"]))
    tablet.tap(tablet.cell("Stake 5 Manque"))
    tablet.tap("Remove this move")
    expect(tablet.dialog.locator(".anyway")).to_contain_text("1 whole round would be dropped.")
    tablet.tap("Add what is missing, and keep the rest")
    tablet.tap("Passe")
    tablet.play("Stake")
    assert live.table.snapshot()["game"]["state"]["scores"] == [-3, 3]


def test_a_correction_that_ends_the_game_earlier_says_who_would_win(tablet):
    tablet.load(moves=["665", "stand", "653", "stand", "531"], tokens=3)
    tablet.tap(tablet.sheet_throw("665"))
    tablet.tap(tablet.face(6, die=3))
    expect(tablet.dialog).to_contain_text("The game would end in round 1, and Ana would win.")
    tablet.play("Change it anyway")
    expect(tablet.turn).to_have_text("Ana wins")


def test_a_rampo_that_is_now_due_is_played(tablet):
    tablet.load(moves=["653", "stand", "652", "stand", "111"])
    tablet.tap(tablet.sheet_throw("652"))
    tablet.tap(tablet.face(3, die=3))
    tablet.tap("Play the rampo that is now due")
    for name, faces in [("Ana", "666"), ("Bo", "431")]:
        tap_in(tablet, name, faces)
    expect(tablet.control("Bo stands on 111")).to_be_visible()
    expect(tablet.cell("Throw 4 3 1")).to_contain_text("Rampo 4 3 1")
    tablet.tap("Round 1")
    expect(tablet.dialog).to_contain_text("Settled by a rampo. Bo takes 1 token")


def test_a_rampo_that_is_no_longer_due_is_dropped(tablet):
    tablet.load(moves=["653", "stand", "356", "stand", "666", "431", "111"])
    tablet.tap(tablet.sheet_throw("356"))
    tablet.tap(tablet.face(2, die=1))
    tablet.play(re.compile("^Drop the rampo"))
    expect(tablet.page.locator(".sheet")).not_to_contain_text("Rampo")
    expect(tablet.control("Bo stands on 111")).to_be_visible()
