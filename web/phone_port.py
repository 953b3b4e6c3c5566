"""The second port, on which a phone's browser films. Browsers give a camera only to a page that came over HTTPS."""

import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from scorer.table.camera import PhoneView
from scorer.table.phone import PhoneMessage
from web.address import EVERY_ADDRESS
from web.listening import ServerError, listen
from web.phone_app import MOST_BYTES, create_phone_app

if TYPE_CHECKING:
    from web.tls import TlsServer

CERTIFICATE = "phone-certificate.pem"


@dataclass(frozen=True)
class PhoneLinks:
    port: int
    url: str  # the page that films
    link: str | None  # for the QR code: a page that explains the warning first. None if no phone can reach it


class PhonePort:
    """Closed until a phone is asked for."""

    def __init__(
        self,
        hear: Callable[[PhoneMessage], PhoneView],
        key: Callable[[], str],
        address: Callable[[], str | None],
        folder: Path,
        host: str,
        ports: Sequence[int] = (),
    ) -> None:
        """`address` is where other devices find the table. It takes the first of `ports` that is free, or else any."""
        self._hear, self._key, self._address = hear, key, address
        self._certificate, self._host, self._ports = folder / CERTIFICATE, host, ports
        self._lock = threading.Lock()
        self._server: TlsServer | None = None

    def open(self) -> PhoneLinks:
        """Call it again whenever the links are shown, since the address may have changed. Raises ServerError."""
        from web.certificate import ensure_certificate  # 15 MB that a table with a webcam does not need
        from web.tls import TlsServer

        with self._lock, ExitStack() as unless_it_fails:
            try:
                ensure_certificate(self._certificate, self._name())
                if self._server:
                    self._server.use(self._certificate)
                else:
                    listener = unless_it_fails.enter_context(self._listen())
                    app = create_phone_app(self._hear, self._key)
                    self._server = TlsServer(app, listener, self._certificate, 2 * MOST_BYTES)
            except OSError as error:
                raise ServerError(f"{self._certificate}: {error.strerror or error}.") from None
            unless_it_fails.pop_all()
            return self._links(self._server.port)

    @property
    def links(self) -> PhoneLinks | None:
        server = self._server
        return self._links(server.port) if server else None

    def close(self) -> None:
        with self._lock:
            if self._server:
                self._server.stop()
                self._server = None

    def _links(self, port: int) -> PhoneLinks:
        name, address, key = self._name(), self._address(), self._key()
        url = f"https://{f'[{name}]' if ':' in name else name}:{port}/camera/{key}"
        return PhoneLinks(port, url, address and f"{address}/phone#{port}/{key}")  # a fragment is never sent

    def _name(self) -> str:
        alone = "127.0.0.1" if self._host in (EVERY_ADDRESS, "::") else self._host
        return urlsplit(self._address() or "").hostname or alone

    def _listen(self) -> socket.socket:
        for port in self._ports:
            with suppress(ServerError):
                return listen(self._host, port)
        return listen(self._host, 0)
