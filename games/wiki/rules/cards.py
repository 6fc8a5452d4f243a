"""The sixteen cards. The rules and the text that explains them both read these numbers."""

from collections.abc import Iterable
from typing import NamedTuple

BLOCKING_STRIKE = 4
DIE = 6


class Article(NamedTuple):
    code: str
    title: str
    points: int
    flavour: str  # {} is the topic
    names: tuple[str, ...] = ()


class Powers(NamedTuple):
    reverts: int  # in a turn
    free_reverts: bool = False  # they cost no move
    clears: str = ""  # an article that needs no approval


class Rank(NamedTuple):
    code: str
    title: str
    powers: Powers
    flavour: str
    names: tuple[str, ...] = ()


class Rogue(NamedTuple):
    code: str
    title: str
    opposes_on: tuple[int, ...]  # the faces of the die that stop a rival's upgrade
    traceable: bool  # by a Checkuser
    flavour: str
    names: tuple[str, ...] = ()


class Checkuser(NamedTuple):
    code: str
    title: str
    flavour: str
    names: tuple[str, ...] = ()


Card = Article | Rank | Rogue | Checkuser

ARTICLES = (
    Article("stub", "Stub", 1, "One sentence, confirming that {} exists."),
    Article("dyk", "DYK", 2, "Did you know... anything about {}?", ("did you know",)),
    Article("start", "Start", 4, "It has an infobox now.", ("start class",)),
    Article("c", "C", 8, 'Most of it is "{} in popular culture".', ("c class",)),
    Article("b", "B", 16, "Some of the sources even mention {}.", ("b class",)),
    Article("ga", "GA", 32, "Officially good. Nobody said interesting.", ("good article",)),
    Article("a", "A", 64, "The footnotes have footnotes.", ("a class",)),
    Article("fa", "FA", 128, "For one day, the world must look at {}.", ("featured article",)),
)
_ADMIN = Powers(3, free_reverts=True)
_CRAT = Powers(4, free_reverts=True, clears="ga")
RANKS = (
    Rank("user", "User", Powers(1), "Only came to fix a comma.", ("main",)),
    Rank("roll", "Rollbacker", Powers(2), "One click, no explanation.", ("roll", "rollback")),
    Rank("admin", "Administrator", _ADMIN, "Seven days of questions, for a mop.", ("sysop",)),
    Rank("crat", "Bureaucrat", _CRAT, "Has a form for requesting forms."),
)
ROGUE_EDITORS = (
    Rogue("sock", "Sockpuppet", (6,), True, "A total stranger with the same typos."),
    Rogue("meat", "Meatpuppet", (5, 6), True, "A flatmate with sudden opinions."),
    Rogue("merc", "Mercenary vandal", (), False, "Reasonable rates, no receipts.", ("mercenary",)),
)
CHECKUSER = Checkuser("cu", "Checkuser", "All six of you share one router.")

_ALL: tuple[Card, ...] = (*ARTICLES, *RANKS, *ROGUE_EDITORS, CHECKUSER)
CARDS = {card.code: card for card in _ALL}
ORDER = {code: place for place, code in enumerate(CARDS)}  # for an article, the cards beneath it
MAIN = RANKS[0].code  # the main card, whatever its rank; it is in no deck
ROGUES = {editor.code: editor for editor in ROGUE_EDITORS}

# Indexed by a pile's height, and by a player's rank. Nothing follows the last of either.
NEXT_ARTICLE = (*(article.code for article in ARTICLES), "")
NEXT_RANK = (*(rank.code for rank in RANKS[1:]), "")
WORTH = tuple(sum(card.points for card in ARTICLES[:height]) for height in range(len(NEXT_ARTICLE)))

NEEDS_APPROVAL = ("ga", "fa")
OFFERABLE = ("dyk", "start", "c", "b")


def title(code: str) -> str:
    return CARDS[code].title


def short_title(code: str) -> str:
    return "Mercenary" if code == "merc" else title(code)


def key(code: str) -> str:
    """The word by which players see and type a card. A bare `roll` would mean the dice."""
    return "rollbacker" if code == "roll" else code


BY_KEY = {key(code): card for code, card in CARDS.items()}


def is_article(code: str) -> bool:
    return ORDER[code] < len(ARTICLES)


def beneath(code: str) -> str:
    """The article that this one goes on. For a Stub it is empty."""
    return NEXT_ARTICLE[ORDER[code] - 1]


def in_order(codes: Iterable[str]) -> list[str]:
    return sorted(codes, key=ORDER.__getitem__)
