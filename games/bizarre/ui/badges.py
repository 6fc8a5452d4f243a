"""TALK.BIZARRE's badges, from the easiest to the hardest."""

from games.api.badges import Badge, Feat
from games.bizarre.rules.events import Drew, Flamed, Lurked, Threw

BADGES = (
    Badge("bizarre-win", "Respected Oldbie", "win at TALK.BIZARRE", win=True),
    Badge(
        "bizarre-defence",
        "Asbestos Suit",
        "lurk as you are flamed, twice in a game",
        feat=Feat(Flamed, lambda e: e.target if e.targets_pick == "lurk" else None, times=2),
    ),
    Badge(
        "bizarre-upset",
        "Confidently Wrong",
        "flame a lurker, twice in a game",
        feat=Feat(Flamed, lambda e: e.seat if e.targets_pick == "lurk" else None, times=2),
    ),
    Badge(
        "bizarre-volcano",
        "Burnt Offering",
        "draw a volcano card",
        feat=Feat(Drew, lambda e: e.seat if e.card.deck == "volcano" else None),
    ),
    Badge(
        "bizarre-ones",
        "300 Baud",
        "lurk six times in a game",
        feat=Feat(Lurked, lambda e: e.seat, times=6),
    ),
    Badge(
        "bizarre-comeback",
        "And Another Thing",
        "win the All Out Flamewar from behind",
        feat=Feat(Threw, lambda e: None if e.led else e.seat),
        win=True,
    ),
)
