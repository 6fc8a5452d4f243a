"""The bot on a real ngIRCd."""

import asyncio
import re
import ssl
import time

import pytest
import trustme

from adapters.irc import channels, connection
from bot.config import ConfigError, TablesConfig
from games.registry import GAMES
from tests.conftest import require
from tests.support import servers
from tests.support.irc_user import IrcUser, eventually
from tests.support.rigged import creds, rig


@pytest.mark.parametrize("game", GAMES)
async def test_three_people_finish_a_game(irc, ngircd, game):
    await irc.start(ngircd)
    users = [await irc.user(nick) for nick in ("red", "blue", "green")]
    watcher = await irc.user("watcher")
    for user in users:
        user.autoplay = True
    table = await irc.deal(*users, game=game)
    result = await watcher.hears("Game over", seconds=60)
    assert all(user.nick in result for user in users)
    assert await watcher.ask("!top", r"1\. \S+ \(guest\) 1\d\d\d\? \(won 1 of 1\)")
    assert not watcher.from_bot(private=True)
    assert not any(re.search(r"[.?:\]] 1\) ", line) for line in watcher.from_bot(private=False))
    assert len(watcher.from_bot(private=False)) <= table.record.move_count + 6
    assert max(heard.size for user in users for heard in user.heard) < 512


async def test_a_game_in_private_needs_no_channel(irc, ngircd):
    await irc.start(ngircd)
    red = await irc.user("red", "#elsewhere")
    red.autoplay = True
    red.say("new usenet", "flamewar")
    assert await red.hears("Game over", private=True)


@pytest.mark.parametrize(
    "line", ["!JOIN", "  !join  ", "flamewar: join", "FlameWar, !join", "\x0304,01\x02!join\x0f"]
)
async def test_every_way_to_give_a_command(pair, line):
    red, blue = pair
    await red.ask("!new usenet")
    assert await blue.ask(line, "blue") == "blue sits down. At the table: red, blue."


async def test_a_private_join_is_announced_in_the_channel(pair):
    red, blue = pair
    await red.ask("!new usenet")
    assert await blue.ask("join", "blue sits down", "flamewar", private=False)


async def test_other_bots_commands_and_notices_get_no_answer(pair):
    red, _ = pair
    red.send("NOTICE flamewar :help", "PRIVMSG #games :\x01ACTION !help\x01")
    for line in ("!weather", "!", "help", "flamewar is fun", "!1"):
        red.say(line)
    red.send("PRIVMSG #games :caf\udce9")
    await red.sync()
    assert not red.from_bot(private=False)
    assert len(red.from_bot(private=True)) == 1
    assert "no command" in await red.ask("flamewar: weather")


async def test_a_refusal_about_a_hand_goes_in_private(irc, pair):
    red, blue = pair
    rig(irc, await irc.deal(red, blue), "time")
    since = len(blue.heard)
    assert await red.ask("!p epic", "You hold no", private=True)
    await blue.sync()
    assert not blue.from_bot(private=False, since=since)


async def test_a_whole_turn_takes_one_channel_line_and_one_prompt(irc, pair):
    red, blue = pair
    rig(irc, await irc.deal(red, blue), "time fame risks")
    await red.sync()
    await blue.sync()
    red_since, blue_since = len(red.heard), len(blue.heard)
    line = await red.ask("!p time, fame, pass")
    assert line.startswith("red plays TIME on blue.")
    assert line.endswith("red 10→11. red ends the turn. blue to play.")
    await blue.sync()
    assert len(blue.from_bot(private=True, since=blue_since)) == 2
    assert len(red.heard) == red_since + 1


async def test_people_s_text_cannot_become_a_second_command(pair):
    red, _ = pair
    reply = await red.ask("!card x\x10rQUIT :bye\x10n\ufdd0s0\ufdd1")
    assert 'no card "xrQUIT :byens0"' in reply
    await red.sync()


async def test_only_an_operator_is_a_moderator(irc, ngircd):
    founder = await irc.user("founder", port=ngircd)
    await irc.start(ngircd)
    red, blue = await irc.user("red"), await irc.user("blue")
    await red.ask("!new usenet")
    await founder.request("MODE #games +lo-v 50 blue blue", "MODE")
    await founder.request("MODE #games -o founder", "MODE")
    assert await founder.ask("!stop", "Only red or a moderator")
    assert await blue.ask("!stop", "A moderator steps in")


async def test_a_card_is_proposed_in_private_and_accepted_by_an_operator(irc, ngircd):
    founder = await irc.user("founder", port=ngircd)
    await irc.start(ngircd)
    red = await irc.user("red")
    await red.say_and_wait("housecard propose rival -1: Newt | It got better.", to="flamewar")
    await red.hears("Proposed", private=True)
    await founder.say_and_wait("!housecard proposals", to="#games")
    await founder.hears("NEWT", private=True)
    await founder.say_and_wait("!housecard accept 1", to="#games")
    await founder.hears("A new card for .* NEWT, by red")
    assert await red.ask("!housecard list", "NEWT, by red")


