"""Whether the dice are being thrown only to aim the camera. It ends by itself, since a set-up view gets forgotten."""

from collections.abc import Callable

SECONDS = 180


class Aiming:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.on = False
        self._clock = clock
        self._since = 0.0

    def switch(self, on: bool) -> None:
        self.on, self._since = on, self._clock()

    def renew(self) -> None:
        """Somebody is still setting the camera up."""
        self.switch(self.on)

    @property
    def is_forgotten(self) -> bool:
        return self.on and self._clock() - self._since >= SECONDS
