"""The tutorial's deal and words, gathered with the other ways in which the game teaches."""

from games.api.teaching import Teaching, Tutorial
from games.api.text import typed
from games.wiki.rules.options import TARGET
from games.wiki.rules.state import Move, View
from games.wiki.ui.hints import reason
from games.wiki.ui.table_talk import talk
from games.wiki.ui.tips import tips

TEACHING = Teaching[Move, View](
    tutorial=Tutorial(
        players=3,
        options="rounds=12",
        seed=b"wiki 207",
        opening=f"Welcome to Wikipedia. Stack cards into articles, and be first to {TARGET} "
        "points. You have two moves a turn. Your rivals can help you, or vandalize your work. "
        f"If in doubt, ask for a {typed('hint')}.",
        closing=f"That is the whole game. {typed('deck')} lets you pick or build your 40 cards, "
        f"and {typed('new wiki')} opens a table.",
    ),
    tips=tips,
    reason=reason,
    talk=talk,
)