async def test_seat_and_hand_follow_a_rename_and_a_stranger_gets_neither(irc, pair):
    red, blue = pair
    table = rig(irc, await irc.deal(red, blue), "time oops")
    await red.rename("crimson")
    stranger = await irc.user("red", user="stranger")
    await stranger.ask("!p time", "no seat")
    await red.ask("!p time", "crimson plays TIME")
    await red.hears("OOPS", private=True)
    assert creds(table) == [10, 9]
    assert not stranger.from_bot(private=True)


async def test_a_seat_waits_for_the_same_nick_and_host_to_come_back(irc, pair):
    red, blue = pair
    rig(irc, await irc.deal(red, blue), "time")
    await blue.request("QUIT :brb", "ERROR")
    stranger = await irc.user("blue", user="stranger")
    await red.ask("!pass", "blue to play")
    await stranger.ask("!hand", "no seat")
    assert not stranger.from_bot(private=True)
    await stranger.request("QUIT :oh well", "ERROR")
    assert await (await irc.user("blue")).hears("Your turn", private=True)


async def test_a_computer_stands_in_for_a_player_who_is_gone(irc, ngircd):
    await irc.start(ngircd, clocks=TablesConfig(0.3, 0.3, 0))
    red, blue = await irc.user("red"), await irc.user("blue")
    await red.ask("!new usenet")
    await blue.ask("!join", "sits down")
    await red.ask("!start", "Dealt")
    await blue.request("QUIT :bye", "ERROR")
    red.autoplay = True
    red.say("!hand")
    assert await red.hears("blue has gone. A computer stands in")


async def test_channels_have_their_own_tables_and_share_one_budget(irc, ngircd):
    await irc.start(ngircd, channels=["#games", "#More"], burst=2, lines_per_second=10)
    red = await irc.user("red", "#games", "#more")
    await asyncio.sleep(0.3)
    began = time.monotonic()
    for channel in ("#games", "#more"):
        assert await red.ask("!new usenet", "opens", channel)
        for command in ("!join", "!hand", "!top"):
            await red.ask(command, to=channel)
    assert time.monotonic() - began >= (8 - 2) / 10  # a floor that the budget sets, not a speed


async def test_what_waits_for_the_budget_shares_a_line(irc, ngircd):
    await irc.start(ngircd, burst=1, lines_per_second=2)
    users = [await irc.user(nick) for nick in ("red", "blue", "green", "al")]
    await users[0].ask("!new usenet")
    for user in users[1:]:
        await user.say_and_wait("!join", to="#games")
    await users[0].hears("al sits down")
    assert len(users[0].from_bot(private=False)) == 2


async def test_it_reconnects_and_carries_on_when_the_server_restarts(irc):
    require("ngircd")
    with servers.ngircd() as port:
        await irc.start(port)
        table = rig(irc, await irc.deal(await irc.user("red"), await irc.user("blue")), "time oops")
    with servers.ngircd(port):
        red = await irc.user("red")
        await red.hears(r"1\) ", private=True)
        await red.ask("!p time", "plays TIME")
    assert creds(table) == [10, 9]


async def test_it_takes_another_nick_if_its_own_is_taken(irc, ngircd):
    squatter = await irc.user("flamewar", port=ngircd)
    await irc.start(ngircd)
    joins = await eventually(lambda: [h for h in squatter.heard if h.verb == "JOIN"][1:])
    squatter.bot = joins[0].nick
    assert await squatter.ask(f"{squatter.bot}: help", "I host")


async def test_it_rejoins_after_a_kick_and_catches_up(irc, ngircd, monkeypatch):
    monkeypatch.setattr(channels, "RETRY_SECONDS", 0.3)
    red = await irc.user("red", port=ngircd)
    await irc.start(ngircd)
    rig(irc, await irc.deal(red, await irc.user("blue")), "time oops")
    await red.request("KICK #games flamewar :out", "KICK")
    assert await red.ask("p time", "red plays TIME", "flamewar", private=False)


async def test_a_silent_server_is_noticed(irc, monkeypatch, caplog):
    monkeypatch.setattr(connection, "QUIET_SECONDS", 0.05)
    callers = []
    async with await asyncio.start_server(lambda _, w: callers.append(w), servers.HOST) as server:
        await irc.start(server.sockets[0].getsockname()[1], wait=False)
        await eventually(lambda: len(callers) == 2)
        for caller in callers:
            caller.close()
    assert "the server has gone silent" in caplog.text


@pytest.mark.parametrize(
    ("name", "trusted", "fault"),
    [("127.0.0.1", True, None), ("127.0.0.1", False, "issuer"), ("example.org", True, "mismatch")],
)
async def test_tls_checks_the_certificate(irc, tmp_path, monkeypatch, name, trusted, fault):
    require("ngircd")
    authority = trustme.CA()
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    with servers.ngircd(certificate=authority.issue_cert(name)) as port:
        running = await irc.start(port, scheme="ircs", wait=not fault)
        if fault:
            with pytest.raises(ConfigError, match=f"certificate cannot be trusted.*{fault}"):
                await running
        else:
            red = await IrcUser("red").connect(port, "#games", ssl=ssl.create_default_context())
            assert await red.ask("!help", "I host")
            await red.close()
