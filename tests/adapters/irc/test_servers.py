"""What servers do to a bot: forwards, invitations, slow greetings, cut nicks and dropped lines.

Solanum is not in Debian. Its tests put its lines, as its source words them, into ngIRCd's stream.
"""

import asyncio

import pytest

from adapters.cli.doctor import irc_checks
from adapters.irc import channels, connection, presence
from tests.support.irc_doctor import doctor
from tests.support.irc_proxy import proxied
from tests.support.irc_user import eventually
from tests.support.rigged import rig


async def test_a_forward_is_left_and_an_invitation_is_taken(irc, lenient_inspircd, caplog):
    op = await irc.user("op", "#games", "#overflow", "#other", port=lenient_inspircd)
    await op.request("MODE #games +lL 1 #overflow", "MODE")
    await irc.start(lenient_inspircd, wait=False)
    said = await doctor(lenient_inspircd, nick="doctor", channels=["#games"])
    assert "forwards the bot to #overflow" in said
    (parting,) = await op.expect("PART")
    assert (parting.nick, parting.target or parting.text) == ("flamewar", "#overflow")
    assert "forwarded to #overflow" in caplog.text
    op.send("MODE #games -l", "INVITE flamewar #other", "INVITE flamewar #games")
    await eventually(lambda: irc.network._roster.channels, 5)
    assert not irc.network._roster.is_in("#other", "flamewar")


async def test_a_server_may_be_slow_to_look_us_up(irc, ngircd, monkeypatch, caplog):
    monkeypatch.setattr(connection, "QUIET_SECONDS", 0.15)
    monkeypatch.setattr(irc_checks, "_ANSWER_SECONDS", 0.3)
    async with proxied(ngircd) as wire:
        wire.delay = 0.75
        said, _ = await asyncio.gather(doctor(wire.port, nick="doctor"), irc.start(wire.port))
        assert "ok 127.0.0.1: connected" in said
        assert wire.connections == 2
        await irc.stop()


async def test_a_nick_that_the_server_cuts_is_not_taken_for_one_in_use(irc, ngircd, monkeypatch):
    monkeypatch.setattr(channels, "RETRY_SECONDS", 0.01)
    async with proxied(ngircd) as wire:
        wire.edit = lambda line: line.replace(b"NICKLEN=30", b"NICKLEN=8")
        wire.edit_sent = lambda line: line.replace(b"flamewarrior", b"flamewar")
        assert "too long here, so it is cut to flamewar" in await doctor(
            wire.port, nick="flamewarrior"
        )
        await irc.start(wire.port, nick="flamewarrior")
        await asyncio.sleep(0.1)
        assert sum(line.startswith("NICK") for line in wire.sent) == wire.connections
        await irc.stop()


@pytest.fixture
async def solanum(ngircd):
    async with proxied(ngircd) as wire:
        wire.edit = as_solanum
        wire.edit_sent = lambda line: b"" if line.startswith(b"MODE #games q") else line
        yield wire


def as_solanum(line):
    if b" 004 " in line:
        return line.replace(b"ngircd-", b"solanum-")
    return line.replace(b"CHANMODES=beI", b"CHANMODES=beIq").replace(b"(qaohv)~", b"(aohv)")


async def dealt(irc, wire):
    op = await irc.user("op", port=wire.server_port)
    await irc.start(wire.port)
    irc.port = wire.server_port
    red, blue = await irc.user("red"), await irc.user("blue")
    rig(irc, await irc.deal(red, blue), "time oops", "time oops")
    await red.sync()
    await blue.sync()
    return op, red, blue


def throttle(wire, target):
    def drop(line):
        if not line.startswith(b"PRIVMSG %s " % target):
            return line
        wire.inject(
            b":s.test NOTICE flamewar :*** Message to %s throttled due to flooding" % target
        )
        return b""

    wire.edit_sent = drop


async def test_news_that_a_busy_channel_drops_is_told_in_private_and_again(
    irc, solanum, monkeypatch
):
    monkeypatch.setattr(channels, "RETRY_SECONDS", 0.2)
    op, red, blue = await dealt(irc, solanum)
    await op.request(
        "NOTICE flamewar :*** Message to #games throttled due to flooding\r\nPING x", "PONG"
    )
    await op.sync()
    assert not irc.network._roster.shut  # only the server is believed
    throttle(solanum, b"#games")
    red.say("p time, pass", "flamewar")
    await blue.hears("TIME", private=True, since=len(blue.heard))
    await blue.hears("I cannot speak in #games", private=True)
    solanum.edit_sent = lambda line: line
    assert await op.hears("TIME")


async def test_a_prompt_that_is_dropped_goes_again(irc, solanum, monkeypatch):
    monkeypatch.setattr(presence, "DRAIN_SECONDS", 0.2)
    _, red, blue = await dealt(irc, solanum)
    since = len(blue.heard)
    throttle(solanum, b"blue")
    red.say("pass", "flamewar")
    await eventually(lambda: irc.network._roster.get("blue").blocks_us)
    solanum.edit_sent = lambda line: line
    assert await blue.hears(r"1\) ", private=True, since=since)


@pytest.mark.parametrize(
    ("lines", "remedy"),
    [
        ([b"+zm"], b"+v flamewar"),
        ([b"+z", b"+q $~a"], b"-z"),
        ([b"+b FLAME*!*@*$#away", b"+z"], b"-b FLAME*!*@*$#away"),
    ],
)
async def test_under_z_a_muted_bot_goes_on_in_private(irc, solanum, lines, remedy):
    op, red, blue = await dealt(irc, solanum)
    solanum.inject(b":op!op@host MODE #games +zq other!*@*")
    await red.sync()
    assert not irc.network._roster.shut
    solanum.inject(*(b":op!op@host MODE #games " + line for line in lines))
    await blue.hears("I cannot speak in #games", private=True)
    await red.ask("p time, pass", to="flamewar")
    solanum.inject(b":op!op@host MODE #games " + remedy)
    assert await op.hears("TIME")


async def test_a_quiet_from_before_the_bot_came_is_found(irc, solanum, caplog, monkeypatch):
    monkeypatch.setattr(irc_checks, "_VOICE_SECONDS", 0)

    def quiets(line):
        if line.startswith(b"MODE #games q"):
            solanum.inject(b":s.test 728 flamewar #games q *!*@127.* op 0")
            return b""
        return line

    await irc.user("op", port=solanum.server_port)
    solanum.edit = lambda line: as_solanum(line).replace(b"#games +", b"#games +z")
    solanum.edit_sent = quiets
    assert "fault 127.0.0.1: #games is +z" in await doctor(solanum.port, channels=["#games"])
    await irc.start(solanum.port, wait=False)
    await eventually(lambda: "only its operators would hear" in caplog.text, 10)
