"""While dice are missing, less evidence will do."""

from tests.vision.collage import Collage
from tests.vision.doubting import Doubting
from vision.perception.observer import Observer

KNOWN, NEW = (250, 130), (330, 240)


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
