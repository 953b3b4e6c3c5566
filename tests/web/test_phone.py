"""The phone's port: when it is open, what its key is good for, and its certificate."""

import datetime
import json
import socket
import ssl
import sys
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from urllib.parse import urlsplit

import pytest
from cryptography import x509

from tests.web.routes import every_route
from web.phone.app import MOST_A_SECOND, MOST_BYTES, create_phone_app
from web.phone.certificate import DAY, ensure_certificate
from web.phone.port import CERTIFICATE, PhonePort
from web.routes.phone import open_phone_port
from web.server import Server

FRAME = "/camera/key?session=a&number=1&time=2.5"


@pytest.fixture
def phone(camera, clock):
    return create_phone_app(camera.hear_phone, lambda: "key", clock).test_client()


def test_the_port_opens_when_a_phone_is_asked_for_and_not_before(host, table, phone_port, keys):
    assert host.post("/ui/camera/phone").status_code == 404
    assert (phone_port.links, (table.folder / CERTIFICATE).exists()) == (None, False)
    answer, port = host.post("/api/camera/phone").json, table.settings.phone_port
    assert answer == {
        "url": f"https://192.0.2.1:{port}/camera/{keys.phone_key}",
        "link": f"http://192.0.2.1:8421/phone#{port}/{keys.phone_key}",
    }
    assert table.settings.source == "phone"
    assert b"<svg" in host.get("/ui/camera/phone.svg").data


def test_a_folder_that_cannot_take_the_certificate_is_named_and_the_camera_stays(host, table):
    (table.folder / CERTIFICATE).mkdir()
    refused = host.post("/api/camera/phone")
    assert (refused.status_code, table.settings.source) == (422, None)
    assert CERTIFICATE in refused.json["error"]


def test_the_phones_key_opens_nothing_at_the_table_and_ends_with_a_sign_out(tablet, host, keys):
    key = keys.phone_key
    tablet.get(f"/join/{key}")
    tablet.set_cookie("zanzi", key)
    assert tablet.get("/ui/table", headers={"Authorization": f"Bearer {key}"}).status_code == 403
    host.post("/ui/sign-out")
    assert keys.phone_key != key


def test_the_phones_port_has_only_its_page_and_its_frames(phone):
    assert {(method, rule) for method, rule, _ in every_route(phone.application, "")} == {
        ("GET", "/static/<path:filename>"),
        ("GET", "/locales/<language>.json"),
        ("GET", "/camera/<given>"),
        ("POST", "/camera/<given>"),
    }
    assert set(phone.post(FRAME, data=b"jpeg").json) == {"role", "black", "marks", "advice"}


@pytest.mark.parametrize(
    ("address", "size", "status"),
    [
        (FRAME.replace("key", "kéy"), 1, 403),
        (FRAME, MOST_BYTES + 1, 413),
        (FRAME.replace("2.5", "nan"), 1, 400),
        (FRAME.replace("2.5", "inf"), 1, 400),
        (FRAME.replace("2.5", "soon"), 1, 400),
        (FRAME.replace("=1", "=-1"), 1, 400),
        (FRAME.replace("=a", "="), 1, 400),
        (FRAME.replace("time", "trouble"), 0, 400),
    ],
)
def test_a_bad_message_never_reaches_the_camera(phone, camera, address, size, status):
    refused = phone.post(address, data=bytes(size))
    assert (refused.status_code, camera.heard) == (status, [])
    assert refused.json["error"]


def test_the_rate_is_limited_and_a_stranger_uses_none_of_it(phone, camera, clock):
    phone.post(FRAME.replace("key", "wrong"))
    assert [phone.post(FRAME, data=b"x").status_code for _ in range(MOST_A_SECOND + 1)][-2:] == [200, 429]
    clock.now += 0.1
    assert phone.post(FRAME, data=b"x").status_code == 200
    assert len(camera.heard) == MOST_A_SECOND + 1


