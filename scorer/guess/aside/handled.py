"""The account in which a look is no throw: dice were set aside, toyed with or handed on."""

from collections import Counter
from dataclasses import replace

from scorer.guess.aside.account import Account
from scorer.guess.aside.looks import Look, faces_of
from scorer.guess.handling import HANDING_ON, TOYING, WITH_SEVERAL

IDLY = 0.02  # that a die is rolled for no reason. Several seldom are
MOVED, TURNED = 0.5, 0.3  # how often dice are handled with their faces kept, and not
BY_THE_THROWER = 0.8  # of those that keep their faces
IN_MID_TURN = 0.08  # how much rarer it is that faces change then, or seem to


def as_handled(account: Account, look: Look) -> Account:
    state, came = account.state, look.came
    chance = max(1 - look.thrown, IDLY / max(len(came), 1) ** 2)
    states = account.thrown_in or state, state.if_turn_ended() or state
    by_last, by_next = (account.learnt.after(look.signs, each, all_thrown=False)[0] for each in states)
    changed = (Counter(die.face for die in look.dice if die.sure) - Counter(account.lying)).total()
    if not changed:
        return account.times(chance * MOVED * (BY_THE_THROWER * by_last + (1 - BY_THE_THROWER) * by_next))
    # To toy with dice is to choose some, which the rules do for a throw.
    own, which = (HANDING_ON, 1) if len(came) == len(look.dice) > 2 else (TOYING, 1 / len(look.dice))
    which *= WITH_SEVERAL if changed > 1 and len(came) < len(look.dice) else 1
    is_over = account.chance_to_stand if state.turn_under_way else 1
    after_the_turn = is_over * (own * by_last + (1 - own) * by_next)
    either = after_the_turn + (1 - is_over) * IN_MID_TURN * by_last
    turned = replace(account, lying=faces_of(look.dice), stands=after_the_turn / either)
    return turned.times(chance * TURNED * which * either)
