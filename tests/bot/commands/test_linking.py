"""One community across networks: links, and one person on two."""

import re

import pytest

from bot.commands.request import Audience
from bot.community.private_codes import CODE_MINUTES, MOST_GUESSES
from bot.history import export
from games.registry import GAMES
from tests.support.chat import NETWORK, OTHER
from tests.support.rigged import creds, rig

FAR_OP, BLUE = f"op@{OTHER}", f"blue@{OTHER}"


def board(chat, where, who="al"):
    return re.findall(r"\d+\. (\S+).*? (\d+)\?? \(won (\d+) of (\d+)", chat.say(who, "top", where))


def shared_table(chat, game="usenet"):
    chat.link()
    chat.say("red", f"new {game}")
    chat.say(BLUE, "join", "#far")
    chat.say("red", "start")
    return chat.table()


def join_identities(chat, here="red", there=f"rouge@{OTHER}"):
    code = re.search(r"iam (\w+) in", chat.say(here, "iam", None))[1]
    return chat.say(there, f"iam {code}", None)


@pytest.mark.parametrize("game", GAMES)
def test_both_sides_hear_one_game_and_show_one_board(chat, game):
    shared_table(chat, game)
    chat.restart(cleanly=True)
    chat.play_out(chat.table())
    assert chat.heard["#far"] == chat.heard["#games"][1:]  # which was told of the link unasked
    assert board(chat, "#games") == board(chat, "#far", BLUE) != []
    assert chat.host.tables == {}


def test_the_code_is_private_and_both_moderators_learn_what_is_shared(chat):
    offer = chat.send("op", "link", moderator=True)
    assert offer.audience is Audience.SECRET
    assert "one leaderboard" in offer.lines[1]
    assert "one leaderboard" in chat.link()
    assert "#far (other) and #games (test) are linked" in chat.heard["#games"][-1]


def test_a_code_is_good_once_for_ten_minutes_and_from_a_moderator(chat):
    def offer():
        return re.search(r"link \w+(?= there)", chat.mod("link"))[0]

    expired = offer()
    chat.wait(60 * CODE_MINUTES + 1)
    before = chat.stored()
    assert "wrong, used or expired" in chat.mod(expired, "#far", FAR_OP)
    good = offer()
    assert "Only a moderator" in chat.say(BLUE, good, "#far")
    assert "this channel's own" in chat.mod(good)
    assert chat.stored() == before
    assert "are linked" in chat.mod(good.upper(), "#far", FAR_OP)
    assert "wrong, used or expired" in chat.mod(good, "#third", FAR_OP)


def test_guessing_is_limited_even_under_a_new_nick(chat):
    good = re.search(r"link \w+(?= there)", chat.mod("link"))[0]
    for guess in range(MOST_GUESSES):
        chat.say(f"~op{guess}", "link aaaa", "#far", moderator=True, origin="x@y")
    assert "Too many wrong codes" in chat.say("~op9", good, "#far", moderator=True, origin="x@y")


def test_link_play_unlink_and_link_again_loses_no_result_and_counts_none_twice(chat):
    chat.duel("red", "green")
    chat.duel(BLUE, f"cyan@{OTHER}", "#far")
    near, far = board(chat, "#games"), board(chat, "#far", BLUE)
    chat.play_round(shared_table(chat))
    chat.say(BLUE, "leave", "#far")
    merged = board(chat, "#games")
    assert {name: played for name, _, _, played in merged} == {
        "red": "2",
        "blue": "2",
        "green": "1",
        "cyan": "1",
    }
    assert "no longer linked" in chat.mod("unlink", "#far", FAR_OP)
    assert board(chat, "#far", BLUE) == far
    assert {row[0] for row in board(chat, "#games")} == {row[0] for row in near} | {"blue"}
    chat.link()
    assert board(chat, "#games") == board(chat, "#far", BLUE) == merged


def test_a_lobby_that_is_open_is_shared_and_a_game_stays_shared_to_its_end(chat):
    chat.say("red", "new usenet")
    chat.link()
    assert "sits down" in chat.say(BLUE, "join", "#far")
    chat.say("red", "start")
    chat.mod("unlink")
    chat.play_out(chat.table())
    assert chat.heard["#far"][-1].startswith("Game over")
    chat.say("red", "new usenet")
    assert "no table here" in chat.say(BLUE, "join", "#far")


