"""Nothing that cannot be undone is done on a guess, or because of a card's title."""

import pytest

from tests.support.rigged import creds, rig


def holding(chat, title):
    """A rated game in which red is to play, and holds a house card with this title."""
    assert "Added" in chat.mod(f"housecard add rival -1: {title} | Ha.")
    table = chat.deal("red", "blue")
    return rig(chat, table, f"{table.state.board.house_cards[0]} time oops")


@pytest.mark.parametrize("ending", ["", " blue", ", time"])
@pytest.mark.parametrize(
    "title",
    [
        "LEAVE IT ALONE",
        "PASS THE POPCORN",
        "STOP THE PRESSES",
        "PIECE OF CAKE",
        "NEW USENET",
        "HELP WANTED",
        "TIME; PASS",
        "TIME,OOPS, PASS",
        "DEAL WITH IT",
    ],
)
def test_a_title_typed_in_private_plays_that_card_and_nothing_else(chat, title, ending):
    table = holding(chat, title)
    chat.say("red", f"{title.lower()}{ending}", None)
    assert creds(table) == [10, 8 if ending == ", time" else 9]
    assert f"red plays {title} (by the house)" in " ".join(chat.channel)
    assert chat.awaited(table) == ["red"]
    assert list(chat.host.tables.values()) == [table]


def test_a_title_that_is_a_whole_command_is_asked_about(chat):
    table = holding(chat, "LEAVE")
    assert "Say play leave or leave" in chat.say("red", "Leave", None)
    chat.say("red", "leave blue", None)
    assert creds(table) == [10, 9]


def test_with_its_prefix_a_command_is_a_command(chat):
    table = holding(chat, "LEAVE")
    chat.say("red", "!leave", None)
    assert table.ended


@pytest.mark.parametrize("title", ["PLAY TIME", "#GAMES", "SLOW1", "/END"])
def test_a_title_that_would_be_read_as_something_else_is_refused(chat, title):
    assert chat.send("ann", f"housecard propose rival -1: {title} | Ha.").refused


@pytest.mark.parametrize("where", ["#games", None])
@pytest.mark.parametrize(
    "line",
    [
        "leave me alone",
        "pass the salt",
        "stop it",
        "hint hint",
        "start over",
        "rematch? never",
        "join no thanks",
        "unlink #far later",
        "season new york",
        "unseat blu",
        "housecard disapprove 1",
        "housecard unaccept 1",
        "housecard regret 1",
        "housecard accept 1 no wait, reject",
        "housecard reject 1 2",
        "housecard remove ply",
    ],
)
def test_words_that_are_not_understood_change_nothing(chat, line, where):
    chat.link()
    chat.duel("red", "blue")
    chat.say("ann", "housecard propose rival -2: FOO | Ha.")
    holding(chat, "REPLY ALL")
    before = chat.stored()
    assert chat.send("op" if "seat" in line else "red", line, where, moderator=bool(where)).refused
    assert chat.stored() == before


def test_a_warning_that_stopping_concedes_lapses(chat):
    table = chat.deal("red", "blue", game="usenet slow")
    chat.play_round(table, rounds=2)
    for _ in range(2):
        chat.mod("stop", who="red")
        assert table.playing
        chat.wait(3 * 3600)
    chat.mod("stop", who="red")
    chat.mod("stop", who="red")
    assert table.ended


@pytest.mark.parametrize("words", ["flame", "psas", "en", "old"])
def test_no_guess_ends_a_turn(chat, words):
    table = rig(chat, chat.deal("red", "blue"), "trog time", windows="auto")
    assert "set a trap" in chat.private["red"][-1]
    assert chat.send("red", f"play {words}").refused
    assert chat.awaited(table) == ["red"]


def test_the_name_of_the_tables_game_is_no_spare_word(chat):
    chat.say("red", "new wiki")
    assert chat.send("blue", "join usenet").refused
    assert chat.send("blue", "join Wiki").seated
