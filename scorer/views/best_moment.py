"""The best moment of a finished game. Each family says what makes one."""

from scorer.log.replay import Replay
from scorer.rules.moment import MomentPayload


def best_moment(replay: Replay) -> MomentPayload | None:
    """Of equal moments, the first."""
    if not replay.state.finished:
        return None
    played = (step for step in replay.steps if not step.before.draw and type(step.entry.move) in step.before.own_moves)
    moments = [(moment, step) for step in played if (moment := step.before.moment(step.entry.move, step.after))]
    if not moments:
        return None
    best, step = max(moments, key=lambda found: found[0].merit)
    return best.describe(step.round)
