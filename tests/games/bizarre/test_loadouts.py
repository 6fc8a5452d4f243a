"""Naming a piece and keeping house cards, with what people really type."""

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Item, Setup
from games.api.options import resolve
from games.api.text import Mark, Refusal, marked, quoted
from games.bizarre import GAME
from tests.games.bizarre.position import A, plain, position

PIECE, HOUSE = GAME.loadouts
STANDARD = resolve(GAME.options, "")


def after(loadout, *commands):
    """What is saved after these commands, and the last reply."""
    saved = ""
    for words in commands:
        saved, reply = loadout.edit(saved, words, STANDARD)
    return saved, " ".join(reply)


def brought(loadout, *commands):
    return list(loadout.bring(after(loadout, *commands)[0], STANDARD))


def refusal(loadout, *commands):
    with pytest.raises(Refusal) as caught:
        after(loadout, *commands)
    return plain(str(caught.value))


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("a Rubber Duck", "a Rubber Duck"),
        ('  "a   duck" ', "a duck"),
        ("du\x02ck\u202e", "duck"),
        ("\U0001f986", "\U0001f986"),
        ("{seat} {0}", "{seat} {0}"),
        ("x" * 20, "x" * 20),
    ],
)
def test_a_piece_is_named_and_shown_as_its_owners_words(words, name):
    assert [item.text for item in brought(PIECE, words)] == [name]
    assert quoted(name) in after(PIECE, words, "")[1]


@pytest.mark.parametrize(
    ("words", "fault"),
    [("x" * 21, "20 characters, and that has 21"), ('""', "missing"), ("\u200b", "missing")],
)
def test_a_bad_piece_is_refused(words, fault):
    assert fault in refusal(PIECE, words)


def test_a_piece_can_be_forgotten():
    assert brought(PIECE, "a duck", "NONE") == []


def test_the_deal_shows_a_named_piece_as_given_and_deals_different_ones_to_the_rest():
    reference = marked(Mark.REFERENCE, 7)
    entrants = [Entrant(True, [Item("piece", reference)]), *[Entrant()] * 9]
    state, events = GAME.engine.deal(Setup(entrants, STANDARD), QuickChance(0))
    assert reference in GAME.ui.narrate(events)[0].text
    assert len({player.piece for player in state.board.players}) == 10


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("add flame lose 3 clue: Oh, No", "flame clue -3"),
        ("ADD  Flame  CLUE -3  Oh, No", "flame clue -3"),
        ("add flame -3 Oh, No", "flame clue -3"),
        ("add flame \u22123 clue points - Oh, No", "flame clue -3"),
        ('add flame, clue=-3, "Oh, No"', "flame clue -3"),
        ("add flame card: Oh, No (lose 3 clue)", "flame clue -3"),
        ('add flame "Oh, No" -3', "flame clue -3"),
        ("flame; -3; Oh, No", "flame clue -3"),
        ("add flames back 2 Oh, No", "flame move -2"),
        ("add flame move -2 | Oh, No", "flame move -2"),
        ("add flame miss a turn. Oh, No", "flame lose_turns 1"),
        ("add clue +5 Oh, No", "clue clue 5"),
        ("add clue clue 2 Oh, No", "clue clue 2"),
        ("add clue gain 2 clue: Oh, No", "clue clue 2"),
        ("add clue go forward 3 squares: Oh, No", "clue move 3"),
        ("add clue +3 squares: Oh, No", "clue move 3"),
        ("add volcano lose_turns 3 Oh, No", "volcano lose_turns 3"),
        ("add volcano lose 2 turns: Oh, No", "volcano lose_turns 2"),
        ("add volcano go back 20 spaces: Oh, No", "volcano move -20"),
        ("add volcano goto 24 Oh, No", "volcano goto 24"),
        ("add volcano go back to 24: Oh, No", "volcano goto 24"),
        ("add volcano restart Oh, No", "volcano restart 0"),
        ("add volcano Start Over: Oh, No", "volcano restart 0"),
    ],
)
def test_ways_to_write_a_house_card(words, rules):
    assert brought(HOUSE, words) == [Item(rules, "Oh, No")]


