from contextlib import closing

import pytest

from tests.live import TABLET
from web.access.keys import Keys
from web.app import create_app
from web.phone.port import PhonePort
from web.serving.reach import Reach
from web.updates.streams import EventStreams
from zanzi.photos.process import PhotoProcess


@pytest.fixture
def keys(table, clock):
    return Keys(table, lambda: "http://192.0.2.1:8421", clock)


@pytest.fixture
def phone_port(table, camera, keys):
    hear, key, address = camera.hear_phone, lambda: keys.phone_key, lambda: keys.invite().address
    with closing(PhonePort(hear, key, address, table.folder, "127.0.0.1")) as port:
        yield port


@pytest.fixture
def photos():
    with closing(PhotoProcess()) as process:
        yield process


@pytest.fixture
def app(table, camera, photos, keys, phone_port, clock):
    application = create_app(
        table, camera, photos, keys, EventStreams(table), phone_port, Reach(lambda: keys.address(), clock)
    )
    application.testing = True  # so that a fault is raised, not turned into a 500
    return application


@pytest.fixture
def host(app):
    """The computer that runs zanzi."""
    return app.test_client()


@pytest.fixture
def tablet(app):
    """Another device, which has not joined."""
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = TABLET
    return client
