"""Does skill show in the daily? `python -m tools.daily_skill GAME DEALS [JUDGE]`.

The judge must win a deal for it to be used. The bot's is `hard`, and `normal` is far quicker.
Each deal is then played afresh, with new chance, by `normal` and by `random`.
"""

import statistics
import sys

from bot.computers.daily_deals import find_deal, play
from games.api.chance import QuickChance
from games.registry import GAMES

name, deals, *judge = sys.argv[1:]
chance, ahead, prompts = QuickChance(), 0, []
for _ in range(int(deals)):
    seed = find_deal(name, *judge).seed
    normal, random = (play(GAMES[name], seed, level, chance) for level in ("normal", "random"))
    ahead += normal.score > random.score
    prompts.append(normal.prompts)
print(f"normal outscores random on {ahead / int(deals):.0%}; {statistics.median(prompts)} prompts")
