"""What perception makes of one frame. It is all that the decisions about throws ever see, and recordings store it.

Times are seconds of footage, and boxes are pixels of the whole picture. An arm is any hand, arm or cup.
"""

from dataclasses import dataclass, field
from typing import Literal

from vision.dice import Box, Die

Colour = tuple[float, float, float]
Arm = Literal["away", "near", "over"]  # near is within half a die's width


@dataclass(frozen=True)
class Arrival:
    """The chances of how a die came. What they leave is that a hand put it there, or that it lay there already.

    The defaults are for one whose coming was not seen. That is seldom a thrown die, since those are found at once.
    """

    rolled: float = 0.08
    from_a_cup: float = 0.08

    @property
    def thrown(self) -> float:
        return self.rolled + self.from_a_cup


@dataclass(frozen=True)
class ObservedDie:
    """A die that lies at rest and has been read."""

    id: int  # the same for as long as it lies unmoved, even if an arm hides it for a while
    reading: Die  # it changes only while the die is partly covered, or from one that is not sure to one that is
    box: Box  # where it is now: a swaying camera takes it along
    first_box: Box  # where it was found
    colour: Colour  # the logarithms of its body's blue, green and red, against the room's
    arrived_at: float
    still_since: float
    arrival: Arrival = field(default_factory=Arrival)
    with_no_arm: bool = False  # none was in view as it came. Not looked for if it was plainly thrown
    side: float | None = None  # from which arms were coming as it arrived, in degrees clockwise from the picture's top
    sleeve: Colour | None = None  # of the arm that last took a die: two tints and a brightness, against the table's
    on_bare_table: bool = False  # the table has no edge beside it, such as a rim
    off_the_track: bool = False  # the dice mostly roll to a plain felt, and none of it lies around this one
    from_the_start: bool = False  # it lay there in the first frame
    unchanged: bool = False  # its place looked just the same in the view that perception was last told to remember
    looks_like: tuple[int, ...] = ()  # the dice that had gone before it came, and were turned the same way
    arm: Arm = "away"
    held: float = 0  # how much of what surrounds it is arm rather than table, from 0 to 1, until the arm has left


@dataclass(frozen=True)
class HiddenDie:
    """A die that is out of sight, while an arm may still be hiding it."""

    id: int
    under_arm: bool


@dataclass(frozen=True)
class Observation:
    time: float
    size: tuple[int, int]  # the picture's width and height
    dice: tuple[ObservedDie, ...] = ()
    hidden: tuple[HiddenDie, ...] = ()
    calm_for: float = 0  # for how long nothing has moved
    clear: bool = False  # nothing moves and no arm was found, so a die that is not seen is not there
    all_read: bool = False  # every die in view has been found and read
    first: bool = False  # the footage starts or has had a break, so nothing here can be compared with what went before

    def hides(self, id: int) -> bool:
        """Whether an arm is over the place where that die lay."""
        return any(die.id == id and die.under_arm for die in self.hidden)
