"""Turns frames into events. Time comes from the frames, so a file gives the same events at any speed."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision.arrays import Picture
from vision.caller import Call, Caller
from vision.capture.photos import to_jpeg
from vision.dice import Box, Die
from vision.entry import Entry, Role
from vision.events import Activity, Event, TrackedDie
from vision.leaning import Level
from vision.lookout import Lookout
from vision.motion import Motion
from vision.reader.pyramid import Pyramid
from vision.reader.reader import Reader
from vision.roster import Roster

CROP = 96
OUTLINE_MARGIN = 0.08  # of the picture: hands are seen coming, and a die on the line is seen whole


class Tracker:
    """Follows one unbroken stretch of footage. The dice in its first frame are no throw."""

    def __init__(
        self, reader: Reader, first: Picture, now: float, dice: int, outline: Sequence[tuple[float, float]] = ()
    ) -> None:
        """`outline` is the track's, in shares of the picture's width and height."""
        size = np.array(first.shape[1::-1])
        corners = np.array(outline if len(outline) >= 3 else [(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
        self._left, self._top = ((corners.min(axis=0) - OUTLINE_MARGIN).clip(0, 0.9) * size).astype(int).tolist()
        right, bottom = np.ceil((corners.max(axis=0) + OUTLINE_MARGIN).clip(0.1, 1) * size).astype(int).tolist()
        self._window = np.s_[self._top : bottom, self._left : right]
        track = (corners * size - (self._left, self._top)).astype(np.float32)

        self._motion = Motion(first[self._window], now)
        self._lookout = Lookout(
            reader, self._motion, lambda box: cv2.pointPolygonTest(track, box.centre, False) >= 0, first[self._window]
        )
        self._roster = Roster(self._motion, self._lookout)
        self._caller = Caller(self._motion, self._roster, Level(Box(0, 0, *size.tolist())), dice)

    def expect(self, dice: int) -> None:
        self._caller.dice = dice

    @property
    def activity(self) -> Activity:
        return self._caller.activity

    @property
    def dice(self) -> list[Die]:
        """Those at rest in the picture now. While a throw is short of dice, only those that belong to it."""
        roles = [Role.PLAYED] if self.activity == "short" else Role
        return [self._placed(entry) for entry in self._roster.present(*roles)]

    def see(self, frame: Picture, now: float) -> Event | None:
        self._motion.see(frame[self._window], now, [lying.box for lying in self._lookout.lying])
        self._lookout.see(frame[self._window], self._caller.wanting)
        self._roster.update()
        call = self._caller.call()
        return self._event(call, Pyramid(frame)) if call else None

    def _placed(self, entry: Entry) -> Die:
        return replace(entry.die, box=entry.lying.box.shifted(self._left, self._top))

    def _event(self, call: Call, pyramid: Pyramid) -> Event:
        dice = [
            TrackedDie(
                die=replace(die, sure=die.sure and (call.sure or entry.tag not in call.thrown)),
                tag=entry.tag,
                kept=entry.tag not in call.thrown,
                crop=_crop(pyramid, die.box),
            )
            for entry, die in zip(call.dice, map(self._placed, call.dice), strict=True)
        ]
        return Event(call.kind, tuple(sorted(dice, key=lambda tracked: tracked.die.box)), call.amends, call.set_aside)


def _crop(pyramid: Pyramid, box: Box) -> bytes:
    return to_jpeg(pyramid.cut(box.square(1.4), (CROP, CROP)))
