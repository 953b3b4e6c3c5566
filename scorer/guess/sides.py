"""Where each player's arm comes from, and whether that says anything at this table."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from scorer.rules.state import State

# Each player has a side of their own; they all throw from one; the side holds for a turn and no longer, as when the
# track is passed round; or it says nothing at all.
Seating = Literal["own", "shared", "passed", "anywhere"]
Player = tuple[int, int]  # a seat, and a member of its team

USUAL: dict[Seating, float] = {"own": 0.8, "shared": 0.12, "passed": 0.04, "anywhere": 0.04}
RESEATING = 0.005  # the chance, at each throw, that the players sit down anew
CROWDING = 0.75  # how much less likely a player's own side is to be just where another's is
REMEMBERED = 6  # throws for each player, so that a change of seats is soon learnt
SPREAD = 16.0  # degrees, round a player's place
STRAY = 0.04  # the share of sides that are plain wrong


@dataclass(frozen=True)
class Sides:
    """Likelihoods are against an arm that comes from anywhere, which has 1."""

    by_player: Mapping[Player, tuple[float, ...]] = field(default_factory=dict)
    in_this_turn: tuple[float, ...] = ()
    seatings: Mapping[Seating, float] = field(default_factory=USUAL.copy)  # the chance of each

    @property
    def tell_players_apart(self) -> bool:
        return bool(self.by_player) and self.seatings["own"] > 0.5

    def thrown_from(self, side: float | None, state: State) -> tuple[float, "Sides"]:
        """How likely this side is for the throw that is due, and what is known once it has been made."""
        in_this_turn = self.in_this_turn if state.turn_under_way else ()
        if side is None or (seat := state.to_play) is None:
            return 1, replace(self, in_this_turn=in_this_turn)
        player = seat, state.member(seat)
        if any(other in state.left for other, _ in self.by_player):  # their place is free for someone else
            seated = {each: sides for each, sides in self.by_player.items() if each[0] not in state.left}
            return replace(self, by_player=seated).thrown_from(side, state)
        fits = self._fits(side, player, in_this_turn)
        likelihood = sum(self.seatings[each] * fit for each, fit in fits.items())
        seatings = {
            each: RESEATING * USUAL[each] + (1 - RESEATING) * self.seatings[each] * fit / likelihood
            for each, fit in fits.items()
        }
        latest = (*self.by_player.get(player, ()), side)[-REMEMBERED:]
        return likelihood, Sides({**self.by_player, player: latest}, (*in_this_turn, side), seatings)

    def swapped(self, side: float | None, state: State) -> "Sides | None":
        """As if the player who opens this turn had changed places with the one whose side it comes from, if any."""
        seat = state.to_play
        if side is None or seat is None or state.turn_under_way or not self.tell_players_apart:
            return None
        player, known = (seat, state.member(seat)), self.by_player
        if player not in known or _fit(side, known[player]) > 1:
            return None
        other = max(known, key=lambda each: _fit(side, known[each]))
        if _fit(side, known[other]) <= 1:
            return None
        return replace(self, by_player={**known, player: known[other], other: known[player]})

    def _fits(self, side: float, player: Player, in_this_turn: Sequence[float]) -> dict[Seating, float]:
        fits = {each: _fit(side, sides) for each, sides in self.by_player.items()}
        if not fits:
            return dict.fromkeys(USUAL, 1)
        best = max(fits.values())
        return {
            "own": fits.get(player, 1 - CROWDING * best / (1 + best)),
            "shared": sum(fits.values()) / len(fits),
            "passed": _fit(side, in_this_turn) if in_this_turn else 1,
            "anywhere": 1,
        }


def _fit(side: float, earlier: Sequence[float]) -> float:
    """A bell for each place where the earlier sides gather. The more of them it has, the narrower and higher it is."""
    weights, bells = 0, 0.0
    for each in earlier:
        near = [apart for other in earlier if abs(apart := _apart(other, each)) < 3 * SPREAD]
        spread = SPREAD * math.sqrt(1 + 1 / len(near))
        miss = _apart(side, each + sum(near) / len(near)) / spread
        weights += len(near)
        bells += len(near) * math.exp(-miss * miss / 2) * 360 / (spread * math.sqrt(math.tau))
    stray = STRAY * (1 + 1 / weights)  # a side that was seen only once may itself have been wrong
    return stray + (1 - stray) * bells / weights


def _apart(side: float, other: float) -> float:
    return (side - other + 180) % 360 - 180
