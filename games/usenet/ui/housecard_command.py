"""House cards: a community's own titles and jokes, over the plain effects of printed cards."""

import re

import msgspec

from games.api import signed
from games.api.loadout import (
    ADD_VERBS,
    LIST_VERBS,
    REMOVE_VERBS,
    Field,
    Form,
    Item,
    Loadout,
    Pick,
    Picker,
    Proposing,
)
from games.api.names import bare
from games.api.options import Options
from games.api.signed import Signed, name_of, shown
from games.api.text import Refusal, Text, clean, echo, fold, quoted, typed
from games.usenet.rules.cards import (
    CARDS,
    HOUSE_EFFECTS,
    MAKING_WAY,
    MOST_HOUSE_CARDS,
    PRINTED,
    SITES,
)

_EXAMPLE = "rival -2: REPLY ALL | Four hundred people ask to be removed."
_UNSIGNED = "the house"  # the author of a card that a moderator adds outright
_EFFECT = re.compile(
    r"(rival|you) ?(?:([-+\u2212\u2013])|(lose|gain)s?) ?(\d{1,6})(?: cred)?"
    r"(?:,? (?:for |at )?costs? (\d{1,6}))?(?:$|[ :;,|]+)",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"u?#?(\d{1,6})\)?")
# A title is also a way to type a move, so it must not be one that means something already.
_TAKEN = {
    *CARDS,
    *SITES,
    *(bare(fold(card.title)) for card in PRINTED.values()),
    *("pass", "end", "endturn", "done", "discard", "back", "more", "trap", "settrap"),
    *("none", "nothing", "takenothing", "yes", "y", "no", "n", "play", "p"),
}


def _load(saved: str) -> list[Item]:
    return msgspec.json.decode(saved or "[]", type=list[Item])


def _dump(cards: list[Item]) -> str:
    return msgspec.json.encode(cards).decode() if cards else ""


def _effect(rules: str) -> str:
    card = HOUSE_EFFECTS[rules]
    return f"{'you' if card.aim == 'self' else 'rival'} {card.cred:+}, cost {card.power}"


_MENU = f"A Usenet card can say one of: {'; '.join(map(_effect, HOUSE_EFFECTS))}."


def _read(words: str, author: str) -> Item:
    if not (found := _EFFECT.match(words)):
        raise Refusal(f"Say what the card does, then its title and joke. {_MENU}")
    subject, sign, verb, number, cost = found.groups()
    gains = sign == "+" or fold(verb or "") == "gain"
    rules = f"{fold(subject)} {'+' if gains else '-'}{int(number)}"
    if rules not in HOUSE_EFFECTS or (cost and int(cost) != HOUSE_EFFECTS[rules].power):
        raise Refusal(f"{echo(found[0].strip(' :;,|'))} is not on the menu. {_MENU}")
    card = Signed.read(words[found.end() :], author)
    if re.match(r"#?\d+[.)]?( |$)", card.title):
        raise Refusal("A title cannot begin with a number, since that would pick an option.")
    if bare(fold(card.title)) in _TAKEN:
        raise Refusal(f"{echo(card.title)} means something in Usenet already. Pick another title.")
    return Item(rules, card.packed)


def _add(saved: str, card: Item) -> str:
    cards = _load(saved)
    if len(cards) >= MOST_HOUSE_CARDS:
        raise Refusal(f"Usenet has its {MOST_HOUSE_CARDS} house cards. Remove one first.")
    if sum(each.rules == card.rules for each in cards) >= len(MAKING_WAY[card.rules]):
        raise Refusal(f'Usenet has no room for another "{card.rules}". Remove one first.')
    if _titled(name_of(card.text), cards):
        raise Refusal(f"There is a house card called {echo(name_of(card.text))} already.")
    return _dump([*cards, card])


def _titled(title: str, cards: list[Item]) -> list[Item]:
    return [card for card in cards if fold(name_of(card.text)) == fold(title)]


def _edit(saved: str, words: str, options: Options) -> tuple[str, list[Text]]:
    cards = _load(saved)
    verb, _, rest = clean(words).partition(" ")
    if fold(verb) in LIST_VERBS:
        entries = [_entry(number, card) for number, card in enumerate(cards, 1)]
        heading = f"Usenet, {len(cards)} of {MOST_HOUSE_CARDS}:"
        return saved, [heading, *entries] if cards else ["Usenet has no house cards yet."]
    if fold(verb) in ADD_VERBS:
        card = _read(rest, _UNSIGNED)
        return _add(saved, card), [f"Added for later games: {_entry(len(cards) + 1, card)}"]
    if fold(verb) in REMOVE_VERBS:
        cards.remove(card := _find(rest, cards))
        return _dump(cards), [f"Removed from Usenet: {shown(card.text)}"]
    example = typed(f"housecard propose {_EXAMPLE}")
    raise Refusal(f"Say propose, add, list or remove, not {echo(verb)}, as in {example}")


def _entry(number: int, card: Item) -> Text:
    return f"U{number}) {shown(card.text)} ({_effect(card.rules)})."


def _find(words: str, cards: list[Item]) -> Item:
    number = _NUMBER.fullmatch(fold(words))
    numbered = [card for n, card in enumerate(cards, 1) if number and n == int(number[1])]
    if found := _titled(words, cards) or numbered:
        return found[0]
    advice = f"Give its title, or its number from {typed('housecard list')}."
    raise Refusal(f"No Usenet house card matches {echo(words)}. {advice}")


def _claims(saved: str, words: str) -> bool:
    verb, _, rest = fold(words).partition(" ")
    if verb in REMOVE_VERBS:
        return bool(re.fullmatch(r"u\d+\)?", rest) or _titled(rest, _load(saved)))
    return rest.startswith(("rival", "you"))


def _suggest(saved: str) -> list[str]:
    return ["list", f"add {_EXAMPLE}", *(f"remove U{n}" for n, _ in enumerate(_load(saved), 1))]


def _form(verb: str) -> Form:
    effects = [Pick(_effect(rules).capitalize(), rules) for rules in HOUSE_EFFECTS]
    fields = (Field("What it does, and costs", effects), *signed.FIELDS)
    return Form(f"{verb.title()} a Usenet card", f"{verb} {{0}}: {{1}} | {{2}}", fields)


def _controls(saved: str) -> list[Picker | Form]:
    titles = [name_of(card.text) for card in _load(saved)]
    controls: list[Picker | Form] = [_form("add")] if len(titles) < MOST_HOUSE_CARDS else []
    removals = [Pick(quoted(title), f"remove {title}") for title in titles]
    return [*controls, Picker("Remove a Usenet card", removals)] if titles else controls


LOADOUT = Loadout(
    name="housecard",
    help="List or propose this community's own cards. Moderators accept, add and remove them",
    words="list, propose EFFECT: TITLE | JOKE, proposals, withdraw, accept, reject, add or remove",
    owner="community",
    controls=_controls,
    edit=_edit,
    bring=lambda saved, options: _load(saved),
    suggest=_suggest,
    without=lambda saved, text: _dump([card for card in _load(saved) if card.text != text]),
    proposing=Proposing(
        example=_EXAMPLE,
        menu=_MENU,
        forms=[_form("propose")],
        claims=_claims,
        read=_read,
        effect=_effect,
        add=_add,
    ),
)