@pytest.mark.parametrize(
    ("deck", "effect", "least", "most"),
    [
        ("flame", "clue", -6, -1),
        ("flame", "move", -3, -1),
        ("flame", "lose_turns", 1, 1),
        ("clue", "clue", 1, 5),
        ("clue", "move", 1, 3),
        ("volcano", "clue", -10, -1),
        ("volcano", "move", -20, -1),
        ("volcano", "lose_turns", 1, 3),
        ("volcano", "goto", 24, 24),
    ],
)
def test_the_bounds_of_each_effect(deck, effect, least, most):
    for value in (least, most):
        assert brought(HOUSE, f"add {deck} {effect} {value} x")[0].rules.endswith(f" {value}")
    for value in (least - 1, most + 1):
        assert "cannot say" in refusal(HOUSE, f"add {deck} {effect} {value} x")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("frobnicate", 'add, list or remove, not "frobnicate"'),
        ("add", "Name the deck first"),
        ("add tarot 99", 'There is no "tarot" deck'),
        ("add flame Oh no", "lose 1 to 6 clue, go back 1 to 3 or miss 1 turn"),
        ("add flame +3", 'cannot say "gain 3 clue"'),
        ("add flame -2.5 Oh no", "Say what the card does"),
        ("add clue restart Oh no", "gain 1 to 5 clue or go forward 1 to 3"),
        ("add flame -3", "text is missing"),
        ("add flame -3 " + "x" * 81, "80 characters, and that has 81"),
        ("add flame " + "9" * 5000, "Say what the card does"),
        ("remove 1", "no house cards"),
    ],
)
def test_a_refusal_names_the_first_fault(words, fault):
    assert fault in refusal(HOUSE, words)


def test_punctuation_that_begins_the_text_is_kept():
    assert brought(HOUSE, "add flame -1 :-) ha")[0].text == ":-) ha"


def test_a_deck_takes_three_and_one_restart():
    flames = [f"add flame -1 card {n}" for n in range(4)]
    assert "has its 3" in refusal(HOUSE, *flames)
    assert len(brought(HOUSE, *flames[:3], "add volcano restart x")) == 4
    assert "limit" in refusal(HOUSE, "add volcano restart x", "add volcano restart y")


TWO = ("add volcano miss 2 turns: The cat", "add flame -1 The dog")


def test_listing_numbers_the_cards_and_changes_nothing():
    saved, reply = after(HOUSE, *TWO, "List")
    assert (saved, reply) == after(HOUSE, *TWO, "")
    assert saved == after(HOUSE, *TWO)[0]
    assert f'1) "{quoted("The cat")}" (miss 2 turns).' in reply
    assert "Flame deck, 1 of 3: 2)" in reply


@pytest.mark.parametrize("words", ["remove 1", "Remove #1", "delete CAT", 'rm "the cat"'])
def test_removing_by_number_or_by_words(words):
    assert [item.text for item in brought(HOUSE, *TWO, words)] == ["The dog"]


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("remove 3", "No house"),
        ("remove 0", "No house"),
        ("remove the", "Several"),
        ("remove", "which"),
    ],
)
def test_removing_what_is_not_one_card_is_refused(words, fault):
    assert fault in refusal(HOUSE, *TWO, words)


@pytest.mark.parametrize("loadout", GAME.loadouts, ids=lambda loadout: loadout.name)
def test_every_suggestion_is_accepted(loadout):
    saved = after(loadout, loadout.suggest("")[1])[0]
    assert all(loadout.edit(saved, words, STANDARD)[1] for words in loadout.suggest(saved))


def test_house_cards_are_brought_to_a_table_that_plays_as_written():
    assert len(HOUSE.bring(after(HOUSE, *TWO)[0], resolve(GAME.options, "as-written"))) == 2


def test_nothing_is_brought_to_a_table_that_has_no_blank_cards():
    assert not HOUSE.bring(after(HOUSE, *TWO)[0], resolve(GAME.options, "blank_cards=off"))


def test_a_house_card_is_drawn_shown_and_obeyed():
    (item,) = brought(HOUSE, "add clue forward 3: Whee")
    reference = marked(Mark.REFERENCE, 4)
    game = position("41/0 0/0", house=[item._replace(text=reference)]).stack("house1").roll(1, 1)
    assert game.players[A].square == 46
    assert reference in game.lines[0].text
