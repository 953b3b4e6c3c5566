"""A photo's dice, as `zanzi read` and `POST /api/read` both give them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vision.dice import Die
    from web.photos import PhotoDiePayload


def describe_dice(dice: "Iterable[Die]", reduction: int) -> "list[PhotoDiePayload]":
    """The boxes are in the file's own pixels, though it was read at a size reduced by this factor."""
    return [
        {
            "face": die.face,
            "confidence": round(die.confidence, 4),
            "sure": die.sure,
            "emblem": die.emblem,
            "box": [round(edge) for edge in die.box.scaled(reduction)],
        }
        for die in dice
    ]
