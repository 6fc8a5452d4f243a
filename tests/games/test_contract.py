"""What every game promises, checked over seeded random games."""

import copy
import importlib
import random

import msgspec
import pytest

from bot.moves.menu import Menu
from games.api.chance import QuickChance, SecretChance
from games.api.loadout import Entrant, Item, Setup, reference
from games.api.options import PRESETS, resolve
from games.api.text import render
from games.registry import GAMES
from tests.support.house_cards import STRONGEST, house_cards

SETUPS = [
    pytest.param(played, players, preset, id=f"{name}-{players}-{preset}")
    for name, game in GAMES.items()
    for preset in PRESETS
    for played in [game.under(resolve(game.options, preset))]
    for players in game.players
    if players >= played.engine.fewest(resolve(game.options, preset))
]
# In the place of a preset, the name of a full set of the strongest house cards.
SETUPS += [
    pytest.param(GAMES[name], players, label, id=f"{name}-{players}-house-{label}")
    for name, sets in STRONGEST.items()
    for players, label in zip((2, 4), sets, strict=True)
]
pytestmark = pytest.mark.parametrize(("game", "players", "preset"), SETUPS)


def secrets_of(game):
    """Each game's tests say what is secret (`scramble`) and what is conserved (`census`)."""
    return importlib.import_module(f"tests.games.{game.name}.secrets")


def inputs(game, players, preset, seed):
    """Yields the state and the next input, which is then made. A few are inputs out of turn."""
    chance, rng = QuickChance(seed), random.Random(seed)
    entrants = [Entrant(person=rng.random() < 0.6) for _ in range(players)]
    if preset in PRESETS:
        setup = Setup(entrants, resolve(game.options, preset))
    else:
        cards = house_cards(game.name, STRONGEST[game.name][preset])
        dealt = [Item(card.rules, reference("house", n)) for n, card in enumerate(cards)]
        setup = Setup(entrants, resolve(game.options, ""), dealt)
    state, _ = game.engine.deal(setup, chance)
    for _ in range(20_000):
        if not (waiting := game.engine.waiting(state)):
            return
        seat, luck = rng.choice(list(waiting)), rng.random()
        anyone = rng.choice(game.engine.still_in(state))
        unasked = [move for standing in game.engine.preferences for move in standing.moves.values()]
        unasked += game.engine.legal(state, anyone)
        if luck < 0.003:
            seat, move = anyone, game.engine.leave
        elif luck < 0.06 and unasked:
            seat, move = anyone, rng.choice(unasked)
        elif luck < 0.1:
            move = game.engine.default(state, seat)
        else:
            move = rng.choice(game.engine.legal(state, seat))
            move = rng.choice([move, *game.engine.variants(state, seat, move).values()])
        yield state, seat, move
        game.ui.narrate(game.engine.apply(state, seat, move, chance))
    raise AssertionError("the game did not end")


def seen_by(game, state, seat):
    view = game.engine.view(state, seat)
    public = [view, game.engine.waiting(state), game.ui.layout(view)]
    if seat is None:
        return public
    moves = game.engine.legal(state, seat)
    return [*public, moves, game.ui.hand(view), [game.ui.offer(view, move) for move in moves]]


def test_it_ends_with_placings_and_nothing_lost_or_doubled(game, players, preset):
    census = secrets_of(game).census
    for seed in range(8):
        counts = [census(state := step[0]) for step in inputs(game, players, preset, seed)]
        assert all(count == census(state) for count in counts)
        places = game.engine.placings(state)
        assert len(places) == players or game.engine.turn(state) == 0  # called off
        assert all(place == 1 + sum(other < place for other in places) for place in places)


def test_a_seat_sees_the_same_whatever_the_secrets_are(game, players, preset):
    rng = random.Random(0)
    for state, mover, move in inputs(game, players, preset, seed=players):
        observer = rng.choice([None, *range(players)])
        twin = copy.deepcopy(state)
        secrets_of(game).scramble(twin, observer, rng)
        assert seen_by(game, twin, observer) == seen_by(game, state, observer)
        if observer in game.engine.waiting(state):
            choices = [
                game.ai.heuristic(
                    game.engine.view(s, observer), game.engine.legal(s, observer), QuickChance(1)
                )
                for s in (state, twin)
            ]
            assert choices[0] == choices[1]
            assert choices[0] in game.engine.legal(state, observer)
        if move in game.engine.legal(twin, mover) and not any(
            secrets_of(game).reveals(each, move) for each in (state, twin)
        ):
            assert _aftermath(game, twin, mover, move) == _aftermath(game, state, mover, move)


def _aftermath(game, state, seat, move):
    """What the public hears of a move, and who is asked next."""
    state = copy.deepcopy(state)
    lines = game.ui.narrate(game.engine.apply(state, seat, move, QuickChance(0)))
    return [line for line in lines if line.seat is None], game.engine.waiting(state)


def test_storing_and_loading_at_any_decision_changes_nothing(game, players, preset):
    for state, seat, move in inputs(game, players, preset, seed=100 + players):
        loaded = msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=game.engine.state_type)
        kept = copy.deepcopy(state)
        same_move = msgspec.json.decode(msgspec.json.encode(move), type=type(move))
        events = game.engine.apply(loaded, seat, same_move, SecretChance(b"seed"))
        assert (events, loaded) == (
            game.engine.apply(kept, seat, move, SecretChance(b"seed")),
            kept,
        )


def test_every_legal_move_has_its_own_place_in_the_menu(game, players, preset):
    for state, seat, _ in inputs(game, players, preset, seed=200 + players):
        view, moves = game.engine.view(state, seat), game.engine.legal(state, seat)
        menu = Menu((game.ui.offer(view, move), move) for move in moves)
        leaves = [trail[-1] for trail in menu.root.trails()]
        assert sorted(map(repr, moves)) == sorted(repr(leaf.move) for leaf in leaves)
        # A path goes in a button's id.
        assert all(len(leaf.path) <= 70 and " " not in leaf.path for leaf in leaves)
        if seat in game.engine.waiting(state):
            assert render(game.ui.question(view).text, {})
            assert all(game.ui.why_not(view, card.key) for card in game.cards[::5])
