"""The camera as the table knows it: sightings go to the table, and its instructions come back."""

from collections.abc import Sequence
from dataclasses import replace

from scorer.log.sighting import Sighting
from scorer.table.camera import CameraView, Instructions
from scorer.table.table import Table
from vision.arrays import Picture
from vision.capture.feed import LiveFeed
from vision.capture.phone import Phone
from vision.reader.reader import Reader
from vision.throws.events import Event, TaggedDie
from vision.watcher import Watcher
from zanzi.camera.sightings import found, sighting
from zanzi.camera.sources import DEMO, Sources


class CameraForTable:
    def __init__(self) -> None:
        self._reader = Reader()
        self.watcher = Watcher(self._reader, self._report, self._report_found, lambda: self._table.camera_changed())
        self.sources = Sources(self.watcher)

    def report_to(self, table: Table) -> None:
        self._table = table
        self.watcher.start()

    def close(self) -> None:
        self.watcher.close()

    def start_over(self, game_number: int, demo: bool) -> None:
        self.sources.start_over(game_number, demo)

    def follow(self, instructions: Instructions) -> None:
        self.watcher.dice, self._reader.emblem = instructions.dice, instructions.emblem
        self.watcher.or_fewer = instructions.or_fewer
        self.sources.follow(instructions)

    def view(self) -> CameraView:
        source, feed, status = self.sources.showing, self.watcher.feed, self.watcher.status
        if source is None:
            chosen = self.sources.chosen
            return CameraView(fault="resting", name=chosen.name) if chosen and self.sources.is_resting else CameraView()
        width, height = status.size
        notes = source.notes if isinstance(source, Phone) and not status.fault else ()
        if "too_dark" in status.advice:  # which by itself slows a camera down
            notes = tuple(note for note in notes if note != "phone_slow")
        return CameraView(
            activity="no_camera" if status.fault else status.activity,
            fault=status.fault,
            name=source.name,
            rendered=source is DEMO,
            dice_in_view=len(status.dice),
            advice=(*notes, *status.advice),
            rotation=feed.quarters if isinstance(feed, LiveFeed) else None,
            is_tall=None if status.fault else height > width,
        )

    def held(self) -> range:
        return self.watcher.recent.frames

    def _report(self, event: Event, frame: Picture, game_number: int) -> None:
        self._tell(sighting(event, frame), game_number)

    def _report_found(self, dice: Sequence[TaggedDie], frame: Picture, game_number: int) -> None:
        self._tell(found(dice, frame) if dice else Sighting("gap", ()), game_number)

    def _tell(self, seen: Sighting, game_number: int) -> None:
        self._table.saw(replace(seen, game_number=game_number, rendered=self.sources.showing is DEMO))
