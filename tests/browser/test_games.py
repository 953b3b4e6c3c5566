"""Every game, set up and played to its end by touch alone."""

import re

from playwright.sync_api import expect


def set_number(device, label, value):
    device.page.get_by_role("textbox", name=label, exact=True).fill(str(value))


def test_421_through_charge_rampo_and_decharge(tablet):
    tablet.start(["Ana", "Bo"])
    set_number(tablet, "Tokens", 11)
    tablet.tap("Start")
    tablet.throw("421")  # cannot be bettered, so the table stands for her
    expect(tablet.turn).to_have_text("Bo")
    expect(tablet.page.locator(".fact", has_text="To beat").get_by_role("img")).to_have_accessible_name("4 2 1")
    tablet.throw("653")
    tablet.stand()
    expect(tablet.result).to_have_text("421 against 653. Bo takes 10 tokens from the pot.")
    expect(tablet.page.locator(".pot")).to_have_text("1")

    tablet.throw("421")
    tablet.throw("421")
    expect(tablet.page.locator(".turn")).to_contain_text("Rampo for worst")
    tablet.throw("665")
    tablet.throw("431")
    expect(tablet.result).to_contain_text("Settled by a rampo. Ana takes 1 token from the pot.")

    tablet.throw("421")
    tablet.throw("532")
    tablet.rethrow("6--")
    tablet.rethrow("-6-")
    expect(tablet.result).to_contain_text("421 against 662. Ana gives 1 token to Bo.")
    expect(tablet.turn).to_have_text("Ana wins")
    expect(tablet.scores).to_have_text(["0", "11"])


def test_bar_421_with_a_draw_and_a_loser_who_starts_the_rematch(tablet):
    tablet.start(["Ana", "Bo", "Cy"], "Café 421")
    tablet.tap("11")
    tablet.tap("Draw with one die")
    tablet.tap("Start")
    expect(tablet.page.locator(".turn")).to_contain_text("Lowest starts")
    for face in "524":
        tablet.throw(face)
    expect(tablet.result).to_have_text("Bo starts.")
    for hand in ["421", "221", "654", "221", "611", "543"]:
        tablet.throw(hand)
    expect(tablet.turn).to_have_text("Cy loses, and pays the round")
    expect(tablet.page.locator(".ranking .tag")).to_have_text(["Safe", "Safe"])
    for again in ("New game", "Rematch"):
        tablet.tap(again)
        expect(tablet.page.get_by_role("group", name="Who starts?").locator("[aria-pressed=true]")).to_have_text("Cy")
        tablet.tap("Table")


def test_zanzibar_to_its_target(tablet):
    tablet.start(["Ana", "Bo"], "Zanzibar for points")
    set_number(tablet, "Target", 100)
    tablet.tap("Start")
    tablet.throw("111")
    expect(tablet.page.locator(".turn")).to_contain_text("1 throw left")
    tablet.throw("665")
    expect(tablet.result).to_have_text("111 takes the round. Ana scores 100 points.")
    expect(tablet.turn).to_have_text("Ana wins")


def test_zanzi_with_a_call(tablet):
    tablet.start(["Ana", "Bo"], "Zanzi")
    set_number(tablet, "Rounds", 1)
    tablet.tap("The leader calls gros or petits")
    tablet.tap("Start")
    tablet.throw("432")
    tablet.stand()
    tablet.play(re.compile("Petits"))
    tablet.throw("322")
    expect(tablet.turn).to_have_text("Bo wins")


def test_sept_with_the_same_stakes_again(tablet):
    tablet.start(["Ana", "Bo"], "Jeu du sept")
    set_number(tablet, "Throws for each banker", 2)
    tablet.tap("Start")
    tablet.tap("10", tablet.page.get_by_role("group", name="Amount"))
    tablet.play(re.compile("^Passe"))
    tablet.throw("64")
    expect(tablet.result.locator("p, tr")).to_have_text(["10: Passe wins.", "Ana−10", "Bo+10"])
    tablet.play("Same stakes again")
    tablet.throw("65")
    expect(tablet.scores).to_have_text(["+20", "−20"])
    tablet.play("Pass the bank")
    expect(tablet.turn).to_have_text("Bo wins")


def test_passe_anglaise_with_a_point_and_a_banco(tablet):
    tablet.start(["Ana", "Bo"], "Passe anglaise")
    tablet.tap("Start")
    tablet.page.get_by_label("Another amount").fill("20")
    tablet.play("Put up 20")
    tablet.tap("5", tablet.page.get_by_role("group", name="Amount"))
    tablet.play("Stake 5")
    tablet.throw("44")
    expect(tablet.page.locator(".point")).to_have_text("8")
    tablet.throw("62")
    expect(tablet.result).to_contain_text("8: the banker makes the point.")
    tablet.play("Banco")
    tablet.throw("11")
    expect(tablet.result.locator("p, tr")).to_have_text(
        ["2: baraque, the banker loses. The bank goes to Bo.", "Ana−25", "Bo+25"]
    )
    tablet.play("Pass the bank")
    expect(tablet.turn).to_have_text("Bo wins")


def test_just_dice_with_a_team_a_leaver_and_an_early_end(tablet):
    tablet.start(["Ana", "Bo", "Cy"], "Just dice")
    tablet.tap(tablet.control("Add a teammate").first)
    tablet.page.keyboard.type("Di")
    tablet.tap("A double")
    tablet.tap("Start")
    for faces in ["33", "65", "21", "41"]:
        tablet.throw(faces)
    expect(tablet.turn).to_have_text("Di")
    tablet.menu("Someone leaves")
    tablet.play("Cy")
    expect(tablet.ranking).to_have_text(["Ana & Di", "Bo", "Cy"])
    tablet.menu("End the game now")
    expect(tablet.turn).to_have_text("Nobody wins")


def test_a_rematch_changes_seats_and_the_evening_keeps_a_tally(tablet):
    tablet.load(players=["Ana", "Bo", "Cy"], moves=["421", "stand", "654", "stand", "431", "stand"], tokens=5)
    expect(tablet.page.locator(".tally tbody tr")).to_have_text(["Ana1", "Bo1", "Cy0"])
    tablet.tap("Rematch")
    tablet.tap(tablet.control("Remove").first)
    tablet.tap(tablet.control("Move up").last)
    tablet.tap("Add a player")
    tablet.page.keyboard.type("Di")
    tablet.tap("Start")
    expect(tablet.ranking).to_have_text(["Cy", "Bo", "Di"])
    expect(tablet.page.locator(".pot")).to_have_text("5")


def test_a_refused_setup_says_why_and_keeps_the_names(tablet):
    tablet.start(["Ana", ""])
    tablet.tap("Start")
    expect(tablet.notice).to_have_text("Enter at least 2 names.")
    tablet.page.get_by_label("Player 2").fill("ana ")
    tablet.tap("Start")
    expect(tablet.notice).to_contain_text(re.compile("ana", re.IGNORECASE))
    tablet.page.reload()
    expect(tablet.page.get_by_label("Player 1")).to_have_value("Ana")


def test_the_coach_speaks_only_when_switched_on(tablet):
    tablet.load(moves=["666", "stand", "425", "426"])
    coach = tablet.page.locator(".coach")
    expect(coach).to_have_count(0)
    tablet.menu(re.compile("^Coach"))
    tablet.tap("Close")
    expect(coach).to_contain_text("16.7% to beat it")
    expect(coach.get_by_role("img")).to_have_accessible_name("4 2")
