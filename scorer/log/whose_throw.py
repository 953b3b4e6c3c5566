"""Whether a throw can have been the next player's, or the previous one's."""

from contextlib import suppress

from scorer.errors import Illegal
from scorer.log.replay import Replay, Step
from scorer.rules.fields import WordField
from scorer.rules.moves import Stand, Throw
from scorer.rules.state import State


def next_players_turn(step: Step) -> State | None:
    """The state in which this throw would have been made, had the turn ended before it, with any choice."""
    if not step.entry.is_throw or not (stood := step.before.if_turn_ended()):
        return None
    return _if_it_fits(step, stood if stood.allows(Throw) else _after_a_choice(stood))


def same_players_turn(replay: Replay, step: Step) -> State | None:
    """The state in which this throw would have been made, had the player before not stood."""
    previous = replay.steps[step.index - 1]
    return _if_it_fits(step, previous.before) if step.index and isinstance(previous.entry.move, Stand) else None


def _if_it_fits(step: Step, state: State | None) -> State | None:
    return state if state and len(step.entry.faces) in state.next_throws else None


def _after_a_choice(state: State) -> State | None:
    """A choice is a move of one word. Which word it is makes no difference to who throws next."""
    for kind, fields in state.moves_in_use().items():
        match list(fields.items()):
            case [(name, WordField() as word)]:
                with suppress(Illegal):
                    if (chosen := state.play(kind.read({name: word.choices[0]}))).allows(Throw):
                        return chosen
    return None
