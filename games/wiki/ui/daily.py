"""What counts in the daily."""

from games.api.daily import Daily
from games.wiki.rules.state import State

DAILY = Daily[State](
    standing=lambda state: state.board.final_score(0) // 3,
    haste=lambda state: 2 * (20 - state.board.round),
    standing_words="a third of your points",
    haste_words="2 for each round before the 20th",
)
