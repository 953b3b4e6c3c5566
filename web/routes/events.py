"""The event streams: the page's, a board's, and the public one for scripts. A page with no stream asks instead."""

from flask import Blueprint, Response, request

from web.access.checks import visitor
from web.access.keys import Keys
from web.camera import PageCamera
from web.updates.streams import BOARD, PAGE, SCRIPT, Audience, EventStreams


def event_routes(streams: EventStreams, keys: Keys, camera: PageCamera) -> Blueprint:
    routes = Blueprint("events", __name__)

    def follow(audience: Audience) -> Response:
        who = visitor()
        access = keys.access(who)

        def still_wanted() -> bool:
            """A guest that is kept gets a new stream, upon which its page asks what it may do."""
            if audience is PAGE:
                camera.keep_on()
            return access is not None and keys.access(who) == access

        browser = _browser() if audience.to_a_page else None
        give_back = streams.take_place()
        response = Response(streams.stream(audience, browser, still_wanted), mimetype="text/event-stream")
        response.call_on_close(give_back)
        return response

    def latest(audience: Audience) -> Response:
        news = streams.latest(audience, fresh=not request.if_none_match)
        is_known = request.if_none_match.contains(news.tag)
        response = Response(status=304) if is_known else Response(news.json, mimetype="application/json")
        response.set_etag(news.tag)
        return response

    @routes.get("/ui/table")
    def latest_for_a_page() -> Response:
        return latest(PAGE)

    @routes.get("/ui/board")
    def latest_for_a_board() -> Response:
        return latest(BOARD)

    @routes.get("/ui/events")
    def page() -> Response:
        camera.keep_on()  # also for a page that finds no place
        return follow(PAGE)

    @routes.get("/ui/board/events")
    def board() -> Response:
        return follow(BOARD)

    @routes.get("/api/events")
    def script() -> Response:
        return follow(SCRIPT)

    return routes


def _browser() -> tuple[str | None, str, str] | None:
    """What the pages that share their connections have in common. Two browsers that are taken for one lose nothing."""
    agent = request.user_agent.string
    return (request.remote_addr, request.host, agent) if agent.startswith("Mozilla/") else None
