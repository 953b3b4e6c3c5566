"""Turns every refusal into JSON with its status."""

from flask import Flask, Response, g, jsonify
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from scorer.errors import Illegal, Invalid, Refusal, Stale, StorageError, TooLarge, Unknown
from scorer.parsing.document import too_many_bytes
from web.camera import CameraError


class Forbidden(Refusal):
    """Not joined, or from another site."""


class TooManyTries(Refusal):
    """At the short code."""


class Busy(Refusal):
    """Too many pages are open."""


STATUS = {
    Invalid: 400,
    Forbidden: 403,
    Unknown: 404,
    Stale: 409,
    TooLarge: 413,
    Illegal: 422,
    TooManyTries: 429,
    Busy: 503,
    StorageError: 507,
}


def answer_errors_as_json(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(CameraError, _camera_refused)
    app.register_error_handler(HTTPException, _http_error)


def for_status(status: int) -> Refusal:
    """Words for the errors that arise before a route is reached, or that no route foresaw."""
    if status == 413:
        return too_many_bytes()
    if status in (404, 405):
        return Unknown("There is nothing of that kind at this address.")
    return Invalid("The request could not be handled (status {status}).", status=status)


def _refused(refusal: Refusal) -> tuple[Response, int]:
    told = refusal.describe(whole_paths=g.get("access") == "host")
    return jsonify(told), next(status for kind, status in STATUS.items() if isinstance(refusal, kind))


def _camera_refused(error: CameraError) -> tuple[Response, int]:
    return _refused(Illegal("That camera cannot be used: {reason}", reason=str(error)))


def _http_error(error: HTTPException) -> tuple[Response, int]:
    status = error.code or 500
    response = jsonify(for_status(status).describe())
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response, status
