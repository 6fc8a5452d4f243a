"""Measures how fair the game is: `python -m tests.wiki.balance [GAMES] [SEED] [OPTION]...`.

Every figure is a share: wins, divided by what an even split of the wins would give.
"""

import statistics
import sys
from collections import Counter, defaultdict

from games.chance import QuickChance
from games.kit import Entrant, Setup
from games.options import resolve
from games.wiki import GAME
from games.wiki.decks import PRESETS
from games.wiki.moves import NO

TABLES = (2, 3, 4, 6)
PRESET_NAMES = {preset.cards: name for name, preset in PRESETS.items()}


def play(seats, options, chance, refuser=None):
    """One game among `normal` players with random presets. The refuser never approves."""
    state, _ = GAME.deal(Setup([Entrant()] * seats, options), chance)
    while waiting := GAME.waiting(state):
        seat, ask = next(iter(waiting.items()))
        if seat == refuser and ask.kind == "approve":
            move = NO
        else:
            move = GAME.heuristic(GAME.view(state, seat), GAME.legal(state, seat), chance)
        GAME.apply(state, seat, move, chance)
    return state


def shares(state):
    places = GAME.placings(state)
    return [len(places) / places.count(1) * (place == 1) for place in places]


def measure(seats, games, seed, options):
    """Mean shares by turn order, by join order and by preset, and the turns of each game."""
    chance, turns = QuickChance(f"{seed} {seats}"), []
    totals, counts = defaultdict(float), Counter()
    for _ in range(games):
        state = play(seats, options, chance)
        turns.append(GAME.turn(state))
        for seat, share in enumerate(shares(state)):
            preset = PRESET_NAMES[state.holdings[seat].deck_list]
            for group in (("turn", state.board.position(seat)), ("join", seat), ("deck", preset)):
                totals[group] += share
                counts[group] += 1
    return {group: totals[group] / counts[group] for group in totals}, turns


def refusers_share(seats, games, seed, options):
    chance = QuickChance(f"{seed} {seats} refuser")
    refusers = [number % seats for number in range(games)]
    return statistics.mean(shares(play(seats, options, chance, seat))[seat] for seat in refusers)


def row(seats, games, seed, options):
    means, turns = measure(seats, games, seed, options)
    groups = (("turn", range(seats)), ("join", range(seats)), ("deck", PRESETS))
    cells = [" ".join(f"{means[kind, key]:.2f}" for key in keys) for kind, keys in groups]
    refuser = refusers_share(seats, games, seed, options)
    return [seats, *cells, f"{refuser:.2f}", f"{statistics.median(turns):.0f}"]


def main(games="4000", seed="1", *words):
    options = resolve(GAME.options, " ".join(words))
    presets = ", ".join(PRESETS)
    print(f"| Seats | By turn order | By join order | {presets} | Never approves | Median turns |")
    print("|---" * 6 + "|")
    for seats in TABLES:
        print("|", " | ".join(map(str, row(seats, int(games), seed, options))), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
