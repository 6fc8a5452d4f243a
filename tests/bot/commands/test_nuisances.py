"""One person cannot fill a channel or keep the bot talking, and a ban needs no game."""

import re
from textwrap import wrap

import pytest

from bot.commands.request import Audience
from bot.config import Config
from tests.support.chat import plain

OP, TROLL = "op!op@office", "~troll!t@lair.example.net"
LOOK_UPS = [
    *("rules", "rules bizarre", "rules wiki", "help", "help more"),
    *("card kabal", "card rant", "card archive", "housecard"),
]


@pytest.fixture
def limited(chat):
    """With the default limits."""
    chat.config = Config()
    chat.restart()
    return chat


def is_heard(reply):
    return reply.audience is not Audience.RECEIPT


def test_look_ups_go_to_the_asker_alone_once_they_have_had_their_rows(limited):
    replies = [limited.send(TROLL, line) for line in LOOK_UPS]
    public = [reply for reply in replies if reply.audience is not Audience.SECRET]
    assert public[0] is replies[0]
    assert sum(len(wrap(plain(" ".join(reply.lines)), 80)) for reply in public) <= 16
    assert all(is_heard(reply) and not reply.refused for reply in replies)
    assert limited.send("red", "rules").audience is not Audience.SECRET
    limited.wait(300)
    assert limited.send(TROLL, "rules").audience is not Audience.SECRET


@pytest.mark.parametrize("where", ["#games", None])
@pytest.mark.parametrize("line", ["I am away (for {} s)", "help", "{} seconds idle", "hand"])
def test_a_client_that_answers_by_itself_is_soon_answered_no_more(limited, line, where):
    table = limited.deal("red", TROLL)
    heard = len(limited.private[TROLL])
    for count in range(20, 60):
        heard -= is_heard(limited.send(TROLL, line.format(count), where))
        limited.wait(1.2)
    assert len(limited.private[TROLL]) - heard <= (16 if line[0] == "{" else 6)
    limited.play_round(table)
    assert table.seats[table.seat_at("test", TROLL)].lapses == 0
    assert is_heard(limited.send(TROLL, "card time", None))


def test_a_clumsy_newcomer_is_answered_every_time(limited):
    limited.deal("red", "blue")
    lines = (
        "play flame",
        "draw",
        "pass turn",
        "play 99",
        "quit",
        "leave game",
        "stop game",
        "card x",
    )
    assert all("circles" not in (answer := limited.say("red", line)) and answer for line in lines)


@pytest.mark.parametrize(
    ("first", "lines"),
    [
        ("help", ("new", "leave")),
        ("new", ("join", "leave")),
        ("help", ("new", "options level=hard", "options level=easy")),
        ("deal", ("stop", "stop undo")),
    ],
)
def test_nobody_can_keep_a_table_talking(limited, first, lines):
    limited.deal("red", "blue", TROLL) if first == "deal" else limited.say("red", first)
    limited.channel.clear()
    for line in lines * 30:
        limited.say(TROLL, line)
        limited.wait(1.2)
    assert len(limited.channel) <= 20


@pytest.mark.parametrize(
    "words", ["troll", "TROLL!*@*", "t@lair.example.net", "*.example.net", "*!*@lair.*", "tr?ll*"]
)
def test_somebody_who_never_played_is_banned_by_nick_or_mask_and_ignored(chat, words):
    chat.declare(nicks=True)
    assert "is banned" in chat.mod(f"ban {words}", who=OP)
    chat.restart()
    first, *later = (chat.send(TROLL, line) for line in ("rules", "new", "top", "bogus"))
    assert (first.audience, "banned you" in first.lines[0]) == (Audience.SECRET, True)
    assert not any(map(is_heard, later))
    assert not chat.host.tables
    assert "Usenet" in chat.say(TROLL, "rules", "#other")
    assert "Usenet" in chat.say("~saint!s@home", "rules")
    assert "may play here again" in chat.mod(f"unban {words}", who=OP)
    assert "Usenet" in chat.say(TROLL, "rules")


def test_a_mask_unseats_all_whom_it_catches_but_never_its_moderator(chat):
    chat.declare(nicks=True)
    table = chat.deal("red", "~a!x@lair", "~b!y@lair")
    assert "covers you too" in chat.mod("ban *!*@*", who=OP)
    chat.mod("ban *@lair", who=OP)
    assert [seat.name for _, seat in table.people()] == ["red"]


def test_a_moderator_cannot_win_by_banning_their_rival(chat):
    table = chat.deal(OP, TROLL)
    assert "another moderator" in chat.mod("ban troll", who=OP)
    chat.play_round(table, rounds=2)
    assert {move.cause for move in chat.host.store.tables.moves(table.id)} <= {"person", "auto"}
    assert "Usenet" not in chat.say(TROLL, "rules")
    heard = len(chat.channel)
    chat.say(TROLL, "stop", None)
    assert len(chat.channel) == heard


def test_a_ban_keeps_no_address_after_forget_and_still_holds(chat):
    chat.duel(TROLL, "blue")
    chat.mod("ban troll")
    assert "Forgotten" in chat.say(TROLL, "forget me", None)
    assert b"lair" not in chat.on_disk()
    assert "banned you" in chat.say("~elf!t@lair.example.net", "new")


def test_a_moderator_cannot_void_or_restore_their_own_game(chat):
    number = chat.duel("blue", "~red!r@home")
    for who in ("~red!r@home", "~red_!r@home"):
        assert "another moderator" in chat.mod(f"void {number}", who=who)
    assert "is void" in chat.mod(f"void {number}")
    assert "another moderator" in chat.mod(f"void {number} undo", who="blue")


def test_notify_calls_everyone_whom_it_has_promised(chat):
    chat.host.store._db.conn.execute("pragma synchronous = off")
    promised = {f"w{n}" for n in range(210) if "will call" in chat.say(f"w{n}", "notify on")}
    chat.mod("ban w7")
    chat.say("red", "new")
    assert len(promised) == 200
    assert set(re.findall(r"\bw\d+", " ".join(chat.channel))) == promised - {"w7"}


def test_no_mask_is_banned_on_a_network_that_declares_no_nicks(chat):
    assert "I know of nobody" in chat.mod("ban *!*@lair", who=OP)
