"""Works the page as a player does, by touch, and counts the taps."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.footage import eventually

PATIENCE_MS = 15_000
PHONE = {"width": 360, "height": 640}
TABLET = {"width": 1024, "height": 768}
TELEVISION = {"width": 1920, "height": 1080}

# Headless Chromium has no voices, so this writes down what would be spoken.
LISTENER = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{name: "Daniel", lang: navigator.language, localService: true}];
speechSynthesis.speak = ({text}) => text && spoken.push(text);"""

FETCHED = "[location.href, ...performance.getEntriesByType('resource').map(each => each.name)]"

# A typeface is otherwise fetched when it is first needed, and text is laid out in another until then.
LOAD_TYPEFACES = "Promise.all([...document.fonts].map(each => each.load())).then(() => {})"

# The seconds that are left and the throws that are on film change with no event.
IS_SETTLED = """async () => {
    const {app} = await import("/static/js/core/app.js");
    const path = () => document.querySelector("main").dataset.path;
    const isIdle = () => !window.fetching && path() === location.hash.slice(2);
    const told = (table) => JSON.stringify(table, (key, value) => ["left", "on_film"].includes(key) || value);
    if (!isIdle()) return false;
    const table = await (await fetch("/ui/table?uncounted")).json();
    return isIdle() && told(table) === told(app.table);
}"""

POST = """async ([path, body]) => {
    const headers = {"Content-Type": "application/json"};
    const response = await fetch(path, {method: "POST", headers, body: JSON.stringify(body)});
    if (!response.ok) throw new Error(await response.text());
    return response.json();
}"""


def throws(*hands):
    """Moves from shorthand: throws("654", "stand", {"type": "end"})."""

    def move(hand):
        if isinstance(hand, dict):
            return hand
        return {"type": "throw", "faces": [int(face) for face in hand]} if hand.isdigit() else {"type": hand}

    return [move(hand) for hand in hands]


def saved(live):
    """The moves that the table holds: a throw as its digits, anything else as its type."""
    turns = [turn for each in live.table.snapshot()["game"]["sheet"] for turn in each["turns"]]
    return ["".join(map(str, move.get("faces", ()))) or move["type"] for turn in turns for move in turn["moves"]]


