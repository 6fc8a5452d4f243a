"""Guests' codes, and being forgotten."""

import re

from bot import reports, seats
from bot.messages import Person
from bot.replay import replay
from tests.support.chat import NETWORK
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
    assert "No seat has that code" in chat.say("~red", "reclaim abcdef", None, **AWAY)
    assert not chat.private["~red!r@train"]
    chat.say("~red", f"reclaim {code.upper()}", None, **AWAY)
    chat.say("~red", "p time", **AWAY)
    assert creds(table) == [10, 9]
    assert "no seat" in chat.say("~red", "hand", **HOME)
    assert "No seat has that code" in chat.say("~thief", f"reclaim {code}", None)


def test_a_code_is_in_no_channel_or_export_and_an_account_has_none(chat):
    table, code = guest_table(chat)
    chat.play_out(table)
    assert "reclaim" not in " ".join(chat.private["blue"])
    assert code not in f"{chat.channel}{list(reports.tables(chat.host.store))}"


def test_a_stranger_under_a_seated_guests_nick_gets_no_deck_and_erases_nothing(chat):
    chat.say("~red", "deck save plan rough", None, **HOME)
    guest_table(chat)
    for line in ("deck", "deck delete plan", "forget me"):
        assert "Somebody else is playing as red" in chat.say("~red", line, None, **AWAY)


def test_a_guest_who_logs_in_is_rated_as_the_account(chat):
    guest_table(chat)
    seats.follow(chat.host, "~red!r@home", Person(NETWORK, "red", "red", "red"))
    chat.say("blue", "leave")
    rows = [(row["player"], row["guest"]) for row in reports.standings(chat.host.store)]
    assert rows == [("red", False), ("blue", False)]


def test_a_guest_never_gains_an_accounts_rating_and_is_marked(chat):
    chat.duel("red", "blue")
    assert "You have no rating" in chat.say("~red", "stats")
    chat.duel("blue", "~red")
    assert re.search(r"red \(test\) 1053.* red \(guest, test\) 9", chat.say("al", "top"))


def test_forget_erases_a_person_and_leaves_the_others_results_whole(chat):
    who = {"origin": "zeb@hideout"}
    chat.say("~zebedee", "piece a rubber haddock", None, **who)
    chat.say("~zebedee", "deck save mastodon rough", None, **who)
    chat.say("~zebedee", "notify on", **who)
    chat.say("~zebedee", "new usenet", None, **who)
    chat.say("~zebedee", "stop", None, **who)
    chat.say("~zebedee", "new bizarre", **who)
    chat.say("blue", "join")
    chat.say("blue", "start")
    assert "at a table" in chat.say("~zebedee", "forget me", None, **who)
    chat.play_out(chat.table())
    assert "haddock" in " ".join(chat.channel)
    _, blue = sorted(reports.standings(chat.host.store), key=lambda row: row["player"] == "blue")

    before = chat.stored()
    assert "for good" in chat.say("~zebedee", "forget", None, **who)
    assert chat.stored() == before
    assert "Forgotten" in chat.say("~zebedee", "forget me", None, **who)
    on_disk = b"".join(path.read_bytes() for path in chat.path.parent.iterdir())
    assert not re.search(rb"zebedee|hideout|haddock|mastodon", on_disk)
    with chat.host.store.transaction():
        chat.host.recounter.rebuild([c.board for c in chat.host.store.communities.every()])
    assert list(reports.standings(chat.host.store)) == [blue]
    *_, game = reports.tables(chat.host.store)
    assert sorted(game.players) == ["blue", "somebody"]
    assert list(replay(game))[-1].startswith("Checked")
    assert "nothing stored" in chat.say("~zebedee", "forget me", None, **who)
