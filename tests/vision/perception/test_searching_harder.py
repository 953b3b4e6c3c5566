"""While dice are missing, less evidence will do. The shipped models are made to doubt, since they seldom do."""

import numpy as np

from tests.vision.collage import Collage
from vision.dice import Box
from vision.perception.observer import Observer
from vision.reader.faces import ANSWERS, FACE, IS_DIE, Estimate
from vision.reader.finder import Candidate
from vision.reader.reader import Reader

KNOWN, NEW = (250, 130), (330, 240)


class Doubting(Reader):
    """Takes what is at one place for half a four: `log_odds` is the face net's word on whether it is a die."""

    def __init__(self, place, log_odds):
        super().__init__()
        self._box, self._estimate = Box.around(*place, 42, 42), self._faces.estimate
        self._answer = np.zeros(ANSWERS, np.float32)
        self._answer[IS_DIE], self._answer[FACE][3] = log_odds, 10
        self._faces.estimate = self._doubtfully

    def find(self, pyramid, side, area=None):
        others = [each for each in super().find(pyramid, side, area) if not each.box.same_place(self._box)]
        return [*others, Candidate(0.5, self._box)]

    def _doubtfully(self, pyramid, box, score=0.5, mirrored=False):
        if box.same_place(self._box):
            return Estimate(self._answer, self._box, score)
        return self._estimate(pyramid, box, score, mirrored)


def faces_seen(table, reader, more_wanted=True):
    first, *rest = table.frames
    observer = Observer(reader, first, 0)
    observations = [observer.see(frame, number / 10, more_wanted) for number, frame in enumerate(rest, 1)]
    return sorted(die.reading.face for die in observations[-1].dice)


def rolled_in(face=4):
    table = Collage({KNOWN: 6})
    table.roll({NEW: face})
    return table


def set_down():
    table = Collage({KNOWN: 6})
    table.wait(0.4, hand=(NEW[0] + 40, NEW[1]))
    table.dice[NEW] = 4
    table.wait()
    return table


def test_a_doubtful_new_thing_is_a_die_only_while_dice_are_wanted():
    assert faces_seen(set_down(), Doubting(NEW, -0.5)) == [4, 6]
    assert faces_seen(set_down(), Doubting(NEW, -0.5), more_wanted=False) == [6]


def test_a_very_doubtful_thing_is_a_die_only_if_it_rolled_in():
    assert faces_seen(rolled_in(), Doubting(NEW, -2)) == [4, 6]
    assert faces_seen(set_down(), Doubting(NEW, -2)) == [6]


def test_the_side_of_a_die_that_has_just_come_is_no_die():
    assert faces_seen(rolled_in(5), Doubting((NEW[0] + 27, NEW[1]), -0.5)) == [5, 6]
