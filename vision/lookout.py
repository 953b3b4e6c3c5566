"""Knows which dice lie at rest in the picture, and runs the reader only when that may have changed."""

import statistics
from collections.abc import Callable

from vision.arrays import Picture
from vision.faces import Look
from vision.finder import Lead
from vision.motion import Motion
from vision.novelty import Novelty
from vision.pyramid import Pyramid
from vision.reader import SETTLED, Reader, is_a_die, judge
from vision.reading import Box, Die
from vision.spot import Spot
from vision.thumbnail import Thumbnail, area

# In seconds.
REST = 0.095  # how long a die must lie unchanged: one frame at ten a second
GLANCE = 0.09  # between searches of a part of the picture
SWEEP, BUSY_SWEEP = 0.15, 0.9  # the whole is searched after this much calm, or this much unbroken motion
LOST = 0.3  # the calm after which missing dice are searched for harder

HOPE = 12  # by how much that search raises the odds of a lead


class Lying(Spot):
    """A die, and all that the reader has said of it."""

    def __init__(self, look: Look, frame: Picture, thumbnail: Thumbnail, from_the_start: bool) -> None:
        super().__init__(look.box, frame, thumbnail)
        self.look, self.from_the_start, self.read_at = look, from_the_start, thumbnail.time
        self.die: Die | None = None  # until it has rested, and been read on a second frame


