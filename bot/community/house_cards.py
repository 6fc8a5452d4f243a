"""The house cards that a community has for each game."""

from collections.abc import Sequence

import msgspec

from games.api.house_cards import HouseCards
from games.api.loadout import Item
from games.api.signed import name_of
from games.api.text import Refusal, echo, fold
from games.registry import GAMES
from storage.store import Store


def menus() -> dict[str, HouseCards]:
    """Return the menu of effects of each game that takes house cards, by its name."""
    return {name: game.house_cards for name, game in GAMES.items() if game.house_cards}


def load(store: Store, community: int, game: str) -> list[Item]:
    saved = store.saved_values.get("community", community, f"{game}/housecard")
    return msgspec.json.decode(saved or "[]", type=list[Item])


def add(store: Store, community: int, game: str, card: Item, author: int) -> None:
    """Add a card, and note its author so that `forget` can take it back."""
    cards = load(store, community, game)
    check_title_is_free(cards, card)
    menus()[game].check_room([each.rules for each in (*cards, card)])
    _save(store, community, game, [*cards, card])
    store.words.add(card.text, author, community)


def remove(store: Store, community: int, game: str, text: str) -> None:
    if cards := load(store, community, game):
        _save(store, community, game, [card for card in cards if card.text != text])


def check_title_is_free(cards: Sequence[Item], new: Item) -> None:
    if any(fold(name_of(card.text)) == fold(name_of(new.text)) for card in cards):
        raise Refusal(f"There is a house card called {echo(name_of(new.text))} already.")


def _save(store: Store, community: int, game: str, cards: Sequence[Item]) -> None:
    value = msgspec.json.encode(cards).decode()
    store.saved_values.put("community", [community], f"{game}/housecard", value)
