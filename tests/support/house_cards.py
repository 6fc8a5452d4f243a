"""The strongest sets of house cards that each game allows."""

from games.api.loadout import Item
from games.registry import GAMES

# Each is as many cards as a community may have.
STRONGEST = {
    "usenet": {"harm": ["rival -2"] * 6, "gain": ["you +2", "you +1", *["rival -2"] * 4]},
    "bizarre": {
        "clue": ["flame lose 6 clue", "clue gain 5 clue", "volcano lose 10 clue"] * 3,
        "squares": [
            *["flame miss 1 turn", "clue forward 3"] * 3,
            *["volcano restart", "volcano go to 24", "volcano back 20"],
        ],
    },
}


def house_cards(game: str, effects: list[str]) -> list[Item]:
    menu = GAMES[game].house_cards
    cards = [Item(menu.read(effect)[0]) for effect in effects]
    menu.check_room([card.rules for card in cards])
    return cards
