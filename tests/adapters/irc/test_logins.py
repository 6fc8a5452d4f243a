"""Passwords, keys, certificates and a bouncer, on real InspIRCd, Atheme, ngIRCd and ZNC."""

import asyncio
import ssl

import pytest
import trustme

from adapters.cli.doctor import irc_checks
from adapters.irc import login, network
from adapters.irc.credentials import Credentials
from bot.config import ConfigError, IrcConfig
from tests.conftest import require
from tests.support import servers
from tests.support.irc_doctor import doctor
from tests.support.irc_proxy import proxied
from tests.support.irc_user import eventually
from tests.support.servers import HOST

PASSWORD = "testpass1"
IDENTIFY = "PRIVMSG NickServ :IDENTIFY {account} {password}"


@pytest.fixture
def inspircd(lenient_inspircd):
    return lenient_inspircd


async def register(irc, port, nick):
    user = await irc.user(nick, port=port)
    await user.request(f"PRIVMSG NickServ :REGISTER {PASSWORD} {nick}@example.com", "900")
    return user


async def test_a_private_server_with_a_keyed_channel(irc, monkeypatch, caplog):
    require("inspircd", "atheme-services")
    caplog.set_level("INFO")
    monkeypatch.setattr(irc_checks, "_VOICE_SECONDS", 0)
    keys = {"server_password_env": "DOOR", "channel_keys_env": {"#Games": "KEY"}}
    with servers.inspircd(threshold=1000, password="open sesame") as port:
        for variable, value in (("DOOR", "open sesame"), ("KEY", "hunter2"), ("BAD", "hunter3")):
            monkeypatch.setenv(variable, value)
        op, unset, wrong = await asyncio.gather(
            irc.user("op", port=port, server_password="open sesame"),
            doctor(port, nick="a"),
            doctor(port, nick="b", server_password_env="BAD"),
        )
        assert "set server_password_env" in unset
        assert "check the password" in wrong
        await op.request("MODE #games +k hunter2", "MODE")
        keyless, sound, _ = await asyncio.gather(
            doctor(port, nick="a", **keys | {"channel_keys_env": {"#games": "BAD"}}),
            doctor(port, nick="b", **keys),
            irc.start(port, realname="flamewar, run by op", **keys),
        )
        assert "its key is missing or wrong" in keyless
        assert "can play in #Games" in sound
        said = wrong + keyless + sound
        assert await op.ask("!new", "opens a table")
        assert (await op.request("WHOIS flamewar", "311"))[0].text == "flamewar, run by op"
        await irc.stop()
    assert "playing in" in caplog.text
    assert not [word for word in ("sesame", "hunter") if word in said + caplog.text]


async def test_a_certificate_is_added_by_login_lines_and_then_logs_in(irc, tmp_path, monkeypatch):
    require("inspircd", "atheme-services")
    authority, tls_port = trustme.CA(), servers.free_port()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    trustme.CA().issue_cert("bot").private_key_and_cert_chain_pem.write_to_path(tmp_path / "b.pem")
    files = {"ca_file": str(tmp_path / "ca.pem"), "client_cert": str(tmp_path / "b.pem")}
    certificate = authority.issue_cert(HOST)
    with servers.inspircd(threshold=1000, certificate=certificate, tls_port=tls_port) as port:
        owner = await register(irc, port, "gamebot")
        assert "cannot be trusted" in await doctor(tls_port, "ircs")
        assert "refused client_cert" in await doctor(tls_port, "ircs", **files)
        monkeypatch.setenv("IRC_PASSWORD", PASSWORD)
        lines = [IDENTIFY, "PRIVMSG NickServ :CERT ADD"]
        said = await doctor(tls_port, "ircs", account="gamebot", login=lines, **files)
        assert "connected by TLS, logged in as gamebot" in said
        monkeypatch.delenv("IRC_PASSWORD")
        await irc.start(tls_port, scheme="ircs", **files)
        assert await owner.request("WHOIS flamewar", "330")
        await irc.stop()

        # With SASL hidden, services know the certificate by its fingerprint.
        async with proxied(tls_port, tls=read_tls(files)) as wire:
            wire.edit = lambda line: line.replace(b"sasl", b"none")
            block = IrcConfig(f"ircs://{HOST}:{wire.port}", client_cert=files["client_cert"])
            monkeypatch.setattr(IrcConfig, "tls", False)  # the proxy presents the certificate
            results = await irc_checks.examine(block, Credentials())
            assert results[0].text.endswith("logged in")
            assert not [line for line in wire.sent if line.startswith("AUTHENTICATE")]


