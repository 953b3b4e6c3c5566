"""The track as the page shows it, live or once more: cut out of the picture, with its dice."""

from collections.abc import Sequence
from dataclasses import replace

from vision.arrays import Picture
from vision.capture.photos import from_jpeg, to_jpeg
from vision.dice import Box, Die
from vision.framing import Framing, Size
from vision.reader.pyramid import Pyramid
from vision.watcher import Watcher
from web.camera import Mark, TrackPicture

BEFORE_A_READING, BEFORE_A_TAP, AFTER = 3.0, 8.0, 0.8  # the seconds of a replay


class TrackPictures:
    """Each is at most as large as the `room` that the page has for it."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher, self._framing = watcher, Framing()

    def live(self, room: Size) -> TrackPicture | None:
        feed, status = self._watcher.feed, self._watcher.status
        if feed is None or (frame := feed.latest) is None:
            return None
        size = frame.shape[1], frame.shape[0]
        dice = status.dice if status.size == size else ()
        is_outlined = self._watcher.outline_is_tall in (None, size[1] > size[0])
        part = self._part(size, self._watcher.outline if is_outlined else (), dice, room)
        return _cut(frame, size, part, dice, room, 0)

    def replay(self, frame: int, tapped: bool, room: Size) -> list[TrackPicture]:
        filmed = self._watcher.recent.around(frame, BEFORE_A_TAP if tapped else BEFORE_A_READING, AFTER)
        if not filmed:
            return []
        last = filmed[-1][0]
        size = last.observation.size
        seen = [(moment.observation, jpeg) for moment, jpeg in filmed if moment.observation.size == size]
        dice = [[replace(die.reading, box=die.box) for die in observation.dice] for observation, _ in seen]
        part, start = self._part(size, last.outline, dice[-1], room), seen[0][0].time
        return [
            _cut(from_jpeg(jpeg), size, part, lying, room, observation.time - start)
            for (observation, jpeg), lying in zip(seen, dice, strict=True)
        ]

    def _part(self, size: Size, outline: Sequence[tuple[float, float]], dice: Sequence[Die], room: Size) -> Box:
        footage = id(self._watcher.feed), self._watcher.restarts
        return self._framing.part(footage, size, outline, [die.box for die in dice], room[0] / room[1])


def _cut(picture: Picture, size: Size, part: Box, dice: Sequence[Die], room: Size, time: float) -> TrackPicture:
    """The boxes are in a frame of that `size`, of which a held picture may be a smaller copy."""
    width, height = part.x1 - part.x0, part.y1 - part.y0
    zoom = min(room[0] / width, room[1] / height)
    pixels = max(1, round(width * zoom)), max(1, round(height * zoom))
    jpeg = to_jpeg(Pyramid(picture).cut(part.scaled(picture.shape[1] / size[0]), pixels), quality=70)

    def mark(die: Die) -> Mark:
        x0, y0, x1, y1 = die.box.shifted(-part.x0, -part.y0)
        return Mark(die.face, die.sure, (x0 / width, y0 / height, x1 / width, y1 / height))

    return TrackPicture(jpeg, [mark(die) for die in dice], time)
