"""Whether a place looks as it did in an earlier view of the table."""

from vision.dice import Box, Die
from vision.perception.thumbnail import Thumbnail

BUMP = 3  # in the thumbnail's pixels


def is_unchanged(die: Die, earlier: Thumbnail, latest: Thumbnail) -> bool:
    if _looks_the_same(die.box, earlier, latest, (0, 0)):
        return True
    # The camera may have wandered. That is costly to find out, so only what may be a token is worth it.
    return die.may_be_a_token and _looks_the_same(die.box, earlier, latest, earlier.drift(latest))


def _looks_the_same(box: Box, earlier: Thumbnail, latest: Thumbnail, way_back: tuple[float, float]) -> bool:
    """In the middle too, or a bright thing beside a die would speak for both."""
    return all(earlier.likeness(latest, part, BUMP, part.shifted(*way_back)) > 0.85 for part in (box, box.square(0.6)))
