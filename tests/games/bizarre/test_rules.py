"""Post, Flame or Lurk: each ruling, with dice that fall as they are told to."""

import pytest

from games.api.chance import Chance, QuickChance
from games.api.loadout import Entrant, Item, Setup
from games.api.options import resolve
from games.api.text import Mark, Refusal, render
from games.bizarre import GAME
from games.bizarre.rules.cards import CARDS
from games.bizarre.rules.state import Move

A, B, C, D = range(4)
ENGINE = GAME.engine


class Loaded(Chance):
    """Gives these draws, each counted from 1, and then ones."""

    def __init__(self, *draws):
        self.draws = list(draws)

    def below(self, limit):
        return self.draws.pop(0) - 1 if self.draws else 0


def plain(text):
    return render(text, {Mark.SEAT: lambda seat: "ABCD"[int(seat)]})


class Game:
    """`Game("30/5 24/2", (4, 3))` has A on square 30 with 5 clue, B on 24, and those dice."""

    def __init__(self, places, dice=(4, 3), house=()):
        setup = Setup([Entrant()] * len(places.split()), resolve(GAME.options, ""), house)
        self.state, _ = ENGINE.deal(setup, QuickChance(0))
        self.board = board = self.state.board
        for player, place in zip(board.players, places.split(), strict=True):
            player.square, player.clue = map(int, place.split("/"))
        board.ladder.sort()
        board.ladder, board.dice, board.stake = board.by_heat(), dice, board.stake_now()

    def __str__(self):
        return " ".join(f"{player.square}/{player.clue}" for player in self.board.players)

    def apply(self, seat, move, *draws):
        lines = GAME.ui.narrate(ENGINE.apply(self.state, seat, move, Loaded(*draws)))
        self.told = " ".join(plain(line.text) for line in lines if not line.wordings)
        return self

    def pick(self, picks, *cards):
        for seat, pick in enumerate(picks.split()):
            self.apply(seat, Move(pick), 1, 1, 1, *cards)
        return self

    def handfuls(self, *counts):
        for seat, count in enumerate(counts):
            self.apply(seat, Move("throw", count))
        return self

    def throw(self, *dice):
        (seat,) = ENGINE.waiting(self.state)
        return self.apply(seat, Move("reveal"), *dice)


def test_the_table_gets_the_best_two_of_three_dice():
    game = Game("0/0 0/0").apply(A, Move("post")).apply(B, Move("post"), 2, 6, 4)
    assert game.board.dice == (6, 4)


def test_each_pick_moves_its_dice_and_a_lurker_square_gives_its_printed_clue():
    assert str(Game("0/0 0/0 0/0 0/0").pick("flame flame post lurk")).split()[1:3] == ["4/1", "7/3"]
    assert str(Game("0/0 0/0").pick("lurk lurk")) == "3/1 3/1"


@pytest.mark.parametrize(
    ("pick", "result", "told"),
    [
        ("post", "23/5 23/-3", "B posts. A flames B, and takes 3."),
        ("lurk", "23/-1 19/6", "B lurks. A flames a lurking B, and pays 3."),
        ("flame", "23/2 20/3", "A and B flame a flamer, for no stake."),
    ],
)
def test_a_flame_takes_the_stake_from_a_post_and_pays_it_to_a_lurk(pick, result, told):
    game = Game("19/2 16/0").pick(f"flame {pick}")
    assert str(game) == result and told in game.told


def test_each_hunts_the_player_above_and_the_leader_hunts_the_last():
    board = Game("5/0 9/0 1/0").board
    assert [board.target(seat) for seat in (A, B, C)] == [B, C, A]
    assert [board.hunter(seat) for seat in (A, B, C)] == [C, A, B]


@pytest.mark.parametrize(("front", "stake"), [(23, 3), (24, 4), (47, 4), (48, 5), (72, 6), (94, 6)])
def test_the_stake_rises_with_each_zone_that_the_front_piece_has_reached(front, stake):
    assert Game(f"0/99 {front}/0").board.stake == stake


def test_equal_heat_keeps_the_last_order():
    assert Game("16/0 20/0").pick("post lurk").board.ladder == [B, A]


def test_a_zone_stops_nobody_and_only_the_first_square_is_obeyed():
    assert str(Game("20/0 38/0").pick("post post")) == "25/0 38/0"  # by way of 27 and 45


