"""The real server, on loopback."""

import time

from scorer.table.table import Table
from tests.stand_in import StandInCamera
from web.server import Server
from web.serving.address import local_name
from zanzi.photos.process import PhotoProcess

TABLET = "192.0.2.7"  # only a label on a request: nothing is sent there


class Live:
    def __init__(self, folder, port=0):
        self.folder, self.port, self.server = folder, port, None
        self.camera = StandInCamera()
        self.photos = PhotoProcess()
        self._now = time.time()
        self.start()

    def start(self):
        self.table = self.camera.table = Table(self.folder, self.camera, lambda: self._now)
        self.server = Server(self.table, self.page_camera(), self.photos, "127.0.0.1", self.port, lambda: self._now)
        self.port = self.server.port
        self.url, self.tablet_url = self.server.url, f"http://{local_name()}:{self.port}"
        self.server.keys.address = lambda: self.tablet_url
        self.server.reach.way()  # or the first tablet would count as one on another network
        self.server.app.wsgi_app = _with_tablets(self.server.app.wsgi_app)
        self.server.start()

    def page_camera(self):
        return self.camera

    def stop(self):
        if self.server:
            self.server.close()
            self.photos.close()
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
        return f"/join/{self.server.keys.invitations.for_the_household().key}"

    @property
    def code(self):
        return self.server.keys.invite().code

    @property
    def guest_code(self):
        return self.server.keys.invite(guest=True).code


def _with_tablets(application):
    """Every test runs on loopback, so a request to the computer's .local name plays the part of another device."""

    def relabelled(environ, start_response):
        if environ.get("HTTP_HOST", "").startswith(local_name()):
            environ["REMOTE_ADDR"] = TABLET
        return application(environ, start_response)

    return relabelled
