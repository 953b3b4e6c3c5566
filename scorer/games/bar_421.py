"""421 as French bars play it: two aces count, the leader caps the throws, and play goes on to one loser."""

from scorer.rules.hands import ALL_HANDS, RUNS, Judge, Order, Row, hands
from scorer.rules.options import Choice, Switch
from scorer.rules.result import POT, Transfer
from scorer.rules.tokens import TokenGame

NENETTE = (2, 2, 1)
NENETTE_FORFEIT = 2


def _order(fiches: set[int]) -> Order:
    rows = [Row("421", 10, hands("421")), Row("triple", 7, hands("111"))]
    for face in (6, 5, 4, 3, 2):
        if face in fiches:
            rows.append(Row("fiche", face, [(face, 1, 1)]))
        rows.append(Row("triple", face, [(face, face, face)]))
    rest = [hand for hand in ALL_HANDS if hand != NENETTE]
    return Order(*rows, Row("run", 2, hands(RUNS)), Row("plain", 1, rest), Row("nenette", 1, [NENETTE]))


ORDERS = {"all": _order({6, 5, 4, 3, 2}), "six": _order({6})}


class Bar421(TokenGame):
    id = "421-bar"
    lowest_draws_first = True
    orders = (({}, ORDERS["all"]), ({"fiches": "six"}, ORDERS["six"]))

    charge_throws = Choice(1, 3)
    fiches = Choice("all", "six")
    nenette = Switch()

    def judge(self) -> Judge:
        return Judge(ORDERS[self.fiches])

    def throws_a_turn(self) -> int:
        return self.charge_throws if self.pot else 3

    def plays_to_one_loser(self) -> bool:
        return True

    def forfeits(self, pot: int) -> list[Transfer]:
        forfeits = []
        for turn in self.turns.done:
            if self.nenette and pot and turn.hand.faces == NENETTE:
                forfeits.append(Transfer(POT, turn.seat, min(NENETTE_FORFEIT, pot), "nenette"))
                pot -= forfeits[-1].amount
        return forfeits
