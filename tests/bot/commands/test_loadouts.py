"""Decks, pieces and house cards, from chat to the deal."""

import pytest

from bot.commands.request import Audience
from games.wiki.rules.decks import PRESETS, spell

HOUSE_CARD = "housecard add clue forward 2: You find a typo in the FAQ"


def brought(table, name):
    return next(seat.items for seat in table.seats if seat.name == name)


def test_a_saved_deck_follows_its_owner_in_private_to_any_table(chat):
    preset = chat.say("red", "deck show rough", None).partition(": ")[2]
    reply = chat.send("red", "deck save mine " + preset.replace(", ", "\r\n"))
    assert (reply.audience, reply.refused) == (Audience.SECRET, False)
    chat.restart()
    spelt = spell(PRESETS["rough"].cards)
    for where in ("#games", "#other"):
        table = chat.deal("red", "blue", game="wiki", where=where)
        assert (brought(table, "red"), brought(table, "blue")) == (((spelt, None),), ())
    assert preset not in " ".join(chat.channel + chat.private["blue"])


def test_a_refused_deck_is_refused_in_private_and_the_old_one_stays(chat):
    chat.say("red", "deck rough", None)
    before, reply = chat.stored(), chat.send("red", "deck 4 stub, 4 flan")
    assert (reply.audience, reply.refused) == (Audience.SECRET, True)
    assert chat.stored() == before


@pytest.mark.parametrize("allowed_in", [(), ("#games",), ("#far",)])
def test_a_piece_in_ones_own_words_needs_every_channels_moderators(chat, allowed_in):
    chat.link(other="#far", who="op")
    for channel in allowed_in:
        chat.mod("house pieces on", channel)
    assert "once a moderator says" in chat.say("red", "piece blue smells", None)
    assert "moderator" not in chat.say("blue", "piece the Any key", None)
    chat.play_out(chat.deal("red", "blue", game="bizarre"))
    assert "blue has the Any key" in " ".join(chat.channel)
    assert "smells" not in " ".join(chat.channel)
    chat.say("red", "new bizarre", None)
    assert "red has blue smells" in " ".join(chat.heard["red"])


def test_a_named_piece_is_on_the_board_but_not_in_the_games_state(chat):
    chat.mod("house pieces on")
    chat.say("red", "new bizarre")
    chat.say("blue", "piece a *bold* newt")
    chat.say("blue", "join")
    chat.say("red", "start")
    assert "blue has a *bold* newt" in " ".join(chat.channel)
    assert b"newt" not in chat.table().record.state


def test_house_cards_join_this_communitys_later_games(chat):
    earlier = chat.deal("red", "blue", game="bizarre slow")
    assert not chat.send("op", HOUSE_CARD, moderator=True).refused
    chat.restart()
    assert "typo in the FAQ" in chat.say("anyone", "housecard")
    assert chat.host.tables[earlier.id].record.house_cards == []
    assert chat.deal("red", game="bizarre", where="#other").record.house_cards == []
    (words,) = chat.deal("red", game="bizarre").record.words.values()
    assert words.startswith("You find a typo in the FAQ")
