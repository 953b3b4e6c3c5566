"""Receives a request's body before the application sees it, within a limit and without holding it in memory.

A sender hears a refusal only if its body has been read, and cheroot would read whatever is left in one piece.
A large body goes to a temporary file. A photo must not, so its route reads it as it comes.
"""

import json
import shutil
from collections.abc import Collection, Iterable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cheroot.errors import MaxSizeExceeded
from cheroot.server import ChunkedRFile, SizeCheckWrapper
from werkzeug import Response
from werkzeug.serving import DechunkedInput

from scorer.errors import Refusal
from web import photos
from web.serving.errors import for_status

IN_MEMORY_BYTES = 2**19
MOST_PHOTO_BYTES_READ = 4 * photos.MOST_BYTES  # so that the sender of a larger photo hears why it is refused
BLOCK_BYTES = 2**16


def with_whole_bodies(app: WSGIApplication, most_bytes: int, photo_paths: Collection[str]) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] in photo_paths:
            return _answer_to_a_photo(app, environ, start_response)
        with SpooledTemporaryFile(IN_MEMORY_BYTES) as body:
            if not (status := _receive(environ, body, most_bytes)):
                return app(environ, start_response)
        return _refused(for_status(status), status)(environ, start_response)

    return answer


def _refused(refusal: Refusal, status: int) -> Response:
    return Response(json.dumps(refusal.describe()), status, mimetype="application/json")


def _answer_to_a_photo(
    app: WSGIApplication, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    stream = environ["wsgi.input"]
    if isinstance(stream, ChunkedRFile):  # which would hold a whole chunk in memory, however large
        stream = environ["wsgi.input"] = _Chunks(stream.rfile)
    elif 0 <= int(environ.get("CONTENT_LENGTH", "0")) <= MOST_PHOTO_BYTES_READ:
        del environ["wsgi.input_terminated"]
    else:
        return _refused(photos.too_many_bytes(), 413)(environ, start_response)
    answer = app(environ, start_response)
    with suppress(OSError, ValueError):
        for _ in range(MOST_PHOTO_BYTES_READ // BLOCK_BYTES):
            if not stream.read(BLOCK_BYTES):
                break
    return answer


class _Chunks(DechunkedInput):
    """Once it is garbled, nothing more is waited for."""

    _is_garbled = False

    def read_chunk_len(self) -> int:
        if self._is_garbled:
            raise OSError
        self._is_garbled = True
        length = super().read_chunk_len()
        self._is_garbled = False
        return length


def _receive(environ: WSGIEnvironment, body: IO[bytes], most_bytes: int) -> int | None:
    """The status with which it is refused. With None, the application will read it from `body`."""
    stream, stated = environ["wsgi.input"], environ.get("CONTENT_LENGTH", "0")
    if isinstance(stream, ChunkedRFile):
        try:  # the first limit is for a chunk's heading, and the second for its content
            shutil.copyfileobj(ChunkedRFile(SizeCheckWrapper(stream.rfile, most_bytes), most_bytes), body)
        except (MaxSizeExceeded, OSError):
            return 413
        except ValueError:
            return 400
        environ["CONTENT_LENGTH"] = str(body.tell())
        del environ["HTTP_TRANSFER_ENCODING"]
    elif 0 <= int(stated) <= most_bytes:
        shutil.copyfileobj(stream, body)
    else:
        return 413  # at this status cheroot reads no further
    body.seek(0)
    environ["wsgi.input"] = body
    del environ["wsgi.input_terminated"]  # so that a body which ends before its stated length is refused
    return None
