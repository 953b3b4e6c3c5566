"""The page's routes for pictures of the track: the live one, whole or cut, and a throw once more."""

from base64 import b64encode
from dataclasses import asdict
from typing import TypedDict

from flask import Blueprint, Response, request

from scorer.errors import Json, Unknown
from scorer.table.table import Table
from web.camera import PageCamera, TrackPicture

SHORTEST_SIDE, LONGEST_SIDE = 16, 800  # pixels


class TrackPicturePayload(TypedDict):
    picture: str  # a data URL, so that a picture and its marks come together
    marks: list[Json]
    time: float


class ReplayPayload(TypedDict):
    pictures: list[TrackPicturePayload]


def track_routes(table: Table, camera: PageCamera) -> Blueprint:
    routes = Blueprint("track", __name__)

    @routes.get("/camera/picture")
    def whole() -> TrackPicturePayload | Response:
        jpeg = camera.picture()
        return _described(TrackPicture(jpeg, camera.marks())) if jpeg else Response(status=204)

    @routes.get("/camera/track")
    def live() -> TrackPicturePayload | Response:
        picture = camera.track(_room())
        return _described(picture) if picture else Response(status=204)

    @routes.get("/games/<game_id>/replay/<int:move_id>")
    def replay(game_id: str, move_id: int) -> ReplayPayload:
        filmed = table.filmed(game_id, move_id)
        if not filmed or not (pictures := camera.replay(filmed.frame, filmed.tapped, _room())):
            raise Unknown("This throw can no longer be watched. The camera holds only the last half minute.")
        return {"pictures": list(map(_described, pictures))}

    return routes


def _room() -> tuple[int, int]:
    """The width and height that the page has for the picture, scaled down if they are too large."""
    width, height = (min(max(request.args.get(side, 480, int), SHORTEST_SIDE), 10_000) for side in ("width", "height"))
    zoom = min(1, LONGEST_SIDE / max(width, height))
    return round(width * zoom), round(height * zoom)


def _described(picture: TrackPicture) -> TrackPicturePayload:
    return {
        "picture": f"data:image/jpeg;base64,{b64encode(picture.jpeg).decode()}",
        "marks": [asdict(mark) for mark in picture.marks],
        "time": picture.time,
    }
