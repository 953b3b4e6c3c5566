"""A die that was hard to read while the thrower's hand was by it."""

from dataclasses import replace

from tests.vision.collage import Collage
from vision.perception.observer import Observer
from vision.reader.faces import FACE
from vision.reader.reader import Reader

PLACE = (330, 240)


class InAShadow(Reader):
    """Cannot tell a two from a three, until the shadow has gone."""

    is_shaded = True

    def __init__(self):
        super().__init__()
        self._estimate, self._faces.estimate = self._faces.estimate, self._doubtfully
        self._faces.study = lambda pyramid, estimate: estimate

    def _doubtfully(self, *args, **more):
        estimate = self._estimate(*args, **more)
        answer = estimate.answer.copy()
        answer[FACE] = 0, 10.2, 10, 0, 0, 0, 0
        return replace(estimate, answer=answer) if self.is_shaded else estimate


def test_it_is_read_again_as_the_hand_leaves():
    table, reader, read = Collage({}), InAShadow(), []
    table.roll({PLACE: 3})
    table.wait(0.3, hand=(PLACE[0] + 150, PLACE[1]))
    table.wait(0.3)
    observer = Observer(reader, table.frames[0], 0)
    for number, frame in enumerate(table.frames[1:], 1):
        read += [(die.reading.face, die.reading.sure) for die in observer.see(frame, number / 10, True).dice]
        reader.is_shaded = not read
    assert (read[0], read[-1]) == ((2, False), (3, True))
