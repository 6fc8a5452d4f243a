"""Guests' codes, and being forgotten."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot import identities
from bot.commands.request import Audience
from bot.history import export
from bot.history.replay import replay
from tests.support.chat import person
from tests.support.rigged import creds, rig

HOME, AWAY = {"origin": "r@home"}, {"origin": "r@train"}


def guest_table(chat):
    chat.say("~red", "new usenet", **HOME)
    chat.say("blue", "join")
    chat.say("blue", "start")
    code = re.search(r"reclaim (\w+)\.", chat.private["~red!r@home"][0])[1]
    return chat.table(), code


def test_a_guest_takes_their_seat_back_from_anywhere_with_their_code(chat):
    _, code = guest_table(chat)
    chat.restart()
    table = rig(chat, chat.table(), "time oops")
    assert "reclaim CODE" in chat.say("~red", "hand", **AWAY)
    assert "Nobody has that code" in chat.say("~red", "reclaim abcdef", None, **AWAY)
    assert not chat.private["~red!r@train"]
    chat.say("~red", f"reclaim {code.upper()}", None, **AWAY)
    chat.say("~red", "p time", **AWAY)
    assert creds(table) == [10, 9]
    assert "no seat" in chat.say("~red", "hand", **HOME)


def test_a_code_that_is_said_in_a_channel_is_replaced(chat):
    _, code = guest_table(chat)
    reply = chat.send("~red", f"reclaim {code}", **AWAY)
    assert (reply.audience, "yours is now" in reply.lines[0]) == (Audience.SECRET, True)
    assert "Nobody has that code" in chat.say("~thief", f"reclaim {code}", None)


def test_a_code_is_in_no_channel_or_export_and_an_account_has_none(chat):
    table, code = guest_table(chat)
    chat.play_out(table)
    assert "reclaim" not in " ".join(chat.private["blue"])
    assert code not in f"{chat.channel}{list(chat.exports())}"


def test_a_stranger_under_a_guests_nick_gets_nothing_of_theirs(chat):
    chat.say("~red!r@home", "deck save plan rough", None)
    chat.duel("~red!r@home", "blue")
    assert "plan" not in chat.say("~red!x@elsewhere", "deck", None)
    assert "nothing stored" in chat.say("~red!x@elsewhere", "forget me", None)
    assert "You have no rating" in chat.say("~red!x@elsewhere", "stats")
    chat.duel("blue", "~red!x@elsewhere")
    assert "1053?, 1st, 1 win in 1 game" in chat.say("~red!r@home", "stats")
    assert "plan" in chat.say("~red!r@home", "deck", None)


def test_one_code_brings_a_guest_back_day_after_day_with_the_games_played_meanwhile(chat):
    chat.say("~red!r@monday", "deck save plan rough", None)
    chat.duel("~red!r@monday", "blue")
    code = chat.code("~red!r@monday")
    assert f"reclaim {code}" in chat.private["~red!r@monday"][0]
    for games, day in enumerate(("tuesday", "wednesday"), 2):
        red = f"~red!r@{day}"
        assert "reclaim CODE" in chat.say(red, "stats")
        chat.say(red, f"deck save {day} builder", None)
        chat.duel(red, "blue")
        chat.restart()
        assert "Welcome back" in chat.say(red, f"reclaim {code}", None)
        assert f"{games} wins in {games} games" in chat.say(red, "stats")
    assert "plan, tuesday and wednesday" in chat.say(red, "deck", None)
    assert len(list(export.standings(chat.host.store))) == 2


def test_a_code_brings_a_guests_games_to_their_account_and_never_back(chat):
    chat.duel("~red!r@home", "blue")
    code = chat.code("~red!r@home")
    chat.say("red", f"reclaim {code}", None)
    assert "1 win in 1 game" in chat.say("red", "stats")
    assert "You have no rating" in chat.say("~red!r@home", "stats")
    assert "Nobody has that code" in chat.say("~red!r@home", f"reclaim {code}", None)


def test_a_code_gives_no_second_seat_at_one_table(chat):
    chat.deal("~red!r@home", "~blue!b@home")
    assert "one is the limit" in chat.say("~blue!b@home", f"reclaim {chat.code('~red!r@home')}")


def test_a_moderator_vouches_for_a_guest_who_has_played_only_here(chat):
    chat.duel("~red!r@home", "blue")
    chat.duel("~green!g@home", "blue")
    chat.duel("~green!g@home", "blue", "#other")
    assert "must be sitting at a table" in chat.mod("vouch red")
    for guest in ("~red!r@train", "~green!g@train"):
        chat.duel(guest, "blue")
        chat.say(guest, "new slow")
    chat.say("~red!x@elsewhere", "tutorial", None)
    assert "only their code will do" in chat.mod("vouch green")
    assert "earlier games back" in chat.mod("vouch red")
    assert "2 wins in 2 games" in chat.say("~red!r@train", "stats")
    assert "You have no rating" in chat.say("~red!x@elsewhere", "stats")


def test_vouch_reaches_no_other_communitys_player_whatever_its_season(chat):
    for where in ("#games", "#big"):
        chat.duel("~red!r@home", "blue", where)
    chat.mod("season new", "#big")
    chat.say("~red!x@lair", "new")
    assert "only their code will do" in chat.mod("vouch red")


def test_vouch_hands_over_no_code_and_leaves_none_that_reaches_the_guest(chat):
    chat.duel("~red!r@home", "blue")
    chat.say("~red!r@train", "new")
    old, own = chat.code("~red!r@home"), chat.code("~red!r@train")
    chat.mod("vouch red")
    assert chat.code("~red!r@train") == own
    assert "Nobody has that code" in chat.say("~mal!m@lair", f"reclaim {old}", None)


def test_an_earlier_host_has_no_claim_once_the_owner_has_moved_on(chat):
    chat.duel("~red!r@home", "blue")
    code = chat.code("~red!r@home")
    chat.say("~mal!m@lair", f"reclaim {code}", None)
    chat.say("~red!r@train", f"reclaim {code}")
    for earlier in ("~mal!m@lair", "~red!r@home"):
        assert "nothing stored" in chat.say(earlier, "forget me", None)
        assert chat.send(earlier, "reclaim", None).refused
    assert "1 win" in chat.say("~red!r@train", "stats")


@pytest.mark.parametrize(("who", "words"), [("~red!r@train", "{} thanks"), ("~blue!b@home", "{}")])
def test_a_code_said_in_a_channel_is_replaced_whatever_comes_of_it(chat, who, words):
    chat.deal("~red!r@home", "~blue!b@home")
    code = chat.code("~red!r@home")
    chat.say(who, f"reclaim {words.format(code)}")
    assert "Nobody has that code" in chat.say("~mal!m@lair", f"reclaim {code}", None)


def test_taking_a_nick_never_joins_two_guests_of_one_host(chat):
    ann, bob = "~ann!web@gateway", "~bob!web@gateway"
    chat.duel(ann, "red")
    chat.duel("red", bob)
    before = chat.standings()
    chat.say(ann, "new")
    for one, other in ((ann, bob), (bob, ann)):
        identities.follow(chat.host, person(one), person(other))
    assert chat.standings() == before
    assert "sits down" in chat.say(bob, "join")


def test_a_guest_who_logs_in_is_rated_as_the_account(chat):
    guest_table(chat)
    chat.play_round(chat.table())
    identities.follow(chat.host, person("~red!r@home"), person("red"))
    chat.say("blue", "leave")
    rows = [(row["player"], row["guest"]) for row in export.standings(chat.host.store)]
    assert rows == [("red", False), ("blue", False)]


def test_a_guest_never_gains_an_accounts_rating_and_is_marked(chat):
    chat.duel("red", "blue")
    assert "You have no rating" in chat.say("~red", "stats")
    chat.duel("blue", "~red")
    assert re.search(r"red \(test\) 1053.* red \(guest, test\) 9", chat.say("al", "top"))


def test_forget_erases_a_person_and_leaves_the_others_results_whole(chat):
    who = {"origin": "zeb@hideout"}
    chat.mod("house pieces on")
    chat.say("~zebedee", "piece a rubber haddock", None, **who)
    chat.say("~zebedee", "deck save mastodon rough", None, **who)
    chat.say("~zebedee", "notify on", **who)
    chat.say("~zebedee", "new usenet", None, **who)
    chat.say("~zebedee", "stop", None, **who)
    chat.say("~zebedee", "new bizarre", **who)
    chat.say("blue", "join")
    chat.say("blue", "start")
    assert "First see out" in chat.say("~zebedee", "forget me", None, **who)
    chat.play_out(chat.table())
    assert "haddock" in " ".join(chat.channel)
    _, blue = sorted(export.standings(chat.host.store), key=lambda row: row["player"] == "blue")

    before = chat.stored()
    assert "for good" in chat.say("~zebedee", "forget", None, **who)
    assert chat.stored() == before
    assert "Forgotten" in chat.say("~zebedee", "forget me", None, **who)
    assert not re.search(rb"zebedee|hideout|haddock|mastodon", chat.on_disk())
    with chat.host.store.transaction():
        chat.host.recounter.rebuild([c.leaderboard for c in chat.host.store.communities.every()])
    assert list(export.standings(chat.host.store)) == [blue]
    *_, game = chat.exports()
    assert sorted(game.players) == ["blue", "somebody"]
    assert list(replay(game))[-1].startswith("Checked")
    assert "nothing stored" in chat.say("~zebedee", "forget me", None, **who)


ZEBEDEE = "~zebedee!zeb@hideout"


def logs_in(chat):
    chat.say(ZEBEDEE, "deck save mastodon rough", None)
    chat.deal(ZEBEDEE, "blue")
    identities.follow(chat.host, person(ZEBEDEE), account := person("zebulon!zeb@hideout"))
    chat.say("blue", "leave")
    return account


def logs_in_between_games(chat):
    chat.duel(ZEBEDEE, "blue")
    return person("zebulon!zeb@hideout")._replace(guest_key=ZEBEDEE)


def changes_nick(chat):
    chat.deal(ZEBEDEE, "blue")
    identities.follow(chat.host, person(ZEBEDEE), renamed := person("~zebulon!zeb@hideout"))
    chat.say("blue", "leave")
    return renamed


def is_unseated_in_a_quiet_channel(chat):
    chat.mod("house quiet on")
    chat.deal(ZEBEDEE, "blue")
    chat.mod("unseat zebedee")
    return ZEBEDEE


def leaves_a_lobby(chat):
    for who, line in (("blue", "new"), (ZEBEDEE, "join"), (ZEBEDEE, "leave")):
        chat.say(who, line)
    return ZEBEDEE


def leaves_a_slow_game(chat):
    chat.mod("house quiet on")
    chat.deal(ZEBEDEE, "blue", "green", game="usenet slow")
    chat.say(ZEBEDEE, "leave")
    return ZEBEDEE


def writes_a_house_card(chat):
    chat.mod("housecard add clue forward 1: Somebody else wrote this")
    chat.mod("housecard add clue forward 2: You meet a mastodon", who=ZEBEDEE)
    chat.duel("red", "blue", game="bizarre")
    chat.deal("red", "blue", game="bizarre")
    return ZEBEDEE


@pytest.mark.parametrize(
    "life",
    [
        logs_in,
        logs_in_between_games,
        changes_nick,
        is_unseated_in_a_quiet_channel,
        leaves_a_lobby,
        leaves_a_slow_game,
        writes_a_house_card,
    ],
)
def test_forget_leaves_no_byte(chat, life):
    who = life(chat)
    assert b"hideout" in chat.on_disk()
    assert "Forgotten" in chat.say(who, "forget me", None)
    assert not re.search(rb"zeb|hideout|mastodon", chat.on_disk())
    for table in list(chat.host.tables.values()):
        chat.channel.clear()
        chat.say("blue", "start")
        chat.play_out(table)
    chat.restart(cleanly=True)
    assert not re.search(rb"zeb|hideout|mastodon", chat.on_disk() + repr(chat.exports()).encode())
    assert ("else wrote" in chat.mod("housecard")) == (life is writes_a_house_card)


@pytest.mark.parametrize("crash", [False, True])
def test_forget_finishes_once_a_reader_has_gone(chat, crash):
    chat.duel(ZEBEDEE, "blue")
    with closing(sqlite3.connect(chat.path)) as reader:
        reader.execute("begin")
        reader.execute("select * from people").fetchall()
        assert "Forgotten" in chat.say(ZEBEDEE, "forget me", None)
        reader.execute("commit")
        chat.restart() if crash else chat.wait(2)
        assert b"zebedee" not in chat.on_disk()


def test_forget_leaves_no_byte_in_a_crowded_file(chat):
    """SQLite moves rows about as its pages fill, and may leave copies where they were."""
    chat.host.store._db.conn.execute("pragma synchronous = off")
    names = [f"n{number * 7919 % 10007:05}x" for number in range(1500)]
    for name in names:
        chat.say(f"~{name}!{name}@host", f"piece {name}", None)
        chat.say(f"~{name}!{name}@host", "notify on")
    for name in names[::5]:
        chat.say(f"~{name}!{name}@host", "forget me", None)
    assert set(re.findall(r"n\d{5}x", chat.on_disk().decode("latin-1"))) == {*names} - {*names[::5]}
