"""zanzi serve: starts the camera, the table and the page, and stops them again."""

import ctypes
import itertools
import logging
import os
import signal
import sys
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

import click

from zanzi.commands.options import data_option, host_option, port_option
from zanzi.commands.port_file import announced
from zanzi.computer.awake import Awake
from zanzi.terminal.blocked import warn_if_blocked
from zanzi.terminal.output import complain, print_qr

if TYPE_CHECKING:
    from scorer.table.table import Table
    from vision.capture.sources import Source
    from web.server import Server
    from zanzi.camera.rest import Rest

TICKS_A_SECOND = 5


@click.command()
@click.option(
    "--camera",
    "source",
    metavar="SOURCE",
    help='A camera\'s index or name, a video file, a stream\'s URL, "phone" or "none".',
)
@click.option("--demo", is_flag=True, help="Play a rendered clip of a short game.")
@host_option
@port_option
@data_option
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def serve(source: str | None, demo: bool, host: str, port: int, data: Path, no_browser: bool) -> None:
    """Keep the score, on a page for this computer and for tablets."""
    _share_one_heap()
    import webbrowser

    from scorer.errors import StorageError
    from scorer.table.table import Table
    from vision.capture.phone import Phone
    from vision.capture.sources import source_named
    from vision.errors import UnreadableError
    from web.routes.phone import open_phone_port
    from web.server import Server
    from web.serving.listening import ServerError
    from zanzi.camera.for_page import CameraForPage
    from zanzi.camera.for_table import CameraForTable
    from zanzi.photos.process import PhotoProcess

    with ExitStack() as parts:
        try:
            given = source_named(source) if source is not None else None
            camera = CameraForTable()
            table = parts.enter_context(closing(Table(data, camera)))
            parts.callback(camera.close)
            for_page = CameraForPage(camera, table)
            photos = parts.enter_context(closing(PhotoProcess()))
            server = parts.enter_context(closing(Server(table, for_page, photos, host, port)))
            camera.sources.use(given if source is not None else _usual_source(table.settings.source, demo))
        except (UnreadableError, StorageError, ServerError) as error:
            raise click.ClickException(str(error)) from None
        try:
            if isinstance(camera.sources.chosen, Phone):
                open_phone_port(table, server.phone_port)
        except (StorageError, ServerError) as error:  # the game can go on by tap
            complain(str(error))
        parts.enter_context(announced(data, server.port))
        for warning in table.warnings:
            complain(str(warning))
        camera.report_to(table)
        if demo:
            table.start_demo(for_page.demo_game(), confirm=True)
        stops = SimpleQueue[int]()  # the one kind of queue that a signal's handler may use
        for stop in _signals_to_stop():
            signal.signal(stop, lambda number, _: stops.put(number))
        server.start()
        _welcome(server, "the demo, a rendered clip" if demo else camera.view().name)
        if not no_browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        _tick_until_stopped(table, for_page.rest, parts.enter_context(closing(Awake())), stops)


def _tick_until_stopped(table: "Table", rest: "Rest", awake: Awake, stops: SimpleQueue[int]) -> None:
    """So that what goes by time happens with no request and no frame."""
    from vision.capture.cameras import notice_new_webcams

    for tick in itertools.count():
        with suppress(Empty):
            stops.get(timeout=1 / TICKS_A_SECOND)
            return
        try:
            table.tick()
            rest.tick()
            awake.keep(rest.is_playing)
        except Exception:  # the evening goes on, whatever one tick did
            logging.getLogger(__name__).exception("The table's clock failed, and goes on.")
        if tick % TICKS_A_SECOND == 0:
            notice_new_webcams()


def _signals_to_stop() -> list[signal.Signals]:
    """A terminal that is closed sends SIGHUP, or on Windows SIGBREAK. Under nohup that is to be ignored."""
    closed = [getattr(signal, name) for name in ("SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    return [signal.SIGINT, signal.SIGTERM, *(each for each in closed if signal.getsignal(each) != signal.SIG_IGN)]


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and each would hold on to a few frames: twice the memory in all."""
    m_arena_max = -8
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(m_arena_max, 1)


def _usual_source(remembered: str | None, demo: bool) -> "Source | None":
    """The camera last picked on the page. Failing that the likeliest of those plugged in."""
    from vision.capture.cameras import usual_webcam
    from zanzi.camera.sources import page_source

    if remembered:
        return page_source(remembered)
    return None if demo or not (webcam := usual_webcam()) else page_source(webcam.name)


def _has_a_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform != "linux" or any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))


def _welcome(server: "Server", camera: str) -> None:
    click.echo(f"zanzi is at {server.url}")
    click.echo(f"Camera: {camera}" if camera else "No camera: enter throws by tap, or try the demo on the page.")
    if phone := server.phone_port.links:
        click.echo(f"On the phone that films, {'scan this, or ' if phone.link else ''}open {phone.url}")
        if phone.link:
            print_qr(phone.link)
    invite = server.keys.invite()
    if invite.link:
        click.echo(f"On a tablet of your own, scan this, or open {invite.address} and enter {invite.code}.")
        print_qr(invite.link)
        click.echo("That device stays joined. For a guest, use Menu > Add a device on the page.")
        threading.Thread(target=lambda: warn_if_blocked(server.reach.way()), daemon=True).start()
    click.echo("Ctrl-C stops it.")
