"""What a table does to a line before anybody reads it."""

import pytest

from games.api.text import quoted, render, sentences, strong, typed, who


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("You take OOPS!.", "You take OOPS!"),
        (f"{who(0)} plays {strong('OOPS!')}. It hurts.", "{} plays OOPS! It hurts."),
        (f"{who(0)} plays {quoted('WHY?')}.", "{} plays WHY?"),
        (f"{who(0)} says {quoted('so what?. really!.')}", "{} says so what?. really!."),
        ("Wait!... Go on.", "Wait!... Go on."),
    ],
)
def test_no_full_stop_follows_a_title_that_ends_a_sentence_by_itself(chat, text, read):
    table = chat.deal("red")
    assert render(table.named(text), {}) == read.format(table.seats[0].name)


def test_such_a_title_still_ends_its_sentence(chat):
    oops = strong("OOPS!")
    line = chat.deal("red").named(f"Play {oops} on them, or {oops}. {typed('hand')} shows it.")
    assert [render(each, {}) for each in sentences(line)] == [
        "Play OOPS! on them, or OOPS! ",
        "hand shows it.",
    ]
