import cv2
import pytest

from tests.cli.running import lines, zanzi
from tests.vision.collage import EMBLEM, Collage


@pytest.fixture(scope="module")
def frames():
    table = Collage()
    table.roll({(250, 130): 4, (330, 240): EMBLEM, (410, 190): 2})
    return table.frames


@pytest.mark.parametrize(("options", "face", "sure"), [((), 1, False), (("--emblem", "6"), 6, True)])
def test_an_emblem_is_a_doubtful_one_until_its_face_is_given(frames, tmp_path, options, face, sure):
    cv2.imwrite(str(tmp_path / "dice.png"), frames[-1])
    [photo] = lines(zanzi("read", "--json", *options, tmp_path / "dice.png").stdout)
    dice = [(die["face"], die["sure"], die["emblem"]) for die in photo["dice"]]
    assert dice == [(4, True, False), (face, sure, True), (2, True, False)]


def test_watch_takes_the_face_too_and_its_recording_keeps_it(frames, tmp_path):
    film = cv2.VideoWriter(str(tmp_path / "throw.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for frame in frames:
        film.write(frame)
    film.release()
    watched = zanzi("watch", "--json", "--emblem", "6", "--record", tmp_path / "throw.zip", tmp_path / "throw.avi")
    for result in (watched, zanzi("replay", "--json", "--footage", tmp_path / "throw.zip")):
        [throw] = lines(result.stdout)
        assert (throw["faces"], throw["sure"], throw["emblem"]) == ([2, 4, 6], True, True)
