"""A phone app's stream, from the address typed on the page to its picture."""

from contextlib import closing
from typing import get_args

from playwright.sync_api import expect

from harness.serving import served
from scorer.table.camera import StreamFault
from scorer.table.table import Table
from tests.footage import frames
from tests.stand_in import StandInCamera
from tests.vision.capture.app import App

WORDS = """async (faults) => {
    const { faultName, remedy } = await import("/static/js/parts/camera/faults.js");
    return faults.flatMap((fault) => [faultName(fault), remedy(fault)]);
}"""


def test_an_apps_certificate_is_accepted_on_the_page_and_remembered(tmp_path, open_device):
    with closing(App(frames("keep")[28])) as phone, served(tmp_path / "data") as server:
        fingerprint = phone.sign_a_certificate(tmp_path)
        page = open_device(f"{server.url}/#/camera", locale="fr-FR").page
        for typed, answer in [("http://[1", "l’adresse d’un flux, comme"), (phone.host, "son propre certificat")]:
            page.locator("#stream").fill(typed)
            page.locator("#stream").press("Enter")
            expect(page.locator("body")).to_contain_text(answer)
        assert phone.asked == []
        accept = page.get_by_role("button", name="Accepter le certificat")
        accept.click()
        expect(page.locator(".viewfinder")).to_be_visible()
        assert server.camera_fault() is None

        page.get_by_role("button", name="Sans caméra", exact=True).last.click()
        expect(page.locator(".viewfinder")).to_be_hidden()
        page.get_by_role("button", name=phone.host).click()
        expect(page.locator(".viewfinder")).to_be_visible()

        words = page.evaluate(WORDS, [*get_args(StreamFault), "failed", "damaged"])
        assert len(set(words)) == len(words) and all(words)
        page.close()
        server.process.terminate()
        server.process.wait(30)
        with closing(Table(tmp_path / "data", StandInCamera())) as table:
            assert table.settings.source == f"{phone.host}#sha256={fingerprint}"


def test_a_stream_is_forgotten_on_the_page(tmp_path, open_device):
    with closing(App(frames("keep")[28])) as phone, served(tmp_path / "data") as server:
        server.ask("POST", "/ui/camera/source", {"source": phone.host})
        host = open_device(f"{server.url}/#/camera")
        expect(host.page.locator(".viewfinder")).to_be_visible()  # or the button might move under the tap
        host.tap("Forget this stream")
        host.settle()
        expect(host.page.get_by_role("button", name=phone.host)).to_be_hidden()
        assert (server.camera_fault(), server.ask("GET", "/ui/camera/choices")["streams"]) == ("none_chosen", [])
