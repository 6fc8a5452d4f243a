"""Each seat's share of the wins, with and without the strongest house cards.

python -m tools.house_balance GAME SEATS GAMES
"""

import sys

from bot.computers import simulate
from games.api.loadout import Item
from games.api.options import resolve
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


def main(name: str, seats: int, games: int) -> None:
    game = GAMES[name]
    plan = simulate.make_plan(game, ["normal"] * seats, 1, resolve(game.options, ""))
    for label, effects in {"none": [], **STRONGEST[name]}.items():
        plan = plan._replace(house_cards=house_cards(name, effects))
        report = simulate.summarise(
            game, plan, (simulate.play(game, plan, n) for n in range(games))
        )
        print(name, seats, label, *(f"{seat.share:.2f}" for seat in report.by_seat), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
