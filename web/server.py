"""Serves the application with waitress, and stops promptly with pages still open."""

import json
import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from scorer import limits
from scorer.table.table import Table
from web.address import EVERY_ADDRESS, tablet_address
from web.app import create_app
from web.broadcast import MOST_PAGES, Broadcast
from web.door import Door
from web.errors import for_status
from web.listening import STALL_SECONDS, ServerError, listen
from web.phone_port import PhonePort

SPARE_THREADS = 8  # for requests, while every page holds a thread for its stream
STALL_BYTES = 2**20
LOOPBACK = "127.0.0.1"


class Server:
    def __init__(self, table: Table, host: str, port: int) -> None:
        """Listens at once, and answers once it runs. Port 0 takes any free one. Raises ServerError."""
        listeners = _listeners(host, port)
        address, self.port = listeners[0].getsockname()[:2]
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.door = Door(table, lambda: tablet_address(address, self.port))
        self._broadcast = Broadcast(table)
        # The next port, or else the one of last time, where a phone may still be sending.
        ports = [each for each in (port and port + 1, table.settings.phone_port) if each]
        self.phone_port = PhonePort(
            table.camera.hear_phone,
            lambda: self.door.phone_key,
            lambda: self.door.invite().address,
            table.folder,
            address,
            ports,
        )
        self.app = create_app(table, self.door, self._broadcast, self.phone_port)
        self._stopping = threading.Event()
        self._sockets: dict[int, Any] = {}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            self.app,
            map=self._sockets,
            sockets=listeners,
            threads=MOST_PAGES + SPARE_THREADS,
            connection_limit=400,  # six for each browser, and below what select() takes on Windows
            channel_timeout=STALL_SECONDS,
            channel_request_lookahead=1,  # which lets a stream learn that its page has closed
            # A body that is somewhat too large is still read, or its sender would get a broken pipe and not our answer.
            max_request_body_size=8 * limits.DOCUMENT_BYTES,
            log_socket_errors=False,
            ident="zanzi",
        )
        self._acceptors = [each for each in self._sockets.values() if isinstance(each, BaseWSGIServer)]
        for acceptor in self._acceptors:
            acceptor.channel_class = _Channel

    def run(self, now_and_then: Callable[[], None] = lambda: None) -> None:
        """Until Ctrl-C or stop(). `now_and_then` is called on this thread, about once a second."""
        called_at = time.monotonic()
        with suppress(KeyboardInterrupt):
            while not self._stopping.is_set():
                wasyncore.loop(timeout=0.5, map=self._sockets, count=1)
                if time.monotonic() - called_at >= 1:
                    now_and_then()
                    called_at = time.monotonic()

    def stop(self) -> None:
        """From any thread."""
        self._stopping.set()
        self._acceptors[0].pull_trigger()

    def close(self) -> None:
        self._broadcast.close()
        self.phone_port.close()
        self._waitress.task_dispatcher.shutdown(timeout=1)
        wasyncore.close_all(self._sockets)


def _listeners(host: str, port: int) -> list[socket.socket]:
    """The host computer is known by coming over loopback, so that is open whichever address was asked for."""
    asked = listen(host, port)
    address, port = asked.getsockname()[:2]
    if address in (EVERY_ADDRESS, "::", LOOPBACK):
        return [asked]
    try:
        return [asked, listen(LOOPBACK, port)]
    except ServerError:
        asked.close()
        raise


class _JsonErrorTask(ErrorTask):
    """What waitress refuses by itself is JSON too."""

    def execute(self) -> None:
        request: Any = self.request
        error = request.error
        content = json.dumps(for_status(error.code).describe()).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json"), ("Connection", "close")]
        self.close_on_finish = True
        self.content_length = len(content)
        self.write(content)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask

    def check_client_disconnected(self) -> bool:  # type: ignore[override]  # the stubs say None
        """A page that leaves this much unread counts as gone, long before waitress would make its thread wait."""
        return not self.connected or self.total_outbufs_len > STALL_BYTES
