"""Deck lines, read as people type them, and the presets."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.api.text import Refusal, Text, counted, echo, fold, nearest, quoted
from games.wiki.rules.cards import ARTICLES, CARDS, MAIN, in_order, key

DECK_SIZE = 40
DEFAULT_PRESET = "builder"
LENT_PRESETS = (DEFAULT_PRESET, "patroller")  # dealt to a person who has picked no deck
_MOST_TOKENS = 4 * DECK_SIZE  # pairing counts with cards takes quadratic time

_CODES = {
    fold(name).replace(" ", ""): card.code
    for card in CARDS.values()
    if card.code != MAIN
    for name in (card.code, card.title, *card.names)
} | {"mercenaries": "merc", "startclasses": "start"}
# A name may have spaces or hyphens anywhere: "sock puppet", "C-class".
_NAME = "|".join("[ -]?".join(name) for name in sorted(_CODES, key=len, reverse=True))
_TOKEN = re.compile(
    rf"(?P<card>{_NAME})(?:'?s|es)?(?=x ?\d|[^a-z]|$)"
    r"|(?P<count>(?:x ?)?(?P<digits>[0-9]{1,2})(?![0-9])(?: ?x)?)"
    r"|(?P<comma>[,;/+&]|\band\b)"
    r"|(?P<bad>[^\s:=().`\"-])"
)
_WORD = re.compile(r"[^\s,;]+")
_Token = re.Match[str]


def refused(fault: Text) -> Refusal:
    return Refusal(f"Deck refused: {fault}")


@lru_cache(maxsize=32)
def read_deck(words: str) -> tuple[str, ...]:
    """The cards of a deck line, in card order. The limit on copies is the table's business."""
    line = re.sub("[\u00d7*]", "x", fold(words.replace("\n", ";"))).replace("\u2019", "'")
    tokens = list(_TOKEN.finditer(line))
    if len(tokens) > _MOST_TOKENS:
        raise refused(f"that is far more than {DECK_SIZE} cards' worth of words.")
    if bad := next((token for token in tokens if token["bad"]), None):
        raise _bad_token(line, bad.start())
    counts, cards = _counts(tokens), []
    for index, token in enumerate(tokens):
        if token["card"]:
            cards += [_code(token)] * counts.get(index, 1)
    if len(cards) != DECK_SIZE:
        raise refused(f"{counted(len(cards), 'card')}, need {DECK_SIZE}.")
    return tuple(in_order(cards))


def read_card(words: str) -> str:
    token = _TOKEN.fullmatch(words := fold(words))
    if not (token and token["card"]):
        raise _bad_token(words, 0)
    return _code(token)


def _code(token: _Token) -> str:
    return _CODES[re.sub("[ -]", "", token["card"])]


def check_copies(cards: Sequence[str], limit: int) -> None:
    for card, copies in Counter(cards).items():
        if limit and copies > limit:
            raise refused(f"more than {limit} copies of a card ({copies} of {key(card)}).")


def spell(cards: Sequence[str]) -> str:
    return " ".join(f"{key(card)}{copies}" for card, copies in Counter(cards).items())


def _bad_token(line: str, position: int) -> Refusal:
    word = next(found[0] for found in _WORD.finditer(line) if found.end() > position)
    letters = word.strip("0123456789")
    if letters in PRESETS:
        advice = "A preset is picked by its name alone."
    elif letters.removesuffix("s") == MAIN:
        advice = "Everyone has a User already, outside the deck."
    elif not letters or letters in _CODES:
        advice = "A count has one or two digits."
    elif guess := nearest(letters, [*_CODES, *PRESETS]):
        advice = f"Did you mean {guess}?"
    else:
        advice = f"The cards are {' '.join(map(key, dict.fromkeys(_CODES.values())))}."
    return refused(f"bad token: {quoted(word[:40])}. {advice}")


def _counts(tokens: list[_Token]) -> dict[int, int]:
    """Give each count to a card beside it, and return the counts by that card's index.

    In `4 stub 4 dyk` the first count has only one card to go to, which decides the next.
    """
    counts: dict[int, int] = {}
    pending = [index for index, token in enumerate(tokens) if token["count"]]
    while pending:
        homes = {index: _homes(tokens, index, counts) for index in pending}
        index = min(pending, key=lambda i: (len(homes[i]), "x" not in tokens[i][0]))
        token = tokens[index]
        if not homes[index]:
            raise refused(f"the count in {_around(tokens, index)} has no card of its own.")
        if len(homes[index]) > 1 and "x" not in token[0]:
            raise refused(
                f"the count in {_around(tokens, index)} could belong to either card. "
                "Put commas between cards, or give every card a count."
            )
        counts[homes[index][0 if token[0].startswith("x") else -1]] = int(token["digits"])
        pending.remove(index)
    return counts


def _homes(tokens: list[_Token], index: int, counts: dict[int, int]) -> list[int]:
    """The cards that a count could belong to. One that it touches outranks one that it does not."""
    count = tokens[index]
    beside = [i for i in (index - 1, index + 1) if 0 <= i < len(tokens) and tokens[i]["card"]]
    touching = [i for i in beside if {*tokens[i].span()} & {*count.span()}]
    return [i for i in touching or beside if i not in counts]


def _around(tokens: list[_Token], index: int) -> Text:
    near = tokens[max(index - 1, 0) : index + 2]
    return echo(near[0].string[near[0].start() : near[-1].end()])


class Preset(NamedTuple):
    editors: str
    style: str

    @property
    def cards(self) -> tuple[str, ...]:
        return read_deck(f"{_ALL_ARTICLES} {self.editors}")


_ALL_ARTICLES = " ".join(f"{article.code}4" for article in ARTICLES)
PRESETS = {
    "builder": Preset("rollbacker3 admin3 crat2", "climbs the ranks"),
    "rough": Preset("rollbacker2 admin1 sock1 meat2 merc2", "sends in puppets and vandals"),
    "patroller": Preset("rollbacker2 admin2 cu2 merc2", "builds, and catches vandals"),
}
PRESET_NAMES = {preset.cards: name for name, preset in PRESETS.items()}