def test_no_table_opens_while_a_linked_channel_has_its_own(chat):
    chat.deal("red", "green")
    chat.deal(BLUE, where="#far")
    chat.link()
    chat.mod("stop")
    assert "linked #far must end first" in chat.say("red", "new usenet")


def test_two_players_with_one_name_stay_distinct(chat):
    chat.link()
    chat.say("red", "new usenet")
    assert chat.say(f"red@{OTHER}", "join", "#far").startswith("red2 sits down")
    chat.say("red", "start")
    chat.play_round(chat.table())
    chat.say("red", "leave")
    assert re.search(r"1. red \(other\) 1053.* 2. red \(test\) 947", chat.say("al", "top"))


def test_when_one_network_drops_only_its_players_clocks_stand_still(chat):
    table = rig(chat, shared_table(chat), "time")
    chat.host.disconnected(OTHER)
    chat.wait(91)
    assert chat.awaited(table) == ["blue"]
    chat.wait(1000)
    assert chat.awaited(table) == ["blue"]
    chat.host.connected(OTHER)
    chat.deliver()
    assert "red is out of time." in chat.heard["#far"]
    chat.wait(91)
    assert chat.awaited(table) == ["red"]


def test_one_community_cannot_read_or_change_anothers(chat):
    game = chat.duel("red", "blue")
    chat.mod("housecard add clue forward 2: A secret handshake")
    table, before = chat.deal("red", "blue"), chat.stored()
    lines = ["table #games", "stop #games", "unseat #games red", "log", "top", "stats red"]
    for line in (*lines, f"void {game}", "season new", "rematch"):
        assert chat.send("op", line, "#other", moderator=True).refused, line
    assert "handshake" not in chat.mod("housecard", "#other")
    assert (chat.stored(), table.playing) == (before, True)


def test_iam_gives_one_rating_until_it_is_undone(chat):
    chat.link()
    chat.duel("red", "green")
    chat.duel(f"rouge@{OTHER}", BLUE, "#far")
    apart = board(chat, "#games")
    assert "You are also red on test now" in join_identities(chat)
    assert board(chat, "#games")[0][::3] == ("red", "2")
    assert "2 wins in 2 games" in chat.say("al", "stats rouge")
    assert "two people again" in chat.say("red", "iam undo", None)
    assert board(chat, "#games") == apart


def test_iam_gives_one_set_of_decks_and_loses_none(chat):
    chat.say("red", "deck save first builder", None)
    chat.say(f"rouge@{OTHER}", "deck save second rough", None)
    chat.say(f"rouge@{OTHER}", "deck save first rough", None)
    join_identities(chat)
    chat.say("red", "deck save third", None)
    assert "first, second, first2 and third" in chat.say(f"rouge@{OTHER}", "deck", None)


def test_one_person_cannot_sit_twice_but_can_change_networks(chat):
    join_identities(chat)
    rouge = f"rouge@{OTHER}"
    chat.link()
    chat.say("red", "new usenet")
    assert "has a seat here already" in chat.say(rouge, "join", "#far")
    chat.say("blue", "join")
    chat.say("red", "start")
    table = rig(chat, chat.table(), "time oops")
    assert "hand brings it here" in chat.say(rouge, "p time", "#far")
    chat.say(rouge, "hand", "#far")
    letters = len(chat.private["red"])
    chat.say(rouge, "p time", "#far")
    assert creds(table) == [10, 9]
    assert "oops" in chat.private[rouge][-1].lower()
    assert len(chat.private["red"]) == letters


def test_a_seat_can_move_to_a_network_where_the_table_has_no_channel(chat):
    join_identities(chat)
    table = rig(chat, chat.deal("red", "blue"), "time oops")
    chat.say(f"rouge@{OTHER}", "hand", None)
    chat.restart()
    chat.say(f"rouge@{OTHER}", "p time, pass", None)
    assert "blue to play." in chat.heard[f"rouge@{OTHER}"]
    chat.say("red", "hand")
    chat.play_out(table := chat.table())
    assert table.seat_at(NETWORK, "red") == 0
    assert chat.host.tables == {}


@pytest.mark.parametrize(
    ("there", "cause"), [("blue", "your other network"), (f"~guest@{OTHER}", "log in")]
)
def test_iam_is_refused_to_a_guest_or_on_the_same_network(chat, there, cause):
    assert cause in join_identities(chat, there=there)


def test_two_who_are_at_one_table_cannot_become_one(chat):
    shared_table(chat)
    assert "at one table" in join_identities(chat, there=BLUE)
    assert list(export.standings(chat.host.store)) == []
