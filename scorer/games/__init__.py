"""The registry: the only module outside a family's folder that imports from it."""

from scorer.games.bank import moves as bank_moves
from scorer.games.bank.passe_anglaise import PasseAnglaise
from scorer.games.bank.sept import Sept
from scorer.games.free.free import Free
from scorer.games.plain_sheet import moves as plain_sheet_moves
from scorer.games.plain_sheet.points import PlainSheet
from scorer.games.rounds import moves as rounds_moves
from scorer.games.rounds.bar_421 import Bar421
from scorer.games.rounds.poker_dice import PokerDice
from scorer.games.rounds.simple_421 import Simple421
from scorer.games.rounds.zanzi import Zanzi
from scorer.games.rounds.zanzibar import Zanzibar
from scorer.games.rounds.zanzibar_chips import ZanzibarChips
from scorer.games.scorecard import moves as scorecard_moves
from scorer.games.scorecard.yams import Yams
from scorer.games.set_aside.ten_thousand import TenThousand
from scorer.rules.moves import IN_EVERY_GAME, MoveType, Stand, Throw
from scorer.rules.state import State

# In the order in which the page offers them.
_GAMES: tuple[type[State], ...] = (
    Simple421,
    Bar421,
    ZanzibarChips,
    Zanzibar,
    Zanzi,
    Yams,
    TenThousand,
    PokerDice,
    Sept,
    PasseAnglaise,
    Free,
    PlainSheet,
)
GAMES = {game.id: game for game in _GAMES}

# A move is read without its game: one that belongs to another game is well formed, and illegal.
_MOVES: tuple[MoveType, ...] = (
    Throw,
    Stand,
    *rounds_moves.ALL,
    *bank_moves.ALL,
    *scorecard_moves.ALL,
    *plain_sheet_moves.ALL,
    *IN_EVERY_GAME,
)
MOVES = {kind.type: kind for kind in _MOVES}
