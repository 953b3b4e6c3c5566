"""Every game of the registry has a page module with all its words, which is fetched only when it is needed."""

import random
import re

import pytest
from playwright.sync_api import expect

from scorer.views import sheet
from scorer.views.catalogue import catalogue
from tests.scorer.random_play import random_game

PAGE_OF = """async id => {
    const {loadGame, pageOf} = await import("/static/js/games/index.js");
    await loadGame(id);
    return JSON.parse(JSON.stringify(pageOf(id), (_, value) => typeof value === "function" || value));
}"""
COMMON_MOVES = {"throw", "stand", "leave", "join", "return"}


@pytest.mark.parametrize("entry", catalogue()["games"], ids=lambda entry: entry["id"])
def test_a_game_has_words_for_all_it_declares_and_shows_on_every_screen(host, entry):
    rng = random.Random(entry["id"])
    games = [random_game(entry["id"], rng, moves=40) for _ in range(8)]
    words = host.page.evaluate(PAGE_OF, entry["id"])
    kinds = [kind for game in games for kind in sheet.view(game)["move_types"]]
    choices = {choice for kind in kinds for field in kind["fields"] for choice in field.get("choices", ())}
    assert words["options"].keys() == {option["name"] for option in entry["options"]}
    assert words.get("moves", {}).keys() >= {kind["type"] for kind in kinds} - COMMON_MOVES
    assert words.get("choices", {}).keys() >= choices

    longest = max(games, key=lambda game: len(game.replay.steps))
    game_id = host.post("/api/games", longest.file())["id"]
    for screen, ready in [
        ("", ".sheet .round"),
        (f"game/{game_id}", ".page .sheet"),
        ("rules", ".rules"),
        ("new", ".seats"),
    ]:
        host.visit(screen)
        host.page.locator(ready).first.wait_for()
        expect(host.page.locator("main")).not_to_contain_text(re.compile(r"undefined|NaN|\{\w+\}"))


def test_the_table_fetches_only_its_own_games_module(host):
    host.load("sept")
    fetched = host.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    modules = {name.partition("/js/games/")[2] for name in fetched if "/js/games/" in name}
    own = ["sept.js", "family.js", "desk.js", "layouts.js", "bank.css"]
    assert modules == {"index.js", "common-rules.js", "starting.js", *(f"bank/{name}" for name in own)}


def test_a_module_that_failed_to_load_is_fetched_again_at_the_next_change(live, host):
    host.page.route("**/games/bank/sept.js", lambda route: route.abort(), times=1)
    with host.page.expect_event("requestfailed"):
        host.post("/api/games", {"game": "sept", "players": ["Ana", "Bo"]})
    host.wait_until("import('/static/js/games/bank/sept.js').catch(() => {})")  # so the page has heard of it
    live.table.remember(paused=True)
    expect(host.page.locator(".layout")).to_be_visible()


def test_a_game_is_not_shown_without_its_styles_which_are_fetched_again_too(live, host):
    host.page.route("**/games/bank/bank.css", lambda route: route.abort(), times=1)
    host.page.evaluate("addEventListener('error', () => window.failed = true, {capture: true})")
    host.post("/api/games", {"game": "sept", "players": ["Ana", "Bo"]})
    host.wait_until("window.failed")
    expect(host.page.locator(".layout")).to_have_count(0)
    live.table.remember(paused=True)
    expect(host.page.locator(".layout")).to_have_css("display", "grid")


def test_the_move_form_offers_what_the_game_declares(tablet):
    tablet.load("passe-anglaise", moves=[{"type": "bank", "amount": 5}])
    tablet.tap(tablet.cell("Bank 5"))
    tablet.tap("Insert a move after")
    expect(tablet.dialog.locator(".face-picker")).to_have_count(2)
    expect(tablet.dialog.locator(".chip")).to_have_text(
        ["Throw", "Bank", "Stake", "Banco", "Pass the bank", "Leave", "New player", "Comes back"]
    )
    tablet.tap("Stake")
    tablet.tap("Bo")
    tablet.play("Save")
    expect(tablet.cell("Stake 1")).to_be_visible()
