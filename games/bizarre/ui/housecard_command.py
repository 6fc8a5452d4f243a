"""House cards: the blanks that a community fills in for itself."""

import re
from typing import NamedTuple, cast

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
from games.api.options import Options
from games.api.signed import Signed, is_signed, name_of, shown
from games.api.text import Refusal, Text, clean, echo, fold, listed, nearest, quoted, typed
from games.api.user_text import own_words
from games.bizarre.rules.cards import DECKS, Deck, Effect, instruction

PER_DECK = 3
LONGEST = 80
ALLOWED: dict[Deck, dict[Effect, range]] = {
    "flame": {"clue": range(-6, 0), "move": range(-3, 0), "lose_turns": range(1, 2)},
    "clue": {"clue": range(1, 6), "move": range(1, 4)},
    "volcano": {
        "clue": range(-10, 0),
        "move": range(-20, 0),
        "lose_turns": range(1, 4),
        "goto": range(24, 25),
        "restart": range(1),
    },
}

_EXAMPLES = (
    "add flame lose 3 clue: You reply to all.",
    "add clue forward 2: You read the manual.",
    "add volcano miss 2 turns: The cat finds the modem.",
)
_HOW = f"Add one as in {typed(f'housecard {_EXAMPLES[0]}')}"
_PROPOSAL = "flame lose 3 clue: TOP POSTING | Your answer comes before the question."
_HOW_TO_PROPOSE = f"{typed('housecard propose')} shows how, for each game."

# The ways to write an effect: a pattern, and the sign of its number. Spaces are optional.
_N = r"([-+]?\d{1,6})"
_SQUARES = "(?: squares?| spaces?)?"
_CLUE = "(?: clues?(?: points?)?)?"
_WORDINGS: list[tuple[str, Effect, int]] = [
    (rf"(?:lose|miss|skip) (?:{_N}|a|one) turns?", "lose_turns", 1),
    (rf"(?:lose turns?|miss) {_N}", "lose_turns", 1),
    (rf"(?:go |move )?back(?:wards?)? {_N}{_SQUARES}", "move", -1),
    (rf"(?:(?:go |move )?(?:forwards?|ahead)|move) {_N}{_SQUARES}", "move", 1),
    (rf"{_N} (?:squares?|spaces?|move)", "move", 1),
    (rf"go (?:back )?to (?:square )?{_N}", "goto", 1),
    (r"(?:restart|start over(?: with no clue)?)(?: (0))?", "restart", 0),
    (rf"lose {_N}{_CLUE}", "clue", -1),
    (rf"clue {_N}", "clue", 1),
    (rf"(?:gain )?{_N}{_CLUE}", "clue", 1),
]
_GAP = r"[\s:;,|=]"
# Where a wording may stand, and what may part it from the card's text.
_EFFECT_FIRST = r"^\(?{}\)?(?:$| [-:|=] |[ :;,|=]|\.(?!\d))"
_EFFECT_LAST = r"(?: [-:|=]|[:;,|=])? \(?{}\)?\.?$"
_NUMBER = re.compile(r"(?:card ?)?#?(\d{1,6})[.)]?")


class Blank(NamedTuple):
    deck: Deck
    effect: Effect
    value: int
    text: str


def _load(saved: str) -> list[Blank]:
    return msgspec.json.decode(saved or "[]", type=list[Blank])


def _dump(blanks: list[Blank]) -> str:
    return msgspec.json.encode(blanks).decode() if blanks else ""


def _bring(saved: str, options: Options) -> list[Item]:
    blanks = _load(saved) if options.get("blank_cards", True) else []
    return list(map(_item, blanks))


def _item(blank: Blank) -> Item:
    deck, effect, value, text = blank
    return Item(f"{deck} {effect} {value}{' signed' if is_signed(text) else ''}", text)


def _blank(item: Item) -> Blank:
    deck, effect, value, *_ = item.rules.split()
    return Blank(cast(Deck, deck), cast(Effect, effect), int(value), item.text)


def _read_proposal(words: str, author: str) -> Item:
    blank = _read_blank(words, _HOW_TO_PROPOSE)
    return _item(blank._replace(text=Signed.read(blank.text, author).packed))


