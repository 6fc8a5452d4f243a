"""Every square and card, against the numbers of the 1992 original in the two tables."""

import csv
from pathlib import Path

import pytest

from games.bizarre.rules.cards import CARDS
from games.bizarre.rules.squares import SQUARES, rank
from tests.games.bizarre.original.position import GAME, A, B, plain, position


def table(name):
    with Path(__file__).with_name(name).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


BOARD = [(int(r["index"]), r["side"], r["kind"], int(r["value"])) for r in table("board.tsv")]
DECKS = [(r["deck"] + r["index"], r["effect"], int(r["value"])) for r in table("decks.tsv")]


def squares(*kinds):
    return [(number, kind, value) for number, _, kind, value in BOARD if kind in kinds]


def landing_on(square, clue=7):
    """A game in which A is about to land there, and the dice that will do it."""
    start, dice = (square - 1, [1]) if square % 24 == 1 else (square - 2, [1, 1])
    return position(f"{start}/{clue} 0/0"), [2] if square % 24 == 2 else dice


def test_the_board_is_the_original():
    assert [(n, rank(n), s.kind, s.value) for n, s in enumerate(SQUARES)] == BOARD
    assert len(BOARD) == 96


def test_the_decks_are_the_original():
    assert [(card.key, card.effect, card.value) for card in CARDS.values()] == DECKS
    assert len(DECKS) == 31


def test_each_square_and_card_has_short_words_of_its_own():
    texts = [square.story for square in SQUARES] + [card.text for card in CARDS.values()]
    assert len(set(texts)) == len(texts)
    assert all(0 < len(text) <= 45 and text.isascii() for text in texts)


@pytest.mark.parametrize(("square", "kind", "value"), squares("clue", "move", "zone")[1:])
def test_a_square_is_obeyed_and_the_one_it_leads_to_is_not(square, kind, value):
    game, dice = landing_on(square)
    game.roll(*dice)
    rest = 72 if square == 70 else square + value  # the one move that a Zone cuts short
    expected = f"{square}/{7 + value}" if kind == "clue" else f"{rest}/7"
    assert (str(game), game.asked) == (f"{expected} 0/0", (B, "roll"))
    assert not any(game.board.discards.values())
    assert SQUARES[square].story[1:] in game.told


@pytest.mark.parametrize(
    ("square", "kind", "value"), squares("clue_card", "flame_card", "volcano_card")
)
def test_a_card_square_draws_one_card_from_its_deck(square, kind, value):
    game, dice = landing_on(square)
    deck = kind.removesuffix("_card")
    top = game.state.decks[deck][-1]
    game.roll(*dice)
    assert {name: keys for name, keys in game.board.discards.items() if keys} == {deck: [top]}
    assert f'{CARDS[top].title}. "{CARDS[top].text}"' in game.told


@pytest.mark.parametrize(("answer", "moved"), [("lurk", -10), ("stay", 0)])
@pytest.mark.parametrize("square", [13, 23])
def test_lurking_more_gives_neither_clue_nor_a_second_offer(square, answer, moved):
    game, dice = landing_on(square)
    game.roll(*dice).play(answer)
    assert (str(game), game.asked) == (f"{square + moved}/7 0/0", (B, "roll"))


@pytest.mark.parametrize("clue", [1, 9])
@pytest.mark.parametrize(("key", "effect", "value"), DECKS)
def test_a_card_is_obeyed(key, effect, value, clue):
    square = {"flame": 58, "clue": 53, "volcano": 60}[key.rstrip("0123456789")]
    game, dice = landing_on(square, clue)
    player = game.stack(key).roll(*dice).players[A]
    assert (player.square, player.clue, player.lost_turns) == {
        "clue": (square, max(0, clue + value), 0),
        "move": (48, clue, 0),
        "lose_turns": (square, clue, value),
        "goto": (24, clue, 0),
        "restart": (0, 0, 0),
    }[effect]


def test_an_empty_deck_is_reshuffled_when_it_is_next_drawn_from():
    game, dice = landing_on(53)
    for _ in range(12):
        assert len(game.state.decks["clue"]) + len(game.board.discards["clue"]) == 11
        game.players[A].square, game.players[A].clue = 51, 0
        game.pass_to(A).roll(*dice)
    assert (len(game.state.decks["clue"]), len(game.board.discards["clue"])) == (10, 1)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("6", "Square 6 (lurker side). Gain 3 clue."),
        ("13", "Stay, or go back 10."),
        ("24", "Square 24 (Newbie Zone). Every move stops here."),
        ("37", "Draw a volcano card."),
        ("38", "Go forward 5."),
        ("59", "Stay put."),
        ("95", "Outflame each rival"),
        ("flame9", "PLONK (flame9; flame card). Lose 2 clue."),
        ("volcano3", "Miss 2 turns."),
        ("volcano5", "Go to 24."),
        ("volcano6", "Start over with no clue."),
    ],
)
def test_squares_and_cards_can_be_looked_up(key, words):
    entries = {entry.key: entry for entry in GAME.cards}
    assert len(entries) == 96 + 31
    assert words in plain(entries[key].text)
