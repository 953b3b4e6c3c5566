"""The routes that read a photo. It is held in memory only, and no game is changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TypedDict

from flask import Blueprint, Response, g, request

from scorer.errors import Invalid, Refusal, TooLarge
from web.photos import MOST_BYTES, PhotoDiePayload, PhotoError, PhotoFault, PhotoReader, too_many_bytes
from web.serving.errors import Busy, Forbidden
from web.serving.upload_memory import UploadMemory

READ, CONVERT = PHOTO_PATHS = "/api/read", "/ui/photo"
SHARED_BYTES = MOST_BYTES  # for all the photos that are arriving or waiting, besides the oldest
WAIT_SECONDS = 60.0
BLOCK_BYTES = 2**16


class PhotoPayload(TypedDict):
    dice: list[PhotoDiePayload]


def photo_routes(reader: PhotoReader) -> Blueprint:
    routes = Blueprint("photos", __name__)
    memory = UploadMemory(SHARED_BYTES, WAIT_SECONDS)

    @contextmanager
    def upload() -> Iterator[bytes]:
        """Memory is taken as the bytes come, so that a slow sender keeps nobody else out."""
        request.max_content_length = 2 * MOST_BYTES
        if (request.content_length or 0) > MOST_BYTES:
            raise too_many_bytes()
        with memory.share() as take, BytesIO() as photo:
            while block := request.stream.read(BLOCK_BYTES):
                if photo.tell() + len(block) > MOST_BYTES:
                    raise too_many_bytes()
                if not take(len(block)):
                    raise _refusal("busy")
                photo.write(block)
            try:
                yield photo.getvalue()
            except PhotoError as error:
                raise _refusal(error.fault) from None

    @routes.post(READ)
    def read() -> PhotoPayload:
        with upload() as photo:
            return {"dice": reader.dice(photo, _may_send_heic())}

    @routes.post(CONVERT)
    def convert() -> Response:
        with upload() as photo:
            return Response(reader.small_jpeg(photo, _may_send_heic()), mimetype="image/jpeg")

    return routes


def _may_send_heic() -> bool:
    """Its decoder no longer gets security fixes: see docs/security.md."""
    return g.access in ("host", "household")


def _refusal(fault: PhotoFault) -> Refusal:
    refusals: dict[PhotoFault, Refusal] = {
        "empty": Invalid("That file is empty."),
        "not_a_picture": Invalid("That file is not a photo. JPEG, HEIC, PNG and WebP can be read."),
        "heic": Forbidden("A guest cannot send a HEIC file. Take a new photo from this page, or send a JPEG."),
        "too_many_pixels": TooLarge("This photo has too many pixels. Send a smaller copy."),
        "damaged": Invalid("This photo is damaged or cut short."),
        "no_memory": TooLarge("The computer has too little memory for this photo. Send a smaller copy."),
        "too_slow": TooLarge("This photo takes too long to read. Send a smaller copy."),
        "busy": Busy("zanzi is busy with other photos. Try again in a moment."),
    }
    return refusals[fault]
