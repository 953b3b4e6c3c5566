"""A move as the page shows it, and the moves that its form offers."""

from typing import Literal, TypedDict

from scorer.errors import Json
from scorer.log.entry import Doubt
from scorer.log.game import Game
from scorer.log.question import Question, Why
from scorer.log.replay import Step
from scorer.log.whose_throw import next_players_turn, same_players_turn
from scorer.rules.fields import FieldPayload
from scorer.rules.moves import End
from scorer.rules.state import State
from scorer.rules.turn import HandPayload


class PlayerPayload(TypedDict):
    seat: int | None
    member: int


class MovePayload(TypedDict):
    index: int
    id: int
    type: str
    values: Json  # of the fields that its type declares
    auto: bool


class DiePayload(TypedDict):
    face: int
    kept: bool
    sure: bool
    read: int | None
    crop: str | None


class QuestionPayload(TypedDict):
    kind: Literal["maybe"]
    id: int
    why: Why
    faces: list[int]  # empty if no dice were seen
    op: Literal["insert", "replace"] | None  # the edit that would put them on the sheet, if they can go there
    index: int


class ThrowPayload(MovePayload):
    faces: list[int]
    sizes: list[int]  # the numbers of dice that it might have had
    hand: HandPayload | None
    by: Literal["camera", "tap"]
    was: list[int] | None  # the faces before it was corrected
    dice: list[DiePayload]
    doubts: list[Doubt]
    questions: list[QuestionPayload]
    next_player: int | None
    same_player: int | None


class MoveTypePayload(TypedDict):
    type: str
    fields: list[FieldPayload]


def player(step: Step) -> PlayerPayload:
    return {"seat": step.seat, "member": 0 if step.seat is None else step.before.member(step.seat)}


def player_in(state: State) -> PlayerPayload:
    """Whoever is to play."""
    seat = state.to_play
    return {"seat": seat, "member": 0 if seat is None else state.member(seat)}


def move(step: Step) -> MovePayload:
    entry = step.entry
    return {
        "index": step.index,
        "id": entry.id,
        "type": entry.move.type,
        "values": entry.move.values,
        "auto": entry.auto,
    }


def throw(game: Game, step: Step) -> ThrowPayload:
    entry, doubts, next_turn = step.entry, game.doubts(step), next_players_turn(step)
    hand, same_turn = step.before.hand_of(entry.faces), same_players_turn(game.replay, step)
    may_keep = step.before.turn_under_way is not None
    return {
        **move(step),
        "faces": list(entry.faces),
        "sizes": list(step.before.next_throws),
        "hand": hand.describe() if hand else None,
        "by": "camera" if entry.by_camera else "tap",
        "was": list(entry.first_faces) if sorted(entry.first_faces) != sorted(entry.faces) else None,
        "dice": [
            {
                "face": face,
                "kept": die.kept,
                "sure": not {"faces", "kept"}.intersection(doubts) or (die.sure and (may_keep or not die.kept)),
                "read": die.read,
                "crop": die.crop and f"/ui/crops/{die.crop}",
            }
            for face, die in entry.thrown
        ],
        "doubts": doubts,
        "questions": [question(game, each) for each in game.questions_on(step)],
        "next_player": next_turn.to_play if next_turn else None,
        "same_player": same_turn.to_play if same_turn else None,
    }


def question(game: Game, asked: Question) -> QuestionPayload:
    steps, entry = game.replay.steps, asked.throw
    last = next((step.index for step in reversed(steps) if step.entry.id == asked.after), -1)
    index = next((step.index for step in steps[last + 1 :] if step.entry.is_throw), len(steps))
    goes_on = entry and steps and (any(die.kept for die in entry.dice) or len(entry.faces) < steps[last].after.dice_due)
    if goes_on and steps[last].after.turn_under_way:
        index = last + 1  # before any stand, since the turn went on
    return {
        "kind": "maybe",
        "id": asked.id,
        "why": asked.why,
        "faces": list(entry.faces) if entry else [],
        "op": "replace" if asked.replaces else "insert" if entry else None,
        "index": last if asked.replaces else index,
    }


def insertable(state: State) -> list[MoveTypePayload]:
    """An end is left out: it would drop every later move."""
    return [
        {"type": kind.type, "fields": [field.describe(name) for name, field in fields.items()]}
        for kind, fields in state.moves_in_use().items()
        if kind is not End
    ]
