"""Which cards each set of rules has, and how a player's deck is made up.

A house card is a new title and joke over the effect and cost of a printed one.
"""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from games.api.chance import Chance
from games.api.loadout import Item, reference
from games.api.signed import Signed
from games.usenet.rules import effects
from games.usenet.rules.card import Card, Ongoing
from games.usenet.rules.cards import ADDED, ORIGINAL
from games.usenet.rules.options import Rules
from games.usenet.rules.sites import SITES
from games.usenet.rules.state import ARCHIVE, Board


def _by_id(cards: Sequence[Card]) -> dict[str, Card]:
    """Check and index the records, so that a faulty one fails at import."""
    indexed: dict[str, Card] = {}
    for card in cards:
        if card.id in indexed or card.id in SITES:
            raise ValueError(f"Two cards are called {card.id}.")
        card.check()
        own_effects = [each for each in card.effect if each not in vars(effects).values()]
        if card in ADDED and own_effects and not card.outcome:
            raise ValueError(f"The card {card.id} lacks: an outcome, to tell of its effect.")
        indexed[card.id] = replace(card, worth=card.worth or abs(card.cred))
    return indexed


PRINTED = _by_id([*ORIGINAL, *ADDED])
PLAY_DECK = [card.id for card in ORIGINAL for _ in range(card.copies)]

# Of each group of plain cards, how many a standard deck leaves out by lot.
LOTS = {
    ("oops", "biff", "time", "fool", "life", "amiga", "secrets", "warlord"): 4,
    ("initiation", "fame", "shub"): 2,
}
_NEARLY_PLAIN = ("risks", "bug")  # left out too, if house cards have left too few for the lot

MOST_HOUSE_CARDS = 6
# By effect, the printed cards that make way for house cards, in order. The deck's mix must stay as
# it is: six more attacks favour the first seat, and six more gains the last.
MAKING_WAY = {
    "rival -1": ("life", "secrets", "fool", "amiga", "oops", "time"),
    "rival -2": ("again", "macboy") * 3,
    "you +1": ("fame",),
    "you +2": ("epic",),
}
HOUSE_EFFECTS = {effect: PRINTED[cards[0]] for effect, cards in MAKING_WAY.items()}


def _blank(index: int, letter: str, model: Card) -> Card:
    title, joke, author = Signed.behind(reference("house", index))
    key = f"house{index + 1}{letter}"
    return replace(model, id=key, title=title, jokes=(joke,), author=author, copies=1)


# There is a blank for each effect in each place of a community's list, so that an id alone says
# what a card does. Its words are references, which each table fills in with its own.
_BLANKS = {
    (index, effect): _blank(index, letter, model)
    for index in range(MOST_HOUSE_CARDS)
    for letter, (effect, model) in zip("abcd", HOUSE_EFFECTS.items(), strict=True)
}
_HOUSE = {card.id: card for card in _BLANKS.values()}
CARDS = PRINTED | _HOUSE  # as the standard rules have them
AS_WRITTEN = {
    card.id: replace(PRINTED[card.id], **{"proviso": "", **card.as_written}) for card in ORIGINAL
} | _HOUSE

ONGOING = {
    what: {card.id for card in CARDS.values() if card.ongoing == what} for what in get_args(Ongoing)
}
RETURNS = {card.id for card in CARDS.values() if "return" in card.answers}  # they send a loss back


def cards_under(rules: Rules) -> Mapping[str, Card]:
    return AS_WRITTEN if rules.as_written else CARDS


def under(board: Board, ongoing: Ongoing) -> list[int]:
    """Those on whose table lies a card with this ongoing effect."""
    cards, players = ONGOING[ongoing], board.players
    return [seat for seat in board.still_in if not cards.isdisjoint(players[seat].table)]


def added_cards(rules: Rules) -> list[str]:
    """What a deck holds beside the cards of the original."""
    return [] if rules.as_written else [card.id for card in ADDED for _ in range(card.copies)]


def house_cards(items: Sequence[Item]) -> list[str]:
    return [_BLANKS[index, item.rules].id for index, item in enumerate(items)]


def deck_with(house: Sequence[str]) -> list[str]:
    """The original deck, in which each house card has the place of a printed card like it."""
    deck = PLAY_DECK.copy()
    for effect, printed in MAKING_WAY.items():
        alike = [card for n, card in enumerate(house) if card == _BLANKS[n, effect].id]
        for card, old in zip(alike, printed, strict=False):
            deck[deck.index(old)] = card
    return deck


def after_lot(deck: Sequence[str], chance: Chance) -> list[str]:
    """These cards, less those that the standard rules leave out of a deck."""
    left_out = {ARCHIVE}
    for group, count in LOTS.items():
        chance.shuffle(lot := [card for card in group if card in deck])
        left_out.update([*lot, *_NEARLY_PLAIN][:count])
    return [card for card in deck if card not in left_out]
