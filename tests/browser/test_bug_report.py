"""Saving a throw for a bug report, from the correction panel."""

from contextlib import closing

from playwright.sync_api import expect

from harness.serving import served
from tests.cli.running import zanzi
from tests.footage import clip
from vision.recording.opening import Recording

SAVE = "Save this throw for a bug report"


def test_a_corrected_throw_is_downloaded_once_with_the_correction_as_its_truth(tmp_path, open_device, monkeypatch):
    data, temporary = tmp_path / "data", tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    with served(data, "--camera", clip("nudge")) as server:
        device, downloads = open_device(server.url), []
        device.page.on("download", lambda download: downloads.append(download))
        device.load()
        expect(device.hand).to_have_text("653")
        faces = server.ask("GET", "/ui/table")["game"]["last_throw"]["faces"]
        device.tap(device.page.locator("button.large-die").first)
        device.play(device.face("4", die=faces.index(3) + 1))
        expect(device.dialog).to_have_count(0)
        device.tap(device.page.locator("button.large-die").first)
        expect(device.dialog).to_contain_text("The file shows whatever the camera saw")
        assert not downloads
        with device.page.expect_download():
            device.control(SAVE).dblclick()
        expect(device.control("Saved")).to_be_visible()
        [download] = downloads
        download.save_as(tmp_path / "throw.zip")
        assert not any(temporary.iterdir())
        assert sum(path.stat().st_size for path in data.iterdir()) < 400_000  # the database, and no footage

    with closing(Recording(tmp_path / "throw.zip")) as recording:
        [truth] = recording.header.truth
    assert (sorted(truth.faces), truth.reported) == ([4, 5, 6], True)
    assert zanzi("replay", tmp_path / "throw.zip").stdout.startswith(f"frame {truth.frame}: throw 6 5 3\n")
    explained = zanzi("replay", "--explain", tmp_path / "throw.zip").stdout
    assert "this replay has 6 5 3 where the players' sheet has 6 5 4." in explained


def test_it_is_offered_only_while_the_camera_holds_the_throw_and_says_so_if_that_ends_meanwhile(live, tablet):
    tablet.load()
    live.camera.frames = range(10)
    live.camera.throw(6, 5, 3)
    tablet.tap(tablet.sheet_throw("653"))
    expect(tablet.control(SAVE)).to_be_visible()
    live.camera.frames = range(20, 30)
    live.camera.show(activity="read")
    tablet.settle()
    tablet.tap(SAVE)
    expect(tablet.notice).to_contain_text("That throw is too old to save")
    tablet.page.keyboard.press("Escape")
    tablet.tap(tablet.sheet_throw("653"))
    expect(tablet.control("Remove this throw")).to_be_visible()
    expect(tablet.control(SAVE)).to_have_count(0)
