"""Keeping house cards, with what people really type."""

import pytest

from bot.community import house_cards
from games.api.loadout import Item
from games.api.text import Mark, marked
from tests.games.bizarre.original.position import A, position


def brought(chat, *commands):
    """The community's cards after these commands. They are then removed again."""
    for words in commands:
        assert not chat.send("op", f"housecard {words}", moderator=True).refused
    cards = house_cards.load(chat.host.store, 1, "bizarre")
    for _ in cards:
        chat.mod("housecard remove 1")
    return cards


def refusal(chat, *commands):
    *earlier, last = commands
    for words in earlier:
        chat.mod(f"housecard {words}")
    before, answer = chat.stored(), chat.mod(f"housecard {last}")
    assert chat.stored() == before
    brought(chat)
    return answer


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
        ("add flame; -3; Oh, No", "flame clue -3"),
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
def test_ways_to_write_a_house_card(chat, words, rules):
    assert brought(chat, words) == [Item(rules, "Oh, No")]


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
def test_the_bounds_of_each_effect(chat, deck, effect, least, most):
    for value in (least, most):
        assert brought(chat, f"add {deck} {effect} {value} x")[0].rules.endswith(f" {value}")
    for value in (least - 1, most + 1):
        assert "cannot say" in refusal(chat, f"add {deck} {effect} {value} x")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("frobnicate", 'add or remove, not "frobnicate"'),
        ("add", "Say first what the card does"),
        ("add tarot 99", "Say first what the card does"),
        ("add flame Oh no", "lose 1 to 6 clue, go back 1 to 3 or miss 1 turn"),
        ("add flame +3", 'cannot say "gain 3 clue"'),
        ("add flame -2.5 Oh no", "Say what the card does"),
        ("add clue restart Oh no", "gain 1 to 5 clue or go forward 1 to 3"),
        ("add flame -3", "text is missing"),
        ("add flame -3 " + "x" * 81, "80 characters, and that has 81"),
        ("add flame " + "9" * 900, "Say what the card does"),
        ("remove 1", "No house card matches"),
    ],
)
def test_a_refusal_names_the_first_fault(chat, words, fault):
    assert fault in refusal(chat, words)


def test_punctuation_that_begins_the_text_is_kept(chat):
    assert brought(chat, "add flame -1 :-) ha")[0].text == ":-) ha"


def test_a_deck_takes_three_and_one_restart(chat):
    flames = [f"add flame -1 card {n}" for n in range(4)]
    assert "has its 3" in refusal(chat, *flames)
    assert len(brought(chat, *flames[:3], "add volcano restart x")) == 4
    assert "limit" in refusal(chat, "add volcano restart x", "add volcano restart y")


TWO = ("add volcano miss 2 turns: The cat", "add flame -1 The dog")


def test_listing_numbers_the_cards_and_changes_nothing(chat):
    for words in TWO:
        chat.mod(f"housecard {words}")
    before, reply = chat.stored(), chat.mod("housecard List")
    assert (chat.mod("housecard"), chat.stored()) == (reply, before)
    assert (
        '1) "The cat" (volcano deck, lose 10 clue; as written, miss 2 turns). 2) "The dog"' in reply
    )


@pytest.mark.parametrize("words", ["remove 1", "Remove #1", "delete CAT", 'rm "the cat"'])
def test_removing_by_number_or_by_words(chat, words):
    assert [item.text for item in brought(chat, *TWO, words)] == ["The dog"]


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("remove 3", "No house"),
        ("remove 0", "No house"),
        ("remove the", "Several"),
        ("remove at", "No house"),
        ("remove", "which"),
    ],
)
def test_removing_what_is_not_one_card_is_refused(chat, words, fault):
    assert fault in refusal(chat, *TWO, words)


def test_a_house_card_is_drawn_shown_and_obeyed(chat):
    (item,) = brought(chat, "add clue forward 3: Whee")
    reference = marked(Mark.REFERENCE, 4)
    game = position("41/0 0/0", house=[item._replace(text=reference)]).stack("house1").roll(1, 1)
    assert game.players[A].square == 46
    assert reference in game.lines[0].text
