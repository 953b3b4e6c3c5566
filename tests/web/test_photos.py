"""POST /api/read, against the real server and the shipped models."""

import io
import json
import multiprocessing
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from PIL import Image

from harness.serving import ROOT
from tests.cli.running import lines, zanzi
from tests.footage import eventually
from tests.scorer.playing import encoded
from tests.web.test_limits import refusal, sending
from web.routes import photos as photo_routes
from web.serving.address import local_name
from zanzi.photos import process

SAMPLE = ROOT / "samples" / "421.jpg"
HEIC = Path(__file__).parents[1] / "fixtures" / "tiled-and-turned.heic"
POST = b"POST /api/read HTTP/1.1\r\nHost: localhost\r\n"


def send(live, photo, path="/api/read", **headers):
    with closing(HTTPConnection("127.0.0.1", live.port, timeout=120)) as connection:
        connection.request("POST", path, photo, headers)
        response = connection.getresponse()
        return response.status, json.load(response) if "json" in response.getheader("Content-Type") else response.read()


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def turned_by_exif(image):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=95)


def test_the_dice_are_those_of_zanzi_read_however_the_photo_is_saved_and_sent(live, tmp_path, monkeypatch):
    with Image.open(SAMPLE) as image:
        files = {
            "turned.jpg": turned_by_exif(image),
            "large.jpg": turned_by_exif(image.resize((6400, 6400 * image.height // image.width))),
            "alpha.png": saved(image.convert("RGBA"), "PNG", compress_level=0),
            "small.webp": saved(image, "WEBP"),
            "phone.heic": HEIC.read_bytes(),
        }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    printed = [line["dice"] for line in lines(zanzi("read", "--json", *(tmp_path / name for name in files)).stdout)]
    assert [sorted(die["face"] for die in dice) for dice in printed[:4]] == [[1, 2, 4]] * 4
    live.table.start(encoded())
    before = live.table.snapshot()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no such folder"))
    kinds = ["application/x-www-form-urlencoded", "multipart/form-data", "image/jpeg", "application/json", "text/plain"]
    with ThreadPoolExecutor(5) as senders:
        answers = senders.map(lambda photo, kind: send(live, photo, **{"Content-Type": kind}), files.values(), kinds)
        assert list(answers) == [(200, {"dice": dice}) for dice in printed]
    in_chunks = iter([files["alpha.png"][:9], files["alpha.png"][9:]])
    assert send(live, in_chunks) == (200, {"dice": printed[2]})
    assert Image.open(io.BytesIO(send(live, files["large.jpg"], "/ui/photo")[1])).width == 2560
    assert live.table.snapshot() == before


def test_junk_and_what_is_too_large_are_refused_with_the_cause(live):
    for photo, status, cause in [
        (b"", 400, "empty"),
        (b"%PDF" * 2**20, 400, "not a photo"),
        (SAMPLE.read_bytes()[:2000], 400, "damaged or cut short"),
        (saved(Image.new("1", (8000, 8000)), "PNG"), 413, "too many pixels"),
        (bytes(65 * 2**20), 413, "the limit is 64 MB"),
        (iter([bytes(2**20)] * 65), 413, "the limit is 64 MB"),
    ]:
        answer = send(live, photo)
        assert (answer[0], cause in answer[1]["error"]) == (status, True), answer
    assert refusal(sending(live, POST + b"Content-Length: 9999999999\r\n\r\n"))[0] == 413
    assert refusal(sending(live, POST + b"Transfer-Encoding: chunked\r\n\r\njunk\r\n"))[0] == 400
    assert send(live, bytes(5 * 2**20), Host=local_name())[0] == 403


@pytest.mark.parametrize("path", photo_routes.PHOTO_PATHS)
def test_a_guests_heic_file_reaches_no_decoder(live, path):
    devices = live.server.keys.devices
    guest = {"Host": local_name(), "Cookie": f"zanzi={devices.badge(devices.admit('', '', household=False))}"}
    status, refused = send(live, HEIC.read_bytes(), path, **guest)
    assert (status, "HEIC" in refused["error"], multiprocessing.active_children()) == (403, True, [])


def test_photos_beyond_the_memory_set_aside_wait_and_a_slow_sender_keeps_out_only_those(live, monkeypatch):
    monkeypatch.setattr(photo_routes, "SHARED_BYTES", 2**20)
    live.restart()
    with ThreadPoolExecutor(6) as senders:
        assert [status for status, _ in senders.map(lambda _: send(live, bytes(2**21)), range(6))] == [400] * 6
    monkeypatch.setattr(photo_routes, "WAIT_SECONDS", 0)
    live.restart()
    with sending(live, POST + b"Content-Length: 100\r\n\r\n"):
        eventually(lambda: send(live, bytes(2**21))[0] == 503)
        assert send(live, bytes(2**20))[0] == 400


def test_a_decoder_that_runs_on_or_dies_costs_only_one_photo(live, monkeypatch):
    with monkeypatch.context() as hurried:
        hurried.setattr(process, "READ_SECONDS", 0)
        assert "too long" in send(live, saved(Image.new("1", (9, 9)), "PNG"))[1]["error"]
    assert send(live, SAMPLE.read_bytes())[0] == 200
    [decoder] = multiprocessing.active_children()
    decoder.kill()
    decoder.join()
    monkeypatch.setattr(process, "IDLE_SECONDS", 0)
    assert send(live, SAMPLE.read_bytes())[0] == 200
    eventually(lambda: not multiprocessing.active_children())
