from contextlib import closing

import pytest

from tests.live import TABLET
from web.app import create_app
from web.broadcast import Broadcast
from web.door import Door
from web.phone_port import PhonePort


@pytest.fixture
def door(table, clock):
    return Door(table, lambda: "http://192.0.2.1:8421", clock)


@pytest.fixture
def phone_port(table, door):
    hear, key, address = table.camera.hear_phone, lambda: door.phone_key, lambda: door.invite().address
    with closing(PhonePort(hear, key, address, table.folder, "127.0.0.1")) as port:
        yield port


@pytest.fixture
def app(table, door, phone_port):
    application = create_app(table, door, Broadcast(table), phone_port)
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