class Device:
    def __init__(self, page, url):
        self.page = page
        self.taps = 0
        self.faults = []
        self._host = urlsplit(url).netloc
        page.set_default_timeout(PATIENCE_MS)
        self.clock_is_stopped = False
        self._listeners = {}
        self._listen("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self._listen("console", self._note_violation)
        page.goto(url, timeout=4 * PATIENCE_MS)  # the first load is slow on a busy machine
        page.locator("main h1").wait_for()
        page.evaluate(LOAD_TYPEFACES)
        # The first load's hundred requests are checked in one go, which takes far less work than hearing of each.
        self._listen("request", lambda request: self._note_if_foreign(request.url))
        for address in page.evaluate(FETCHED):
            self._note_if_foreign(address)

        self.turn = page.locator(".turn h1")
        self.hand = page.locator(".hand b")
        self.result = page.locator(".track .result")
        self.prompt = page.locator(".prompt")
        self.ranking = page.locator(".ranking .name")
        self.scores = page.locator(".ranking .score")
        self.camera_status = page.locator(".camera-status")
        self.dialog = page.get_by_role("dialog")
        # Looked up anew at each try, since a dialog may close a moment after its change shows.
        self._in_reach = page.locator("dialog[open], body:not(:has(> dialog[open]))")
        self.decided = page.locator(".decided")
        self.count = page.get_by_role("timer")
        self.tray = page.locator(".tray .dice")
        self.notice = page.locator(".notice")

    def _listen(self, event, listener):
        self._listeners[event] = listener
        self.page.on(event, listener)

    def stop_listening(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_if_foreign(self, address):
        if urlsplit(address).netloc not in (self._host, ""):
            self.faults.append(f"request to {address}")

    def post(self, path, body):
        return self.page.evaluate(POST, [path, body])

    def settle(self):
        """Until every request has its answer, and the page shows the table as it is, on the screen that was asked for.

        A move's answer and the stream's word of it come in either order, and only the stream makes the caller speak.
        """
        eventually(lambda: self.page.evaluate(IS_SETTLED))

    def wait_until(self, condition):
        """As a function, since the page's policy lets Playwright try a bare expression only once."""
        self.page.wait_for_function(f"() => {condition}")

    def wait_for_routes(self, held, count):
        """Playwright hands a request to its route only while it is asked something."""
        eventually(lambda: self.page.evaluate("true") and len(held) == count)

    def load(self, game="421", players=("Ana", "Bo"), moves=(), **options):
        """Puts a game on the table through the API, to get to the point of a test."""
        file = {"format": 1, "game": game, "players": list(players), "options": options, "moves": throws(*moves)}
        created = self.post("/api/games", file)
        self.page.locator(f'.table[data-game="{created["id"]}"]').wait_for()
        return created["id"]

    def visit(self, screen):
        self.page.evaluate("screen => location.hash = '#/' + screen", screen)
        self.settle()  # the screen before may have the same parts

    def control(self, name, within=None):
        scope = within or self._in_reach
        named = {"name": name, "exact": isinstance(name, str)}
        buttons, links, switches = (scope.get_by_role(role, **named) for role in ("button", "link", "switch"))
        return buttons.or_(links).or_(switches)

    def tap(self, target, within=None):
        """Taps a locator, or the control with that name."""
        self.taps += 1
        (target if hasattr(target, "tap") else self.control(target, within)).tap()

    def play(self, target, within=None):
        """Taps something that changes the game, and waits until it has."""
        table = self.page.locator(".table")
        version = table.get_attribute("data-version")
        self.tap(target, within)
        expect(table).not_to_have_attribute("data-version", version)
        self.settle()
        self.wait_for_the_pad()

    def wait_for_the_pad(self):
        """Until it takes the next throw, and not one that is on its way or has only just come."""
        expect(self.page.locator(".controls[aria-busy=true]")).to_have_count(0)

    def face(self, face, die=None):
        """The key for a face: in the row of that die (from 1), as a panel has them, or on the pad."""
        return self.control(str(face), self._in_reach.get_by_role("group", name=f"Die {die}" if die else "Faces"))

    def stop_the_clock(self):
        """From now on the page's time passes only with `page.clock.run_for`."""
        self.clock_is_stopped = True
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)

    def aim_at(self, target):
        """Gives what taps the place where this control is now, whatever lies there by then."""
        box = target.bounding_box()
        return lambda: self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def start(self, players, game=None):
        self.tap(self.control("New game").first)
        if game:
            self.tap(self.page.locator(".game-card").filter(has=self.page.get_by_text(game, exact=True)))
        for seat, name in enumerate(players, 1):
            if seat > 2:
                self.tap("Add a player")
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)

    def throw(self, faces):
        self.wait_for_the_pad()
        for face in faces[:-1]:
            self.tap(self.face(face))
        self.play(self.face(faces[-1]))

    def die(self, number):
        """The key that picks up a die for a rethrow, counted from 1."""
        return self.page.locator(".die-key").nth(number - 1)

    def enter_rethrow(self, faces):
        """All but the confirmation. A dash keeps that die: enter_rethrow("-6-")."""
        thrown = {die: face for die, face in enumerate(faces, 1) if face != "-"}
        for die in thrown:
            self.tap(self.die(die))
        for face in thrown.values():
            self.tap(self.face(face))

    def rethrow(self, faces):
        self.enter_rethrow(faces)
        self.confirm()

    def confirm(self):
        self.play(self.page.locator(".confirm"))

    def stand(self):
        self.play(self.page.locator(".stand-button"))

    def correct(self, die, face):
        """Corrects one of the large dice, counted from 1."""
        self.tap(self.page.locator("button.large-die").nth(die - 1))
        self.play(self.face(face, die))

    def cell(self, move):
        """The cell of the sheet that holds the move with this name."""
        return self.control(re.compile(rf"[:,] {move}\b"), self.page.locator(".sheet"))

    def sheet_throw(self, faces):
        """The throw that counts, in the cell that holds this one."""
        return self.cell(f"Throw {' '.join(faces)}").locator(".counts")

    def menu(self, name):
        self.tap("Menu")
        self.tap(name)
        self.settle()
