"""The stored games as a list: to read, to add to, to delete from and to rename players in."""

from typing import Literal

from scorer.errors import Illegal
from scorer.history.likeness import Imported
from scorer.history.statistics import Period, StatisticsPayload, statistics
from scorer.history.summary import Outcome, Summary
from scorer.log.game import Game
from scorer.log.gamefile import origin_of
from scorer.table.shared import Shared

CLOCK_SLACK = 3600  # how far ahead of ours the clock may be that dated an imported game

Keep = Literal["file", "both"]  # if the history seems to have the game in another form


class History:
    def __init__(self, shared: Shared) -> None:
        self._shared, self._library = shared, shared.library

    def summaries(self) -> list[Summary]:
        """The last played comes last."""
        with self._shared.lock:
            return list(self._library.summaries.values())

    def statistics(self, game: str | None = None, period: Period = "all", title: str = "") -> StatisticsPayload:
        return statistics(self.summaries(), game, period, self._shared.clock(), title)

    def import_game(self, game_file: bytes, keep: Keep | None = None) -> tuple[Summary, bool]:
        """Into the history, not onto the table. Also says whether it is new there.

        Raises Illegal, having the two games as `stored` and `imported`, if the players have to say which to keep.
        """
        game, (date, exported_from) = Game.from_file(game_file), origin_of(game_file)
        now = self._shared.clock()
        date = None if date is None or date > now + CLOCK_SLACK else date
        imported = Imported(game.setup, Outcome.of(game.replay), date, exported_from)
        with self._shared.changing():
            summaries = sorted(self._library.summaries.values(), key=lambda each: each.deleted)
            equal = (each for each in summaries if imported.may_equal(each))
            twin = next((each for each in equal if self._library.has_the_moves_of(each, game)), None)
            if twin and not twin.deleted:
                return twin, False
            alike = None if keep == "both" else imported.likeliest(each for each in summaries if each.counts)
            if alike and not keep:
                as_listed = Summary("", game.setup, False, False, now, date or now, imported.outcome, date is not None)
                raise Illegal("The history seems to have this game already, but the two differ.").having(
                    stored=alike.describe(), imported=as_listed.describe()
                )
            if twin and not alike:
                self._library.set_deleted(twin.id, False)
                return self._library.summaries[twin.id], True
            added = self._library.add_past(game, date, in_place_of=alike)
            if alike and self._shared.in_play_with(alike.id):
                self._shared.in_play = None
            return added, True

    def delete(self, game_id: str, confirm: bool = False) -> None:
        with self._shared.changing():
            in_play = self._shared.in_play_with(game_id)
            if in_play and not (confirm or in_play.game.demo or in_play.game.state.finished):
                raise Illegal("This game is being played. Deleting it takes it off the table.").having(live=game_id)
            self._library.set_deleted(game_id, True)
            if in_play:
                self._shared.in_play = None

    def restore(self, game_id: str) -> None:
        with self._shared.changing():
            self._library.set_deleted(game_id, False)

    def empty_bin(self, confirm: bool = False) -> None:
        with self._shared.changing():
            self._library.empty_bin(confirm)

    def rename(self, old: str, new: str, confirm: bool = False) -> None:
        with self._shared.changing():
            self._library.rename(old, new, confirm)
