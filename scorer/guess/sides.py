"""Where each player's arm comes from, and whether that says anything at this table."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scorer.rules.state import State

REMEMBERED = 6  # throws for each player, so that a change of seats is soon learnt
SPREAD = 22.0  # degrees, between two throws from one seat
STRAY = 0.04  # the share of sides that are plain wrong
FIRST_TRUST = 0.85
RESEATING = 0.02  # the chance, at each turn, that the players begin or cease to have sides of their own
CROWDING = 0.75  # how much less likely a player is to sit just where another does

Player = tuple[int, int]  # a seat, and a member of its team


@dataclass(frozen=True)
class Sides:
    """Likelihoods are against an arm that comes from anywhere, which has 1."""

    by_player: Mapping[Player, tuple[float, ...]] = field(default_factory=dict)
    trust: float = FIRST_TRUST  # the chance that each player has a side of their own

    def thrown_from(self, side: float | None, state: State) -> tuple[float, "Sides"]:
        """How likely this side is for the throw that is due, and what is known once it has been made."""
        if side is None or (seat := state.to_play) is None:
            return 1, self
        player = seat, state.member(seat)
        fits = {each: _fit(side, sides) for each, sides in self.by_player.items()}
        anybodys = (sum(fits.values()) + 0.5) / (len(fits) + 0.5)
        own = fits.get(player) or (1 - CROWDING * min(1, max(fits.values(), default=0) / 4))
        likelihood, trust = self.trust * own + (1 - self.trust) * anybodys, self.trust
        if not state.turn_under_way:  # within a turn, the side stays the same even where the track is passed round
            trust = RESEATING + (1 - 2 * RESEATING) * trust * own / likelihood
        latest = (*self.by_player.get(player, ()), side)[-REMEMBERED:]
        return likelihood, Sides({**self.by_player, player: latest}, trust)


def _fit(side: float, earlier: Sequence[float]) -> float:
    """With few throws to go by, the bell around each is wider, and any of them may have been wrong."""
    spread, stray = SPREAD / math.pow(len(earlier), 0.25), STRAY * (1 + 1 / len(earlier))
    bells = sum(math.exp(-((((side - each + 180) % 360 - 180) / spread) ** 2) / 2) for each in earlier)
    return stray + (1 - stray) * bells / len(earlier) * 360 / (spread * math.sqrt(math.tau))