def _effect(rules: str) -> str:
    deck, effect, value, _ = _blank(Item(rules))
    return f"{deck} deck, {instruction(effect, value)}"


def _add(saved: str, item: Item) -> str:
    blanks, blank = _load(saved), _blank(item)
    _check_room(blank, blanks)
    return _dump([*blanks, blank])


def _edit(saved: str, words: str, options: Options) -> tuple[str, list[Text]]:
    blanks = _load(saved)
    verb, rest = _first_word(clean(words))
    if verb in LIST_VERBS:
        return saved, _listing(blanks)
    if verb in (*ADD_VERBS, *DECKS):
        blank = _read_blank(words if verb in DECKS else rest, _HOW)
        _check_room(blank, blanks)
        blanks.append(
            blank := blank._replace(text=own_words(blank.text, LONGEST, "The card's text"))
        )
        reply = f"Added to the {blank.deck} deck for later games: {_entry(len(blanks), blank)}"
    elif verb in REMOVE_VERBS:
        blank = blanks.pop(_find(rest, blanks))
        reply = f"Removed from the {blank.deck} deck: {shown(blank.text)}"
    else:
        raise Refusal(f"Say propose, accept, reject, add, list or remove, not {echo(verb)}. {_HOW}")
    return _dump(blanks), [reply]


def _claims(saved: str, words: str) -> bool:
    """Nearly all that names no game and is not Usenet's."""
    verb, rest = _first_word(words)
    if verb == "propose":
        return bool(nearest(_first_word(rest)[0], DECKS))
    return bool(saved) or verb not in REMOVE_VERBS


def _without(saved: str, text: str) -> str:
    return _dump([blank for blank in _load(saved) if blank.text != text])


def _first_word(words: str) -> tuple[str, str]:
    first, *rest = re.split(f"{_GAP}+", words.strip(), maxsplit=1)
    return fold(first), "".join(rest)


def _listing(blanks: list[Blank]) -> list[Text]:
    if not blanks:
        return [
            f"TALK.BIZARRE has no house cards yet. Each deck ({listed(DECKS)}) takes {PER_DECK}."
        ]
    lines = ["TALK.BIZARRE:"]
    for deck in DECKS:
        if entries := [_entry(n, blank) for n, blank in enumerate(blanks, 1) if blank.deck == deck]:
            lines += [f"{deck.title()} deck, {len(entries)} of {PER_DECK}:", *entries]
    return lines


def _entry(number: int, blank: Blank) -> Text:
    return f"{number}) {shown(blank.text)} ({instruction(blank.effect, blank.value)})."


def _read_blank(words: str, how: Text) -> Blank:
    """Its text is all that follows the deck and the effect, not yet checked."""
    word, rest = _first_word(clean(words))
    deck = cast(Deck | None, nearest(word, DECKS))
    if deck is None:
        fault = f"There is no {echo(word)} deck." if word else "Name the deck first."
        raise Refusal(f"{fault} There are {listed(DECKS)}. {how}")
    effect, value, text = _read_effect(re.sub(rf"(?i)^(?:card|deck){_GAP}+", "", rest), deck, how)
    if value not in ALLOWED[deck].get(effect, ()):
        asked = instruction(effect, value) if value or effect == "restart" else "do nothing"
        raise Refusal(f'A {deck} card cannot say "{asked}". {_choices(deck)}')
    return Blank(deck, effect, value, text)


def _check_room(new: Blank, blanks: list[Blank]) -> None:
    siblings = [blank for blank in blanks if blank.deck == new.deck]
    if len(siblings) >= PER_DECK:
        raise Refusal(f"The {new.deck} deck has its {PER_DECK} house cards. Remove one first.")
    if new.effect == "restart" and any(blank.effect == "restart" for blank in siblings):
        raise Refusal("One house card that makes a player start over is the limit.")


