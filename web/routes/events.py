"""The page's event stream."""

from flask import Blueprint, Response, request

from web.door import Door
from web.feed import Feed
from web.guard import COOKIE, is_host_computer


def event_routes(feed: Feed, door: Door) -> Blueprint:
    routes = Blueprint("events", __name__, url_prefix="/ui")

    @routes.get("/events")
    def events() -> Response:
        on_host, badge = is_host_computer(), request.cookies.get(COOKIE, "")
        has_gone = request.environ.get("waitress.client_disconnected", lambda: False)
        give_back = feed.take_place()
        stream = feed.stream(still_wanted=lambda: not has_gone() and (on_host or door.is_badge(badge)))
        response = Response(stream, mimetype="text/event-stream")
        response.call_on_close(give_back)
        return response

    return routes
