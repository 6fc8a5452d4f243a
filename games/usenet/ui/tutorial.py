"""The tutorial's deal and words, gathered with the other ways in which the game teaches."""

from games.api.teaching import Teaching, Tutorial
from games.api.text import typed
from games.usenet.rules.state import Move, View
from games.usenet.ui.hints import reason
from games.usenet.ui.table_talk import talk
from games.usenet.ui.tips import tips

_TUTORIAL = Tutorial(
    players=2,
    options="cred=6 september=7",
    seed=b"usenet 9233",
    opening="It is 1995, and somebody is wrong on Usenet. You each have 6 cred, and whoever runs "
    "out loses. Attack with your cards, and pay for each with one of your sites: the machines "
    f"that you post from. If you are stuck, ask for a {typed('hint')}.",
    closing="That is Usenet. A full game has 10 cred and up to 8 players, and its first knockout "
    "ends it: most cred wins. "
    f"{typed('new usenet')} starts one, and {typed('card NAME')} explains any card.",
)

TEACHING = Teaching[Move, View](tutorial=_TUTORIAL, tips=tips, reason=reason, talk=talk)
