"""A stream's address, as people type it."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, urlsplit

_SCHEME = re.compile(r"(https?|rtsps?)://", re.IGNORECASE)
# With no scheme, it takes a port or a numeric host to tell an address from a camera's name or a file's.
_BARE = re.compile(r"(\S+@)?(([\w.-]+|\[[\da-f:]+\]):\d+|\d+(\.\d+){3})([/?#]\S*)?", re.IGNORECASE)
_PIN = re.compile(r"sha256=([\da-f]{64})")


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str  # as it stands in a URL, with its port
    path: str  # with its query
    login: tuple[str, str] | None = field(default=None, repr=False)
    pin: str | None = None  # the SHA-256 of a certificate that the user has accepted

    @property
    def url(self) -> str:
        return f"{self.scheme}://{self.host}{self.path}"

    @property
    def url_with_login(self) -> str:
        login = ":".join(quote(part, safe="") for part in self.login) + "@" if self.login else ""
        return f"{self.scheme}://{login}{self.host}{self.path}"


def is_url(text: str) -> bool:
    """It is meant as a stream's address, though it may be a broken one."""
    return bool(_SCHEME.match(text) or _BARE.fullmatch(text))


def parse(text: str) -> Address | None:
    """None for a broken one."""
    try:
        parts = urlsplit(_with_a_scheme(text.strip()))
        name = (parts.hostname or "").encode("idna").decode()
        host = (f"[{name}]" if ":" in name else name) + ("" if parts.port is None else f":{parts.port}")
        path = escaped((parts.path or "/") + (f"?{parts.query}" if parts.query else ""))
    except ValueError:
        return None
    if not (re.fullmatch(r"[\w.:%-]+", name) and _SCHEME.match(f"{parts.scheme}://")):
        return None
    login = (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
    pin = _PIN.fullmatch(parts.fragment.lower())
    return Address(parts.scheme, host, path, login, pin[1] if pin else None)


def escaped(path: str) -> str:
    """Spaces and accents, as a browser sends them."""
    return quote(path, safe="%/?&=:@!$'()*+,;[]")


def shown(text: str) -> str:
    """Without the password, which may stand before the host, in the path or in the query."""
    if (address := parse(text)) and re.search("=.*@", address.path):  # that @ ends no login: ?password=a@b
        return f"{address.scheme}://{address.host}"
    scheme, rest = _with_a_scheme(text).split("://", 1)
    return f"{scheme.lower()}://{re.split('[/?#]', rest.rpartition('@')[2])[0]}"


def _with_a_scheme(text: str) -> str:
    return text if re.match(r"\w*://", text) else f"http://{text}"
