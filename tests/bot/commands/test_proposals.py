"""The community's own cards, from a proposal to the table."""

import re

import pytest

from adapters.pictures.alt_text import alt_text
from bot.commands.request import Audience
from bot.computers.levels import choose
from bot.delivery import scenes
from bot.history.replay import replay
from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.bizarre.rules.cards import CARDS as BIZARRE_CARDS
from games.registry import GAMES
from games.usenet.rules import decks
from games.usenet.rules.decks import CARDS, deck_with
from tests.support.chat import place, plain
from tests.support.house_cards import STRONGEST, house_cards
from tests.support.rigged import rig

USENET = "housecard propose rival -1: Mastodon | It trumpets {0} times."
BIZARRE = "housecard propose clue forward 2: Mastodon | It trumpets {0} times."


@pytest.fixture
def small_decks(monkeypatch):
    """So that the house card is in every hand, and on top of its deck."""
    monkeypatch.setattr("games.usenet.rules.decks.PLAY_DECK", ["life"] + ["oops"] * 6)
    printed = {key: card for key, card in BIZARRE_CARDS.items() if card.deck != "clue"}
    monkeypatch.setattr("games.bizarre.rules.engine.CARDS", printed)


def accepted(chat, line, author="zebedee"):
    number = re.search(r"Proposed: (\d+)", chat.say(author, line))[1]
    chat.mod(f"housecard accept {number}")
    assert chat.channel[-1].startswith("A new card for this community's games of ")


@pytest.mark.parametrize(("line", "game"), [(USENET, "usenet"), (BIZARRE, "bizarre")])
def test_only_its_author_and_moderators_see_a_proposal_until_it_is_accepted(chat, line, game):
    assert chat.send("ann", line).audience is Audience.SECRET
    chat.restart()
    assert "MASTODON, by ann" in chat.say("ann", "housecard proposals")
    assert "MASTODON, by ann" in chat.mod("housecard proposals")
    assert chat.send("op", "housecard proposals", moderator=True).audience is Audience.SECRET
    for words in ("", "proposals", "accept 1", "reject 1", "withdraw 1"):
        assert "MASTODON" not in chat.say("bob", f"housecard {words}")
        assert "MASTODON" not in chat.mod(f"housecard {words}", "#other")
        assert "MASTODON" not in chat.say("op", f"housecard {words}", moderator=True, admin=False)
    assert chat.send("ann", "housecard accept 1").refused
    assert "MASTODON" not in chat.mod("housecard")
    assert not chat.deal("red", game=f"{game} slow").record.house_cards
    chat.mod("housecard accept 1")
    assert 'MASTODON, by ann: "It trumpets {0} times."' in chat.say("bob", "housecard list")
    assert len(chat.deal("red", game=game).record.house_cards) == 1
    assert not chat.deal("red", game=game, where="#other").record.house_cards


def test_a_late_answer_cannot_land_on_a_newer_proposal(chat):
    chat.say("ann", USENET)
    assert "Withdrawn" in chat.say("ann", "housecard withdraw 1")
    chat.say("ann", BIZARRE)
    assert "no proposal" in chat.mod("housecard accept 1")
    assert "Rejected" in chat.mod("housecard reject #2")
    assert "No proposals" in chat.mod("housecard proposals")


def test_on_irc_a_proposal_is_made_in_private_and_that_is_advised(chat):
    assert "private message" in chat.say("~ann!a@home", USENET)
    nearby = (place("#games"), place("#other"))
    assert "#games or #other" in chat.say("bob", USENET, None, nearby=nearby)
    elsewhere = USENET.replace("propose", "#Other propose")
    assert chat.send("bob", elsewhere, None, nearby=nearby[:1]).refused
    chat.say("bob", elsewhere, None, nearby=nearby)
    chat.say("cy", USENET, None, nearby=nearby[:1])
    assert re.findall(r"by (\w+):", chat.mod("housecard proposals")) == ["ann", "cy"]
    assert re.findall(r"by (\w+):", chat.mod("housecard proposals", "#other")) == ["bob"]


def test_the_limits_for_a_person_a_community_and_the_banned(chat):
    chat.duel("troll", "red")
    chat.mod("ban troll")
    assert "banned" in chat.say("troll", USENET)
    guests = [chat.send(f"~nick{n}!a@home", USENET).refused for n in range(4)]
    assert guests == [False, False, False, True]
    assert [chat.send(f"p{n}", USENET).refused for n in range(8)] == [False] * 7 + [True]


def test_a_proposal_that_has_no_room_waits_until_there_is(chat):
    for number in range(6):
        chat.mod(f"housecard add rival -2: Card {number} | Ha.")
    chat.mod("housecard add clue forward 2: Whee")
    chat.say("ann", USENET)
    assert "Remove one first" in chat.mod("housecard accept 1")
    assert "Whee" in chat.mod("housecard remove 1")
    assert "CARD 1" in chat.mod("housecard remove U2")
    assert "CARD 4" in chat.mod("housecard remove card 4")
    chat.mod("housecard accept 1")
    assert "A new card" in chat.channel[-1]


