from tests.vision.throws.scene import B, C, thrown
from vision.recording.format import TrueThrow
from vision.recording.truth import differences


def test_a_sheet_may_list_only_the_dice_that_were_thrown():
    scene = thrown(1, 4, 3)
    scene.pick_up(B, C)
    scene.roll(5, B)
    scene.roll(2, C)
    scene.wait()
    events = list(enumerate(scene.events))
    assert differences(events, [TrueThrow(0, (1, 4, 3)), TrueThrow(1, (5, 2))]) == []
    assert differences(events, [TrueThrow(0, (1, 4, 3)), TrueThrow(1, (5, 6))]) == [(1, [1, 2, 5], [5, 6])]
