"""The page's routes for the camera and its pictures."""

import re
from urllib.parse import urlsplit

from flask import Blueprint, Response, send_file

from scorer.errors import Invalid, Json, StorageError, Unknown
from scorer.parsing import document
from scorer.store.settings import Point
from scorer.table.outline import SMALLEST_AREA, area
from scorer.table.snapshot import TablePayload
from scorer.table.table import Table
from web.access.checks import require_host_computer, require_household
from web.camera import PageCamera
from web.routes.body import body
from web.routes.track import track_routes

STREAM_URL = re.compile(r"(https?|rtsps?)://.+|(\S+@)?(\S+:\d+|\d+(\.\d+){3})([/?#]\S*)?", re.IGNORECASE)
LONGEST_URL = 2000
MOST_CORNERS = 32


def camera_routes(table: Table, camera: PageCamera) -> Blueprint:
    routes = Blueprint("camera", __name__, url_prefix="/ui")
    routes.register_blueprint(track_routes(table, camera))

    @routes.get("/camera/choices")
    def choices() -> Json:
        require_household()
        return {"choices": camera.choices(), "streams": camera.streams()}

    @routes.post("/camera/source")
    def switch() -> TablePayload:
        require_household()
        source = body().get("source")
        if body().get("remembered") is True:
            camera.switch_to_stream(str(source))
            return table.snapshot()
        if isinstance(source, str) and _is_a_stream(source.strip()):
            require_host_computer()
            source = source.strip()
        elif source not in ("none", *camera.choices()):
            # What was typed is not repeated, since it may hold a password.
            raise Invalid("Choose a camera from the list, or give a stream's address, such as 192.168.1.20:8080.")
        camera.switch(str(source))
        return table.snapshot()

    @routes.post("/camera/forget")
    def forget_stream() -> TablePayload:
        require_host_computer()
        camera.forget_stream()
        return table.snapshot()

    @routes.post("/camera/certificate")
    def accept_certificate() -> TablePayload:
        require_host_computer()
        camera.accept_certificate()
        return table.snapshot()

    @routes.post("/camera/outline")
    def outline() -> TablePayload:
        table.camera_setup.outline(_read_corners(document.required(body(), "corners")))
        return table.snapshot()

    @routes.post("/camera/rotation")
    def rotate() -> TablePayload:
        table.camera_setup.rotate(document.number(document.required(body(), "quarters"), "quarters", high=3))
        return table.snapshot()

    @routes.post("/camera/emblem")
    def count_emblem_as() -> TablePayload:
        face = body().get("face")
        table.camera_setup.count_emblem_as(None if face is None else document.number(face, "face", low=1, high=6))
        return table.snapshot()

    @routes.post("/camera/aiming")
    def aim() -> TablePayload:
        table.camera_setup.aim(document.switch(document.required(body(), "aiming"), "aiming"))
        return table.snapshot()

    @routes.get("/crops/<name>")
    def crop(name: str) -> Response:
        jpeg = table.crop(name)
        if jpeg is None:
            raise Unknown("That picture is no longer kept.")
        return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=86400"})

    @routes.get("/games/<game_id>/recording/<int:move_id>")
    def recording(game_id: str, move_id: int) -> Response:
        """The camera's last half minute, for a bug report on this throw."""
        throws = table.throws_on_film(game_id)
        if move_id not in throws:
            raise Unknown("That throw is too old to save: the camera holds only the last half minute.")
        try:
            file = camera.recording(list(throws.values()), throws[move_id])
        except OSError as error:
            raise StorageError("The file could not be made: {reason}", reason=error.strerror) from None
        response = send_file(file, "application/zip", as_attachment=True, download_name="zanzi-throw.zip")
        response.headers["Cache-Control"] = "no-store"
        return response

    return routes


def _is_a_stream(text: str) -> bool:
    if len(text) > LONGEST_URL or not text.isprintable() or not STREAM_URL.fullmatch(text):
        return False
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        return bool(parts.hostname) and parts.port != 0 and parts.scheme in ("http", "https", "rtsp", "rtsps")
    except ValueError:
        return False


def _read_corners(value: object) -> list[Point]:
    corners = document.sequence(value, "corners")
    if len(corners) in (1, 2) or len(corners) > MOST_CORNERS or not all(map(_is_point, corners)):
        raise Invalid("An outline has 3 to {most} corners, all inside the picture.", most=MOST_CORNERS)
    points = [(float(x), float(y)) for x, y in corners]
    if points and area(points) < SMALLEST_AREA:
        raise Invalid("That outline encloses nothing. Tap its corners in order, all round the track.")
    return points


def _is_point(value: object) -> bool:
    if not isinstance(value, list) or len(value) != 2:
        return False
    return all(type(each) in (int, float) and 0 <= each <= 1 for each in value)
