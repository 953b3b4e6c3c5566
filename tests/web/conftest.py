import pytest

from tests.live import TABLET
from web.app import create_app
from web.broadcast import Broadcast
from web.door import Door


@pytest.fixture
def door(table, clock):
    return Door(table, lambda: "http://192.0.2.1:8421", clock)


@pytest.fixture
def app(table, door):
    application = create_app(table, door, Broadcast(table))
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
