"""What counts in the daily."""

from games.api.daily import Daily
from games.usenet.rules.state import State


def _standing(state: State) -> int:
    own, *rivals = (player.cred for player in state.board.players)
    return 50 + 3 * (own - max(rivals))


DAILY = Daily[State](
    standing=_standing,
    haste=lambda state: 3 * (10 - state.board.round),
    standing_words="50, plus or minus 3 for each cred between you and your best rival",
    haste_words="3 for each round before the 10th",
)
