"""421 as French bars play it: two aces count, the leader caps the throws, and play goes on to one loser."""

from functools import lru_cache

from scorer.games.rounds.hands import HANDS_OF_THREE, RUNS_OF_THREE, Comparison, HandOrder, Tier, from_digits
from scorer.games.rounds.tokens import TokenGame
from scorer.rules.options import Choice, Switch
from scorer.rules.result import POT, Transfer
from scorer.rules.wording import Wording

NENETTE = (2, 2, 1)
NENETTE_FORFEIT = 2


@lru_cache
def _order(fiches: str) -> HandOrder:
    tiers = [Tier("421", 10, from_digits("421")), Tier("triple", 7, from_digits("111"))]
    for face in (6, 5, 4, 3, 2):
        if fiches == "all" or face == 6:
            tiers.append(Tier("fiche", face, [(face, 1, 1)]))
        tiers.append(Tier("triple", face, [(face, face, face)]))
    rest = [hand for hand in HANDS_OF_THREE if hand != NENETTE]
    return HandOrder(*tiers, Tier("run", 2, RUNS_OF_THREE), Tier("plain", 1, rest), Tier("nenette", 1, [NENETTE]))


class Bar421(TokenGame):
    id = "421-bar"
    lowest_draws_first = True
    wording = TokenGame.wording | Wording(forfeits={"nenette": "for the nénette"})

    charge_throws = Choice(1, 3)
    fiches = Choice("all", "six")
    nenette = Switch()

    def comparison(self) -> Comparison:
        return Comparison(_order(self.fiches))

    def throws_a_turn(self) -> int:
        return self.charge_throws if self.pot else 3

    def plays_to_one_loser(self) -> bool:
        return True

    def forfeits(self, pot: int) -> list[Transfer]:
        forfeits = []
        for turn in self.round_turns.done:
            if self.nenette and pot and turn.hand.faces == NENETTE:
                forfeits.append(Transfer(POT, turn.seat, min(NENETTE_FORFEIT, pot), "nenette"))
                pot -= forfeits[-1].amount
        return forfeits
