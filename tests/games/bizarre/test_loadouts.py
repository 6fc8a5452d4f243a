"""Naming a piece, with what people really type."""

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Item, Setup
from games.api.options import resolve
from games.api.text import Mark, Refusal, marked, quoted
from games.bizarre import GAME
from tests.games.bizarre.original.position import plain

(PIECE,) = GAME.loadouts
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


def test_every_suggestion_is_accepted():
    assert all(after(PIECE, words)[1] for words in PIECE.suggest("a duck"))
