"""The tutorial's deal and words, gathered with the other ways in which the game teaches."""

from games.api.teaching import Teaching, Tutorial
from games.api.text import typed
from games.bizarre.rules.squares import FLAMEWAR
from games.bizarre.rules.state import Move, View
from games.bizarre.ui.hints import reason
from games.bizarre.ui.table_talk import talk
from games.bizarre.ui.tips import tips

TUTORIAL = Tutorial(
    players=3,
    options="blank_cards=off",
    seed=b"delurk 1782",
    opening=f"TALK.BIZARRE is a race to square {FLAMEWAR}, but getting there first is not enough: "
    "you must then outflame everybody, and that takes clue. The dice roll by themselves, and I "
    "stop when you have a choice.",
    closing="That is the whole game: spend clue to get ahead, but keep enough to win the Flamewar. "
    f"{typed('new bizarre')} opens a real table, and {typed('piece')} names your piece.",
)

TEACHING = Teaching[Move, View](tutorial=TUTORIAL, tips=tips, reason=reason, talk=talk)
