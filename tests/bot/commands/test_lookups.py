import pytest

from bot.commands.catalogue import COMMANDS
from bot.commands.request import Audience
from games.api.options import resolve
from games.registry import GAMES
from tests.support.rigged import rig


@pytest.mark.parametrize("name", ["fart", "OLD  FART", "usenet old", "Old-Fart"])
def test_a_card_is_found_by_any_of_its_names(chat, name):
    assert chat.say("red", f"card {name}").startswith("OLD FART (fart; instant, cost 2")


def test_a_cards_rules_come_from_its_data(chat):
    assert "A rival loses 2 cred." in chat.say("red", "card time again")
    assert "A rival loses 1 cred." in chat.say("red", "card time")


def test_an_unknown_or_ambiguous_card_says_what_to_type(chat):
    assert "could be fame, epic or fool" in chat.say("red", "card eternal")
    assert "Did you mean card cancelbunny?" in chat.say("red", "card cancelbuny")
    assert "Which card?" in chat.say("red", "card")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_card_can_be_looked_up_by_key_and_by_title(chat, game):
    chat.say("red", f"new {game.name}")
    for card in game.cards:
        assert chat.send("red", f"card {card.key}").lines == (card.text,)
        assert chat.send("red", f"card {card.title}").lines == (card.text,)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_are_five_lines_and_credit_the_designer(chat, game):
    lines = chat.send("red", f"rules {game.name}").lines
    assert len(lines) == 5
    assert game.ui.credit in lines[-1]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(chat, name):
    assert COMMANDS[name].help in chat.say("red", f"help !{name.upper()}")
    assert COMMANDS[name].name in chat.say("red", "help more")


def test_the_table_shows_what_is_public_and_no_hand(chat):
    rig(chat, chat.deal("red", "blue"), "bunny spam freeware", "epic", windows="auto")
    chat.say("red", "p bunny, spam mit")
    assert chat.say("green", "table") == (
        "Round 3, red's turn. From round 15, everyone loses cred each round. "
        "red: 10 cred; mit [3], netcom [2] (down), hamp [1] (down); 1 card. "
        "blue: 10 cred; mit [3] (jammed), netcom [2] (down), hamp [1] (down); "
        "in play: bunny (1 turn); 1 card."
    )


def test_card_and_rules_are_those_of_the_table(chat):
    assert "fades" in chat.say("red", "card bot") and "September" in chat.say("red", "rules")
    chat.say("red", "new usenet as-written")
    assert "fades" not in chat.say("red", "card bot")
    assert "September" not in chat.say("red", "rules") + chat.say("red", "rules ending")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_topic_of_the_rules_is_named_and_can_be_read_in_chat(chat, game):
    summary = chat.say("red", f"rules {game.name}")
    _, *topics = game.ui.rules(resolve(game.options, ""))
    assert ".md" not in summary
    for topic in topics:
        reply = chat.send("red", f"rules {game.title} {topic.upper()}")
        assert topic in summary and reply.audience is Audience.SECRET


def test_an_unknown_topic_or_game_lists_those_there_are(chat):
    assert "Try summary, turns" in chat.say("red", "rules usenet castling")
    assert chat.say("red", "rules September").startswith("Usenet: ending.")
    assert "I host usenet" in chat.say("red", "rules chess")
