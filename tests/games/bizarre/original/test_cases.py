"""Worked cases: a position, the dice, every prompt on the way, and the result."""

from tests.games.bizarre.original.position import A, B, C, dealt, position


def test_who_starts_and_the_first_move():
    game = dealt(3).play("wait", 4, 6, 6, 2, 5)
    assert game.board.order == [C, A, B]
    assert game.options == ["roll"]
    game.roll(6)
    assert (str(game), game.asked) == ("0/0 0/0 6/3", (A, "roll"))


def test_lurking_more():
    game = position("6/3 2/2 4/1")
    assert game.options == ["roll", "skip", "read"]
    assert game.roll(3, 4).options == ["lurk", "stay"]
    game.play("lurk")
    assert (str(game), game.asked) == ("3/3 2/2 4/1", (B, "skip"))


def test_skip_then_flame_on_a_zone():
    game = position("9/4 24/2 5/2")
    assert game.play("skip").options == ["flame B", "pass"]
    game.play("flame B", 3, 4)
    assert (str(game), game.asked) == ("24/11 24/0 5/2", (B, "roll"))


def test_a_zone_stops_the_move_and_one_die_leaves_it():
    game = position("44/15 30/2 31/2").stack("clue11").roll(6, 6)
    assert (str(game), game.asked) == ("48/15 30/2 31/2", (B, "roll"))
    game.pass_to(A).roll(5).play("nothing")
    assert (str(game), game.asked) == ("53/20 30/2 31/2", (B, "roll"))


def test_going_back_stops_on_a_zone():
    game = position("55/7 40/2 31/2").stack("volcano8").roll(2, 3)
    assert (str(game), game.asked) == ("48/7 40/2 31/2", (B, "roll"))


def test_buying_past_the_volcano():
    game = position("30/23 25/2 26/2").roll(3, 4)
    assert game.options == ["buy1", "buy2", "nothing"]
    game.play("buy1")
    assert (str(game), game.asked) == ("43/13 25/2 26/2", (B, "roll"))
    assert not any(game.board.discards.values())


def test_a_tied_flame():
    game = position("52/6 59/8 31/2").roll(3, 4)
    assert game.options == ["flame B", "pass"]
    game.play("flame B", 5, 3)
    assert (str(game), game.asked) == ("59/6 59/8 31/2", (B, "roll"))


def test_lost_turns():
    game = position("78/4 50/2 51/2").stack("volcano3").roll(2, 3)
    lost = [game.players[A].lost_turns]
    for _ in range(2):
        assert game.pass_to(A).asked == (B, "roll")
        lost.append(game.players[A].lost_turns)
    assert (lost, str(game)) == ([2, 1, 0], "83/4 50/2 51/2")
    assert str(game.pass_to(A).roll(1, 2)) == "90/4 50/2 51/2"


def test_a_flamewar_lost():
    game = position("90/9 55/12 10/20").roll(4, 4, 2, 3)
    assert (str(game), game.asked) == ("72/4 72/17 10/20", (B, "roll"))


def test_a_flamewar_won_and_the_placings():
    game = position("90/12 30/3 60/14 10/20").roll(3, 4)
    assert game.options == ["all", "B", "C"]
    game.play("all", 2, 4, 1, 4)
    assert str(game) == "95/23 30/0 48/9 10/20"
    assert game.players[B].blasted
    assert game.places == [1, 4, 2, 3]
