"""What the table hears and sees."""

import statistics

import pytest

from bot.delivery.news import paragraphs
from bot.delivery.prompts import entry
from bot.delivery.table_words import in_full, scores
from games.api.chance import QuickChance
from games.api.text import Mark, call, render
from tests.games.bizarre.original.position import GAME, B, dealt, plain, position

IRC_LINE = 380


def size(text, name_length):
    def name(seat):
        return "n" * name_length

    return len(render(text, {Mark.SEAT: name, Mark.CALL: name}).encode())


def random_game(players, people, options=""):
    """Yields the game, and the lines told, after each move."""
    game, chance = dealt(players, options, people=people), QuickChance(players)
    yield game, game.lines
    while game.asked:
        events = GAME.engine.apply(game.state, game.board.active, chance.pick(game.moves), chance)
        yield game, GAME.ui.narrate(events)


def menu(game):
    steps = [GAME.ui.offer(game.view, move).steps[0] for move in game.moves]
    return [plain(entry(step)) for step in steps]


def test_a_turn_is_one_line():
    game = position("28/4 0/0").roll(1, 2)
    assert game.told == "A rolls 1+2 to square 31. Misspells a spelling flame. Back to 28."
    assert [line.kind for line in game.lines] == ["plain", "sequel", "sequel"]


def test_a_purchase_is_offered_and_told_with_what_it_leads_to():
    game = position("30/23 43/10").roll(3, 4)
    assert menu(game) == [
        "buy 1 for 10 clue (to 38, on to 43, may flame B)",
        "buy 2 for 20 clue (to 39, a card: lose clue)",
        "buy nothing (to 37, a disaster)",
    ]
    assert game.play("buy1").told.startswith(
        "A spends clue (23→13) to stretch the roll to square 38"
    )


def test_a_flame_is_offered_with_its_odds_and_told_with_its_sums():
    game = position("9/4 24/2").play("skip")
    assert menu(game) == ["flame B (72% to win)", "pass"]
    told = game.play("flame B", 3, 4).told
    assert told == "A outflames B, 4+3 against 2+4. Clue: A 4→11, B 2→0."


@pytest.mark.parametrize("options", ["as-written", "dice=stirrers"])
@pytest.mark.parametrize(("players", "people"), [(3, 0), (3, 1), (4, 3), (10, 10)])
def test_a_person_is_called_just_when_the_table_newly_waits_for_them(players, people, options):
    last = None
    for game, lines in random_game(players, people, options):
        seat = game.board.active
        due = bool(game.asked) and game.ask.clock != "auto" and seat < people and seat != last
        calls = [line for line in lines if line.kind == "turn"]
        assert [call(seat) in line.text for line in calls] == [True] * due
        last = seat if due else last


def test_three_turns_usually_fit_on_an_irc_line_and_one_always_does():
    told = (paragraphs(lines) for _, lines in random_game(10, 0))
    sizes = [size(text, 9) for each in told for _, text in each]
    assert statistics.mean(sizes) * 3 < IRC_LINE
    assert max(sizes) < IRC_LINE


@pytest.mark.parametrize("players", GAME.players)
def test_the_race_fits_three_irc_lines_even_with_long_names(players):
    for game, _ in random_game(players, players):
        lines = in_full(GAME.ui.layout(GAME.engine.view(game.state, None)))
        assert len(lines) <= 3
        assert all(size(line, 30) <= IRC_LINE for line in lines)


def test_the_race_at_a_glance():
    game = position("30/4 83/12 0/0 31/7 5/0").leave(4)
    game.players[B].lost_turns = 2
    assert [
        plain(line) for line in in_full(GAME.ui.layout(GAME.engine.view(game.state, None)))
    ] == [
        "Round 1, A to roll. Out: E. lurker [C.......] newbie [..AD.....] "
        "cavenewt [........] oldbie [...B....] FLAMEWAR",
        "B) B: 12 clue, on 83; misses 2. D) D: 7 clue, on 31. A) A: 4 clue, on 30. "
        "C) C: 0 clue, on 0.",
    ]
    assert plain(scores(GAME.ui.layout(game.view))) == (
        "Round 1: A 4 clue, on 30; B 12 clue, on 83; C 0 clue, on 0; D 7 clue, on 31; E left."
    )


@pytest.mark.parametrize("options", ["standard", "as-written", "dice=stirrers"])
def test_declining_is_last_and_no_step_reads_as_an_option_number(options):
    for game, _ in random_game(6, 0, options):
        steps = [GAME.ui.offer(game.view, move).steps[0] for move in game.moves]
        assert not any(step.key[0] in "+0123456789" for step in steps)
        if steps and game.board.stage not in ("ritual", "war"):
            assert "pass" in (steps[-1].key, *steps[-1].names)
