"""421 in the simple order: three throws for everybody, and the first to hold no token wins."""

from scorer.games.rounds.hands import HANDS_OF_THREE, RUNS_OF_THREE, Comparison, HandOrder, Tier, from_digits
from scorer.games.rounds.tokens import TokenGame
from scorer.rules.options import Switch

# The middle die of a pair is always one of the two, and what is left of the sum is the odd die.
_PAIRS = sorted((hand for hand in HANDS_OF_THREE if len(set(hand)) == 2), key=lambda hand: (-hand[1], -sum(hand)))

ORDER = HandOrder(
    Tier("421", 10, from_digits("421")),
    Tier("triple", 3, from_digits("666 555 444 333 222 111")),
    Tier("run", 2, RUNS_OF_THREE),
    Tier("pair", 1, _PAIRS),
    Tier("plain", 1, HANDS_OF_THREE),
)


class Simple421(TokenGame):
    id = "421"

    play_on = Switch()

    def comparison(self) -> Comparison:
        return Comparison(ORDER)

    def capped(self) -> bool:
        return False

    def plays_to_one_loser(self) -> bool:
        return self.play_on
