"""A café enters its own rules, keeps them, and plays by them."""

from playwright.sync_api import expect

from tests.browser.driver import LISTENER


def test_a_french_cafe_saves_its_rules_and_finds_them_after_another_game(live, open_device):
    cafe = open_device(live.url, locale="fr-FR", script=LISTENER + "localStorage['zanzi.caller'] = 'true';")
    page = cafe.page
    chosen, tiers = page.locator(".game-card[aria-pressed=true] b"), page.locator(".tier")
    cafe.visit("new")
    expect(chosen).to_have_text("421 de comptoir")
    for seat, name in enumerate(["Josette", "Marcel"]):
        page.locator(".seats input").nth(seat).fill(name)
    for choice in ["11", "8", "Toutes avant 666", "Toujours 3", "Enregistrer sous un nom"]:
        cafe.tap(choice)
    page.keyboard.type("<b>Chez Marcel\n")
    own_table = ["Quatre-vingt-et-un8 jetons", "Fiche2 jetons", "Baraque3 jetons", "Tierce2 jetons"]
    expect(tiers).to_contain_text(own_table)
    cafe.tap("Commencer")

    page.locator(".table").wait_for()
    cafe.menu("Donner des jetons")
    cafe.tap("Josette")
    cafe.dialog.get_by_role("textbox").fill("9")
    cafe.play("Donner")
    cafe.throw("666")
    cafe.throw("211")
    expect(cafe.turn).to_have_text("Josette perd, et paie sa tournée")
    *_, first, last = page.evaluate("spoken")
    assert "6 6 6, Baraque" in first
    assert "2 1 1, Fiche" in last
    assert last.endswith("Marcel est à l’abri. Josette perd, et paie sa tournée")
    cafe.visit("rules")
    in_play = ["11", "1", "Autant au plus", "Le perdant", "8", "Toutes avant 666", "Toujours 3", "Non"]
    expect(page.locator(".chosen-options dd")).to_have_text(in_play)
    expect(tiers).to_contain_text(own_table)

    cafe.visit("")
    cafe.load("zanzi")
    cafe.visit("new")
    expect(chosen).to_have_text("Zanzi")
    cafe.tap(page.locator(".game-card", has_text="421 de comptoir"))
    expect(cafe.control("<b>Chez Marcel")).to_have_attribute("aria-pressed", "true")
    cafe.tap("Habituelles")
    expect(tiers.first).to_contain_text("10 jetons")
    cafe.tap("<b>Chez Marcel")
    expect(tiers).to_contain_text(own_table)


def test_a_rampo_names_who_is_tied_and_the_sheet_shows_a_second_one_whole(tablet):
    tablet.load("421-bar", ["Ana", "Bo", "Cy"], ["653", "653", "653", "542", "542", "665", "431"])
    expect(tablet.page.locator(".tied .name-tag")).to_have_text(["Ana", "Bo"])
    note = tablet.cell("Throw 4 3 1").locator("small[data-move]")
    expect(note).to_have_text("Rampo 5 4 2, Rampo 4 3 1")
    assert note.evaluate("it => it.scrollWidth <= it.clientWidth")
