"""Opens the table's port, and holds what its application needs."""

import time
from collections.abc import Callable

from scorer import limits
from scorer.table.table import Table
from web.access.keys import Keys
from web.app import create_app
from web.camera import PageCamera
from web.phone.port import PhonePort
from web.photos import PhotoReader
from web.routes.photos import PHOTO_PATHS
from web.serving.address import LOOPBACK, tablet_address
from web.serving.listening import listen_with_loopback
from web.serving.port import Port
from web.serving.reach import Reach
from web.updates.streams import EventStreams

STALL_SECONDS = 60


class Server:
    def __init__(
        self,
        table: Table,
        camera: PageCamera,
        photos: PhotoReader,
        host: str,
        port: int,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Listens at once, and answers once it is started. Port 0 takes any free one. Raises ServerError."""
        self._listeners = listen_with_loopback(host, port)
        address, self.port = self._listeners[0].getsockname()[:2]
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.keys = Keys(table, lambda: tablet_address(address, self.port), clock)
        self.reach = Reach(lambda: self.keys.address(), clock)
        self._streams = EventStreams(table)
        self._ports: list[Port] = []
        self.phone_port = PhonePort(
            camera.hear_phone,
            lambda: self.keys.phone_key,
            lambda: self.keys.invite().address,
            table.folder,
            address,
            usual=port + 1 if port else None,
            spare=table.settings.phone_port,
        )
        self.app = create_app(table, camera, photos, self.keys, self._streams, self.phone_port, self.reach)

    def start(self) -> None:
        # A body that is somewhat too large is still read, or its sender would get a broken pipe and not our answer.
        self._ports = [
            Port(self.app, each, STALL_SECONDS, 8 * limits.DOCUMENT_BYTES, photo_paths=PHOTO_PATHS)
            for each in self._listeners
        ]

    def close(self) -> None:
        self._streams.close()
        self.phone_port.close()
        for port in self._ports:
            port.close()
        for listener in self._listeners:
            listener.close()
