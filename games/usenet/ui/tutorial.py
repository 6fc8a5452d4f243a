"""The tutorial's deal and words, gathered with the other ways in which the game teaches."""

from games.api.teaching import Teaching, Tutorial
from games.api.text import typed
from games.usenet.rules.state import Move, View
from games.usenet.ui.hints import reason
from games.usenet.ui.table_talk import talk
from games.usenet.ui.tips import tips

_TUTORIAL = Tutorial(
    players=2,
    options="cred=6 september=4 short_opening=off",
    seed=b"usenet 938",
    opening="It is 1995, and somebody is wrong on Usenet. You each have 6 cred, and whoever runs "
    f"out is ignored for ever. If you are stuck, ask for a {typed('hint')}.",
    closing="That is Usenet. A full game has 10 cred, up to 8 players and a later September. "
    f"{typed('new usenet')} starts one, and {typed('card NAME')} explains any card.",
)

TEACHING = Teaching[Move, View](tutorial=_TUTORIAL, tips=tips, reason=reason, talk=talk)
