"""Each part of `irc` that the adapter replaces, with the fault that is the reason.

Each test shows the fault in the library, and then that ours is free of it. If the first half of
one fails, the library has been mended, and our replacement should go.
"""

import asyncio
from unittest import mock

import pytest
from irc import features, strings
from irc.client_aio import AioReactor
from irc.modes import parse_channel_modes
from jaraco.stream.buffer import LenientDecodingLineBuffer

from adapters.irc import modes, wire
from adapters.irc.connection import Connection
from adapters.irc.credentials import Credentials
from adapters.irc.roster import Roster
from bot.config import IrcConfig


@pytest.fixture
async def both():
    """The library's connection and ours, each with the events that it has raised."""
    pairs = []
    for kind in (AioReactor, wire.Reactor):
        reactor, events = kind(loop=asyncio.get_running_loop()), []
        reactor.add_global_handler("all_events", lambda _, event, seen=events: seen.append(event))
        connection = reactor.server()
        transport = mock.Mock(is_closing=lambda: False)
        factory = mock.AsyncMock(return_value=(transport, None))
        await connection.connect("server", 6667, "bot", connect_factory=factory)
        pairs.append((connection, events))
    return pairs


def feed(pair, line):
    connection, events = pair
    connection.process_data(line + b"\r\n")
    return [event for event in events if event.type != "all_raw_messages"]


async def test_its_parser_splits_a_host_at_a_formatting_code(both):
    theirs, ours = (feed(pair, b":s 311 bot red ident a\x1fb * :name") for pair in both)
    assert (theirs[0].arguments[2], ours[0].arguments[2]) == ("a", "a\x1fb")


async def test_its_parser_raises_on_a_quit_with_no_reason(both):
    with pytest.raises(IndexError):
        feed(both[0], b":red!r@h QUIT")
    assert feed(both[1], b":red!r@h QUIT")[0].type == "quit"


async def test_its_parser_finds_a_ctcp_query_in_the_middle_of_a_line(both):
    theirs, ours = (feed(p, b":red!r@h PRIVMSG #g :say \x01VERSION\x01") for p in both)
    assert "ctcp" in [event.type for event in theirs]
    assert [event.arguments for event in ours] == [["say \x01VERSION\x01"]]


def test_one_stray_byte_makes_it_misread_the_channel_too():
    line = ":red!r@h PRIVMSG #café :".encode() + b"\xe9"
    (buffer := LenientDecodingLineBuffer()).feed(line + b"\n")
    assert "#café" not in next(iter(buffer))
    assert wire.parse(line).target == "#café"


@pytest.mark.logs_errors
async def test_a_bug_in_one_handler_escapes_it_and_so_drops_the_connection(both):
    for connection, _ in both:
        connection.reactor.add_global_handler("join", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        feed(both[0], b":red!r@h JOIN #g")
    assert feed(both[1], b":red!r@h JOIN #g")


async def test_it_sends_a_bare_carriage_return(both):
    (theirs, _), (ours, _) = both
    theirs.send_raw("PRIVMSG #g :hi\rQUIT")
    assert b"\rQUIT" in theirs.transport.write.call_args[0][0]
    with pytest.raises(ValueError, match="second IRC command"):
        ours.send_raw("PRIVMSG #g :hi\rQUIT")


async def test_its_pong_splits_a_token_that_has_a_space(both):
    for pair in both:
        feed(pair, b"PING :a b")
    sent = [connection.transport.write.call_args[0][0] for connection, _ in both]
    assert sent == [b"PONG a b\r\n", b"PONG :a b\r\n"]


async def test_its_keepalive_raises_and_its_rate_limit_blocks_the_event_loop(both):
    """`connection.py` and `throttle.py` stand in for these, and are tested on real servers."""
    (theirs, _), _ = both
    with pytest.raises(AttributeError):
        theirs.set_keepalive(15)
    theirs.set_rate_limit(0.5)
    with mock.patch("time.sleep") as sleep:
        theirs.send_raw("PING :1")
        theirs.send_raw("PING :2")
    assert sleep.call_args[0][0] > 1


async def test_its_features_leave_out_whox():
    (theirs := features.FeatureSet()).load(["WHOX", "are supported"])
    assert not hasattr(theirs, "whox")
    ours = Connection(IrcConfig("irc://server"), Credentials(), lambda event: None)
    ours._on_event(None, wire.parse(b":s 005 bot WHOX :are supported"))
    assert "WHOX" in ours.features


def test_its_modes_give_operator_status_to_the_wrong_person():
    assert ["+", "o", "mask"] in parse_channel_modes("+eo mask red")
    assert (True, "o", "red") in modes.changes({"CHANMODES": "be,k,l"}, ["+eo", "mask", "red"])


def test_its_case_folding_takes_two_nicks_for_one():
    (roster := Roster(lambda: 0)).use_casemapping("ascii")
    assert strings.lower("[red]") == strings.lower("{red}")
    assert roster.fold("[red]") != roster.fold("{red}")
