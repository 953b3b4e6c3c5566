"""Decides when and where the finder is worth running, and runs it."""

from collections.abc import Callable, Sequence

from vision.arrays import Picture
from vision.dice import Box
from vision.lying import Lying
from vision.motion import TOGETHER, Motion
from vision.novelty import Changes, Novelty
from vision.reader.faces import IS_DIE, Look
from vision.reader.finder import Lead
from vision.reader.pyramid import Pyramid
from vision.reader.reader import Reader
from vision.spot import Spot
from vision.thumbnail import area

# In seconds.
GLANCE = 0.09  # between searches while things move
SWEEP = 0.15  # the calm after which all that has changed is searched
BUSY_SWEEP = 0.9  # after this much unbroken motion, the whole picture is
LOST = 0.3  # the calm after which missing dice are searched for harder

HOPE, GREAT_HOPE = 12, 100  # how it raises the odds of a new thing, and of one that came as dice do
WIDEST = 0.6  # of the picture's shorter side. Even an empty track can pass for a die, with tokens for its pips
MOST_DUDS = 40


class Search:
    def __init__(
        self, reader: Reader, motion: Motion, on_the_track: Callable[[Box], bool], dice: Sequence[Lying]
    ) -> None:
        self._reader, self._motion, self._on_the_track = reader, motion, on_the_track
        self._known = dice
        self.side: float | None = None  # of the dice, once some have been read for sure
        self.done = True  # nothing has moved since the whole picture was accounted for
        self._duds: list[Spot] = []  # leads that were no dice
        self._swept = motion.latest
        self._glanced_at = motion.latest.time
        self._novelty = Novelty(motion.latest, self._boxes)
        self._since_calm, self._since_trying = Changes(motion.latest), Changes(motion.latest)

    def vacated(self, box: Box) -> None:
        self.done = False
        for changes in (self._since_calm, self._since_trying):
            changes.vacated(box)

    def rule_out(self, dud: Spot) -> None:
        self._duds = [*self._duds, dud][-MOST_DUDS:]

    def see(self, pyramid: Pyramid, known: Sequence[Lying], wanting: bool) -> list[Look]:
        """The dice that it finds, besides those known."""
        now, calm, self._known = self._motion.latest.time, self._motion.calm, known
        self.done &= calm > 0
        if not self.done and calm >= SWEEP and now - self._since_calm.start.time >= SWEEP:
            return self._sweep(pyramid)
        if not wanting:
            return []
        if LOST <= calm < now - self._since_trying.start.time:
            return self._try_harder(pyramid)
        if self._is_overdue():
            self._swept = self._motion.latest
            return self._find(pyramid, self.side)
        return self._glance(pyramid) if not self.done and now - self._glanced_at >= GLANCE else []

    @property
    def _boxes(self) -> list[Box]:
        return [die.box for die in self._known]

    def _is_overdue(self) -> bool:
        latest = self._motion.latest
        if latest.time - self._swept.time < BUSY_SWEEP:
            return False
        if self._motion.calm < SWEEP:
            return latest.time - self._motion.last_calm >= BUSY_SWEEP
        # Faint dice, or dice that are slid very slowly, never count as motion.
        return area(latest.differs(self._swept)) > 8

    def _glance(self, pyramid: Pyramid) -> list[Look]:
        latest = self._motion.latest
        news = self._novelty.where(latest, self._motion.moving, self._boxes, self._guessed_side(pyramid))
        if news is None:
            return []
        self._glanced_at = latest.time
        return self._find(pyramid, self.side, news)

    def _sweep(self, pyramid: Pyramid) -> list[Look]:
        latest = self._motion.latest
        news = self._since_calm.where(latest, self._boxes, self._guessed_side(pyramid))
        self._swept, self._since_calm, self.done = latest, Changes(latest), True
        looks = self._find(pyramid, self.side, news) if news else []
        if not self._motion.hands.in_view():
            self._novelty = Novelty(latest, self._boxes + [look.box for look in looks])
        return looks

    def _try_harder(self, pyramid: Pyramid) -> list[Look]:
        """All is calm and dice are missing. If something new lies there, it is very likely one of them."""
        latest, changes, dice = self._motion.latest, self._since_trying, self._boxes
        self._since_trying = Changes(latest)
        news = changes.where(latest, dice, self._guessed_side(pyramid))
        some_came = any(latest.time - die.found_at < TOGETHER + LOST for die in self._known)
        looks = []
        if self.side and (news or some_came):
            leads = [
                Lead(1 - (1 - score) / self._hope(box), box)
                for score, box in self._reader.find(pyramid, self.side, None if some_came else news)
                if self._is_new(box) and changes.reach(latest, box)
            ]
            looks = [look for look in self._new(self._reader.confirm(pyramid, leads)) if not _may_be_a_side(look, dice)]
        if looks or not news or self._motion.hands.in_view() or changes.explained(latest, dice):
            return looks
        return self._find(pyramid, None)  # the dice or the camera may have changed, and so the size

    def _hope(self, box: Box) -> int:
        arrival = self._motion.arrival(box)
        with_others = any(abs(die.found_at - arrival.time) < TOGETHER for die in self._known)
        return GREAT_HOPE if arrival.rolled or with_others else HOPE

    def _guessed_side(self, pyramid: Pyramid) -> float:
        return self.side or pyramid.frame.side / 14

    def _find(self, pyramid: Pyramid, side: float | None, within: Box | None = None) -> list[Look]:
        if side is None:
            return self._new(self._reader.search(pyramid, WIDEST))
        frame = pyramid.level(0)
        leads = [
            lead
            for lead in self._reader.find(pyramid, side, within)
            if self._is_new(lead.box) and not self._motion.moves(lead.box) and not self._is_dud(lead.box, frame)
        ]
        looks = self._reader.confirm(pyramid, leads)
        for lead in leads:
            if not any(lead.box.same_place(look.box) for look in looks):
                self.rule_out(Spot(lead.box, frame, self._motion.latest))
        return self._new(looks)

    def _new(self, looks: list[Look]) -> list[Look]:
        return [look for look in looks if self._is_new(look.box)]

    def _is_new(self, box: Box) -> bool:
        return self._on_the_track(box) and not any(box.same_place(die.box) for die in self._known)

    def _is_dud(self, box: Box, frame: Picture) -> bool:
        return any(box.overlap(dud.box) > 0.7 and dud.is_there(frame, self._motion.latest) for dud in self._duds)


def _may_be_a_side(look: Look, dice: Sequence[Box]) -> bool:
    """A die's side and shadow came when it did. What overlaps two dice is rather the middle of a row."""
    overlaps = sum(look.box.shared(die) > 0.1 * look.box.area for die in dice)
    return overlaps == 1 and look.chance(IS_DIE) < 0.9
