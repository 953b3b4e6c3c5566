"""Serves an application over HTTPS with cheroot, on threads of its own. Waitress has no TLS."""

import logging
import socket
import ssl
import threading
from pathlib import Path
from typing import Any

from cheroot import wsgi
from cheroot.server import HTTPConnection
from cheroot.ssl.builtin import BuiltinSSLAdapter
from flask import Flask

THREADS = 10  # a browser opens up to six connections
STALL_SECONDS = 5


class TlsServer(wsgi.Server):
    def __init__(self, app: Flask, listener: socket.socket, certificate: Path, most_bytes: int) -> None:
        """Answers at once, until `stop`."""
        address = listener.getsockname()[:2]
        super().__init__(address, app, THREADS, "zanzi", request_queue_size=32, timeout=STALL_SECONDS)
        self.port: int = address[1]
        self.shutdown_timeout = self.expiration_interval = 0.2
        self.max_request_header_size, self.max_request_body_size = 2**15, most_bytes
        self.keep_alive_conn_limit = 64
        self.ConnectionClass = _Connection
        self._listener = listener
        self.use(certificate)
        self.prepare()
        threading.Thread(target=self.serve, name="https", daemon=True).start()

    def use(self, certificate: Path) -> None:
        self.ssl_adapter = _Adapter(str(certificate), str(certificate))

    def bind(self, family: int, type: int, proto: int = 0) -> socket.socket:
        self.socket = self._listener
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return self._listener

    def process_conn(self, conn: Any) -> None:
        """Browsers open connections in case they need them. Those get no thread until they say something."""
        if conn.last_used is None:
            self.put_conn(conn)
        else:
            super().process_conn(conn)

    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """Phones drop connections all evening. The application's own errors are logged by Flask."""
        logging.getLogger(__name__).debug(msg, exc_info=traceback)


class _Adapter(BuiltinSSLAdapter):
    def wrap(self, sock: socket.socket) -> tuple[ssl.SSLSocket, dict[str, str]]:
        """cheroot would shake hands on the one thread that accepts, where a slow client holds up all others."""
        wrapped = self.context.wrap_socket(sock, server_side=True, do_handshake_on_connect=False)
        return wrapped, {"wsgi.url_scheme": "https"}


class _Connection(HTTPConnection):
    def communicate(self) -> bool:
        try:
            self.socket.do_handshake()  # does nothing the second time
        except OSError:  # as with every browser that has yet to be told to go on
            return False
        return bool(super().communicate())  # type: ignore[no-untyped-call]