def test_house_cards_leave_the_mix_of_a_usenet_deck_as_it_is(chat):
    def mix(house):
        return [
            (CARDS[card].power, CARDS[card].cred, CARDS[card].rules) for card in deck_with(house)
        ]

    for effects in (["rival -1"] * 6, *STRONGEST["usenet"].values()):
        house = decks.house_cards(house_cards("usenet", effects))
        assert mix(house) == mix([])
        assert set(house) < set(deck_with(house))
    chat.mod("housecard add you +2: One | Ha.")
    assert "no room" in chat.mod("housecard add you +2: Two | Ha.")


def test_a_moderator_who_opens_a_table_hears_that_some_are_waiting(chat):
    chat.say("ann", USENET)
    assert "waiting" not in chat.say("red", "new slow")
    assert "1 card waiting" in chat.mod("new")
    assert "1 card waiting" in chat.mod("housecard")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("propose rival -9: A | b", "not on the menu"),
        ("propose rival -2 cost 1: A | b", "not on the menu"),
        ("propose usenet A | b", "Say first what the card does"),
        ("propose you +1: no joke", "a title and a joke"),
        ("propose you +1: Old Fart! | b", "Pick another title"),
        ("propose you +1: pass | b", "Pick another title"),
        (f"propose you +1: {'A' * 25} | b", "24 characters"),
        (f"propose flame -1: A | {'b' * 81}", "80 characters"),
        ("propose flame -7: A | b", "cannot say"),
        ("porpose flame -1: A | b", 'not "porpose"'),
    ],
)
def test_a_bad_proposal_is_refused_in_private(chat, words, fault):
    before, reply = chat.stored(), chat.send("ann", f"housecard {words}")
    assert fault in plain(reply.lines[0])
    assert (reply.audience, chat.stored()) == (Audience.SECRET, before)


def test_a_usenet_card_is_shown_played_by_its_title_and_replayed(chat, small_decks):
    accepted(chat, USENET)
    table = chat.deal("red", "blue")
    first, second = (seat.name for seat in table.seats)
    assert "MASTODON [1] rival -1" in chat.private[first][-1]
    assert "MASTODON" in alt_text(scenes.of_hand(table, 0))
    assert "By zebedee" in chat.say(first, "card mastodon")
    chat.say(first, f"play mastodon {second}")
    told = " ".join(chat.channel)
    assert f"plays MASTODON (by zebedee) on {second}" in told
    assert f'"It trumpets {{0}} times." {second} 10→9' in told
    assert b"MASTODON" not in table.record.state
    chat.play_out(table)
    assert "MASTODON (by zebedee)" in plain(" ".join(replay(chat.exports()[0])))


def test_a_bizarre_card_is_drawn_with_its_authors_name(chat, small_decks):
    accepted(chat, BIZARRE)
    table = chat.deal("red", "blue", "green", game="bizarre")
    while table.playing and "HOUSE CARD" not in " ".join(chat.channel):
        chat.play_round(table)
    assert 'MASTODON (by zebedee: "It trumpets {0} times.")' in " ".join(chat.channel)


def test_forget_takes_back_a_persons_cards_and_proposals(chat, small_decks):
    accepted(chat, USENET)
    accepted(chat, BIZARRE)
    chat.say("zebedee", USENET)
    table = chat.deal("red", "blue")
    chat.say("zebedee", "forget me", None)
    chat.say(table.seats[0].name, "play house1a")
    assert "plays something (by somebody)" in " ".join(chat.channel)
    chat.play_out(table)
    chat.restart(cleanly=True)
    assert not re.search(rb"(?i)zebedee|mastodon|trumpets", chat.on_disk())
    assert "No proposals" in chat.mod("housecard proposals")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_computers_win_with_a_house_card(level):
    game, chance = GAMES["usenet"], QuickChance(0)
    cards = house_cards("usenet", ["rival -2", "you +1"])
    state, _ = game.engine.deal(Setup([Entrant()] * 2, resolve(game.options, ""), cards), chance)
    state.decks[0] += state.hands[0]
    state.hands[0] = ["house1b", "house2c"]
    for card in state.hands[0]:
        state.decks[0].remove(card)
    state.board.players[1].cred, state.board.discarded = 2, True
    assert choose(game, state, 0, level, chance).card == "house1b"


@pytest.mark.parametrize("words", ["approve 1", "accept reply all", "accept #1"])
def test_a_moderator_may_accept_in_their_own_words(chat, words):
    chat.say("red", "housecard propose rival -2: REPLY ALL | Everybody does.")
    chat.mod(f"housecard {words}")
    assert 'REPLY ALL, by red: "Everybody does."' in chat.channel[-1]
    assert "already" in chat.say("blue", "housecard propose rival -1: reply all | Again.")
    assert "Removed from Usenet" in chat.mod("housecard remove 1")


def test_a_proposal_with_no_effect_is_shown_a_line_to_copy(chat):
    assert "housecard propose rival -2: REPLY ALL |" in chat.say("red", "housecard propose HELLO")


def test_a_title_is_typed_as_it_is_written(chat):
    assert "begin with a number" in chat.say("red", "housecard propose you +1: 2 COOL | Yes.")
    accepted(chat, "housecard propose rival -1: HELLO, WORLD | It compiles.")
    accepted(chat, "housecard propose rival -2: HELLO AGAIN | It links.")
    table = chat.deal("red", "blue")
    rig(chat, table, " ".join(table.state.board.house_cards))
    assert "could be HELLO, WORLD or HELLO AGAIN" in chat.say("red", "play hel")
    chat.say("red", "play hello, world blue")
    assert "red plays HELLO, WORLD" in " ".join(chat.channel)
