"""What counts in the daily."""

from games.api.daily import Daily
from games.bizarre.rules.state import State


def _lead(state: State) -> int:
    own, *rivals = (player.heat for player in state.board.players)
    return own - max(rivals)


DAILY = Daily[State](
    standing=lambda state: state.board.players[0].heat // 2,
    haste=_lead,
    standing_words="half your heat",
    haste_words="the heat that you win by",
)
