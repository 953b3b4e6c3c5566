"""Gives a player another name in every game. If that name is taken, the two players become one."""

from collections.abc import Iterable
from dataclasses import replace

from scorer.errors import Illegal, Unknown
from scorer.history.summary import Summary
from scorer.parsing.document import shown
from scorer.parsing.names import identity, renamed_team


def renamed(summaries: Iterable[Summary], old: str, new: str, confirm: bool) -> list[Summary]:
    """The games that change, those in the bin too. One in the bin in which both players sat keeps its names."""
    wanted = {identity(old), identity(new)}
    games = [(summary, wanted & _identities(summary)) for summary in summaries]
    if not any(identity(old) in found for _, found in games):
        raise Unknown("Nobody is called {name}.", name=shown(old))
    if any(len(found) > 1 and summary.counts for summary, found in games):
        raise Illegal(
            "{old} and {new} have sat in the same game, so they cannot be one player.", old=shown(old), new=shown(new)
        )
    if len(wanted) > 1 and not confirm and any(identity(new) in found for _, found in games):
        raise Illegal(
            "There is already a player called {new}. The games of {old} would become theirs for good.",
            old=shown(old),
            new=shown(new),
        ).having(merge=True)
    changes = ((summary, _with_name(summary, old, new)) for summary, found in games if len(found) == 1)
    return [after for before, after in changes if after != before]


def _with_name(summary: Summary, old: str, new: str) -> Summary:
    setup, outcome = summary.setup, summary.outcome
    players, newcomers = (
        tuple(renamed_team(team, old, new) for team in teams) for teams in (setup.players, outcome.newcomers)
    )
    return replace(summary, setup=replace(setup, players=players), outcome=replace(outcome, newcomers=newcomers))


def _identities(summary: Summary) -> set[str]:
    return {identity(name) for team in summary.players for name in team}
