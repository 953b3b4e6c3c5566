"""The real server, on loopback, in a thread."""

import threading
import time

from scorer.table.table import Table
from tests.stand_in import StandInCamera
from web.address import local_name
from web.server import Server

TABLET = "192.0.2.7"  # only a label on a request: nothing is sent there


class Live:
    def __init__(self, folder):
        self.folder, self.port, self.server = folder, 0, None
        self.camera = StandInCamera()
        self._now = time.time()
        self.start()

    def start(self):
        self.table = self.camera.table = Table(self.folder, self.camera, lambda: self._now)
        self.server = Server(self.table, "127.0.0.1", self.port)
        self.port = self.server.port
        self.url, self.tablet_url = self.server.url, f"http://{local_name()}:{self.port}"
        self.server.door._address = lambda: self.tablet_url
        self.server.app.wsgi_app = _with_tablets(self.server.app.wsgi_app)
        self._thread = threading.Thread(target=self.server.run, daemon=True)
        self._thread.start()

    def stop(self):
        if self.server:
            self.server.stop()
            self._thread.join()
            self.server.close()
            self.table.close()
            self.server = None

    def skip(self, seconds):
        """The table's clock stands still otherwise, so that no test depends on how fast it runs."""
        self.table.tick()
        self._now += seconds
        self.table.tick()

    def restart(self):
        self.stop()
        self.start()

    @property
    def join_path(self):
        return f"/join/{self.server.door.key}"

    @property
    def code(self):
        return self.server.door.invite().code


def _with_tablets(application):
    """Every test runs on loopback, so a request to the computer's .local name plays the part of another device."""

    def relabelled(environ, start_response):
        if environ.get("HTTP_HOST", "").startswith(local_name()):
            environ["REMOTE_ADDR"] = TABLET
        return application(environ, start_response)

    return relabelled
