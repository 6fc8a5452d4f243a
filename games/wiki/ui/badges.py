"""The Wikipedia game's badges, from the easiest to the hardest."""

from games.api.badges import Badge, Feat
from games.wiki.rules.events import OfArticle, OfCard, OfQuestion, Struck, Wrote

BADGES = (
    Badge("wiki-win", "Notable", "win at Wikipedia", win=True),
    Badge(
        "wiki-approvals",
        "Rubber Stamp",
        "approve a rival's article",
        feat=Feat(OfQuestion, lambda e: e.answerer if e.what == "approves" else None),
    ),
    Badge(
        "wiki-admin",
        "No Big Deal",
        "become an Administrator",
        feat=Feat(OfCard, lambda e: e.seat if (e.what, e.card) == ("becomes", "admin") else None),
    ),
    Badge(
        "wiki-reverts",
        "Edit Warrior",
        "revert 3 times in a game",
        feat=Feat(OfArticle, lambda e: e.seat if e.what == "reverts" else None, times=3),
    ),
    Badge(
        "wiki-run",
        "Wall of Text",
        "raise an article 4 grades in one move",
        feat=Feat(Wrote, lambda e: e.seat if len(e.cards) >= 4 else None),
    ),
    Badge(
        "wiki-comeback",
        "Reformed Character",
        "get 3 strikes, and win",
        feat=Feat(Struck, lambda e: e.seat if e.strikes == 3 else None),
        win=True,
    ),
)
