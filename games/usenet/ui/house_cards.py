"""The effects that a house card may have: those of the plain printed cards."""

import re
from collections import Counter
from collections.abc import Sequence

from games.api.house_cards import HouseCards
from games.api.names import bare
from games.api.text import Refusal, echo, fold
from games.usenet.rules.decks import (
    CARDS,
    HOUSE_EFFECTS,
    MAKING_WAY,
    MOST_HOUSE_CARDS,
    PRINTED,
)
from games.usenet.rules.sites import SITES

_EFFECT = re.compile(
    r"(rival|you) ?(?:([-+\u2212\u2013])|(lose|gain)s?) ?(\d{1,6})(?: cred)?"
    r"(?:,? (?:for |at )?costs? (\d{1,6}))?(?:$|[ :;,|]+)",
    re.IGNORECASE,
)
# A title is also a way to type a move, so it must not be one that means something already.
_TAKEN = {
    *CARDS,
    *SITES,
    *(bare(fold(card.title)) for card in PRINTED.values()),
    *("pass", "end", "endturn", "done", "discard", "back", "more", "trap", "settrap"),
    *("none", "nothing", "takenothing", "yes", "y", "no", "n", "play", "p"),
}


def _describe(effect: str) -> str:
    return f"{effect}, cost {HOUSE_EFFECTS[effect].power}"


_MENU = f"A Usenet card can say one of: {'; '.join(map(_describe, HOUSE_EFFECTS))}."


def _read(words: str) -> tuple[str, str] | None:
    if not (found := _EFFECT.match(words)):
        return None
    subject, sign, verb, number, cost = found.groups()
    gains = sign == "+" or fold(verb or "") == "gain"
    effect = f"{fold(subject)} {'+' if gains else '-'}{int(number)}"
    if effect not in HOUSE_EFFECTS or (cost and int(cost) != HOUSE_EFFECTS[effect].power):
        raise Refusal(f"{echo(found[0].strip(' :;,|'))} is not on the menu. {_MENU}")
    return effect, words[found.end() :]


def _check_title(title: str) -> None:
    if re.match(r"(?i)[#/]|slow\d+\b|\d+[.)]?( |$)", title):
        raise Refusal("A title cannot begin with a number, # or /, which pick options and tables.")
    if bare(re.sub("^p(lay)? ", "", fold(title))) in _TAKEN:
        raise Refusal(f"{echo(title)} means something in Usenet already. Pick another title.")


def _check_room(effects: Sequence[str]) -> None:
    if len(effects) > MOST_HOUSE_CARDS:
        raise Refusal(f"Usenet has its {MOST_HOUSE_CARDS} house cards. Remove one first.")
    for effect, count in Counter(effects).items():
        if count > len(MAKING_WAY[effect]):
            raise Refusal(f'Usenet has no room for another "{effect}". Remove one first.')


HOUSE_CARDS = HouseCards(
    menu=_MENU,
    example="rival -2: REPLY ALL | Four hundred people ask to be removed.",
    forms={"Usenet": list(HOUSE_EFFECTS)},
    describe=_describe,
    read=_read,
    check_room=_check_room,
    check_title=_check_title,
    letter="U",
)
