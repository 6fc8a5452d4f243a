"""Measures how fair the game is: `python -m tools.wiki_balance [GAMES] [SEED] [OPTION]...`.

Every figure is a share: wins, divided by what an even split of the wins would give. Each
group of figures ends with the widest of their 95% intervals.
"""

import math
import statistics
import sys
from collections import defaultdict

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.wiki import GAME
from games.wiki.rules.decks import PRESETS
from games.wiki.rules.moves import NO

TABLES = (2, 3, 4, 6)
PRESET_NAMES = {preset.cards: name for name, preset in PRESETS.items()}


def play(seats, options, chance, refuser=None):
    """One game among `normal` players with random presets. The refuser never approves."""
    state, _ = GAME.engine.deal(Setup([Entrant()] * seats, options), chance)
    while waiting := GAME.engine.waiting(state):
        seat, ask = next(iter(waiting.items()))
        if seat == refuser and ask.kind == "approve":
            move = NO
        else:
            move = GAME.ai.heuristic(
                GAME.engine.view(state, seat), GAME.engine.legal(state, seat), chance
            )
        GAME.engine.apply(state, seat, move, chance)
    return state


def shares(state):
    places = GAME.engine.placings(state)
    return [len(places) / places.count(1) * (place == 1) for place in places]


def measure(seats, games, seed, options):
    """Every player's share, grouped by place in turn order and by preset, and each game's turns."""
    chance, groups, turns = QuickChance(f"{seed} {seats}"), defaultdict(list), []
    for _ in range(games):
        state = play(seats, options, chance)
        turns.append(GAME.engine.turn(state))
        for seat, share in enumerate(shares(state)):
            groups[state.board.position(seat)].append(share)
            groups[PRESET_NAMES[state.holdings[seat].deck_list]].append(share)
    return groups, turns


def refusers_shares(seats, games, seed, options):
    chance = QuickChance(f"{seed} {seats} refuser")
    refusers = [number % seats for number in range(games)]
    return [shares(play(seats, options, chance, seat))[seat] for seat in refusers]


def cell(samples):
    means = " ".join(f"{statistics.fmean(sample):.2f}" for sample in samples)
    error = max(statistics.stdev(sample) / math.sqrt(len(sample)) for sample in samples)
    return f"{means} \u00b1{1.96 * error:.2f}"


def row(seats, games, seed, options):
    groups, turns = measure(seats, games, seed, options)
    return [
        str(seats),
        cell([groups[position] for position in range(seats)]),
        cell([groups[preset] for preset in PRESETS]),
        cell([refusers_shares(seats, games, seed, options)]),
        f"{statistics.median(turns):.0f}",
    ]


def main(games="12000", seed="1", *words):
    options = resolve(GAME.options, " ".join(words))
    print(f"| Seats | By turn order | {', '.join(PRESETS)} | Never approves | Median turns |")
    print("|---" * 5 + "|")
    for seats in TABLES:
        print("|", " | ".join(row(seats, int(games), seed, options)), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
