"""The choice of NOTICE on IRC, and what the deal says of it."""

from bot.delivery.interface import Delivery
from tests.support.chat import NETWORK, person

RED, BLUE = "~red!r@home", "~blue!b@home"


def wants_notices(chat, who):
    return Delivery(chat.host, NETWORK).wants_notices(person(who))


def dealt(chat):
    chat.deal(RED, BLUE)
    chat.say(BLUE, "leave")
    return [line for line in chat.channel if line.startswith("Dealt")][-1]


def test_the_choice_is_kept_until_it_is_changed_or_forgotten(chat):
    chat.say(RED, "notices")
    chat.restart()
    assert wants_notices(chat, RED) and not wants_notices(chat, BLUE)
    chat.say(RED, "notices off")
    assert not wants_notices(chat, RED)
    chat.say(RED, "notices on")
    chat.say(RED, "forget me")
    assert not any("notices" in row for row in chat.stored())


def test_the_choice_follows_a_guest_to_their_account(chat):
    chat.say(RED, "notices on")
    chat.say("red", f"reclaim {chat.code(RED)}", None)
    assert wants_notices(chat, "red")


def test_the_deal_says_where_hands_go_and_tells_only_newcomers_of_the_choice(chat):
    chat.declare(notices=True)
    assert "private message; notices keeps" in dealt(chat)
    assert dealt(chat) == "Dealt. Hands go by private message."
    chat.say(RED, "notices on")
    assert dealt(chat) == "Dealt. Hands go by private message or notice."
    chat.say(BLUE, "notices on")
    assert dealt(chat) == "Dealt. Hands go by notice."


def test_the_deal_says_nothing_of_notices_on_a_network_that_declares_none(chat):
    assert dealt(chat) == "Dealt."
