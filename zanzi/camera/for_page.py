"""The camera as the page knows it. Its pictures go straight to the routes, and only the choice of source is stored."""

import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import IO

import samples
from scorer.table.recent_throws import SheetThrow
from scorer.table.table import Table
from vision.capture.address import is_url
from vision.capture.cameras import webcams
from vision.capture.phone import Phone
from vision.capture.photos import to_jpeg
from vision.capture.stream import Stream
from vision.reader.pyramid import Pyramid
from vision.recording.format import TrueThrow
from web.camera import PHONE, CameraError, Mark, PhoneMessage, PhoneView, TrackPicture
from zanzi.camera.for_table import CameraForTable
from zanzi.camera.phone import deliver, turned_back
from zanzi.camera.rest import Rest
from zanzi.camera.track_pictures import TrackPictures

PREVIEW = 640  # pixels on the long side
MOST_STREAMS = 5


class CameraForPage:
    def __init__(self, camera: CameraForTable, table: Table, clock: Callable[[], float] = time.time) -> None:
        self._camera, self._table = camera, table
        self._watcher, self._sources = camera.watcher, camera.sources
        self._phone_notes: object = ()
        self._given: dict[str, str] = {}  # the stream that --camera named, which is stored only if the page picks it
        self._track = TrackPictures(camera.watcher)
        self.rest = Rest(camera.sources, table, clock)

    def keep_on(self) -> None:
        self.rest.put_off()

    def picture(self) -> bytes | None:
        feed = self._watcher.feed
        if feed is None or (frame := feed.latest) is None:
            return None
        pyramid = Pyramid(frame)
        _, _, width, height = pyramid.frame.scaled(min(1, PREVIEW / pyramid.frame.side))
        return to_jpeg(pyramid.cut(pyramid.frame, (max(1, round(width)), max(1, round(height)))), quality=70)

    def marks(self) -> list[Mark]:
        status = self._watcher.status
        (width, height), dice = status.size, status.dice if self._sources.showing else ()
        return [
            Mark(die.face, die.sure, (die.box.x0 / width, die.box.y0 / height, die.box.x1 / width, die.box.y1 / height))
            for die in dice
        ]

    def track(self, room: tuple[int, int]) -> TrackPicture | None:
        return self._track.live(room)

    def replay(self, frame: int, tapped: bool, room: tuple[int, int]) -> list[TrackPicture]:
        return self._track.replay(frame, tapped, room)

    def recording(self, sheet: Sequence[SheetThrow], reported: SheetThrow) -> IO[bytes]:
        truth = tuple(TrueThrow(throw.frame, throw.faces, throw is reported) for throw in sheet)
        with ExitStack() as unless_it_fails:
            file = unless_it_fails.enter_context(tempfile.TemporaryFile())
            self._watcher.recent.save(file, truth)
            file.seek(0)
            unless_it_fails.pop_all()
        return file

    def choices(self) -> list[str]:
        return [webcam.name for webcam in webcams()]

    def switch(self, source: str) -> None:
        if not (source in ("none", PHONE) or is_url(source) or source in self.choices()):
            raise CameraError("That camera is not plugged in.")
        self.keep_on()
        left, stored = self._sources.chosen, self._stored_streams()
        if isinstance(left, Stream) and left.url not in stored.values():
            self._given = {left.name: left.url}
        self._sources.switch(source)
        if is_url(source):
            self._given.pop(Stream(source).name, None)
            stored.pop(Stream(source).name, None)
            stored[Stream(source).name] = source
        self._table.camera_setup.remember_source(source, list(stored.values())[-MOST_STREAMS:])

    def streams(self) -> list[str]:
        return sorted(self._stored_streams() | self._given)

    def switch_to_stream(self, name: str) -> None:
        if (address := (self._stored_streams() | self._given).get(name)) is None:
            raise CameraError("That stream's address has been forgotten.")
        self.switch(address)

    def forget_stream(self) -> None:
        if isinstance(stream := self._sources.chosen, Stream):
            others = [address for name, address in self._stored_streams().items() if name != stream.name]
            self._given.pop(stream.name, None)
            self._sources.switch("none")
            self._table.camera_setup.remember_source("none", others)  # last, since this tells the pages

    def _stored_streams(self) -> dict[str, str]:
        """Their addresses, by name."""
        settings = self._table.settings
        return {Stream(each).name: each for each in (*settings.streams, settings.source) if each and is_url(each)}

    def accept_certificate(self) -> None:
        if address := self._sources.address_with_certificate():
            self.switch(address)

    def hear_phone(self, message: PhoneMessage) -> PhoneView:
        phone = self._sources.chosen
        if not isinstance(phone, Phone):
            return PhoneView("unwanted")
        if self._sources.is_resting:
            return PhoneView("resting")
        role = deliver(message, phone)
        if (notes := phone.notes) != self._phone_notes:
            self._phone_notes = notes
            self._table.camera_changed()
        if role != "camera" or self._sources.showing is not phone:
            return PhoneView(role)
        view = self._camera.view()
        return PhoneView(role, view, [turned_back(mark, view.rotation or 0) for mark in self.marks()])

    def demo_game(self) -> bytes:
        return samples.DEMO_GAME.read_bytes()