class Lookout:
    def __init__(self, reader: Reader, motion: Motion, on_the_track: Callable[[Box], bool], first: Picture) -> None:
        self._reader, self._motion, self._on_the_track = reader, motion, on_the_track
        self.lying: list[Lying] = []
        self._duds: list[Spot] = []  # leads that were no dice
        self._side: float | None = None
        self._swept = self._tried_harder = motion.latest
        self._swept_in_calm = True
        self._glanced_at = motion.latest.time
        self._vacated: list[Box] = []  # where dice have lain since it last tried harder
        self._add(self._reader.search(Pyramid(first)), first, from_the_start=True)
        self._novelty = Novelty(motion.latest, self._boxes)

    @property
    def up_to_date(self) -> bool:
        """Every die in view has been found and read."""
        return self._swept_in_calm and all(lying.die for lying in self.lying)

    def see(self, frame: Picture, wanting: bool) -> None:
        """`wanting`: some of the dice in play are out of sight, so a throw may be on its way."""
        motion, pyramid = self._motion, Pyramid(frame)
        left = [lying for lying in self.lying if not lying.is_there(frame, motion.latest)]
        self.lying = [lying for lying in self.lying if lying not in left]
        self._vacated = [*self._vacated, *(lying.box for lying in left)][-100:]
        self._swept_in_calm &= motion.calm > 0 and not left
        self._read_again(pyramid)

        now = motion.latest.time
        if wanting and LOST <= motion.calm < now - self._tried_harder.time:
            self._try_harder(pyramid)
        elif now - self._swept.time >= SWEEP and self._needs_sweeping(wanting):
            self._sweep(pyramid, self._side)
        elif wanting and not self._swept_in_calm and now - self._glanced_at >= GLANCE:
            self._glance(pyramid)
        motion.note_dice(self._boxes)

    @property
    def _boxes(self) -> list[Box]:
        return [lying.box for lying in self.lying]

    def _needs_sweeping(self, wanting: bool) -> bool:
        latest, calm = self._motion.latest, self._motion.calm
        if calm < SWEEP:
            return wanting and latest.time - max(self._swept.time, self._motion.last_calm) >= BUSY_SWEEP
        if not self._swept_in_calm and not wanting and not self._unexplained(self._swept, self._boxes):
            self._swept_in_calm = True
        # Faint dice, or dice that are slid very slowly, never count as motion.
        faint = wanting and latest.time - self._swept.time >= BUSY_SWEEP and area(latest.differs(self._swept)) > 8
        return not self._swept_in_calm or faint

    def _try_harder(self, pyramid: Pyramid) -> None:
        """All is calm and dice are missing. If something new lies there, it is very likely one of them."""
        latest, since, vacated = self._motion.latest, self._tried_harder, self._vacated
        self._tried_harder, self._vacated = latest, []
        some_came = any(lying.still_since > since.time for lying in self.lying)
        if not (some_came or self._unexplained(since, vacated + self._boxes)):
            return
        before = len(self.lying)
        if self._side:
            leads = [
                Lead(1 - (1 - score) / HOPE, box)
                for score, box in self._reader.find(pyramid, self._side)
                if self._is_new(box) and (since.likeness(latest, box) < 0.7 or any(map(box.same_place, vacated)))
            ]
            self._add(self._reader.confirm(pyramid, leads), pyramid.level(0))
        if len(self.lying) == before:  # the dice or the camera may have changed, and so the size
            self._sweep(pyramid, None)

    def _unexplained(self, since: Thumbnail, dice: list[Box]) -> bool:
        """Whether the picture has changed anywhere but at these dice and their shadows."""
        changed = self._motion.latest.moved(since)
        for die in dice:
            changed[since.window(die.square(2))] = False
        return area(changed) > 3

    def _sweep(self, pyramid: Pyramid, side: float | None) -> None:
        self._swept, self._swept_in_calm = self._motion.latest, self._motion.calm >= SWEEP
        self._add(self._follow_leads(pyramid, side) if side else self._reader.search(pyramid), pyramid.level(0))
        if self._swept_in_calm and not self._motion.hand_in_view():
            self._novelty = Novelty(self._swept, self._boxes)

    def _glance(self, pyramid: Pyramid) -> None:
        latest, side = self._motion.latest, self._side or pyramid.frame.side / 14
        if news := self._novelty.where(latest, self._motion.moving, self._boxes, side):
            self._glanced_at = latest.time
            looks = self._follow_leads(pyramid, side, news) if self._side else self._reader.search(pyramid)
            self._add(looks, pyramid.level(0))

    def _add(self, looks: list[Look], frame: Picture, from_the_start: bool = False) -> None:
        for look in looks:
            if self._is_new(look.box):
                self.lying.append(Lying(look, frame, self._motion.latest, from_the_start))

    def _is_new(self, box: Box) -> bool:
        return self._on_the_track(box) and not any(box.same_place(lying.box) for lying in self.lying)

    def _follow_leads(self, pyramid: Pyramid, side: float, within: Box | None = None) -> list[Look]:
        frame, latest = pyramid.level(0), self._motion.latest
        leads = [
            lead
            for lead in self._reader.find(pyramid, side, within)
            if self._is_new(lead.box) and not self._motion.moves(lead.box) and not self._is_dud(lead.box, frame)
        ]
        looks = self._reader.confirm(pyramid, leads)
        duds = [lead.box for lead in leads if not any(lead.box.same_place(look.box) for look in looks)]
        self._duds = [*self._duds, *(Spot(box, frame, latest) for box in duds)][-40:]
        return looks

    def _is_dud(self, box: Box, frame: Picture) -> bool:
        return any(box.overlap(dud.box) > 0.7 and dud.is_there(frame, self._motion.latest) for dud in self._duds)

    def _read_again(self, pyramid: Pyramid) -> None:
        now = self._motion.latest.time
        for lying in [lying for lying in self.lying if self._wants_reading(lying, now)]:
            look = self._reader.faces.look(pyramid, lying.box, lying.look.lead, mirrored=lying.look.times % 2 == 1)
            lying.look = look if lying.die else lying.look.with_another(look)
            lying.read_at = now
            die = judge(lying.look, pyramid.frame)
            if not is_a_die(lying.look):
                self.lying.remove(lying)
                self._duds.append(lying)
            elif lying.die or die.confidence >= SETTLED or lying.look.times >= 3:
                lying.die = die
                if sides := [other.box.side for other in self.lying if other.die and other.die.sure]:
                    self._side = statistics.median(sides)

    def _wants_reading(self, lying: Lying, now: float) -> bool:
        if lying.die is None:
            return now - lying.still_since >= REST
        # What covered it may have gone.
        return lying.die.covered and now - lying.read_at >= SWEEP and now - self._motion.calm >= lying.read_at