def test_over_tls_idle_and_refusing_browsers_hold_up_nobody_and_print_nothing(table, camera, photos, capfd):
    with closing(Server(table, camera, photos, "127.0.0.1", 0)) as server, ExitStack() as opened:
        url = urlsplit(server.phone_port.open().url)
        address = url.hostname, url.port
        assert server.phone_port._ports[0]._server.bind_addr[0] == "127.0.0.1"
        idle = [opened.enter_context(socket.create_connection(address)) for _ in range(40)]
        with closing(HTTPSConnection(*address)) as wary, pytest.raises(ssl.SSLCertVerificationError):
            wary.connect()
        trusting = ssl.create_default_context(cafile=table.folder / CERTIFICATE)
        connection = opened.enter_context(closing(HTTPSConnection(*address, context=trusting, timeout=30)))
        connection.request("POST", f"{url.path}?session=a&number=1&time=2.5", b"jpeg")
        assert json.load(connection.getresponse())["role"] == "camera"
        idle[0].setblocking(False)
        with pytest.raises(BlockingIOError):  # it is still open, so nobody waited for it to time out
            idle[0].recv(1)
    assert [(message.jpeg, message.taken_at) for message in camera.heard] == [(b"jpeg", 2.5)]
    assert capfd.readouterr().err == ""


def test_a_port_that_is_taken_gives_way_to_another(table, camera, photos):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        table.remember(phone_port=taken.getsockname()[1])
        with closing(Server(table, camera, photos, "127.0.0.1", 0)) as server:
            assert server.phone_port.open().port != table.settings.phone_port


def test_a_phone_that_was_given_a_spare_port_finds_it_after_every_restart(table, camera):
    def start():
        port = PhonePort(
            camera.hear_phone, lambda: "key", lambda: None, table.folder, "127.0.0.1", usual, table.settings.phone_port
        )
        return closing(port)

    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        with start() as port:
            spare = open_phone_port(table, port).port
    trusting = ssl.create_default_context(cafile=table.folder / CERTIFICATE)
    for _ in range(2):
        with start() as port:
            assert open_phone_port(table, port).port == usual
            for number in (spare, usual):
                with closing(HTTPSConnection("127.0.0.1", number, context=trusting, timeout=30)) as phone:
                    phone.request("POST", FRAME, b"jpeg")
                    assert json.load(phone.getresponse())["role"] == "camera"


def test_a_start_before_the_network_is_up_keeps_the_certificate(tmp_path, camera):
    def certificate_at(address):
        with closing(PhonePort(camera.hear_phone, lambda: "key", lambda: address, tmp_path, "127.0.0.1")) as port:
            port.open()
        return (tmp_path / CERTIFICATE).read_bytes()

    home = "http://192.0.2.1:8421"  # these are only names in a certificate: nothing is sent there
    assert len({certificate_at(each) for each in (home, None, "http://169.254.7.7:8421", home)}) == 1


def test_the_certificate_is_as_apple_wants_it_and_is_renewed_only_for_a_reason(tmp_path):
    path, now = tmp_path / CERTIFICATE, datetime.datetime(2030, 1, 1, tzinfo=datetime.UTC)

    def is_renewed(host, days):
        before = path.read_bytes()
        ensure_certificate(path, host, now + days * DAY)
        return path.read_bytes() != before

    ensure_certificate(path, "192.0.2.1", now)
    made = x509.load_pem_x509_certificate(path.read_bytes())
    extensions = {type(each.value): each.value for each in made.extensions}
    assert made.not_valid_after_utc - made.not_valid_before_utc <= 825 * DAY
    assert [str(name.value) for name in extensions[x509.SubjectAlternativeName]] == ["192.0.2.1"]
    assert list(extensions[x509.ExtendedKeyUsage]) == [x509.ExtendedKeyUsageOID.SERVER_AUTH]
    assert not extensions[x509.BasicConstraints].ca
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
    assert not is_renewed("192.0.2.1", 700)
    assert not is_renewed("192.0.2.1", -30)  # a clock that has not been set yet
    assert is_renewed("192.0.2.1", 800)
    assert is_renewed("192.0.2.2", 800)
    assert not is_renewed("192.0.2.1", 800)
    path.write_bytes(path.read_bytes()[:200])
    assert is_renewed("192.0.2.2", 800)
