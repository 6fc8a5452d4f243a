"""Games among computer players, with no table, clock or database."""

import math
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from bot.computers import pace
from bot.computers.levels import FIXED, LEVELS, choose, read_level
from bot.computers.playout import play_out, winnings
from games.api.chance import QuickChance
from games.api.game import AnyGame
from games.api.loadout import Entrant, Item, Setup
from games.api.options import Options
from games.api.text import Refusal, clean, echo

_Z = 1.96  # standard errors on either side, in a 95% interval
_CALLED_OFF = "called off"


class Entry(NamedTuple):
    """One of the players, who moves round the table from game to game."""

    level: str
    loadout: str  # the words that choose one, if any
    entrant: Entrant

    @property
    def name(self) -> str:
        return f"{self.level}:{self.loadout}" if self.loadout else self.level


class Plan(NamedTuple):
    entries: Sequence[Entry]
    seed: int
    options: Options
    house_cards: Sequence[Item] = ()


class Outcome(NamedTuple):
    """How one simulated game went."""

    order: Sequence[int]  # the entry in each seat
    winnings: Sequence[float]  # by seat; empty if the game was called off
    turns: int
    moves: int
    cpu_seconds: float
    ending: str
    cards: Counter[tuple[int, str]]  # by seat and key
    pace: pace.Pace


class Score(Struct):
    name: str
    wins: float
    share: float  # wins divided by an even split
    interval: tuple[float, float]  # of the share, at 95%


class CardUse(Struct):
    plays: int
    by_winner: float  # how many of them were made by the player who went on to win


class Report(Struct):
    game: str
    seats: list[str]
    games: int
    finished: int
    moves: int
    turns: int
    cpu_seconds: float
    median_turns: float
    wins: list[float]  # for each entry of `seats`; a shared win is split
    by_player: list[Score]  # the same, with intervals
    by_seat: list[Score]
    by_deck: list[Score]  # empty unless somebody brought a loadout
    endings: dict[str, int]
    cards: dict[str, CardUse]
    pace: dict[str, float]


def simulate(
    game: AnyGame, levels: Sequence[str], games: int, seed: int, options: Options
) -> Report:
    """Play `games` games in this process. Each of `levels` is `LEVEL` or `LEVEL:WORDS`."""
    plan = make_plan(game, levels, seed, options)
    return summarise(game, plan, (play(game, plan, number) for number in range(games)))


def make_plan(game: AnyGame, levels: Sequence[str], seed: int, options: Options) -> Plan:
    entries = [_read_entry(game, words, options) for words in levels]
    fewest, most = game.under(options).engine.fewest(options), game.players[-1]
    if not fewest <= len(entries) <= most:
        size = f"{fewest} to {most} players"
        raise Refusal(f"{game.title} takes {size}, and --seats names {len(entries)}.")
    return Plan(entries, seed, options)


def _read_entry(game: AnyGame, words: str, options: Options) -> Entry:
    word, _, loadout = words.partition(":")
    level, loadout = read_level(word, (*LEVELS, *FIXED)), clean(loadout)
    if not loadout:
        return Entry(level, "", Entrant(person=True))  # the pace is that of a table of people
    if not game.loadouts:
        raise Refusal(f"Players bring nothing to {game.title}, so leave out {echo(':' + loadout)}.")
    saved, _ = game.loadouts[0].edit("", loadout, options)
    return Entry(level, loadout, Entrant(person=True, items=game.loadouts[0].bring(saved, options)))


def play(game: AnyGame, plan: Plan, number: int) -> Outcome:
    """Play one game. It has its own chance, so it goes the same way wherever it is played."""
    started, game = time.process_time(), game.under(plan.options)
    table_seed = f"table {plan.seed} {number}"
    table_chance = QuickChance(table_seed)
    own_chance = QuickChance(f"players {plan.seed} {number}")
    order = [(seat + number) % len(plan.entries) for seat in range(len(plan.entries))]
    seated = [plan.entries[entry] for entry in order]
    levels = [entry.level for entry in seated]
    setup = Setup([entry.entrant for entry in seated], plan.options, plan.house_cards)
    state, events = game.engine.deal(setup, table_chance)
    moves = []
    for _, move, caused in play_out(
        game, state, table_chance, lambda seat: choose(game, state, seat, levels[seat], own_chance)
    ):
        moves.append(move)
        events += caused
    seconds = time.process_time() - started
    ending = game.ai.ending(state)
    cards = Counter(game.ai.cards_played(events))
    if not game.engine.placings(state):
        ending, cards = _CALLED_OFF, Counter()
    won = winnings(game, state)
    timed = pace.measure(game, setup, QuickChance(table_seed), moves)
    return Outcome(order, won, game.engine.turn(state), len(moves), seconds, ending, cards, timed)


def summarise(game: AnyGame, plan: Plan, outcomes: Iterable[Outcome]) -> Report:
    names = [entry.name for entry in plan.entries]
    wins, seat_wins = [0.0] * len(names), [0.0] * len(names)
    cards = {card.key: CardUse(0, 0.0) for card in game.cards}
    endings: Counter[str] = Counter()
    turns, paces, moves, seconds = [], [], 0, 0.0
    for outcome in outcomes:
        for seat, part in enumerate(outcome.winnings):
            wins[outcome.order[seat]] += part
            seat_wins[seat] += part
        for (seat, key), plays in outcome.cards.items():
            cards[key].plays += plays
            cards[key].by_winner += plays * outcome.winnings[seat]
        endings[outcome.ending] += 1
        turns.append(outcome.turns)
        paces.append(outcome.pace)
        moves, seconds = moves + outcome.moves, seconds + outcome.cpu_seconds
    games, loadouts = len(turns), [entry.loadout or "default" for entry in plan.entries]
    anybody_brought_one = any(entry.loadout for entry in plan.entries)
    return Report(
        game=game.name,
        seats=names,
        games=games,
        finished=games - endings[_CALLED_OFF],
        moves=moves,
        turns=sum(turns),
        cpu_seconds=seconds,
        median_turns=statistics.median(turns),
        wins=wins,
        by_player=_each(names, wins, games),
        by_seat=_each([str(seat + 1) for seat in range(len(names))], seat_wins, games),
        by_deck=_pooled(loadouts, wins, games) if anybody_brought_one else [],
        endings=dict(endings.most_common()),
        cards=cards,
        pace=pace.summarise(paces),
    )


def _each(names: list[str], wins: list[float], games: int) -> list[Score]:
    return [score(name, won, games, 1 / len(wins)) for name, won in zip(names, wins, strict=True)]


def _pooled(names: list[str], wins: list[float], games: int) -> list[Score]:
    """Score the players with one name as one side."""
    totals = dict.fromkeys(names, 0.0)
    for name, won in zip(names, wins, strict=True):
        totals[name] += won
    return [score(name, won, games, names.count(name) / len(names)) for name, won in totals.items()]


def score(name: str, wins: float, games: int, even: float) -> Score:
    """Work out a share and Wilson's interval, which holds for few games and for extreme rates."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * math.sqrt(max(0, wins * (games - wins)) / games + _Z**2 / 4) / (games + _Z**2)
    low, high = max(0.0, middle - spread), min(1.0, middle + spread)
    return Score(name, wins, wins / games / even, (low / even, high / even))
