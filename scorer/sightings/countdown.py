"""The visible count after which the table stands for a player."""

from collections.abc import Callable
from typing import TypedDict

from scorer.log.game import Game
from scorer.rules.moves import Stand
from scorer.rules.state import State

SECONDS = 6
LAST_TURN_SECONDS = 20  # on any hand, where a stand ends the game: no later throw will show that the player stood
NEARLY_ANYONE = 0.88


class CountdownPayload(TypedDict):
    id: int  # of the throw
    seconds: int
    left: float


class Countdown:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._throw_id: int | None = None
        self._since = 0.0

    def start(self, throw_id: int) -> None:
        self._throw_id = throw_id
        self.restart()

    def restart(self) -> None:
        self._since = self._clock()

    def stop(self) -> None:
        self._throw_id = None

    def describe(self, game: Game) -> CountdownPayload | None:
        """None unless the sheet ends on the throw that it was started for, and that hand calls for a count."""
        last = game.replay.steps[-1].entry if game.replay.steps else None
        if not last or last.id != self._throw_id or not (seconds := _seconds(game.state)):
            return None
        return {"id": last.id, "seconds": seconds, "left": max(0, min(seconds, self._since + seconds - self._clock()))}


def _seconds(state: State) -> int | None:
    if not state.allows(Stand):
        return None
    # Where dice are set aside people think for long, and the next throw's number of dice tells whether they stood.
    if state.throws_list_kept_dice and state.chance_to_stand() >= NEARLY_ANYONE:
        return SECONDS
    return LAST_TURN_SECONDS if state.play(Stand()).finished else None
