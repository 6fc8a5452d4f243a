"""Usenet's badges, from the easiest to the hardest."""

from games.api.badges import Badge, Feat
from games.usenet.rules.events import CredChanged, OfPlayer, Played

BADGES = (
    Badge("usenet-win", "Last Word", "win at Usenet", win=True),
    Badge(
        "usenet-trog",
        "Wet Blanket",
        "stop a gain with TROGLODYTE FLAMER",
        feat=Feat(Played, lambda e: e.seat if e.card == "trog" else None),
    ),
    Badge(
        "usenet-theft",
        "Script Kiddie",
        "steal a card with MASTER CRACKER",
        feat=Feat(OfPlayer, lambda e: e.seat if e.what == "takes" else None),
    ),
    Badge(
        "usenet-volley",
        "Older Fart",
        "return a returned OLD FART",
        feat=Feat(OfPlayer, lambda e: e.seat if e.what == "volleys" else None),
    ),
    Badge(
        "usenet-aol",
        "Me Too",
        "post from aol.com twice in a game",
        feat=Feat(CredChanged, lambda e: e.seat if e.by_aol else None, times=2),
    ),
    Badge(
        "usenet-comeback",
        "Not Dead Yet",
        "fall to 1 cred, and win",
        feat=Feat(CredChanged, lambda e: e.seat if e.after == 1 else None),
        win=True,
    ),
)
