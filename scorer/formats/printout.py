"""The scoresheet as plain English text."""

from collections.abc import Iterator
from itertools import groupby

from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.rules.hands import digits
from scorer.rules.moves import Move
from scorer.rules.result import Result, Transfer
from scorer.rules.tokens import TokenGame
from scorer.views.sheet import round_of, turn_of

_PHASES = {"charge": " (charge)", "decharge": " (décharge)"}
_VERDICTS = {
    "draw": "{seat} starts",
    "charge": "{best} against {worst}",
    "decharge": "{best} against {worst}",
    "won": "{seat} wins with {best} and scores {points}",
    "seven": "Seven, for the bank",
    "manque": "{total}, manque",
    "passe": "{total}, passe",
    "abattage": "{total}, abattage",
    "baraque": "{total}, baraque",
    "point_made": "{total}, the point is made",
    "point_lost": "7 before the point",
    "pass": "{seat} passes the bank",
    "left": "{seat} has left",
    "ended": "The game is ended early",
}


def printout(game: Game) -> str:
    options = "".join(f", {name} {str(value).lower()}" for name, value in sorted(game.setup.options.items()))
    rounds = (line for _, steps in groupby(game.replay.steps, key=round_of) for line in _round(game, list(steps)))
    return "\n".join([game.setup.game + options, *rounds, "", *_ranking(game), ""])


def _round(game: Game, steps: list[Step]) -> Iterator[str]:
    first, width = steps[0].before, max(map(len, game.setup.seat_names))
    yield ""
    yield "Draw" if first.draw else f"Round {first.round}{_PHASES.get(first.phase, '')}"
    for (seat, rampo, _), grouped in groupby(steps, key=turn_of):
        turn = list(grouped)
        if seat is not None:
            moves = ", ".join(_move(step.entry.move) for step in turn)
            yield f"  {game.player(turn[0]):{width}}  {'rampo: ' if rampo else ''}{moves}"
    if (result := steps[-1].result) and result.kind in _VERDICTS:
        yield f"  {_verdict(result, game.setup.seat_names)}"


def _move(move: Move) -> str:
    if move.type == "throw":
        return digits(move.faces) if len(move.faces) == 3 else "+".join(map(str, move.faces))
    words = (move.type, move.amount, move.call, move.on and f"on {move.on}")
    return " ".join(str(word) for word in words if word)


def _verdict(result: Result, names: list[str]) -> str:
    headline = _VERDICTS[result.kind].format(
        seat=names[result.seat or 0],
        best=result.best and digits(result.best.hand.faces),
        worst=result.worst and digits(result.worst.hand.faces),
        points=result.points,
        total=result.total,
    )
    payments = ", ".join(_payment(transfer, names) for transfer in result.transfers)
    sentences = [
        f"{headline}: {payments}" if payments else headline,
        *(f"{names[seat]} goes out" for seat in result.out),
    ]
    if result.next_banker is not None:
        sentences.append(f"The bank goes to {names[result.next_banker]}")
    return ". ".join(sentences) + "."


def _payment(transfer: Transfer, names: list[str]) -> str:
    giver = "the pot" if transfer.giver is None else names[transfer.giver]
    return f"{transfer.amount} from {giver} to {names[transfer.taker]}{' for the nénette' if transfer.why else ''}"


def _ranking(game: Game) -> Iterator[str]:
    state, names = game.state, game.setup.seat_names
    pot = f", {state.pot} in the pot" if isinstance(state, TokenGame) and state.pot else ""
    status = "Finished" if state.to_play is None else f"{names[state.to_play]} to play"
    yield f"{status}{pot}. Places, with {state.unit}:"
    for place, seat in sorted(zip(state.places, state.seats, strict=True)):
        left = " (left)" if seat in state.left else ""
        yield f"  {place}. {names[seat]:{max(map(len, names))}}  {state.scores[seat]:>4}{left}"
