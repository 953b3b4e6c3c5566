"""Wins, the evening's tally, whether the dice look fair, and how often the camera was corrected."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from scorer.formats.names import identity
from scorer.history.summary import Summary
from scorer.log.replay import DiceCount

EVENING_BREAK = 6 * 3600  # seconds without play, after which a new evening begins
DICE_NEEDED = 120  # twenty of each face
UNEVEN_BELOW = 0.01  # people will look after every game, and at 0.05 fair dice would often be accused


class PlayerWinsPayload(TypedDict):
    name: str
    games: int
    wins: int


class WinsPayload(TypedDict):
    games: int
    players: list[PlayerWinsPayload]


class FairnessPayload(TypedDict):
    counts: list[int]
    dice: int
    needed: int
    verdict: Literal["too_few", "uneven", "fair"]
    p: float | None
    margin: float | None


class CorrectionRatePayload(TypedDict):
    throws: int
    corrected: int
    rate: float | None


class StatisticsPayload(WinsPayload):
    faces: FairnessPayload
    camera: CorrectionRatePayload


def statistics(summaries: Iterable[Summary]) -> StatisticsPayload:
    games = [summary for summary in summaries if summary.counts]
    count = sum((game.outcome.count for game in games), DiceCount())
    rate = count.corrected / count.camera_throws if count.camera_throws else None
    camera: CorrectionRatePayload = {"throws": count.camera_throws, "corrected": count.corrected, "rate": rate}
    return {**wins(games), "faces": fairness(count.faces), "camera": camera}


def wins(games: Iterable[Summary]) -> WinsPayload:
    """A team's win is a win for each member. A name is spelt as in the first of the games."""
    players: dict[str, PlayerWinsPayload] = {}
    finished = 0
    for game in games:
        finished += game.outcome.finished
        for seat, team in enumerate(game.setup.players):
            for name in team:
                player = players.setdefault(identity(name), {"name": name, "games": 0, "wins": 0})
                player["games"] += game.outcome.finished
                player["wins"] += seat in game.outcome.winners
    ranked = sorted(players.values(), key=lambda player: (-player["wins"], identity(player["name"])))
    return {"games": finished, "players": ranked}


def tally(last_played_first: Iterable[Summary], now: float) -> WinsPayload:
    evening = []
    for summary in last_played_first:
        if now - summary.updated > EVENING_BREAK:
            break
        now = summary.updated
        if summary.counts and summary.outcome.finished:
            evening.append(summary)
    return wins(reversed(evening))


def fairness(counts: Sequence[int]) -> FairnessPayload:
    """Pearson's chi-squared test against six equal faces."""
    dice = sum(counts)
    report = FairnessPayload(counts=list(counts), dice=dice, needed=DICE_NEEDED, verdict="too_few", p=None, margin=None)
    if dice < DICE_NEEDED:
        return report
    chi2 = sum((count - dice / 6) ** 2 for count in counts) / (dice / 6)
    # The distribution's tail has this closed form at five degrees of freedom.
    p = math.erfc(math.sqrt(chi2 / 2)) + math.sqrt(2 * chi2 / math.pi) * math.exp(-chi2 / 2) * (1 + chi2 / 3)
    margin = 1.96 * math.sqrt(5 / 36 / dice)
    return {**report, "verdict": "uneven" if p < UNEVEN_BELOW else "fair", "p": p, "margin": margin}