def test_the_leader_draws_one_volcano_card_however_many_land_there():
    game = Game("30/0 30/0 41/0").pick("post post post", 4)  # three turns lost, as written
    assert str(game) == "37/0 37/0 48/-15"
    assert "A and B set off a volcano: C, the leader, gets PROJECT DUE for -15." in game.told


def test_the_leader_can_set_one_off():
    assert str(Game("30/0 6/0").pick("post post")) == "37/-10 13/0"


def test_each_volcano_card_costs_5_a_turn_or_else_10():
    costs = [-card.clue for card in CARDS.values() if card.deck == "volcano"]
    assert costs == [10, 5, 10, 15, 10, 10, 5, 10, 5]


@pytest.mark.parametrize(
    ("rules", "square", "clue"),
    [("clue move 2", 22, 2), ("flame lose_turns 1", 23, -5), ("flame clue -3", 23, -3)],
)
def test_a_stored_house_card_has_its_nearest_effect(rules, square, clue):
    game = Game(f"{square}/0 6/0", house=[Item(rules, "Ouch.")]).pick("post post", 12)
    assert game.board.players[A].clue == clue and '"Ouch."' in game.told


def test_all_who_arrive_gain_5_and_the_round_is_played_out_before_the_flamewar():
    game = Game("94/0 90/0 6/0").pick("flame post post")
    assert (str(game), game.board.stage) == ("95/11 95/5 13/-6", "war")


def test_the_flamewar_comes_after_round_20():
    game = Game("0/0 0/0")
    game.board.round = 20
    assert "20 rounds are enough: ALL OUT FLAMEWAR!" in game.pick("post post").told


def at_war():
    return Game("94/0 65/20 65/10").pick("post post post")  # 100, 92 and 82


def test_the_flamewar_is_shown_one_player_at_a_time_from_last_to_first():
    game = at_war().handfuls(2, 4, 7)
    assert game.told == "Next: C, with 82 heat, needing 19..."
    assert game.throw(6, 6, 6, 6, 6, 6, 1).told == (
        "C posts a tirade: 6 6 6 6 6 6 1. A 1, so still 82. Next: B, with 92 heat, needing 9..."
    )
    assert game.throw(2, 3, 4, 5).told.endswith(
        "Up to 106, and the lead. Last: A, with 100 heat, needing 6..."
    )
    game.throw(2, 3)
    assert (ENGINE.waiting(game.state), ENGINE.placings(game.state)) == ({}, [2, 1, 3])


def test_a_tie_goes_to_whoever_stood_higher():
    game = at_war().handfuls(2, 2, 2).throw(1, 1).throw(4, 4).throw(1, 6)
    assert ENGINE.placings(game.state) == [1, 2, 3]


def test_out_of_time_a_player_lurks_or_throws_4_dice():
    assert ENGINE.default(Game("0/0 0/0").state, A) == Move("lurk")
    assert ENGINE.default(at_war().state, A) == Move("throw", 4)


def test_a_leaver_holds_nothing_up_and_is_placed_last():
    game = Game("0/0 0/0 0/0").pick("flame post").apply(C, Move("leave"))
    assert list(ENGINE.waiting(game.state)) == [A]  # who was hunting C
    assert game.apply(A, Move("post")).board.round == 2
    war = at_war().handfuls(2, 2, 2).throw(1, 1).apply(B, Move("leave"))
    assert war.told.endswith("Last: A, with 100 heat, in the lead...")
    assert ENGINE.placings(war.throw(1, 1).state) == [1, 3, 2]


def test_a_player_sees_their_own_outcomes_their_targets_and_their_hunters():
    game = Game("30/0 41/0 22/0")
    view = ENGINE.view(game.state, A)
    assert plain(GAME.ui.question(view).text) == (
        "Target B: post +7, flame -3, lurk +3 & bad card. "
        "Hunter C: post +7 & good card, flame +3, lurk +2."
    )
    steps = [GAME.ui.offer(view, move).steps[0] for move in ENGINE.legal(game.state, A)]
    assert [plain(f"{step.label}: {step.effect}") for step in steps] == [
        "post +7 & volcano on B: -4 if flamed",
        "flame B +0: +4 if they post, -4 if they lurk",
        "lurk -1: +4 if flamed",
    ]


def test_a_variant_of_the_original_asks_for_the_original():
    assert resolve(GAME.options, "dice=stirrers")["preset"] == "as-written"
    with pytest.raises(Refusal, match="changes the as-written game"):
        resolve(GAME.options, "standard newbie_blast=relurk")
