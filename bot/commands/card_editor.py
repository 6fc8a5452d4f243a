"""Reads a house card as it is typed or entered in a form, and lists, adds and removes cards."""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from bot.commands.request import Request
from bot.commands.resolve import community_of, enrol_community, require_admin
from bot.community import house_cards
from bot.tables.host import Host
from games.api.house_cards import SIGNED
from games.api.loadout import Field, Form, Item, Pick, Picker
from games.api.signed import LONGEST_JOKE, LONGEST_TITLE, Signed, name_of, shown
from games.api.text import Refusal, Text, echo, fold, listed, quoted, typed
from games.api.user_text import own_words
from games.registry import GAMES

_TITLE = Field("Its title", longest=LONGEST_TITLE, example="REPLY ALL")
_JOKE = Field("Its joke", longest=LONGEST_JOKE, example="Four hundred people ask to be removed.")
_TEXT = Field("What it says", longest=LONGEST_JOKE, example="You reply to all.")
_NUMBER = re.compile(r"(?:card ?)?([a-z]?)#?(\d{1,6})[.)]?")


class _Listed(NamedTuple):
    game: str
    label: str  # its number in the list, after its game's letter
    card: Item

    @property
    def entry(self) -> Text:
        effect = house_cards.menus()[self.game].describe(self.card.rules)
        return f"{self.label}) {shown(self.card.text)} ({effect})."

    @property
    def tag(self) -> str:
        """What a menu calls it. Its number would shift if somebody removed another first."""
        return f"={zlib.crc32(f'{self.game} {self.card.text}'.encode()):x}"


def read(request: Request, game: str, author: str = "") -> tuple[str, Item]:
    """Returns the game, which need not have been named, and the card. A moderator's is unsigned."""
    if request.fields:
        effect, *parts = request.fields
    else:
        game, effect, rest = _read_effect(request.words, game)
        parts = [rest]
    menu = house_cards.menus()[game]
    if menu.takes_untitled and not author:
        return game, Item(effect, own_words(parts[0], LONGEST_JOKE, "The card's text"))
    title, joke = parts if request.fields else _title_and_joke(parts[0])
    words = Signed.checked(title, joke, author or "the house")
    menu.check_title(words.title)
    return game, Item(effect + SIGNED * menu.takes_untitled, words.packed)


def how_to_propose(game: str) -> list[Text]:
    menus = house_cards.menus()
    examples = {name: typed(f"housecard propose {menu.example}") for name, menu in menus.items()}
    if game:
        return [menus[game].menu, f"For example: {examples[game]}"]
    lines = [f"For {GAMES[name].title}: {example}" for name, example in examples.items()]
    return [*lines, f"{listed(typed(f'housecard propose {n}') for n in menus)} list the effects."]


def listing(host: Host, request: Request, game: str) -> list[Text]:
    lines = []
    for name in filter(lambda name: game in ("", name), house_cards.menus()):
        entries = [each.entry for each in _cards(host, request, name)]
        lines += [f"{GAMES[name].title}:", *entries] if entries else []
    return lines or [f"{GAMES[game].title + ' has' if game else 'There are'} no house cards yet."]


def add(host: Host, request: Request, game: str) -> list[Text]:
    _require_moderator(request)
    game, card = read(request, game)
    with host.store.transaction():
        community = enrol_community(host, request).id
        house_cards.add(host.store, community, game, card, host.enrol(request.person, community).id)
    return [
        f"Added for later games of {GAMES[game].title}: {_cards(host, request, game)[-1].entry}"
    ]


def remove(host: Host, request: Request, game: str) -> list[Text]:
    _require_moderator(request)
    game, _, card = _find(request.words, _cards(host, request, game))
    with host.store.transaction():
        house_cards.remove(host.store, enrol_community(host, request).id, game, card.text)
    return [f"Removed from {GAMES[game].title}: {shown(card.text)}"]


def forms(verb: str) -> Iterator[Form]:
    for name, menu in house_cards.menus().items():
        words = [_TEXT] if menu.takes_untitled and verb == "add" else [_TITLE, _JOKE]
        for kind, effects in menu.forms.items():
            picks = [Pick(menu.describe(effect).capitalize(), effect) for effect in effects]
            fields = Field("What it does", picks), *words
            yield Form(f"{verb.title()} a {kind} card", f"{name} {verb}", fields)


def removal(host: Host, request: Request) -> list[Picker]:
    picks = [
        Pick(quoted(name_of(each.card.text)), f"remove {each.tag}", GAMES[each.game].title)
        for each in _cards(host, request, "")
    ]
    return [Picker("Remove a card", picks)] if picks else []


def _read_effect(words: str, game: str) -> tuple[str, str, str]:
    for name, menu in house_cards.menus().items():
        if game in ("", name) and (found := menu.read(words)):
            return name, *found
    raise Refusal(" ".join(["Say first what the card does.", *how_to_propose(game)]))


def _title_and_joke(words: str) -> tuple[str, str]:
    """Splits TITLE | JOKE. A colon will do, if there is no bar."""
    title, between, joke = words.partition("|" if "|" in words else ": ")
    if not between:
        example = f"{_TITLE.example} | {_JOKE.example}"
        raise Refusal(f"Give a title and a joke, with a bar between them, as in: {example}")
    return title, joke


def _cards(host: Host, request: Request, game: str) -> list[_Listed]:
    """Of one game, or of all if none is named."""
    community = community_of(host, request)
    return [
        _Listed(name, f"{menu.letter}{number}", card)
        for name, menu in house_cards.menus().items()
        if community and game in ("", name)
        for number, card in enumerate(house_cards.load(host.store, community.id, name), 1)
    ]


def _find(words: str, cards: list[_Listed]) -> _Listed:
    """Finds one card by its tag, title or number, or else by whole words of its title or text."""
    wanted = fold(words).strip("\"'")
    names = {each: fold(name_of(each.card.text)) for each in cards}
    found = [each for each in cards if wanted in (each.tag, fold(each.label))]
    found = found or [each for each in cards if wanted == names[each]]
    if number := _NUMBER.fullmatch(wanted):
        label = f"{number[1].upper()}{int(number[2])}"
        numbered = [each for each in cards if each.label == label]
        found = found or numbered or [each for each in cards if each.label[1:] == label]
    elif wanted and not found:
        found = [c for c in cards if re.search(rf"(?<!\w){re.escape(wanted)}(?!\w)", names[c])]
    if len({each.tag for each in found}) == 1:
        return found[0]
    fault = f"{'Several house cards match' if found else 'No house card matches'} {echo(words)}."
    advice = f"Give its number from {typed('housecard list')}."
    raise Refusal(f"{fault if wanted else 'Remove which?'} {advice}")


def _require_moderator(request: Request) -> None:
    if not request.moderator:
        raise Refusal(f"Only a moderator can change these. Try {typed('housecard propose')}.")
    require_admin(request)
