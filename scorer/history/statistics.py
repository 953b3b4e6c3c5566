"""Wins and losses, the evening's tally, whether the dice look fair, and how often the camera was corrected."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, TypedDict

from scorer.games import GAMES
from scorer.history.summary import Summary
from scorer.log.replay import DiceCount
from scorer.parsing.names import identity

EVENING_BREAK = 6 * 3600  # seconds without play, after which a new evening begins
DICE_NEEDED = 120  # twenty of each face
UNEVEN_BELOW = 0.01  # people will look after every game, and at 0.05 fair dice would often be accused

Period = Literal["all", "evening", "week", "month", "year"]
DAYS = {"week": 7, "month": 30, "year": 365}

_identity = lru_cache(maxsize=1024)(identity)  # the tally is worked out at every change


class PlayerWinsPayload(TypedDict):
    name: str
    games: int
    wins: int
    losses: int  # of games that were played to one loser
    hands: dict[str, int]  # how many turns ended on each named hand


class WinsPayload(TypedDict):
    games: int
    to_one_loser: int  # how many of them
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
    kinds: list[str]  # of game that have ever been played
    titles: list[str]  # that have been given to any of those games
    faces: FairnessPayload
    camera: CorrectionRatePayload


def statistics(
    summaries: Sequence[Summary], game: str | None = None, period: Period = "all", now: float = 0, title: str = ""
) -> StatisticsPayload:
    """Of one kind of game, of one title, or of all. The summaries come in the order in which they were played."""
    played = [summary for summary in _within(summaries, period, now) if summary.counts]
    games = [summary for summary in played if game in (None, summary.setup.game)]
    if title:
        games = [summary for summary in games if _identity(summary.setup.title or "") == identity(title)]
    count = sum((each.outcome.count for each in games), DiceCount())
    rate = count.corrected / count.camera_throws if count.camera_throws else None
    camera: CorrectionRatePayload = {"throws": count.camera_throws, "corrected": count.corrected, "rate": rate}
    kinds = {summary.setup.game for summary in summaries if summary.counts}
    titles = {_identity(name): name for summary in summaries if summary.counts and (name := summary.setup.title)}
    return {
        **wins(games),
        "titles": [titles[each] for each in sorted(titles)],
        "kinds": [kind for kind in GAMES if kind in kinds],
        "faces": fairness(count.faces),
        "camera": camera,
    }


def _within(summaries: Sequence[Summary], period: Period, now: float) -> Sequence[Summary]:
    if period == "all":
        return summaries
    if period == "evening":
        return _evening(reversed(summaries), now)
    return [summary for summary in summaries if summary.dated and now - summary.updated <= DAYS[period] * 86400]


def _evening(last_played_first: Iterable[Summary], now: float) -> list[Summary]:
    evening = []
    for summary in (each for each in last_played_first if each.dated):
        if now - summary.updated > EVENING_BREAK:
            break
        now = summary.updated
        evening.append(summary)
    return evening[::-1]


def wins(games: Iterable[Summary]) -> WinsPayload:
    """A team's result is each member's. A name is spelt as in the first of the games."""
    players: dict[str, PlayerWinsPayload] = {}
    finished = to_one_loser = 0
    for game in games:
        outcome, has_result = game.outcome, game.has_result
        finished += has_result
        to_one_loser += has_result and outcome.loser is not None
        for seat, team in enumerate(game.players):
            for member, name in enumerate(team):
                if (who := _identity(name)) not in players:
                    players[who] = {"name": name, "games": 0, "wins": 0, "losses": 0, "hands": {}}
                player = players[who]
                player["games"] += has_result
                player["wins"] += has_result and seat in outcome.winners
                player["losses"] += has_result and seat == outcome.loser
                for hand in (hand for *by, hand in outcome.hands if by == [seat, member]):
                    player["hands"][hand] = player["hands"].get(hand, 0) + 1

    def rank(player: PlayerWinsPayload) -> tuple[int, int, int, int, str]:
        """Where every game had a loser, what matters is who paid."""
        by_losses = player["losses"] if to_one_loser == finished else 0
        return not player["games"], by_losses, -player["wins"], player["losses"], identity(player["name"])

    return {"games": finished, "to_one_loser": to_one_loser, "players": sorted(players.values(), key=rank)}


def tally(last_played_first: Iterable[Summary], now: float) -> WinsPayload:
    return wins(summary for summary in _evening(last_played_first, now) if summary.counts and summary.has_result)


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
