"""The dice on which the camera counted no pips: they show an emblem, could not be read, or were out of view."""

from typing import Literal, TypedDict

from scorer.log.entry import Pipless
from scorer.log.game import Game
from scorer.sightings.seen_throw import recent_steps

# A correction to any other face is far likelier to mend a misreading, and teaches nothing.
USUAL_FOR_AN_EMBLEM = (1, 6)
MOST_PRESSING_FIRST: tuple[Pipless, ...] = ("unseen", "unread")


class FacePromptPayload(TypedDict):
    kind: Literal["face"]
    index: int
    id: int
    why: Pipless
    places: list[int]  # among the throw's dice


def which_face(game: Game) -> FacePromptPayload | None:
    """About the last throw. Earlier ones keep their mark of doubt."""
    last = game.replay.last_throw
    if not last or "faces" not in game.doubts(last):
        return None
    asked = {place: die.pipless for place, die in enumerate(last.entry.dice) if die.pipless and not die.sure}
    why: Pipless = next((why for why in MOST_PRESSING_FIRST if why in asked.values()), "emblem")
    return {"kind": "face", "index": last.index, "id": last.entry.id, "why": why, "places": [*asked]} if asked else None


def emblem_taught(before: Game, after: Game) -> int | None:
    """The face that a player has just confirmed or corrected an emblem to."""
    earlier = {step.entry.id: step for step in recent_steps(before)}
    for step in recent_steps(after):
        if not (was := earlier.get(step.entry.id)):
            continue
        looked_at = "faces" in before.doubts(was) and "faces" not in after.doubts(step)
        faces_before = {die.tag: face for face, die in was.entry.thrown}
        for face, die in step.entry.thrown:
            answered = looked_at or face != faces_before.get(die.tag)
            if answered and die.pipless == "emblem" and face in USUAL_FOR_AN_EMBLEM:
                return face
    return None
