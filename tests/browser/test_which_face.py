from playwright.sync_api import expect

from tests.browser.driver import saved


def test_the_page_asks_for_an_emblem_once_and_for_each_die_that_was_not_read(live, tablet):
    def pick(row, face):
        tablet.tap(str(face), tablet.prompt.locator(".which-face").nth(row))

    tablet.load()
    live.camera.throw_pipless(4, "emblem", "emblem")
    expect(tablet.prompt).to_contain_text("Which face is the emblem?")
    pick(0, 6)
    expect(tablet.hand).to_have_text("664")

    live.camera.throw_pipless("unread", "emblem", "unread")
    expect(tablet.prompt).to_contain_text("What do these dice show?")
    expect(tablet.prompt.locator("img.crop")).to_have_count(2)
    pick(0, 5)
    pick(1, 2)
    expect(tablet.hand).to_have_text("652")
    assert saved(live)[-1] == "562"

    tablet.visit("camera")
    expect(tablet.page.get_by_text("An emblem counts as this face.")).to_be_visible()
    tablet.tap("Ask again")
    expect(tablet.page.get_by_text("If a die shows an emblem")).to_be_visible()
    assert live.camera.emblem is None