def _read_effect(words: str, deck: Deck, how: Text) -> tuple[Effect, int, str]:
    """The effect that begins these words or, failing that, ends them, and the words left."""
    # One character for another, so that positions still hold in `words`.
    plain = words.replace("\u2212", "-").replace("\u2013", "-")
    for frame in (_EFFECT_FIRST, _EFFECT_LAST):
        for wording, effect, sign in _WORDINGS:
            pattern = frame.format(wording.replace(" ", r"[\s_=:]*"))
            if found := re.search(pattern, plain, re.IGNORECASE):
                number = int(found[1] or 1)
                value = -abs(number) if sign < 0 else sign * number
                return effect, value, words[: found.start()] + words[found.end() :]
    raise Refusal(f"Say what the card does, then its text. {_choices(deck)} {how}")


def _choices(deck: Deck) -> str:
    return f"It can say: {_ways(deck)}."


def _ways(deck: Deck) -> str:
    ways = []
    for effect, values in ALLOWED[deck].items():
        least, *more = sorted(values, key=abs)
        way = instruction(effect, more[-1] if more else least)
        ways.append(re.sub(r"(?=\b\d)", f"{abs(least)} to ", way) if more else way)
    return listed(ways, "or")


def _find(words: str, blanks: list[Blank]) -> int:
    """The index of the card with this number, or with these words in its text."""
    if not blanks:
        raise Refusal("There are no house cards to remove.")
    wanted = fold(words).strip("\"'")
    if number := _NUMBER.fullmatch(wanted):
        found = [index for index in range(len(blanks)) if index + 1 == int(number[1])]
    else:
        found = [index for index, blank in enumerate(blanks) if wanted in fold(blank.text)]
        found = [index for index in found if fold(name_of(blanks[index].text)) == wanted][
            :1
        ] or found
    if wanted and len(found) == 1:
        return found[0]
    fault = f"{'Several house cards match' if found else 'No house card matches'} {echo(words)}."
    advice = f"Give its number from {typed('housecard list')}."
    raise Refusal(f"{fault if wanted else 'Remove which?'} {advice}")


def _suggest(saved: str) -> list[str]:
    return ["list", *_EXAMPLES, *(f"remove {n}" for n, _ in enumerate(_load(saved), 1))]


def _controls(saved: str) -> list[Picker | Form]:
    blanks = _load(saved)
    controls: list[Picker | Form] = [
        _form(deck) for deck in DECKS if sum(blank.deck == deck for blank in blanks) < PER_DECK
    ]
    # By text where that can be read, since the numbers shift if somebody else removes one first.
    names = [name_of(blank.text) for blank in blanks]
    removals = []
    for number, (name, blank) in enumerate(zip(names, blanks, strict=True), 1):
        unclear = _NUMBER.fullmatch(fold(name)) or list(map(fold, names)).count(fold(name)) > 1
        removals.append(Pick(quoted(name), f"remove {number if unclear else name}", blank.deck))
    return [*controls, Picker("Remove a TALK.BIZARRE card", removals)] if blanks else controls


def _effect_field(deck: Deck) -> Field:
    effects = [
        instruction(effect, value)
        for effect, values in ALLOWED[deck].items()
        for value in sorted(values, key=abs)
        if len(values) <= 10 or value % 5 == 0  # a menu has room for 25
    ]
    return Field("What it does", [Pick(effect.capitalize(), effect) for effect in effects])


def _form(deck: Deck) -> Form:
    text = Field("What it says", longest=LONGEST, example="You reply to all.")
    return Form(f"Add a {deck} card", f"add {deck} {{0}}: {{1}}", (_effect_field(deck), text))


def _proposal_form(deck: Deck) -> Form:
    fields = (_effect_field(deck), *signed.FIELDS)
    return Form(f"Propose a {deck} card", f"propose {deck} {{0}}: {{1}} | {{2}}", fields)


LOADOUT = Loadout(
    name="housecard",
    help=f"Add, list or remove this community's own TALK.BIZARRE cards, {PER_DECK} a deck",
    words="list, add DECK EFFECT: TEXT, or remove NUMBER",
    owner="community",
    controls=_controls,
    edit=_edit,
    bring=_bring,
    suggest=_suggest,
    without=_without,
    proposing=Proposing(
        example=_PROPOSAL,
        menu=" ".join(f"A TALK.BIZARRE {deck} card can say: {_ways(deck)}." for deck in DECKS),
        forms=list(map(_proposal_form, DECKS)),
        claims=_claims,
        read=_read_proposal,
        effect=_effect,
        add=_add,
    ),
)
