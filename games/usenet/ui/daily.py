"""What counts in the daily."""

from games.api.daily import Daily
from games.usenet.rules.state import State


def _standing(state: State) -> int:
    own, *rivals = state.board.players
    return 30 + 2 * (own.harm + own.cred - max(rival.cred for rival in rivals))


DAILY = Daily[State](
    standing=_standing,
    haste=lambda state: 3 * (10 - state.board.round),
    standing_words=(
        "30, plus 2 for each cred that you cost a rival, and plus or minus 2 for each cred between "
        "you and your best rival"
    ),
    haste_words="3 for each round before the 10th",
)
