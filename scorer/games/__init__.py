"""One module for each game. A new game needs its module, and its line here."""

from scorer.games.bar_421 import Bar421
from scorer.games.free import Free
from scorer.games.passe_anglaise import PasseAnglaise
from scorer.games.sept import Sept
from scorer.games.simple_421 import Simple421
from scorer.games.zanzi import Zanzi
from scorer.games.zanzibar import Zanzibar
from scorer.rules.state import State

_ALL: tuple[type[State], ...] = (Simple421, Bar421, Zanzibar, Zanzi, Sept, PasseAnglaise, Free)
GAMES = {game.id: game for game in _ALL}
