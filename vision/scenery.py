"""What lay on the table at the last throw. Whatever still looks the same was not thrown, however like a die it is."""

from collections.abc import Sequence

from vision.reading import Box, Die
from vision.thumbnail import Thumbnail

BUMP = 3  # in the thumbnail's pixels


class Scenery:
    def __init__(self, view: Thumbnail, dice: Sequence[Box] = ()) -> None:
        """`dice` are those in play, which are no part of it."""
        self._view, self._dice = view, dice

    def holds(self, die: Die, latest: Thumbnail) -> bool:
        if any(die.box.shared(place) for place in self._dice):
            return False
        if self._unchanged(self._view, die.box, latest):
            return True
        # The camera may have wandered. That is costly to find out, so only what may be a token is worth it.
        return die.may_be_a_token and self._unchanged(self._view.aligned_with(latest), die.box, latest)

    @staticmethod
    def _unchanged(view: Thumbnail, box: Box, latest: Thumbnail) -> bool:
        """In the middle too, or a bright thing beside a die would speak for both."""
        return all(view.likeness(latest, part, play=BUMP) > 0.85 for part in (box, box.square(0.6)))
