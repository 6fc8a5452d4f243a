"""The deal, draws and redraws, timeouts, and the ways in which a game ends."""

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Item
from games.api.options import resolve
from games.wiki import GAME
from games.wiki.rules.decks import PRESETS, read_deck
from games.wiki.rules.turns import roll_for_start
from tests.games.wiki.position import Dice, dealt, decisions, position


def test_as_written_switches_every_departure_off():
    options = resolve(GAME.options, "as-written")
    assert options.pop("scoring") == "sum"
    assert (options.pop("target"), options.pop("shared")) == (250, 200)
    assert not any(options.values())


@pytest.mark.parametrize(
    ("options", "hands"),
    [
        ("", [6, 7]),
        ("", [6, 5, 6, 7]),
        ("moves=off", [6, 5]),
        ("moves=off", [6, 5, 6]),
        ("moves=off", [6, 5, 6, 6]),
        ("moves=off", [6, 5, 5, 6, 6]),
        ("moves=off", [6, 5, 5, 6, 5, 7]),
        ("catch_up=off", [6, 5, 5, 5]),
    ],
)
def test_hands_in_turn_order_once_the_starter_has_drawn(options, hands):
    state = dealt(len(hands), options)
    assert [len(state.holdings[seat].hand) for seat in state.board.still_in] == hands
    assert {len(holding.hand + holding.deck) for holding in state.holdings} == {40}


def test_a_person_plays_their_deck_or_builder_and_a_computer_any_preset():
    entrants = [Entrant(True, [Item("stub20 dyk20")]), Entrant(True), Entrant()]
    deals = [dealt(3, "copies=off pot_luck=off", seed, entrants) for seed in range(20)]
    own, default, computer = ({d.holdings[seat].deck_list for d in deals} for seat in range(3))
    assert (own, default) == ({read_deck("stub20 dyk20")}, {PRESETS["builder"].cards})
    assert computer == {preset.cards for preset in PRESETS.values()}


def test_play_follows_join_order_from_whoever_starts():
    orders = {tuple(dealt(3, seed=seed).board.still_in) for seed in range(20)}
    assert orders == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


def test_endless_ties_go_to_the_earliest_joiner_among_them():
    dice = Dice(1, 4, 4, *[3, 3] * 20)
    assert (roll_for_start(3, dice, []), dice.left) == (1, [])


@pytest.mark.parametrize(
    ("refill", "held", "deck", "after"),
    [("on", 0, 9, 4), ("on", 3, 9, 4), ("on", 9, 9, 10), ("on", 1, 2, 3), ("off", 0, 9, 1)],
)
def test_the_draw(refill, held, deck, after):
    table, ann, _ = position(2, f"refill={refill}")
    ann.has("fa " * held, "fa " * deck)
    table.begin()
    assert len(ann.holding.hand) == after


@pytest.mark.parametrize(
    ("lead", "hand", "spares"),
    [
        (None, "stub dyk start roll", "roll"),  # all are wanted, so the highest goes
        (None, "stub stub dyk c", "stub c"),
        ("start", "stub dyk c b ga a fa cu", "stub dyk cu"),
        ("start", "c c b a fa admin", "a fa admin"),
    ],
)
def test_the_spares(lead, hand, spares):
    table, ann, bob = position()
    if lead:
        table.pile(lead, ann, mark=(bob, "merc"))
    table.begin()
    ann.has(hand, "fa")
    assert f"redraw {spares}" in ann.options


@pytest.mark.parametrize(("ann_topped_it", "spares"), [(True, "ga fa"), (False, "a fa")])
def test_a_redraw_keeps_ones_next_card_for_a_combined_pile(ann_topped_it, spares):
    table, ann, bob = position()
    table.pile("b", *((bob, ann) if ann_topped_it else (ann, bob)))
    table.begin()
    ann.has("ga a fa", "fa")
    assert f"redraw {spares}" in ann.options


@pytest.mark.parametrize(
    ("options", "hand", "swaps"),
    [
        ("", "stub a fa fa", {"redraw stub fa fa", "tidy stub fa"}),
        ("", "stub c ga", {"redraw stub"}),  # a tidy would be the same
        ("", "c a fa", {"redraw a fa"}),  # a tidy would swap nothing
        ("tidy=off", "stub fa", {"redraw stub fa"}),
    ],
)
def test_a_tidy_keeps_all_that_the_lead_needs_and_is_listed_if_it_differs(options, hand, swaps):
    table, ann, bob = position(2, options)
    table.pile("start", ann, mark=(bob, "merc"))
    table.begin()
    ann.has(hand, "b")
    assert ann.options - {"end", "new", "revert #1"} == swaps


def test_a_tidy_is_the_turns_redraw_and_looks_like_one():
    table, ann, bob = position()
    table.pile("start", ann, mark=(bob, "merc"))
    table.begin()
    ann.has("dyk fa", "a dyk")
    ann.play("tidy")
    assert (ann.hand, ann.deck, ann.options) == ("a fa", "dyk dyk", {"end"})
    assert table.told() == "Ann redraws."


def test_a_redraw_is_secret_and_a_short_deck_gives_spares_back():
    table, ann, _ = position()
    table.begin()
    ann.has("b ga fa", "stub")
    ann.play("redraw")
    assert (ann.hand, ann.deck, ann.can("redraw")) == ("stub b ga", "fa", False)
    assert (table.told(), table.told(ann)) == (
        "Ann redraws.",
        "You put back B, GA and FA, and draw Stub, B and GA.",
    )


@pytest.mark.parametrize(
    ("options", "hand", "deck"), [("redraw=off", "fa", "fa"), ("", "", "fa"), ("", "fa", "")]
)
def test_a_redraw_needs_the_option_a_hand_and_a_deck(options, hand, deck):
    table, ann, _ = position(2, options)
    table.begin()
    ann.has(hand, deck)
    assert ann.options == {"end"}


@pytest.mark.parametrize(
    ("round", "allowed"), [(1, [1, 2]), (1, [1, 1, 1, 2, 2]), (1, [1, 1, 2, 2]), (2, [1, 1, 1])]
)
def test_late_seats_redraw_twice_in_the_first_round(round, allowed):
    table, *seats = position(len(allowed), round=round)
    table.begin()
    for seat, times in zip(seats, allowed, strict=True):
        seat.has("fa", "fa")
        seat.play(", ".join(["redraw"] * times))
        seat.picks("end", "end")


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
    ("preset", "rounds"), [("standard", 13), ("research=off", 25), ("as-written", 36)]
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
