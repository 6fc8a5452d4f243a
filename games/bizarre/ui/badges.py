"""TALK.BIZARRE's badges, from the easiest to the hardest."""

from games.api.badges import Badge, Feat
from games.bizarre.rules.events import Drew, Duel, OfSquare, Rolled

BADGES = (
    Badge("bizarre-win", "Respected Oldbie", "win at TALK.BIZARRE", win=True),
    Badge(
        "bizarre-defence",
        "Asbestos Suit",
        "be flamed, and win the duel",
        feat=Feat(Duel, lambda e: e.target.seat if e.margin < 0 else None),
    ),
    Badge(
        "bizarre-ones",
        "300 Baud",
        "roll two ones",
        feat=Feat(Rolled, lambda e: e.seat if tuple(e.dice) == (1, 1) else None),
    ),
    Badge(
        "bizarre-upset",
        "Confidently Wrong",
        "outflame somebody who has more clue",
        feat=Feat(Duel, lambda e: e.underdog),
    ),
    Badge(
        "bizarre-volcano",
        "Burnt Offering",
        "draw a volcano card",
        feat=Feat(Drew, lambda e: e.seat if e.card.deck == "volcano" else None),
    ),
    Badge(
        "bizarre-comeback",
        "And Another Thing",
        "lose an All Out Flamewar, and still win",
        feat=Feat(OfSquare, lambda e: e.seat if e.what == "war lost" else None),
        win=True,
    ),
)
