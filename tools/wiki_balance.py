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
from games.wiki.rules.decks import PRESET_NAMES, PRESETS
from games.wiki.rules.moves import NO

TABLES = (2, 3, 4, 5, 6)


def never_approves(ask, moves):
    return [NO] if ask.kind == "approve" else moves


def never_shares(ask, moves):
    return [NO] if ask.kind == "join" else [move for move in moves if move.verb != "offer"]


def never_plays_an_editor(ask, moves):
    return [move for move in moves if move.verb != "editor"]


HABITS = {
    "Never approves": never_approves,
    "Never shares": never_shares,
    "Never an editor": never_plays_an_editor,
}


def play(seats, options, chance, habits=None):
    """One game among `normal` players with random presets. A seat's habit narrows its moves."""
    state, _ = GAME.engine.deal(Setup([Entrant()] * seats, options), chance)
    while waiting := GAME.engine.waiting(state):
        seat, ask = next(iter(waiting.items()))
        moves = GAME.engine.legal(state, seat)
        if habits and seat in habits:
            moves = habits[seat](ask, moves)
        move = GAME.ai.heuristic(GAME.engine.view(state, seat), moves, chance)
        GAME.engine.apply(state, seat, move, chance)
    return state


def shares(state):
    places = GAME.engine.placings(state)
    return [len(places) / places.count(1) * (place == 1) for place in places]


def measure(seats, games, seed, options):
    """Every player's share, grouped by place in turn order and preset, and each game's rounds."""
    chance, groups, rounds = QuickChance(f"{seed} {seats}"), defaultdict(list), []
    for _ in range(games):
        state = play(seats, options, chance)
        rounds.append(state.board.round)
        for seat, share in enumerate(shares(state)):
            groups[state.board.position(seat)].append(share)
            groups[PRESET_NAMES[state.holdings[seat].deck_list]].append(share)
    return groups, rounds


def shares_with(habit, seats, games, seed, options):
    """The share of one player who has this habit, in each game."""
    chance = QuickChance(f"{seed} {seats} {habit.__name__}")
    odd_ones = [number % seats for number in range(games)]
    return [shares(play(seats, options, chance, {seat: habit}))[seat] for seat in odd_ones]


def cell(samples):
    means = " ".join(f"{statistics.fmean(sample):.2f}" for sample in samples)
    error = max(statistics.stdev(sample) / math.sqrt(len(sample)) for sample in samples)
    return f"{means} \u00b1{1.96 * error:.2f}"


def row(seats, games, seed, options):
    groups, rounds = measure(seats, games, seed, options)
    return [
        str(seats),
        cell([groups[position] for position in range(seats)]),
        cell([groups[preset] for preset in PRESETS]),
        *(cell([shares_with(habit, seats, games, seed, options)]) for habit in HABITS.values()),
        f"{statistics.fmean(rounds):.1f}",
    ]


def main(games="12000", seed="1", *words):
    options = resolve(GAME.options, " ".join(words))
    presets, habits = ", ".join(PRESETS), " | ".join(HABITS)
    print(f"| Seats | By turn order | {presets} | {habits} | Rounds |")
    print("|---" * 7 + "|")
    for seats in TABLES:
        print("|", " | ".join(row(seats, int(games), seed, options)), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
