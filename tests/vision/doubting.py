"""The shipped models, made to doubt, since they seldom do."""

from dataclasses import replace

import numpy as np

from vision.dice import Box
from vision.reader.faces import ANSWERS, FACE, IS_DIE
from vision.reader.finder import Candidate
from vision.reader.reader import Reader


class Doubting(Reader):
    """Takes what is at one place for half a four: `log_odds` is the face net's word on whether it is a die."""

    def __init__(self, place, log_odds):
        super().__init__()
        self._box, self._estimate = Box.around(*place, 42, 42), self._faces.estimate
        self._answer = np.zeros(ANSWERS, np.float32)
        self._answer[IS_DIE], self._answer[FACE][3] = log_odds, 10
        self._faces.estimate = self._doubtfully

    def find(self, pyramid, side, area=None, **more):
        others = [each for each in super().find(pyramid, side, area, **more) if not each.box.same_place(self._box)]
        return [*others, Candidate(0.5, self._box)]

    def _doubtfully(self, pyramid, box, score, mirrored=False):
        if box.same_place(self._box):
            return replace(self._estimate(pyramid, self._box, score), answer=self._answer, box=self._box)
        return self._estimate(pyramid, box, score, mirrored)
