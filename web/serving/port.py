"""Serves an application on one port with cheroot, over HTTP or HTTPS, on threads of its own."""

import logging
import socket
import ssl
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from wsgiref.types import WSGIApplication

from cheroot import wsgi
from cheroot.server import HTTPConnection
from cheroot.ssl.builtin import BuiltinSSLAdapter

from web.serving.uploads import with_whole_bodies

MOST_CONNECTIONS = 400  # six for each browser, and below what select() takes on Windows
MOST_HEADER_BYTES = 2**18
TICK_SECONDS = 0.05


class Port:
    """Answers at once, until it is closed. A client that neither sends nor reads for `stall_seconds` is cut off."""

    def __init__(
        self,
        app: WSGIApplication,
        listener: socket.socket,
        stall_seconds: float,
        most_bytes: int,
        certificate: Path | None = None,
        photo_paths: Collection[str] = (),
    ) -> None:
        self.number: int = listener.getsockname()[1]
        self._server = _Server(with_whole_bodies(app, most_bytes, photo_paths), listener, stall_seconds)
        if certificate:
            self.use(certificate)
        self._closing = threading.Event()
        # The server's threads are started from this one, so none of them keeps zanzi from ending.
        self._thread = threading.Thread(target=self._run, name=f"port {self.number}", daemon=True)
        self._thread.start()

    def use(self, certificate: Path) -> None:
        """For the connections to come. Raises OSError."""
        self._server.ssl_adapter = _LateHandshake(str(certificate), str(certificate))

    def close(self) -> None:
        self._closing.set()
        self._thread.join(1)

    def _run(self) -> None:
        self._server.prepare()
        threading.Thread(target=self._server.serve).start()
        while not self._closing.wait(TICK_SECONDS):
            # An event stream or a slow client keeps its thread, so whoever waits for one gets a new one.
            self._server.requests.grow(self._server.requests.qsize)
        self._server.stop()


class _Server(wsgi.Server):
    def __init__(self, app: WSGIApplication, listener: socket.socket, stall_seconds: float) -> None:
        super().__init__(listener.getsockname()[:2], app, server_name="zanzi", max=MOST_CONNECTIONS)
        self.timeout, self.shutdown_timeout, self.expiration_interval = stall_seconds, TICK_SECONDS, TICK_SECONDS
        self.request_queue_size = self.keep_alive_conn_limit = MOST_CONNECTIONS
        self.max_request_header_size, self.ConnectionClass = MOST_HEADER_BYTES, _Connection
        self._listener = listener

    def bind(self, family: int, type: int, proto: int = 0) -> socket.socket:
        self.socket = self._listener
        return self._listener

    def put_conn(self, conn: HTTPConnection) -> None:
        try:
            super().put_conn(conn)
        except ValueError:  # the server stopped just as this connection was to wait for its next request
            conn.close()

    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """Devices drop connections all evening. The application's own errors are logged by Flask."""
        logging.getLogger(__name__).debug(msg, exc_info=traceback)


class _Connection(HTTPConnection):
    def close(self) -> None:
        """cheroot leaves what it could not send to the garbage collector, which complains from Python 3.13 on."""
        super().close()
        with suppress(OSError):
            self.wfile.close()


class _LateHandshake(BuiltinSSLAdapter):
    def wrap(self, sock: socket.socket) -> tuple[ssl.SSLSocket, dict[str, str]]:
        """The first read shakes hands. Here, on the one thread that accepts, a slow client would hold up all others."""
        wrapped = self.context.wrap_socket(sock, server_side=True, do_handshake_on_connect=False)
        return wrapped, {"wsgi.url_scheme": "https"}
