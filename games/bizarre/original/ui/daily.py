"""What counts in a daily that was begun under these rules."""

from games.api.daily import Daily
from games.bizarre.original.rules.state import State

DAILY = Daily[State](
    standing=lambda state: state.board.players[0].square // 2 + state.board.players[0].clue,
    haste=lambda state: 25 - state.board.round,
    standing_words="half your square's number, plus your clue",
    haste_words="1 for each round before the 25th",
)