def read_tls(files):
    context = ssl.create_default_context(cafile=files["ca_file"])
    context.load_cert_chain(files["client_cert"])
    return context


async def test_login_lines_come_before_a_channel_that_wants_an_account(irc, inspircd, monkeypatch):
    owner = await register(irc, inspircd, "gamebot")
    await owner.request("MODE #games +R", "MODE")
    monkeypatch.setattr(login, "SERVICES_SECONDS", 0.5)
    monkeypatch.setenv("IRC_PASSWORD", PASSWORD)
    monkeypatch.setenv("BAD", "hunter2")
    lines = {"account": "gamebot", "login": [IDENTIFY]}
    async with proxied(inspircd) as wire:
        wire.edit = lambda line: b"" if b" 900 " in line else line  # X and Q confirm only in words
        _, wrong, unconfirmed = await asyncio.gather(
            irc.start(inspircd, **lines),
            doctor(inspircd, nick="a", password_env="BAD", **lines),
            doctor(wire.port, nick="b", **lines),
        )
    assert irc.network._connection.logged_in
    assert "fault 127.0.0.1: the server does not show the bot as logged in" in wrong
    assert "hunter2" not in wrong
    assert "logged in as gamebot" in unconfirmed


async def test_an_account_where_there_is_no_sasl_gets_advice_and_no_retries(irc, ngircd):
    running = await irc.start(ngircd, account="gamebot", password=PASSWORD, wait=False)
    with pytest.raises(ConfigError, match=r"no SASL.*set login or client_cert"):
        await asyncio.wait_for(running, 10)


async def test_a_login_that_the_server_aborts_is_tried_again(irc, inspircd, monkeypatch, caplog):
    monkeypatch.setattr(network, "FIRST_RETRY_SECONDS", 0.01)
    await register(irc, inspircd, "gamebot")
    async with proxied(inspircd) as wire:

        def abort_the_first(line):
            asked = wire.connections == 1 and line.startswith(b"AUTHENTICATE")
            return b":s 906 * :SASL authentication aborted\r\n" if asked else line

        wire.edit = abort_the_first
        await irc.start(wire.port, account="gamebot", password=PASSWORD)
        assert (wire.connections, irc.network._connection.logged_in) == (2, True)
        await irc.stop()
    assert "services may be down" in caplog.text


async def test_behind_znc_players_keep_their_accounts(irc, inspircd, monkeypatch):
    require("znc")
    red = await register(irc, inspircd, "red")
    with servers.znc(inspircd, "open-sesame") as port:
        monkeypatch.setenv("ZNC", "bot/test:wrong")
        assert "check the password" in await doctor(port, server_password_env="ZNC")
        monkeypatch.setenv("ZNC", "bot/test:open-sesame")
        for _ in ("before ZNC is in the channel", "and after"):
            await irc.start(port, server_password_env="ZNC")
            assert irc.network._roster.get("red").account == "red"
            assert "account-notify" in irc.network._connection.offered
            assert await red.ask("!help pass", "End your turn")
            await irc.stop()


async def test_a_seat_follows_an_account_that_the_server_tells_of_late(irc, inspircd):
    red = await register(irc, inspircd, "red")
    async with proxied(inspircd) as wire:
        wire.edit = lambda line: b":s CAP * LS :multi-prefix\r\n" if b" LS " in line else line
        await irc.start(wire.port)
        await red.ask("!new", "opens a table")
        (table,) = irc.host.tables.values()
        assert table.seats[0].address.startswith("red!")
        wire.inject(b":s CAP flamewar NEW :account-notify extended-join")
        await eventually(lambda: table.seats[0].address == "account/red", 10)
        await irc.stop()
