"""The routes by which a device joins, and learns what it may do."""

from pathlib import Path
from typing import TypedDict

from flask import Blueprint, jsonify, redirect, request
from werkzeug import Response

from scorer.parsing import document
from scorer.store.devices import Device
from web.access.checks import COOKIE, visitor
from web.access.invitations import Invitation
from web.access.keys import Keys
from web.routes.body import body
from web.routes.devices import DevicePayload, describe_device

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow. The list of devices says how long it counts


class SessionPayload(TypedDict):
    joined: bool
    host: bool
    folder: str | None  # the data folder, for the host alone
    guest: bool
    device: DevicePayload | None


def joining_routes(keys: Keys, folder: Path) -> Blueprint:
    routes = Blueprint("joining", __name__)

    def with_badge(response: Response, device: Device | None) -> Response:
        if device:  # Lax, because a camera app that opens the QR link counts as another site
            badge = keys.devices.badge(device)
            response.set_cookie(COOKIE, badge, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    def admit(invitation: Invitation) -> Device | None:
        who = visitor()
        return None if who.on_host else keys.devices.admit(who.badge, request.user_agent.string, invitation.household)

    @routes.get("/ui/session")
    def session() -> Response:
        """It renews the cookie, so that a device which is in use stays joined."""
        who = visitor()
        access, device = keys.access(who), keys.devices.wearing(who.badge)
        told: SessionPayload = {
            "joined": access not in (None, "watch"),
            "host": access == "host",
            "folder": str(folder.absolute()) if access == "host" else None,
            "guest": access == "guest",
            "device": describe_device(device) if device else None,
        }
        return with_badge(jsonify(told), device)

    @routes.post("/ui/join")
    def by_code() -> Response:
        code = document.text(document.required(body(), "code"), "code")
        return with_badge(jsonify(joined=True), admit(keys.invitations.with_code(code, request.remote_addr or "")))

    @routes.get("/join/<key>")
    def by_link(key: str) -> Response:
        if invitation := keys.invitations.with_key(key):
            return with_badge(redirect("/", 303), admit(invitation))
        return redirect("/?join=expired", 303)

    return routes
