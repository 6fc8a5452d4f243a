"""Where the standard rules depart from the printed ones, and how a table's rules are told."""

import pytest

from games.api.options import resolve
from games.bizarre import GAME
from games.bizarre.rules.cards import CARDS
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import SQUARES
from games.bizarre.ui import jokes
from tests.games.bizarre.position import A, B, C, D, plain, position


def standard(places, options="", **more):
    return position(places, f"standard {options}", **more)


def rules_told(options):
    topics = GAME.ui.rules(resolve(GAME.options, options))
    return plain(" ".join(line for lines in topics.values() for line in lines))


def test_the_dice_roll_by_themselves_with_a_pause_before_every_second_turn():
    game = standard("0/0 0/0", people=2)
    first, second = game.ask, game.roll(1).ask
    assert (first.clock, second.clock) == ("auto", "auto")
    assert sorted([first.seconds, second.seconds]) == [0, 3]
    assert "@" not in game.told


def test_a_lurker_is_asked_once_and_reads_for_double_clue():
    game = standard("1/6 0/0")
    assert game.options == ["skip", "read"]
    assert str(game.play("read", 2, 3)) == "6/12 0/0"
    assert game.pass_to(A).options == ["roll"]


def test_a_square_costs_three_clue():
    assert str(standard("30/7 0/0").roll(3, 4).play("buy1")) == "43/4 0/0"


@pytest.mark.parametrize(
    ("places", "dice", "listed"),
    [
        ("30/2 0/0", (3, 4), []),  # too poor
        ("30/9 0/0", (3, 4), ["buy1", "buy3"]),  # past the volcano, but not onto a flame card
        ("30/99 0/0", (3, 4), ["buy1", "buy3"]),  # never more than 3
        ("40/9 0/0", (2, 3), ["buy3"]),  # to the stop
        ("56/3 0/0", (1, 1), ["buy1"]),  # past a flame card
        ("50/3 0/0", (1, 1), ["buy1"]),  # onto a clue card
        ("64/9 0/0", (1, 2), ["buy1"]),  # 68 leads to the Zone, so 70 is no better
        ("73/3 0/0", (1, 2), []),  # 78 is only 3 beyond 75
        ("24/9 25/3", (1,), ["buy1"]),  # a rival in range, once the square is paid for
        ("24/9 25/1", (1,), []),
        ("15/50 0/0", (4, 4), []),  # a lurker
    ],
)
def test_the_purchases_on_offer(places, dice, listed):
    game = standard(f"{places} 0/0")
    game.play(game.options[-1], *dice)
    assert [option for option in game.options if option.startswith("buy")] == listed


def test_a_purchase_that_was_aimed_at_a_leaver_is_withdrawn():
    game = standard("24/9 25/3 0/0 0/0").roll(1)
    assert game.leave(D).options == ["buy1", "nothing"]
    assert (game.leave(B).asked, game.players[A].square) == ((C, "roll"), 24)


@pytest.mark.parametrize(
    ("places", "clue"), [("48/1 60/2", 2), ("48/1 60/1", 2), ("48/2 5/1", 2), ("22/1 60/9", 1)]
)
def test_whoever_has_the_least_clue_gains_one_unless_they_lurk(places, clue):
    game = standard(places)
    game.roll(*[1] if game.players[A].square == 48 else [6, 6])
    assert game.players[A].clue == clue


def test_the_clue_for_having_least_is_told_and_can_be_spent_at_once():
    game = standard("30/2 60/9").roll(3, 4)
    assert game.told == "A (least clue: +1) rolls 3+4."
    assert game.options == ["buy1", "nothing"]


@pytest.mark.parametrize(
    ("options", "theirs", "offered"),
    [
        ("", 5, False),
        ("", 6, True),
        ("", 14, True),
        ("", 15, False),
        ("dice=stirrers", 4, True),
        ("dice=stirrers", 3, False),
        ("dice=stirrers", 16, True),
        ("dice=stirrers", 17, False),
    ],
)
def test_only_a_flame_that_the_dice_could_decide_is_offered(options, theirs, offered):
    game = standard(f"44/10 48/{theirs} 0/0", options).roll(6, 6)
    assert ("flame B" in game.options) == offered


def test_the_flamewar_runs_by_itself_and_pauses_before_each_duel_that_is_in_doubt():
    game = standard("93/9 50/1 60/12 80/20", people=1).roll(1, 1, 1, 1)
    assert (game.ask.clock, game.options) == ("auto", ["C"])
    assert game.told.endswith("A turns on C, with 28% to win...")
    assert GAME.engine.default(game.state, A) == game.moves[0]
    assert game.play("C", 6, 1).options == ["D"]
    assert game.play("D", 6, 1).places[A] == 1


def test_a_flamewar_that_runs_by_itself_can_be_lost_or_left():
    assert standard("93/9 60/9 0/0").roll(1, 1).play("B", 1, 6).asked == (B, "roll")
    assert standard("93/9 60/9 0/0").roll(1, 1).leave(B).places[A] == 1


def test_the_rules_and_the_squares_are_told_as_this_table_plays_them():
    ours, printed = rules_told(""), rules_told("as-written")
    for words in ("3 clue each", "within 4", "gain 1 as you roll", "2 to 6 clue", "poorest first"):
        assert (words in ours, words in printed) == (True, False)
    assert "10 clue each" in printed
    assert "within 6" in rules_told("dice=stirrers")
    assert not any(option.name in ours + printed for option in GAME.options if "_" in option.name)
    assert "Gain 3 clue" in GAME.ui.cards(resolve(GAME.options, "as-written"))[6].rules


def test_every_card_and_square_has_three_jokes_of_its_own():
    told = [jokes.of_card(card) for card in CARDS.values()]
    told += [jokes.of_square(n) for n in range(1, 96) if SQUARES[n].kind not in DECK_OF]
    wordings = [text for line in told for text in line.wordings]
    assert all(len(line.wordings) >= 3 for line in told)
    assert len(set(wordings)) == len(wordings)
