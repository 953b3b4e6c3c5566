"""The routes by which devices are invited, join and are signed out."""

from io import BytesIO
from typing import TypedDict

import segno
from flask import Blueprint, Response, jsonify, redirect, request
from werkzeug import Response as AnyResponse

from scorer.errors import Unknown
from scorer.formats import document
from web.body import body
from web.door import Door
from web.guard import COOKIE, is_host_computer, require_host_computer, visitor

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class SessionPayload(TypedDict):
    joined: bool
    host: bool


class InvitePayload(TypedDict):
    address: str | None
    link: str | None
    code: str
    token: str
    board_link: str  # on this computer, if other devices cannot reach it
    watch_token: str


def joining_routes(door: Door) -> Blueprint:
    routes = Blueprint("joining", __name__)

    def admit(response: AnyResponse) -> AnyResponse:
        # Lax, because a camera app that opens the QR link counts as another site.
        response.set_cookie(COOKIE, door.badge, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    @routes.get("/ui/session")
    def session() -> SessionPayload:
        return {"joined": door.access(visitor()) == "play", "host": is_host_computer()}

    @routes.post("/ui/join")
    def by_code() -> AnyResponse:
        door.try_code(document.text(document.required(body(), "code"), "code"), request.remote_addr or "")
        return admit(jsonify(joined=True, host=is_host_computer()))

    @routes.get("/join/<key>")
    def by_link(key: str) -> AnyResponse:
        return admit(redirect("/", 303)) if door.is_key(key) else redirect("/?join=expired", 303)

    @routes.get("/ui/invite")
    def invite() -> InvitePayload:
        current = door.invite()
        return {
            "address": current.address,
            "link": current.link,
            "code": current.code,
            "token": door.token,
            "board_link": f"{current.address or request.host_url.rstrip('/')}/board?watch={door.watch_token}",
            "watch_token": door.watch_token,
        }

    @routes.get("/ui/invite.svg")
    def invite_picture() -> Response:
        link = invite()["board_link"] if "board" in request.args else door.invite().link
        if link is None:
            raise Unknown("Other devices cannot reach this computer.")
        picture = BytesIO()
        segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
        return Response(picture.getvalue(), mimetype="image/svg+xml")

    @routes.post("/ui/sign-out")
    def sign_all_out() -> InvitePayload:
        require_host_computer()
        door.sign_all_out()
        return invite()

    return routes
