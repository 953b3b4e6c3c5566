"""421 as French bars play it: two aces count, the leader caps the throws, and play goes on to one loser."""

from functools import lru_cache

from scorer.games.rounds.hands import HANDS_OF_THREE, RUNS_OF_THREE, Comparison, HandOrder, Tier, from_digits
from scorer.games.rounds.tokens import TokenGame
from scorer.rules.options import Choice, Number, Switch
from scorer.rules.result import POT, Transfer
from scorer.rules.wording import Wording

NENETTE = (2, 2, 1)
NENETTE_FORFEIT = 2


@lru_cache(maxsize=16)
def _order(worth_421: int, fiches: str, triples: str) -> HandOrder:
    faces = (6, 5, 4, 3, 2)
    two_aces = [Tier("fiche", face, [(face, 1, 1)]) for face in faces]
    alike = [Tier("triple", face if triples == "face" else 3, [(face, face, face)]) for face in faces]
    fiches_and_triples = {
        "all": [tier for pair in zip(two_aces, alike, strict=True) for tier in pair],
        "six": [two_aces[0], *alike],
        "above": [*two_aces, *alike],
    }
    return HandOrder(
        Tier("421", worth_421, from_digits("421")),
        Tier("triple", 7, from_digits("111")),
        *fiches_and_triples[fiches],
        Tier("run", 2, RUNS_OF_THREE),
        Tier("plain", 1, [hand for hand in HANDS_OF_THREE if hand != NENETTE]),
        Tier("nenette", 1, [NENETTE]),
    )


class Bar421(TokenGame):
    id = "421-bar"
    lowest_draws_first = True
    wording = TokenGame.wording | Wording(forfeits={"nenette": "for the nénette"})

    charge_throws = Choice(1, 3)
    cap = Choice("most", "exact")
    leads = Choice("loser", "winner")
    worth_421 = Number(10)
    fiches = Choice("all", "six", "above")
    triples = Choice("face", "three")
    nenette = Switch()

    def comparison(self) -> Comparison:
        return Comparison(_order(self.worth_421, self.fiches, self.triples))

    def throws_a_turn(self) -> int:
        return self.charge_throws if self.pot else 3

    def cap_is_exact(self) -> bool:
        return self.cap == "exact"

    def winner_leads(self) -> bool:
        return self.leads == "winner"

    def plays_to_one_loser(self) -> bool:
        return True

    def forfeits(self, pot: int) -> list[Transfer]:
        forfeits = []
        for turn in self.round_turns.done:
            if self.nenette and pot and turn.hand.faces == NENETTE:
                forfeits.append(Transfer(POT, turn.seat, min(NENETTE_FORFEIT, pot), "nenette"))
                pot -= forfeits[-1].amount
        return forfeits
