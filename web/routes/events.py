"""The event streams: the page's, a board's, and the public one for scripts."""

from flask import Blueprint, Response, request

from web.broadcast import BOARD, PAGE, SCRIPT, Broadcast, Feed
from web.door import Door
from web.guard import visitor


def event_routes(broadcast: Broadcast, door: Door) -> Blueprint:
    routes = Blueprint("events", __name__)

    def follow(feed: Feed) -> Response:
        who = visitor()
        has_gone = request.environ.get("waitress.client_disconnected", lambda: False)
        give_back = broadcast.take_place()
        stream = broadcast.stream(feed, still_wanted=lambda: not has_gone() and door.access(who) is not None)
        response = Response(stream, mimetype="text/event-stream")
        response.call_on_close(give_back)
        return response

    @routes.get("/ui/events")
    def page() -> Response:
        return follow(PAGE)

    @routes.get("/ui/board/events")
    def board() -> Response:
        return follow(BOARD)

    @routes.get("/api/events")
    def script() -> Response:
        return follow(SCRIPT)

    return routes
