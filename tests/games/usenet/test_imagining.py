"""The states that search imagines."""

import pytest

from games.api.chance import QuickChance
from games.api.options import PRESETS
from games.usenet import GAME
from games.usenet.rules.decks import LOTS
from tests.games.usenet.catalogue import LOSSES
from tests.games.usenet.position import dealt
from tests.games.usenet.secrets import by_kind, census


@pytest.mark.parametrize("preset", PRESETS)
def test_an_imagined_game_has_the_real_games_cards_or_others_of_their_lot(preset):
    chance = QuickChance(0)
    for seed in range(6):
        game, *_ = dealt(2 + seed % 3, preset, seed)
        stolen = False  # a stolen plain card may be taken for one of the thief's own
        while not game.over:
            seat = game.to_move or game.asked[0]
            imagined, real = census(GAME.ai.search.sample(seat.view, chance)), census(game.state)
            assert imagined.total() == real.total()
            assert stolen or by_kind(imagined) == by_kind(real)
            assert imagined == real or preset == "standard"
            game.apply(seat, move := chance.pick(seat.legal))
            stolen |= move.verb == "take" and any(move.card in lot for lot in LOTS)


def test_the_lot_is_imagined_afresh_each_time_even_for_ones_own_deck():
    _, a, _ = dealt(2)
    chance = QuickChance(0)
    for seat in range(2):
        states = [GAME.ai.search.sample(a.view, chance) for _ in range(40)]
        decks = [set(state.hands[seat] + state.decks[seat]) for state in states]
        assert set.union(*decks) >= {*LOSSES} and not any("archive" in deck for deck in decks)
        assert len(set(map(frozenset, decks))) > 10


def test_a_rivals_hand_is_imagined_afresh_each_time():
    _, a, b = dealt(2)
    chance = QuickChance(0)
    hands = {tuple(GAME.ai.search.sample(a.view, chance).hands[b.number]) for _ in range(10)}
    assert len(hands) == 10
