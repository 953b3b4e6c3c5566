"""Picks the way in which a game's later moves are dealt again."""

from collections.abc import Sequence

from scorer.log.repairs.by_round import deal_rounds
from scorer.log.repairs.by_turn import deal_turns
from scorer.log.repairs.dealer import Dealer, Line, is_out_of_turn, lines_of
from scorer.log.replay import Replay, Step
from scorer.rules.moves import Arrival, Move
from scorer.rules.state import State

# Dealing a line takes quadratic time, under the table's lock. Real dice never tie for this long.
LONGEST_LINE = 100  # moves


def repair(dealer: Dealer, before: State, touched: Move, later: Sequence[Step]) -> Replay | None:
    """`touched` was put in or taken out in the state `before`. What cannot stay with its player is left out.

    None if the game needs none, or a line is too long. Raises MoveDue.
    """
    lines = lines_of(later)
    if not before.scores_in_turn or any(len(line.steps) > LONGEST_LINE for line in lines):
        return None
    # A forfeit or someone's leaving has a result of its own, which closes or opens no other line.
    lines_ahead = 0 if is_out_of_turn(touched) else dealer.state.results - later[0].before.results
    if lines_ahead < 0:  # the corrected move used to close its line
        lines.insert(0, Line(before, []))
    elif lines_ahead > 0:  # it now does
        lines[0] = lines[0].closed_already()
    if before.plays_in_rounds:
        deal_rounds(dealer, lines, lines)
    else:
        draw = [line for line in lines if line.before.draw]
        deal_rounds(dealer, draw, lines)
        is_in_a_turn = not before.draw and not isinstance(touched, Arrival)
        deal_turns(dealer, before.to_play if is_in_a_turn else None, lines[len(draw) :])
    return dealer.finish()
