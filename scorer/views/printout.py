"""The scoresheet as plain English text."""

from collections.abc import Iterator
from itertools import groupby

from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.parsing.names import seat_names
from scorer.rules.result import Result, Transfer
from scorer.rules.turn import digits
from scorer.rules.wording import Wording
from scorer.views.sheet import round_of, turn_of


def printout(game: Game) -> str:
    given = ((name, value) for name, value in sorted(game.setup.options.items()) if value is not None)
    options = "".join(f", {name} {str(value).lower() if isinstance(value, bool) else value}" for name, value in given)
    return "\n".join([game.setup.game + options, *_rounds(game), "", *_ranking(game), ""])


def _rounds(game: Game) -> Iterator[str]:
    """Where each turn is settled by itself, the turns of a round share its heading."""
    above, lines = None, [list(steps) for _, steps in groupby(game.replay.steps, key=round_of)]
    for steps in lines if game.state.scores_in_turn else sorted(lines, key=lambda line: line[-1].round):
        first = steps[0].before
        phase = first.wording.phases.get(first.phase)
        heading = "Draw" if first.draw else f"Round {steps[-1].round}" + (f" ({phase})" if phase else "")
        if heading != above or first.plays_in_rounds:
            yield from ("", heading)
        yield from _round(game, steps)
        above = heading


def _round(game: Game, steps: list[Step]) -> Iterator[str]:
    names = seat_names(game.players)
    first, width = steps[0].before, max(map(len, names))
    for (seat, play_off, _), grouped in groupby(steps, key=turn_of):
        turn = list(grouped)
        if seat is not None:
            moves = ", ".join(map(_move, turn))
            label = f"{first.wording.play_off}: " if play_off else ""
            yield f"  {game.player(turn[0]):{width}}  {label}{moves}"
    if (result := steps[-1].result) and result.kind in first.wording.results:
        yield f"  {_verdict(result, first.wording, names)}"


def _move(step: Step) -> str:
    faces = step.entry.faces
    if not faces:
        return step.entry.move.printed()
    # Players say any three dice as one number, even where they make no hand.
    return digits(faces) if step.before.hand_of(faces) or len(faces) == 3 else "+".join(map(str, faces))


def _verdict(result: Result, wording: Wording, names: list[str]) -> str:
    headline = wording.results[result.kind].format(
        seat=names[result.seat or 0],
        best=result.best and digits(result.best.hand.faces),
        worst=result.worst and digits(result.worst.hand.faces),
        points=result.points,
        total=result.total,
    )
    payments = ", ".join(_payment(transfer, wording, names) for transfer in result.transfers)
    sentences = [
        f"{headline}: {payments}" if payments else headline,
        *(f"{names[seat]} goes out" for seat in result.out),
    ]
    if result.next_leader is not None:
        sentences.append(wording.next_leader.format(seat=names[result.next_leader]))
    return ". ".join(sentences) + "."


def _payment(transfer: Transfer, wording: Wording, names: list[str]) -> str:
    giver = "the pot" if transfer.giver is None else names[transfer.giver]
    why = f" {wording.forfeits[transfer.why]}" if transfer.why else ""
    return f"{transfer.amount} from {giver} to {names[transfer.taker]}{why}"


def _ranking(game: Game) -> Iterator[str]:
    state, names = game.state, seat_names(game.players)
    pot = f", {state.pot} in the pot" if state.pot else ""
    status = "Finished" if state.to_play is None else f"{names[state.to_play]} to play"
    if state.loser is not None:
        status += f": {names[state.loser]} loses"
    yield f"{status}{pot}. Places, with {state.unit}:"
    digits_wide = max(4, *(len(str(score)) for score in state.scores))
    for place, seat in sorted(zip(state.places, state.seats, strict=True)):
        left = " (left)" if seat in state.left else ""
        yield f"  {place}. {names[seat]:{max(map(len, names))}}  {state.scores[seat]:>{digits_wide}}{left}"
