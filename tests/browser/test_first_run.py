"""From the welcome to a new game, step by step. A stand-in reports what the camera sees."""

from playwright.sync_api import expect

from web.camera import Mark


def lying(*faces):
    return tuple(Mark(face, True, (place / 4, 0.4, place / 4 + 0.1, 0.5)) for place, face in enumerate(faces))


def test_the_first_run_leads_to_a_new_game_and_is_not_offered_again(live, host):
    page = host.page
    host.tap("Set up the camera")
    expect(host.control("Desk camera")).to_have_attribute("aria-pressed", "true")
    expect(host.control("Broken camera")).to_be_visible()
    expect(page.locator("main input")).to_have_count(0)  # a stream's address is not for beginners
    host.tap("Use this camera")
    expect(page.locator(".ways img")).to_have_count(3)
    host.wait_until("[...document.images].every(image => image.naturalWidth)")
    with page.expect_response("**/rotation"):
        host.tap("Turn the picture")
    host.tap("Continue")
    expect(page.locator(".trial")).to_have_text("Throw 3 dice onto the track.")
    live.camera.show(marks=lying(2, 5))
    expect(page.locator(".trial")).to_contain_text("2 of 3 dice")
    live.camera.show(marks=lying(2, 5, 1))
    host.tap("No")
    expect(page.locator(".trial")).to_have_text("Throw again.")
    expect(page.locator(".tips li")).to_have_count(3)
    live.camera.show(marks=lying(2, 6, 4))
    expect(page.locator(".trial h2")).to_have_text("They read 6 4 2. Is that right?")
    host.tap("Yes")
    expect(page.locator(".code")).to_have_text(f"{live.guest_code[:3]} {live.guest_code[3:]}")
    host.settle()
    host.tap("New game")
    expect(page.locator(".aiming")).to_have_count(0)
    assert (live.table.settings.source, live.table.settings.rotations) == ("Desk camera", {"Desk camera": 1})
    host.visit("")
    expect(page.locator(".welcome")).to_be_visible()
    expect(host.control("Set up the camera")).to_have_count(0)


def test_a_typed_address_stays_with_its_error_beside_it_until_it_gives_a_picture(live, host, monkeypatch):
    host.tap("Set up the camera")
    host.settle()
    host.tap("Other cameras")
    host.settle()
    field, error = host.page.get_by_label("Or the address of a phone's stream"), host.page.locator("#stream-error")
    field.fill("my phone")
    host.tap("Use")
    expect(error).to_contain_text("give a stream's address")
    expect(field).to_have_value("my phone")

    def switch(source):  # nothing is opened
        live.camera.show(activity="no_camera", fault="unreachable", name=f"http://{source}")

    monkeypatch.setattr(live.camera, "switch", switch)
    field.fill("127.0.0.1:8080")
    host.tap("Use")
    expect(error).to_contain_text("No answer")
    expect(field).to_have_value("127.0.0.1:8080")
    live.camera.show(activity="waiting", fault=None)
    expect(field).to_have_value("")
    expect(error).to_be_hidden()
