"""Puts the Flask application of the table's port together."""

from flask import Flask, request

from scorer import limits
from scorer.table.table import Table
from web.access.checks import check_request
from web.access.keys import Keys
from web.camera import PageCamera
from web.phone.port import PhonePort
from web.photos import PhotoReader
from web.routes.api import api_routes
from web.routes.camera import camera_routes
from web.routes.devices import device_routes
from web.routes.events import event_routes
from web.routes.history import history_routes
from web.routes.inviting import inviting_routes
from web.routes.joining import joining_routes
from web.routes.pages import pages
from web.routes.phone import phone_routes
from web.routes.photos import photo_routes
from web.routes.play import play_routes
from web.routes.setup import setup_routes
from web.routes.watching import watching_routes
from web.serving.flask_app import new_app
from web.serving.reach import Reach
from web.updates.streams import EventStreams


def create_app(
    table: Table,
    camera: PageCamera,
    photos: PhotoReader,
    keys: Keys,
    streams: EventStreams,
    phone_port: PhonePort,
    reach: Reach,
) -> Flask:
    app = new_app(may_be_embedded="pages.board")  # it has no control that a frame could trick someone into using
    app.config["MAX_CONTENT_LENGTH"] = limits.DOCUMENT_BYTES
    app.url_map.merge_slashes = False
    app.before_request(lambda: reach.hear(request.remote_addr or ""))
    app.before_request(lambda: check_request(keys))
    for routes in (
        pages,
        api_routes(table),
        watching_routes(table),
        setup_routes(table),
        play_routes(table, camera),
        history_routes(table),
        camera_routes(table, camera),
        phone_routes(table, camera, phone_port),
        photo_routes(photos),
        joining_routes(keys, table.folder),
        inviting_routes(keys, reach),
        device_routes(keys),
        event_routes(streams, keys, camera),
    ):
        app.register_blueprint(routes)
    return app
