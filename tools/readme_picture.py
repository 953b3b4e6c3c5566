"""Films the README's moving picture: the real page, while zanzi reads the demo's rendered footage.

The footage is let through a little at a time, so the result is the same on a slow computer.
"""

import io
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageChops
from playwright.sync_api import Page, sync_playwright

import samples
from harness.chromium import NOT_FOUND, launch, launch_headless_shell
from scorer.table.table import Table
from vision.arrays import Picture
from vision.capture.video_file import VideoFile
from web.server import Server
from zanzi.camera.for_page import CameraForPage
from zanzi.camera.for_table import CameraForTable
from zanzi.photos.process import PhotoProcess

PICTURE = Path(__file__).parents[1] / "docs" / "throw.gif"
FRAMES = range(28, 236, 2)  # of the footage, which has 20 a second: the first three throws
FRAME_MS, LAST_FRAME_MS = 100, 2000
WIDTH = 800
NOISE = 5  # a pixel that changes by less than this is left as it was, which keeps the file small


def film(page: Page, camera: CameraForTable, table: Table) -> Iterator[Image.Image]:
    allowed, all_frames = threading.Semaphore(0), VideoFile.frames

    def on_demand(clip: VideoFile) -> Iterator[tuple[Picture, float]]:
        for frame in all_frames(clip):
            yield frame
            allowed.acquire()

    with patch.object(VideoFile, "frames", on_demand), patch.object(VideoFile, "check"):
        table.start_demo(samples.DEMO_GAME.read_bytes())
        page.locator(".preview canvas[width]").wait_for()
        for number in range(1, FRAMES.stop):
            allowed.release()
            while number not in camera.held():
                time.sleep(0.005)
            if number in FRAMES:
                for _ in range(2):  # the first may have been on its way already
                    page.wait_for_event("requestfinished", lambda request: "/camera/track" in request.url)
                yield Image.open(io.BytesIO(page.screenshot())).convert("RGB")
                print(f"frame {number} of {FRAMES.stop}", end="\r", flush=True)


def save(shots: list[Image.Image]) -> None:
    steady = [shots[0].resize((WIDTH, WIDTH * shots[0].height // shots[0].width), Image.Resampling.LANCZOS)]
    for shot in shots[1:]:
        small = shot.resize(steady[0].size, Image.Resampling.LANCZOS)
        changed = ImageChops.difference(small, steady[-1]).convert("L").point(lambda step: 255 * (step >= NOISE))
        steady.append(Image.composite(small, steady[-1], changed))
    sampled = steady[::8]
    strip = Image.new("RGB", (WIDTH, steady[0].height * len(sampled)))
    for place, shot in enumerate(sampled):
        strip.paste(shot, (0, place * shot.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in steady)
    first.save(PICTURE, save_all=True, append_images=rest, duration=[*[FRAME_MS] * len(rest), LAST_FRAME_MS], loop=0)


def main() -> None:
    with ExitStack() as stack:
        camera = stack.enter_context(closing(CameraForTable()))
        table = stack.enter_context(closing(Table(Path(stack.enter_context(tempfile.TemporaryDirectory())), camera)))
        camera.report_to(table)
        photos = stack.enter_context(closing(PhotoProcess()))
        server = stack.enter_context(closing(Server(table, CameraForPage(camera, table), photos, "127.0.0.1", 0)))
        server.start()
        playwright = stack.enter_context(sync_playwright())
        browser = launch_headless_shell(playwright) or launch(playwright) or sys.exit(NOT_FOUND)
        page = browser.new_page(viewport={"width": 1024, "height": 768}, locale="en", reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.goto(server.url)
        save(list(film(page, camera, table)))
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
