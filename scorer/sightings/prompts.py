"""The questions that the table puts to the players. None of them holds up play."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from scorer.log.entry import Doubt
from scorer.log.game import Game
from scorer.log.replay import Step
from scorer.log.whose_throw import next_players_turn, same_players_turn
from scorer.rules.turn import Faces, highest_first
from scorer.sightings.hidden_dice import possible_keeps
from scorer.sightings.pipless import FacePromptPayload, which_face
from scorer.views.moves import PlayerPayload, QuestionPayload, player_in, question


class WhoseThrowPromptPayload(PlayerPayload):
    """The player is the one who may have thrown again."""

    kind: Literal["whose_throw"]
    index: int
    id: int
    faces: Faces
    next_seat: int
    next_member: int
    played: Literal["same_player", "next_player"]  # the split that is on the sheet


class OtherKeepPayload(TypedDict):
    kept: Faces
    faces: list[int]


class KeptPromptPayload(TypedDict):
    kind: Literal["kept"]
    index: int
    id: int
    kept: Faces
    choices: list[OtherKeepPayload]


class CheckPromptPayload(TypedDict):
    """The table has had to work out what this throw was."""

    kind: Literal["check"]
    index: int
    id: int
    faces: Faces
    why: Doubt


Prompt = FacePromptPayload | WhoseThrowPromptPayload | KeptPromptPayload | CheckPromptPayload | QuestionPayload
CHECKED: tuple[Doubt, ...] = ("passed_on", "missed", "count", "misfit")


def prompts(game: Game) -> Iterator[Prompt]:
    """The page asks the first. Whose throw it was comes last, since that may be about an earlier one."""
    if face := which_face(game):
        yield face
    last = game.replay.last_throw
    if last and "kept" in game.doubts(last):
        yield _which_were_kept(last)
    if check := _check(game):
        yield check
    if game.question:
        yield question(game, game.question)
    if last and (asked := _whose_throw(game, last)):
        yield asked


def _check(game: Game) -> CheckPromptPayload | None:
    """About one of the last two throws, since it may take the second to show that the first was wrong."""
    for step in [step for step in game.replay.steps[-3:] if step.entry.is_throw][-2:]:
        entry, doubts = step.entry, game.doubts(step)
        if entry.asked == "now" and (why := next((doubt for doubt in CHECKED if doubt in doubts), None)):
            return {
                "kind": "check",
                "index": step.index,
                "id": entry.id,
                "faces": entry.faces,
                "why": why,
            }
    return None


def _whose_throw(game: Game, last_throw: Step) -> WhoseThrowPromptPayload | None:
    """About the first throw of the latest turn that may have been another player's."""
    earlier = last_throw.before.turn_under_way
    for step in game.replay.steps[last_throw.index - (earlier.throws if earlier else 0) : last_throw.index + 1]:
        again = same_players_turn(game.replay, step)
        is_asked = "turn" in game.doubts(step) and step.entry.asked == "now"
        if is_asked and (stood := step.before if again else next_players_turn(step)):
            seat = stood.thrower()
            return {
                "kind": "whose_throw",
                "index": step.index,
                "id": step.entry.id,
                "faces": step.entry.faces,
                **player_in(again or step.before),
                "next_seat": seat,
                "next_member": stood.member(seat),
                "played": "next_player" if again else "same_player",
            }
    return None


def _which_were_kept(step: Step) -> KeptPromptPayload:
    seen = [(face, die) for face, die in step.entry.thrown if die.read]
    filled = highest_first(face for face, die in step.entry.thrown if not die.read)
    keeps = possible_keeps(step.before, tuple(face for face, die in seen if die.kept), len(filled))
    return {
        "kind": "kept",
        "index": step.index,
        "id": step.entry.id,
        "kept": filled,
        "choices": [{"kept": keep, "faces": [*(face for face, _ in seen), *keep]} for keep in keeps if keep != filled],
    }
