"""Puts the Flask application together."""

from flask import Flask

from scorer import limits
from scorer.table.table import Table
from web.broadcast import Broadcast
from web.compression import compressed
from web.door import Door
from web.errors import answer_errors_as_json
from web.guard import guard
from web.pages import pages
from web.phone_port import PhonePort
from web.routes.api import api_routes
from web.routes.camera import camera_routes
from web.routes.events import event_routes
from web.routes.history import history_routes
from web.routes.joining import joining_routes
from web.routes.phone import phone_routes
from web.routes.play import play_routes
from web.routes.setup import setup_routes
from web.routes.watching import watching_routes


def create_app(table: Table, door: Door, broadcast: Broadcast, phone_port: PhonePort) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.DOCUMENT_BYTES
    app.url_map.merge_slashes = False
    guard(app, door)
    answer_errors_as_json(app)
    app.after_request(compressed)
    for routes in (
        pages,
        api_routes(table),
        watching_routes(table),
        setup_routes(table),
        play_routes(table),
        history_routes(table),
        camera_routes(table),
        phone_routes(table, phone_port),
        joining_routes(door),
        event_routes(broadcast, door),
    ):
        app.register_blueprint(routes)
    return app
