"""What players look up: the cards and the squares."""

from functools import lru_cache

from games.api.scene import Look, Tag
from games.api.ui import CardEntry
from games.bizarre.rules.cards import CARDS, Card, instruction
from games.bizarre.rules.options import Rules
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import SQUARES, STOPS, rank, value_of
from games.bizarre.ui.scenes import art_of, sign_of

_EMBLEMS = {"clue": Tag("💡", "special"), "flame": Tag("🔥", "bad"), "volcano": Tag("🌋", "hot")}


def _card_entry(card: Card) -> CardEntry:
    facts, look = f"{card.key}; {card.deck} card", Look(f"bizarre/{card.deck}")
    effect = f"{instruction(card.effect, card.value).capitalize()}."
    return CardEntry(card.key, card.title, facts, effect, card.text, _EMBLEMS[card.deck], look)


def _square_entry(number: int, rules: Rules) -> CardEntry:
    kind, _, story = SQUARES[number]
    value = value_of(number, rules)
    if kind == "clue" or kind == "move":
        effect = instruction(kind, value).capitalize()
    elif kind in DECK_OF:
        effect = f"Draw a {DECK_OF[kind]} card"
    elif kind == "lurk_more":
        effect = f"Stay, or {instruction('move', value)}"
    elif kind == "zone":
        effect = "Every move stops here. Your next roll is one die, not two"
    else:
        effect = "Outflame each rival who is not a lurker to win, or else go back to 72"
    title = f"Square {number} ({STOPS[number]})" if number in STOPS else f"Square {number}"
    side = "" if number in STOPS else f"{rank(number)} side"
    emblem, look = Tag("🎲", sign_of(number, rules).tone), Look(art_of(number))
    return CardEntry(str(number), title, side, f"{effect}. Somebody {story}.", "", emblem, look)


@lru_cache(maxsize=16)
def entries(rules: Rules) -> tuple[CardEntry, ...]:
    squares = (_square_entry(number, rules) for number in range(len(SQUARES)))
    return (*squares, *map(_card_entry, CARDS.values()))
