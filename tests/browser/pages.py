"""Hands out pages. A page that is used again has the scripts compiled, and loads in a third of the time."""

from urllib.parse import urlsplit

# The tap guard's waits end before a tap can come: a test of them stops the clock, whose timers replace these.
# A silent stream is not taken for lost, since a stopped clock could not call that timer off.
# The small picture on the felt is renewed more seldom, since that takes a quarter of a test's work.
TIMERS = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms) => {
        const caller = new Error().stack.split("\\n")[2] ?? "";
        const isForTheGuard = caller.includes("/tap-guard.js");
        if (isForTheGuard) queueMicrotask(then);
        if (isForTheGuard || (caller.includes("/feed.js") && ms > 10_000)) return wait(() => {});
        const isForTheFelt = caller.includes("/live-picture.js") && ms > 0 && document.querySelector(".preview");
        return wait(then, isForTheFelt ? Math.max(ms, 1500) : ms);
    };
}"""
# Counts the requests that are under way, but for the live picture's, which never end.
FETCHING = """{
    const send = fetch;
    window.fetching = 0;
    window.fetch = (path, options) => {
        const sent = send(path, options);
        if (/camera.(picture|track)|uncounted/.test(path)) return sent;
        fetching++;
        sent.then((answer) => answer.clone().arrayBuffer()).catch(() => {}).then(() => fetching--);
        return sent;
    };
}"""
# Most tests tap dice in while the stand-in camera works, which would fold the keys away.
KEYPAD = 'if (location.host) localStorage["zanzi.keypad"] ??= "true";'
FORGET_ON_LEAVING = "addEventListener('pagehide', () => [localStorage, sessionStorage].forEach(each => each.clear()))"
USUAL = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": True}


class Pages:
    def __init__(self, browser):
        self._browser = browser
        self._spare = {}  # by host name
        self._usual = {}  # the host name of each page that is out and has nothing of its own

    def take(self, url, size, script, settings):
        host, is_usual = urlsplit(url).hostname, not script and not settings
        if is_usual and host in self._spare:
            page = self._spare.pop(host)
            page.set_viewport_size(size)
        else:
            context = self._browser.new_context(viewport=size, **{**USUAL, **settings})
            context.add_init_script(TIMERS + FETCHING + KEYPAD + (script or ""))
            page = context.new_page()
        if is_usual:
            self._usual[page] = host
        return page

    def give_back(self, page, *, is_spoilt):
        host = self._usual.pop(page, None)
        if is_spoilt or host is None or host in self._spare or page.is_closed():
            page.context.close()
            return
        page.evaluate(FORGET_ON_LEAVING)
        page.goto("about:blank")
        page.unroute_all()
        page.emulate_media(media="null")
        page.context.clear_cookies()
        self._spare[host] = page
