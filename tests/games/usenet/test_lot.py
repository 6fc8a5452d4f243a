"""Which cards a standard deck leaves out."""

from collections import Counter

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Item, Setup, reference
from games.api.options import resolve
from games.usenet import GAME
from games.usenet.rules.card import Card
from games.usenet.rules.decks import CARDS, PRINTED
from tests.games.usenet.catalogue import LOSSES
from tests.games.usenet.position import dealt

MINUS_ONES = {card for card, loss in LOSSES.items() if loss == 1}
PLUS_ONES = {"initiation", "fame", "shub"}


def decks(seed, effects=()):
    house = [Item(effect, reference("house", n)) for n, effect in enumerate(effects)]
    setup = Setup([Entrant()] * 8, resolve(GAME.options, ""), house)
    state, _ = GAME.engine.deal(setup, QuickChance(seed))
    return [Counter(hand + deck) for hand, deck in zip(state.hands, state.decks, strict=True)]


def test_each_deck_has_a_lot_of_its_own_and_no_archive_site():
    whole = Counter({card.id: card.copies for card in PRINTED.values()})
    lots = [frozenset(whole - deck) for seed in range(3) for deck in decks(seed)]
    assert all(deck < whole and deck.total() == whole.total() - 7 for deck in decks(0))
    for lot in lots:
        assert (len(lot & MINUS_ONES), len(lot & PLUS_ONES)) == (4, 2)
        assert lot - MINUS_ONES - PLUS_ONES == {"archive"}
    assert frozenset.intersection(*lots) == {"archive"}
    assert len(set(lots[:8])) > 1


@pytest.mark.parametrize(
    "effects",
    [*(["rival -1"] * count for count in (1, 4, 5, 6)), ["you +1", "you +2", *["rival -2"] * 4]],
)
def test_house_cards_are_always_dealt_and_keep_the_mix(effects):
    def mix(deck):
        return Counter(CARDS[card].cred for card in deck.elements())

    for deck in decks(0, effects):
        assert sum(bool(CARDS[card].author) for card in deck.elements()) == len(effects)
        assert mix(deck) == mix(decks(0)[0])


def test_an_added_card_is_in_every_deck_and_in_those_that_search_imagines(monkeypatch):
    monkeypatch.setattr("games.usenet.rules.decks.ADDED", [Card("new", "NEW", 1, "rival", cred=-1)])
    game, a, _ = dealt(2)
    for state in (game.state, GAME.ai.search.sample(a.view, QuickChance(0))):
        assert (state.decks[0].count("new"), (state.hands[1] + state.decks[1]).count("new")) == (
            1,
            1,
        )


@pytest.mark.parametrize(
    ("preset", "words"),
    [("standard", ["in some decks", "as-written only"]), ("as-written", ["1 in a deck"] * 2)],
)
def test_a_card_says_whether_it_is_dealt(preset, words):
    facts = {card.key: card.facts for card in GAME.ui.cards(resolve(GAME.options, preset))}
    assert [facts[card].split(", ")[-1] for card in ("time", "archive")] == words
