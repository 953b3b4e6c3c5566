"""The pages' shells and their translations. None holds anything of a game, so any device may load them."""

import json
import mimetypes

from flask import Blueprint, Response, abort, render_template, request

from web.i18n import languages, translations

# Windows takes these from its registry, where they are often wrong, and browsers refuse a mistyped module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("font/woff2", ".woff2")

pages = Blueprint("pages", __name__)


@pages.get("/")
def shell() -> str:
    return render_template("shell.html", languages=languages())


@pages.get("/board")
def board() -> str:
    form = "compact" if "compact" in request.args else "on-a-wall"
    return render_template("board.html", languages=languages(), form=form)


@pages.get("/phone")
def before_filming() -> str:
    return render_template("phone.html", languages=languages(), script="warning")


@pages.get("/locales/<language>.json")
def catalogue(language: str) -> Response:
    if language == "en" or language not in languages():
        abort(404)
    return Response(json.dumps(translations(language), ensure_ascii=False), mimetype="application/json")
