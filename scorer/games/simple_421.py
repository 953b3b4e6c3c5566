"""421 in the simple order: three throws for everybody, and the first to hold no token wins."""

from scorer.rules.hands import ALL_HANDS, RUNS, Judge, Order, Row, hands
from scorer.rules.options import Switch
from scorer.rules.tokens import TokenGame

# The middle die of a pair is always one of the two, and what is left of the sum is the odd die.
_PAIRS = sorted((hand for hand in ALL_HANDS if len(set(hand)) == 2), key=lambda hand: (-hand[1], -sum(hand)))

ORDER = Order(
    Row("421", 10, hands("421")),
    Row("triple", 3, hands("666 555 444 333 222 111")),
    Row("run", 2, hands(RUNS)),
    Row("pair", 1, _PAIRS),
    Row("plain", 1, ALL_HANDS),
)


class Simple421(TokenGame):
    id = "421"
    capped = False
    orders = (({}, ORDER),)

    play_on = Switch()

    def judge(self) -> Judge:
        return Judge(ORDER)

    def plays_to_one_loser(self) -> bool:
        return self.play_on
