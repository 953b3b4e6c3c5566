"""The page's event stream."""

from flask import Blueprint, Response, request

from web.broadcast import Broadcast
from web.door import Door
from web.guard import COOKIE, is_host_computer


def event_routes(broadcast: Broadcast, door: Door) -> Blueprint:
    routes = Blueprint("events", __name__, url_prefix="/ui")

    @routes.get("/events")
    def events() -> Response:
        on_host, badge = is_host_computer(), request.cookies.get(COOKIE, "")
        has_gone = request.environ.get("waitress.client_disconnected", lambda: False)
        give_back = broadcast.take_place()
        stream = broadcast.stream(still_wanted=lambda: not has_gone() and (on_host or door.is_badge(badge)))
        response = Response(stream, mimetype="text/event-stream")
        response.call_on_close(give_back)
        return response

    return routes
