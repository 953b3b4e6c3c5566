"""Poker dice: five dice whose faces stand for cards, from the ace (1) and the king (6) down to the nine (2)."""

from collections import Counter

from scorer.games.rounds.hands import Comparison, HandOrder, Tier, every_hand, from_digits
from scorer.games.rounds.set_rounds import SetRoundsGame
from scorer.rules.turn import Faces

CARDS_LOWEST_FIRST = (2, 3, 4, 5, 6, 1)


def _groups(hand: Faces) -> list[tuple[int, int]]:
    """The size and the card of each group of like dice, in the order in which they are compared."""
    return sorted(((size, CARDS_LOWEST_FIRST.index(face)) for face, size in Counter(hand).items()), reverse=True)


def _tier(kind: str, *sizes: int) -> Tier:
    hands = (hand for hand in every_hand(5) if tuple(size for size, _ in _groups(hand)) == sizes)
    return Tier(kind, None, sorted(hands, key=_groups, reverse=True))


ORDER = HandOrder(
    _tier("five", 5),
    _tier("four", 4, 1),
    _tier("full", 3, 2),
    Tier("straight", None, from_digits("65431 65432")),
    _tier("three", 3, 1, 1),
    _tier("two_pairs", 2, 2, 1),
    _tier("pair", 2, 1, 1, 1),
    _tier("nothing", 1, 1, 1, 1, 1),
)


class PokerDice(SetRoundsGame):
    id = "poker-dice"

    def comparison(self) -> Comparison:
        return Comparison(ORDER)
