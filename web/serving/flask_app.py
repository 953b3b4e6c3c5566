"""What the applications on both ports have: static files, translations, protective headers and errors as JSON."""

import json
import mimetypes

from flask import Flask, Response, abort, request

from web.i18n import languages, translations
from web.serving.compression import compressed
from web.serving.errors import answer_errors_as_json

# Windows takes these from its registry, where they are often wrong, and browsers refuse a mistyped module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("font/woff2", ".woff2")

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",  # or another site could show the camera in an <img>
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NO_FRAMING = {"Content-Security-Policy": f"{_POLICY}; frame-ancestors 'none'", "X-Frame-Options": "DENY"}
# Streaming software restyles a page by adding a style element. Such a style can still fetch nothing from elsewhere.
_EMBEDDED = {"Content-Security-Policy": f"{_POLICY}; style-src 'self' 'unsafe-inline'"}


def new_app(may_be_embedded: str | None = None) -> Flask:
    """Only the endpoint that is named may be shown in another site's frame, or be given styles."""
    app = Flask("web")
    answer_errors_as_json(app)
    app.after_request(compressed)

    @app.after_request
    def protect(response: Response) -> Response:
        is_embedded = may_be_embedded is not None and request.endpoint == may_be_embedded
        response.headers.update(_HEADERS | (_EMBEDDED if is_embedded else _NO_FRAMING))
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.get("/locales/<language>.json")
    def locale(language: str) -> Response:
        if language == "en" or language not in languages():
            abort(404)
        return Response(json.dumps(translations(language), ensure_ascii=False), mimetype="application/json")

    return app
