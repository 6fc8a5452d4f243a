"""The tutorial's deal and words, gathered with the other ways in which the game teaches."""

from games.api.teaching import Teaching, Tutorial
from games.api.text import typed
from games.bizarre.rules.squares import (
    FLAMEWAR,
)
from games.bizarre.rules.state import Move, View
from games.bizarre.ui.hints import reason
from games.bizarre.ui.table_talk import talk
from games.bizarre.ui.tips import tips

TUTORIAL = Tutorial(
    players=3,
    options="rolling=hand round_limit=20 blank_cards=off",
    seed=b"delurk 763",
    opening=f"TALK.BIZARRE is a race to square {FLAMEWAR}, but getting there first is not enough: "
    "you must then outflame everybody, and that takes clue. I will explain as we go.",
    closing="That is the whole game: gather clue, flame those with less, and arrive rich. "
    f"{typed('new bizarre')} opens a real table, and {typed('piece')} names your piece.",
)

TEACHING = Teaching[Move, View](tutorial=TUTORIAL, tips=tips, reason=reason, talk=talk)
