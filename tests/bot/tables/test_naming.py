"""What a table does to a line before anybody reads it."""

import pytest

from games.api.text import for_buttons, quoted, render, strong, typed, when_typing, who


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


def test_advice_on_typing_is_left_out_only_where_there_are_buttons():
    advice = when_typing(f"{typed('hand')} shows it.")
    line = f"Play {strong('OOPS!')} {advice} The weakest site pays: {typed('play with mit')}."
    assert render(line, {}) == "Play OOPS! hand shows it. The weakest site pays: play with mit."
    assert render(for_buttons(line), {}) == "Play OOPS! The weakest site pays: play with mit."
