"""The deal, draws, timeouts, and the ways in which a game ends."""

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Item
from games.wiki import GAME
from games.wiki.rules.decks import PRESETS, read_deck
from games.wiki.rules.turns import roll_for_start
from tests.games.wiki.position import Dice, both_rules, dealt, decisions, position


@pytest.mark.parametrize(
    ("options", "hands"),
    [
        ("", [5, 5]),
        ("", [5, 5, 6]),
        ("", [5, 4, 5, 6]),
        ("", [5, 4, 5, 5, 6]),
        ("", [5, 4, 5, 5, 6, 6]),
        ("as-written", [6, 5, 5, 5]),
    ],
)
def test_hands_in_turn_order_once_the_starter_has_drawn(options, hands):
    state = dealt(len(hands), options)
    assert [len(state.holdings[seat].hand) for seat in state.board.still_in] == hands
    assert {len(holding.hand + holding.deck) for holding in state.holdings} == {40}


def test_a_person_plays_their_deck_or_builder_and_a_computer_any_preset():
    entrants = [Entrant(True, [Item("stub20 dyk20")]), Entrant(True), Entrant()]
    deals = [dealt(3, "as-written", seed, entrants) for seed in range(20)]
    own, default, computer = ({d.holdings[seat].deck_list for d in deals} for seat in range(3))
    assert (own, default) == ({read_deck("stub20 dyk20")}, {PRESETS["builder"].cards})
    assert computer == {preset.cards for preset in PRESETS.values()}


def test_play_follows_join_order_from_whoever_starts():
    orders = {tuple(dealt(3, seed=seed).board.still_in) for seed in range(20)}
    assert orders == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


def test_endless_ties_go_to_the_earliest_joiner_among_them():
    dice = Dice(1, 4, 4, *[3, 3] * 20)
    assert (roll_for_start(3, dice, []), dice.left) == (1, [])


@both_rules
@pytest.mark.parametrize(("held", "deck", "after"), [(0, 9, 1), (9, 9, 10), (1, 0, 1)])
def test_a_turn_begins_with_one_card_if_the_deck_has_any(rules, held, deck, after):
    table, ann, _ = position(2, rules)
    ann.has("fa " * held, "fa " * deck)
    table.begin()
    assert len(ann.holding.hand) == after


def test_leaving_in_ones_own_turn_ends_it_and_the_last_out_ranks_highest():
    table, ann, bob, cy, di = position(4)
    table.begin()
    ann.leaves()
    assert table.waiting == [bob]
    di.leaves()
    bob.leaves()
    assert (table.places, cy.moves) == ([4, 2, 1, 3], [])


@pytest.mark.parametrize(("options", "over"), [("rounds=5", True), ("rounds=off", False)])
def test_the_round_limit_and_shared_places(options, over):
    table, ann, bob, cy, _ = position(4, options)
    for top, owner in (("b", ann), ("c", bob), ("c", cy)):
        table.pile(top, owner)
    table.begin()
    table.skip_round()
    assert table.board.over == over
    assert not over or table.places == [1, 2, 2, 4]


@pytest.mark.parametrize(("move", "over"), [("new", False), ("merc", False), ("main #1", True)])
def test_a_round_with_empty_decks_ends_the_game_unless_a_card_enters_play(move, over):
    table, ann, bob = position()
    ann.has("stub merc")
    table.pile("stub", bob)
    table.begin()
    table.skip_round()
    ann.play(f"{move}, end")
    bob.play("end")
    assert table.board.over == over


@pytest.mark.parametrize(
    ("preset", "rounds"), [("standard", 13), ("as-written rounds=25", 25), ("as-written", 36)]
)
def test_players_who_never_answer_reach_a_shared_win(preset, rounds):
    state = dealt(3, preset)
    while waiting := GAME.engine.waiting(state):
        seat = next(iter(waiting))
        GAME.engine.apply(state, seat, GAME.engine.default(state, seat), Dice())
    assert (state.board.round, GAME.engine.placings(state)) == (rounds, [1, 1, 1])


@pytest.mark.parametrize("options", ["", "as-written scoring=example"])
def test_scores_always_match_the_piles_and_the_default_is_always_last(options):
    for seed in range(10):
        state = dealt(4, options, seed)
        for view, moves in decisions(state, QuickChance(seed)):
            board = view.board
            for seat, player in enumerate(board.players):
                assert player.score == sum(board.worth(p) for p in board.owned(seat) if not p.mark)
            assert moves[-1] == GAME.engine.default(state, view.seat)
