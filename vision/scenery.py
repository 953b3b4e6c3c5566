"""What lay on the table at the last throw. Whatever still looks the same was not thrown, however like a die it is."""

from collections.abc import Sequence

from vision.dice import Box, Die
from vision.thumbnail import Thumbnail

BUMP = 3  # in the thumbnail's pixels


class Scenery:
    def __init__(self, view: Thumbnail, dice: Sequence[Box] = ()) -> None:
        """`dice` are those in play, which are no part of it."""
        self._view, self._dice = view, dice

    def holds(self, die: Die, latest: Thumbnail) -> bool:
        if any(die.box.shared(place) for place in self._dice):
            return False
        if self._unchanged(die.box, latest):
            return True
        # The camera may have wandered. That is costly to find out, so only what may be a token is worth it.
        return die.may_be_a_token and self._unchanged(die.box, latest, self._view.drift(latest))

    def _unchanged(self, box: Box, latest: Thumbnail, way_back: tuple[float, float] = (0, 0)) -> bool:
        """In the middle too, or a bright thing beside a die would speak for both."""
        parts = (box, box.square(0.6))
        return all(self._view.likeness(latest, part, BUMP, part.shifted(*way_back)) > 0.85 for part in parts)
