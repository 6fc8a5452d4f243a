"""Deck lines, and the `deck` command."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from games.api.options import resolve
from games.api.text import Mark, Refusal, render
from games.wiki import GAME
from games.wiki.rules.cards import CARDS, title
from games.wiki.rules.decks import PRESETS, read_deck, spell
from games.wiki.ui.deck_command import LOADOUT
from tests.games.wiki.position import plain

STANDARD, AS_WRITTEN = (resolve(GAME.options, preset) for preset in ("standard", "as-written"))
COUNTS = {"stub": 4, "dyk": 4, "start": 4, "c": 4, "b": 4, "ga": 3, "a": 3, "fa": 3}
COUNTS |= {"roll": 2, "admin": 2, "crat": 1, "sock": 1, "meat": 2, "merc": 2, "cu": 1}
DECK = tuple(card for card, copies in COUNTS.items() for _ in range(copies))
LINE = spell(DECK)


class Person:
    def __init__(self):
        self.saved = ""

    def says(self, words, options=STANDARD):
        self.saved, reply = LOADOUT.edit(self.saved, words, options)
        return plain(" ".join(reply))

    def is_refused(self, words):
        with pytest.raises(Refusal) as refusal:
            self.says(words)
        return plain(str(refusal.value))

    @property
    def deck(self):
        (item,) = LOADOUT.bring(self.saved, STANDARD)
        return read_deck(item.rules)


@pytest.mark.parametrize("between", [" ", ",", ", ", "; ", "\n", " and "])
@pytest.mark.parametrize(
    "form", ["{0}{1}", "{1} {0}", "{0} {1}", "{0} x{1}", "{1}x {0}", "{1} x {0}", "{0} ({1})"]
)
@pytest.mark.parametrize("name", [str, str.upper, title])
def test_deck_lines_are_read_as_people_type_them(name, form, between):
    assert read_deck(between.join(form.format(name(c), n) for c, n in COUNTS.items())) == DECK


def test_plurals_long_names_and_mixed_forms():
    line = (
        "4 Stubs, did you know x4; 4\u00d7 Start class, C-class: 4, b b b b, 3 good articles, "
        "a*3, 3 FAs, 2 rollbackers, 2 sysops, bureaucrat, sock puppet, meat2, 2 mercenaries, cu"
    )
    assert read_deck(line) == DECK


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("4 stub, 4 sokpuppet", "bad token: sokpuppet. Did you mean sockpuppet?"),
        ("stub4 dyk100", "bad token: dyk100. A count has one or two digits."),
        (f"{LINE} user", "bad token: user. Everyone has a User already"),
        ("stub4 zzz qqq", "bad token: zzz. The cards are stub dyk"),
        ("stub 4 dyk", "could belong to either card"),
        ("stub4, 4", "has no card of its own"),
        (f"{LINE} cu", "41 cards, need 40"),
        ("stub1", "1 card, need 40"),
        ("stub40", "more than 4 copies of a card (40 of stub)"),
        ("a1 " * 2000, "far more than 40 cards"),
        ("nonesuch", 'no deck "nonesuch". There are custom, builder, rough and patroller.'),
        ("ruogh", "Did you mean rough?"),
        ("save rough", "is taken"),
        ("save", "one word"),
        (f"save {'x' * 21}", "up to 20"),
        ("save mine stub4", "4 cards, need 40"),
        ("delete", "Say which"),
        ("delete rough", "cannot be deleted"),
        ("show nonesuch", "no deck"),
    ],
    ids=lambda words: words[:20],
)
def test_a_refusal_names_the_first_fault_and_the_old_deck_stays(line, fault):
    person = Person()
    person.says(LINE)
    assert fault in person.is_refused(line)
    assert person.deck == DECK


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_legal_and_has_four_of_every_article(name):
    person = Person()
    assert "4 Stub, 4 DYK, 4 Start, 4 C, 4 B, 4 GA, 4 A, 4 FA" in person.says(name.upper())
    assert person.deck == PRESETS[name].cards


def test_looking_and_checking_save_nothing():
    person = Person()
    assert "You have picked no deck" in person.says("")
    assert "2 Mercenary" in person.says("show rough")
    assert "legal" in person.says(f"check {LINE}")
    assert (person.saved, LOADOUT.bring(person.saved, STANDARD)) == ("", [])


def test_saving_naming_picking_and_deleting():
    person = Person()
    assert "Saved as custom" in person.says(f"save {LINE}")
    person.says("save Mine")
    person.says("pick rough")
    assert person.deck == PRESETS["rough"].cards
    person.says("mine")
    assert person.deck == DECK
    assert {"mine", "custom", "rough", "delete"} <= set(LOADOUT.suggest(person.saved))
    assert "Saved over your old mine" in person.says("save mine: patroller")
    assert person.deck == PRESETS["patroller"].cards
    person.says("delete mine")
    assert person.deck == PRESETS["builder"].cards
    assert "Saved: custom." in person.says("")


def test_ten_decks_a_person():
    person = Person()
    for number in range(10):
        person.says(f"save deck{number} {LINE}")
    assert "10 decks" in person.is_refused(f"save more {LINE}")
    person.says("save deck3 rough")
    person.says("delete deck0")
    assert "Saved as more" in person.says(f"save more {LINE}")


def test_a_deck_is_checked_again_by_the_table_that_it_is_brought_to():
    person = Person()
    person.says("stub20 dyk20", AS_WRITTEN)
    assert LOADOUT.bring(person.saved, resolve(GAME.options, "copies=20"))
    with pytest.raises(Refusal, match="more than 4 copies"):
        LOADOUT.bring(person.saved, STANDARD)


@pytest.mark.parametrize("words", ["save _zq_", "_zq_", "show _zq_", "delete _zq_", "b4 _zq_"])
def test_a_persons_own_words_are_marked_in_replies(words):
    try:
        reply = " ".join(LOADOUT.edit("", words, STANDARD)[1])
    except Refusal as refusal:
        reply = str(refusal)
    assert "_zq_" in reply
    assert "_zq_" not in render(reply, {Mark.QUOTED: lambda _: ""})


FRAGMENTS = [
    *CARDS,
    *PRESETS,
    *LOADOUT.suggest(""),
    LINE,
    "x",
    "4",
    "40",
    "007",
    ",",
    ";",
    " ",
    "-",
]
COMMANDS = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=6).flatmap(
    lambda parts: st.sampled_from(["".join(parts), " ".join(parts)])
)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(COMMANDS, max_size=5))
def test_any_words_are_answered_or_refused_and_leave_a_legal_deck(commands):
    person = Person()
    person.says("builder")
    for words in commands:
        try:
            assert person.says(words)
        except Refusal as refusal:
            assert str(refusal)
        assert len(person.deck) == 40


@pytest.mark.parametrize("words", ["2 crat for merc", "2x Bureaucrats with Mercenary vandals"])
def test_a_swap_changes_a_copy_of_a_preset(words):
    saved, _ = LOADOUT.edit("", f"swap {words}", {})
    assert LOADOUT.bring(saved, {})[0].rules.endswith("rollbacker3 admin3 merc2")
    assert "2 Bureaucrat" in LOADOUT.edit(saved, "show builder", {})[1][0]


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("3 crat for merc", "has 2 of crat"),
        ("crat for stub", "more than 4"),
        ("crat", "Say what"),
        ("crat for mrec", "mrec"),
    ],
)
def test_a_bad_swap_is_refused(words, fault):
    with pytest.raises(Refusal, match=fault):
        LOADOUT.edit("", f"swap {words}", {"copies": 4})
