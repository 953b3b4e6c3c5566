"""All 56 hands in each order, written out from the rule book and not from the code."""

from itertools import permutations

import pytest

from scorer.games.rounds import simple_421
from scorer.games.rounds.hands import HANDS_OF_THREE
from tests.scorer.playing import played

# Best first. A worth holds until the next one is given, and = joins hands that tie.
SIMPLE = """
    10: 421  3: 666 555 444 333 222 111  2: 654 543 432 321
    1: 665 664 663 662 661 655 554 553 552 551 644 544 443 442 441 633 533 433 332 331
       622 522 422 322 221 611 511 411 311 211
       653 652 651 643 642 641 632 631 621 542 541 532 531 521 431
"""
BAR = """
    10: 421  7: 111  6: 611 666  5: 511 555  4: 411 444  3: 311 333  2: 211 222 654 543 432 321
    1: 665 664 663 662 661 655 653 652 651 644 643 642 641 633 632 631 622 621
       554 553 552 551 544 542 541 533 532 531 522 521 443 442 441 433 431 422 332 331 322 221
"""
BAR_SIX = """
    10: 421  7: 111  6: 611 666  5: 555  4: 444  3: 333  2: 222 654 543 432 321
    1: 665 664 663 662 661 655 653 652 651 644 643 642 641 633 632 631 622 621
       554 553 552 551 544 542 541 533 532 531 522 521 511 443 442 441 433 431 422 411 332 331 322 311 211 221
"""
BAR_ABOVE_WITH_FLAT_TRIPLES = """
    8: 421  7: 111  6: 611  5: 511  4: 411  3: 311  2: 211  3: 666 555 444 333 222  2: 654 543 432 321
    1: 665 664 663 662 661 655 653 652 651 644 643 642 641 633 632 631 622 621
       554 553 552 551 544 542 541 533 532 531 522 521 443 442 441 433 431 422 332 331 322 221
"""
CHIPS = """
    4: 654  3: 111 222 333 444 555 666  2: 321
    1: 611 661 511 411 311 211 651 641 631 621 665 664 663 662 551 541 531=441 521=431 421=331 221
       655 653=644 652=643 642=633 632 622 554 553=544 552=543 542=533=443 532=442=433 522=432 422=332 322
"""
ZANZIBAR = """
    100: 111  60: 666  5: 555  4: 444  3: 333  2: 222
    17: 665  16: 664=655  15: 663=654  14: 662=653=644=554  13: 661=652=643=553=544  12: 651=642=633=552=543
    11: 641=632=551=542=533=443  10: 631=622=541=532=442=433  9: 621=531=522=441=432  8: 611=521=431=422=332
    7: 511=421=331=322  6: 411=321  5: 311=221  4: 211
"""
ZANZI = """
    -: 111 666 555 444 333 222
    260: 611  220: 661  205: 511  204: 411  203: 311  202: 211  165: 651  164: 641  163: 631  162: 621
    125: 665  124: 664  123: 663  122: 662  110: 551  109: 541  108: 531=441  107: 521=431  106: 421=331  105: 321
    104: 221  70: 655  69: 654  68: 653=644  67: 652=643  66: 642=633  65: 632  64: 622
    14: 554  13: 553=544  12: 552=543  11: 542=533=443  10: 532=442=433  9: 522=432  8: 422=332  7: 322
"""


def ranks_and_worths(table):
    found, worth = {}, None
    for word in table.split():
        if word.endswith(":"):
            worth = None if word == "-:" else int(word[:-1])
        else:
            found |= dict.fromkeys(word.split("="), (len(found) + 1, worth))
    return found


@pytest.mark.parametrize(
    ("game", "when", "table"),
    [
        ("421", {}, SIMPLE),
        ("421-bar", {}, BAR),
        ("421-bar", {"fiches": "six"}, BAR_SIX),
        ("421-bar", {"fiches": "above", "triples": "three", "worth_421": 8}, BAR_ABOVE_WITH_FLAT_TRIPLES),
        ("zanzibar-chips", {}, CHIPS),
        ("zanzibar", {}, ZANZIBAR),
        ("zanzi", {}, ZANZI),
    ],
    ids=["421", "421-bar", "421-bar with six", "421-bar of a café", "zanzibar-chips", "zanzibar", "zanzi"],
)
def test_rank_and_worth_of_every_hand(game, when, table):
    hands = [hand.describe() for hand in played(game, **when).state.hands_best_first()]
    assert len(hands) == 56
    assert {hand["digits"]: (hand["rank"], hand["worth"]) for hand in hands} == ranks_and_worths(table)
    assert hands == sorted(hands, key=lambda hand: hand["rank"])


def test_the_order_of_the_faces_does_not_matter():
    for hand in HANDS_OF_THREE:
        assert {simple_421.ORDER[faces].faces for faces in permutations(hand)} == {hand}
