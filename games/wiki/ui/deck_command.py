"""The `deck` command: the decks that a person keeps, and the one that they bring."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

import msgspec
from msgspec import Struct

from games.api.loadout import Field, Form, Item, Loadout, Pick, Picker
from games.api.options import Options, is_as_written
from games.api.text import (
    Refusal,
    Text,
    echo,
    fold,
    listed,
    nearest,
    quoted,
    strong,
    typed,
    when_typing,
)
from games.wiki.rules.cards import CARDS, MAIN, key, title
from games.wiki.rules.decks import (
    DECK_SIZE,
    DEFAULT_PRESET,
    LENT_PRESETS,
    PRESETS,
    check_copies,
    read_card,
    read_deck,
    spell,
)
from games.wiki.rules.options import MOST_COPIES

MOST_DECKS = 10
LONGEST_NAME = 20
_PRESET_EDITORS = 8  # after four of each article
_UNNAMED = "custom"  # where a bare deck line is saved
_VERBS = ("save", "pick", "show", "check", "delete", "swap")
_ALIASES = {"remove": "delete", "list": "show", "help": "show", "use": "pick"}


class SavedDecks(Struct, omit_defaults=True):
    picked: str = DEFAULT_PRESET
    lines: dict[str, str] = {}

    @property
    def names(self) -> list[str]:
        return [*self.lines, *PRESETS]

    def cards(self, words: str) -> tuple[str, ...]:
        """The cards of a saved deck, a preset or a deck line."""
        if words in PRESETS:
            return PRESETS[words].cards
        return read_deck(self.lines.get(words, words))


def edit(saved: str, words: str, options: Options) -> tuple[str, Sequence[Text]]:
    decks, words = _load(saved), fold(words).strip("; ")
    first, rest = _first_word(words)
    verb = _ALIASES.get(first, first)
    if not words or (verb in ("show", "pick") and not rest):
        return saved, _overview(decks, by_luck=not saved and not is_as_written(options))
    if verb == "show":
        return saved, [f"{quoted(rest)}: {_listing(decks.cards(_known(decks, rest)))}"]
    if verb == "check":
        cards = _checked(decks, rest or decks.picked, options)
        return saved, [f"That deck is legal: {_listing(cards)}"]
    if verb == "delete":
        reply = _delete(decks, rest)
    elif verb == "swap" and (rest or verb not in decks.lines):
        reply = _swap(decks, *_read_swap(rest), options)
    elif verb == "save":
        name, line = (_UNNAMED, rest) if _is_deck_line(rest) else _first_word(rest)
        reply = _save(decks, name, line, options)
    else:
        reply = _pick(decks, rest if verb == "pick" else words, options)
    return msgspec.json.encode(decks).decode(), [reply]


def submit(
    saved: str, verb: str, fields: Sequence[str], options: Options
) -> tuple[str, Sequence[Text]]:
    decks = _load(saved)
    if verb == "swap":
        out, into, number = fields
        reply = _swap(decks, int(number), out, into, options)
    else:
        name, *line = map(fold, fields)
        reply = _save(decks, name, "".join(line), options)
    return msgspec.json.encode(decks).decode(), [reply]


def bring(saved: str, options: Options) -> list[Item]:
    if not saved:
        return []
    decks = _load(saved)
    return [Item(spell(_checked(decks, decks.picked, options)))]


def suggest(saved: str) -> list[str]:
    return [*_load(saved).names, *_VERBS]


def controls(saved: str) -> list[Picker | Form]:
    decks = _load(saved)
    held = Counter(decks.cards(decks.picked))
    picks = [
        Pick(quoted(name), f"pick {name}", _about(name), bool(saved) and name == decks.picked)
        for name in decks.names
    ]
    cards = {code: Pick(title(code), key(code), f"you have {held[code]}") for code in CARDS}
    swap = (
        Field("Take out", [cards[code] for code in held]),
        Field("Put in", [pick for code, pick in cards.items() if code != MAIN]),
        Field("How many", [Pick(str(n), str(n), chosen=n == 1) for n in range(1, 5)]),
    )
    name = Field("The deck's name", longest=LONGEST_NAME, example="mine")
    line = Field(f"Its {DECK_SIZE} cards", longest=400, example="4 stub, 4 dyk, 4 start...")
    deletions = [Pick(quoted(name), f"delete {name}") for name in decks.lines]
    return [
        Picker("Pick a deck", picks),
        Form("Swap cards", "swap", swap),
        Form("Save as", "save", [name]),
        Form("Paste a list", "save", [name, line]),
        *([Picker("Delete a deck", deletions)] if deletions else []),
    ]


def _about(name: str) -> str:
    return PRESETS[name].style if name in PRESETS else "your own"


def merge(first: str, second: str) -> str:
    """Join two sets of decks, numbering different decks that have one name."""
    if not (first and second):
        return first or second
    decks = _load(first)
    for name, line in _load(second).lines.items():
        names = (f"{name}{n}" if n > 1 else name for n in count(1))
        decks.lines[next(n for n in names if decks.lines.get(n, line) == line)] = line
    if len(decks.lines) > MOST_DECKS:
        raise Refusal(
            f"That would make over {MOST_DECKS} decks. {typed('deck delete NAME')} first."
        )
    return msgspec.json.encode(decks).decode()


def _load(saved: str) -> SavedDecks:
    return msgspec.json.decode(saved, type=SavedDecks) if saved else SavedDecks()


def _first_word(words: str) -> tuple[str, str]:
    first, _, rest = words.partition(" ")
    return first.rstrip(":;,"), rest.strip(":;, ")


def _is_deck_line(words: str) -> bool:
    try:
        read_deck(words)
    except Refusal:
        return False
    return True


def _checked(decks: SavedDecks, words: str, options: Options) -> tuple[str, ...]:
    cards = decks.cards(words)
    check_copies(cards, int(options.get("copies", MOST_COPIES)))
    return cards


def _known(decks: SavedDecks, name: str) -> str:
    if name not in decks.names:
        guess = nearest(name, decks.names)
        advice = f"Did you mean {quoted(guess)}?" if guess else f"There are {_names(decks.names)}."
        raise Refusal(f"You have no deck {echo(name)}. {advice}")
    return name


def _listing(cards: Sequence[str]) -> Text:
    """List a deck for people to read, in a form that is also a deck line."""
    return ", ".join(f"{copies} {title(card)}" for card, copies in Counter(cards).items())


def _names(names: Sequence[str]) -> Text:
    return listed(map(quoted, names))


def _pick(decks: SavedDecks, words: str, options: Options) -> Text:
    meant_as_a_name = words.isalpha() or nearest(words, decks.lines) or words in PRESETS
    if not meant_as_a_name or _is_deck_line(words):
        return _save(decks, _UNNAMED, words, options)
    cards = _checked(decks, _known(decks, words), options)
    decks.picked = words
    return f"From your next deal you play {quoted(words)}: {_listing(cards)}"


def _read_swap(words: str) -> tuple[int, str, str]:
    if not (swap := re.fullmatch(r"(?:([1-9]\d?) ?x? ?)?(.+?) (?:for|with|to) (.+)", words)):
        raise Refusal(f"Say what goes out and what comes in: {typed('deck swap 2 crat for merc')}.")
    return int(swap[1] or 1), swap[2], swap[3]


def _swap(decks: SavedDecks, number: int, out: str, into: str, options: Options) -> Text:
    """Swap cards in the picked deck. A changed preset is saved under a free name."""
    out, into = read_card(out), read_card(into)
    cards = Counter(decks.cards(decks.picked))
    if cards[out] < number:
        raise Refusal(f"{quoted(decks.picked)} has {cards[out]} of {key(out)}, not {number}.")
    cards[out] -= number
    cards[into] += number
    numbered = (f"{_UNNAMED}{n}" if n > 1 else _UNNAMED for n in count(1))
    free = next(name for name in numbered if name not in decks.lines)
    name = free if decks.picked in PRESETS else decks.picked
    return _save(decks, name, spell(list(cards.elements())), options)


def _save(decks: SavedDecks, name: str, words: str, options: Options) -> Text:
    if not re.fullmatch(rf"[\w-]{{1,{LONGEST_NAME}}}", name):
        raise Refusal(
            f"A deck's name is one word of up to {LONGEST_NAME} letters or digits, "
            f"as in {typed('deck save mine')}."
        )
    if name in (*PRESETS, *_VERBS, *_ALIASES) or _is_deck_line(name):
        raise Refusal(f"The name {name} is taken. Choose another.")
    cards = _checked(decks, words or decks.picked, options)
    if name not in decks.lines and len(decks.lines) >= MOST_DECKS:
        raise Refusal(
            f"You have {MOST_DECKS} decks, which is the limit. "
            f"{typed('deck delete NAME')} makes room."
        )
    saved = "Saved over your old" if name in decks.lines else "Saved as"
    decks.lines[name], decks.picked = spell(cards), name
    return f"{saved} {quoted(name)}, and picked for your next deal: {_listing(cards)}"


def _delete(decks: SavedDecks, name: str) -> Text:
    if not name:
        raise Refusal(f"Say which: {typed('deck delete NAME')}.")
    if _known(decks, name) in PRESETS:
        raise Refusal(f"{name} is a preset, and cannot be deleted.")
    del decks.lines[name]
    if decks.picked == name:
        decks.picked = DEFAULT_PRESET
    return f"Deleted {quoted(name)}. You play {quoted(decks.picked)}."


def _overview(decks: SavedDecks, *, by_luck: bool) -> list[Text]:
    presets = [
        f"{strong(name)} {deck.style}: {_listing(deck.cards[-_PRESET_EDITORS:])}."
        for name, deck in PRESETS.items()
    ]
    own = f"Saved: {_names([*decks.lines])}. " if decks.lines else ""
    picked = f"You play {quoted(decks.picked)}: {_listing(decks.cards(decks.picked))}"
    return [
        f"You have picked no deck, so each deal gives you {listed(LENT_PRESETS, 'or')}."
        if by_luck
        else picked,
        f"{own}Presets have 4 of every article.",
        *presets,
        when_typing(
            f"{typed('deck NAME')} picks one. To build your own, list {DECK_SIZE} cards: "
            f"{typed('deck 4 stub, 4 dyk')} and so on. Also {typed('deck swap 2 crat for merc')}, "
            f"{typed('deck save NAME [CARDS]')}, "
            f"{typed('deck show NAME')}, {typed('deck check CARDS')}, {typed('deck delete NAME')}."
        ),
    ]


LOADOUT = Loadout(
    name="deck",
    help="Show, build or pick your deck for the Wikipedia game",
    words="a deck's name, 40 cards, or swap, save, show, check or delete",
    secret=True,
    controls=controls,
    edit=edit,
    submit=submit,
    bring=bring,
    suggest=suggest,
    merge=merge,
)
