"""What the camera reports of the dice. A throw that has to wait is stored in this form."""

from dataclasses import dataclass, field
from typing import Literal

from scorer.guess.signs import Signs
from scorer.log.entry import Pipless, new_id

Activity = Literal["waiting", "rolling", "short", "read", "not_sure", "no_camera"]


@dataclass(frozen=True)
class SeenDie:
    tag: int  # the same from one sighting to the next for as long as the die is not thrown
    face: int
    sure: bool
    kept: bool = False
    crop: bytes = b""  # a small JPEG
    pipless: Pipless | None = None
    thrown: float = 1  # the chance that this very die was, unless it is kept
    chances: tuple[float, ...] = ()  # of each face, from the one to the six


@dataclass(frozen=True)
class Sighting:
    """Something that happened on the track.

    throw: all the dice that were expected, at rest.
    short: dice were thrown, but fewer than expected lie in view. One left the track, or some are kept out of view.
    maybe: dice were moved, and the footage cannot tell whether they were thrown.
    too_many: more dice fell than were expected.
    stand: the row gesture.
    gap: the camera is back after a break, in which it may have missed a throw.
    found: the dice that lie there after such a break. They may or may not have been thrown.
    """

    kind: Literal["throw", "short", "maybe", "too_many", "stand", "gap", "found"]
    dice: tuple[SeenDie, ...]
    amends: bool = False  # the last throw or short again, with its lost or leaning die thrown anew
    set_aside: tuple[int, ...] = ()  # with short: faces that were seen being taken out of view before the rest
    signs: Signs = field(default_factory=Signs)
    game_number: int | None = None  # that the camera was last given to start over with
    rendered: bool = False  # it is from the demo's clip
    id: int = field(default_factory=new_id)  # which the throw keeps on the sheet
    moved: bool = False  # with found: they lie in other places than before the break
    thrown: float = 1  # the chance that the dice were, and not handled
