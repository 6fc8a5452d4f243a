"""Each seat's share of the wins, with and without the strongest house cards.

python -m tools.house_balance GAME SEATS GAMES
"""

import sys

from bot.computers import simulate
from games.api.options import resolve
from games.registry import GAMES
from tests.support.house_cards import STRONGEST, house_cards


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
