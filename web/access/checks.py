"""Stands before every route: strangers and other web sites get nothing. A new route is closed unless listed here."""

import re

from flask import g, request

from web.access.keys import TOKEN_PREFIX, Access, Keys, Visitor
from web.serving.address import is_loopback, is_our_name
from web.serving.errors import Forbidden

COOKIE = "zanzi"
OPEN_BLUEPRINT = "pages"  # the pages' shells, which hold no game
OPEN_ENDPOINTS = {"static", "locale", "joining.session", "joining.by_code", "joining.by_link"}
WATCHED_ENDPOINTS = {  # they change nothing, and give no picture and no key
    "api.get_game",
    "events.board",
    "events.latest_for_a_board",
    "events.script",
    "watching.get_table",
    "watching.list_games",
    "setup.get_catalogue",
}

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[^:\[\]]+))(?::[0-9]{1,5})?")


def check_request(keys: Keys) -> None:
    """Raises Forbidden."""
    who = visitor()
    g.access = access = keys.access(who)
    if not (who.has_a_token and access):  # another site has no token, so a script may use any name
        _check_host(who)
    _check_site()
    if request.blueprint != OPEN_BLUEPRINT and request.endpoint not in OPEN_ENDPOINTS:
        _check_access(who, access)


def visitor() -> Visitor:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    token = given.strip() if scheme.lower() == "bearer" and given.strip().startswith(TOKEN_PREFIX) else None
    return Visitor(
        is_loopback(request.remote_addr or ""), request.cookies.get(COOKIE, ""), token, request.args.get("watch")
    )


def require_host_computer() -> None:
    if g.access != "host":
        raise Forbidden("Only the computer that runs zanzi can do that.")


def require_household() -> None:
    if g.access not in ("host", "household"):
        raise Forbidden("A guest cannot do that. Use the computer that runs zanzi, or keep this device there.")


def _check_access(who: Visitor, access: Access | None) -> None:
    if access == "watch" and request.endpoint not in WATCHED_ENDPOINTS:
        raise Forbidden("This key can only watch the scores.")
    if access is None and who.has_a_token:
        raise _wrong_key()
    if access is None:
        raise Forbidden("This device has not joined the table. Scan the QR code or enter the short code.")


def _wrong_key() -> Forbidden:
    return Forbidden("That key is wrong or out of date. Ask for a new one.")


def _host() -> str:
    return request.headers.get("Host", "").lower()


def _check_host(who: Visitor) -> None:
    """A foreign name that has been pointed at this computer would otherwise be its own origin."""
    host = _HOST.fullmatch(_host())
    if not host or not is_our_name(host["ipv6"] or host["name"]):
        if who.has_a_token:
            raise _wrong_key()
        raise Forbidden("zanzi does not answer to that name. Use the address that it printed.")


def _check_site() -> None:
    """Browsers send Sec-Fetch-Site only to localhost and HTTPS, and Origin with every write. Scripts send neither."""
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    follows_a_link = request.method == "GET" and (
        request.blueprint == OPEN_BLUEPRINT or request.endpoint in ("locale", "joining.by_link")
    )
    foreign_origin = origin is not None and origin.lower() != f"http://{_host()}"
    if foreign_origin or (site not in (None, "same-origin", "none") and not follows_a_link):
        raise Forbidden("Other web sites cannot use zanzi.")
