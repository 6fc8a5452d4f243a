"""What goes wrong on IRC, on a real ngIRCd, and through a wire that can be cut or spoilt."""

import asyncio
import random
import re

import pytest

from adapters.irc import channels, connection, network, replies, roster
from bot.commands.catalogue import CATALOGUE
from bot.config import TablesConfig
from games.registry import GAMES
from tests.bot.commands.test_fuzz import NASTY
from tests.support.irc_proxy import proxied
from tests.support.irc_user import eventually
from tests.support.rigged import creds, rig


@pytest.fixture
async def wire(irc, ngircd, monkeypatch):
    monkeypatch.setattr(network, "FIRST_RETRY_SECONDS", 0.05)
    async with proxied(ngircd) as wire:
        await irc.start(wire.port)
        irc.port = ngircd  # people do not come through it
        yield wire
        await irc.stop()


async def seated(irc, *hands, game="usenet"):
    red, blue = await irc.user("red"), await irc.user("blue")
    table = await irc.deal(red, blue, game=game)
    if hands:
        rig(irc, table, *hands)
    for user in (red, blue):
        await user.sync()
    return red, blue, table


def awaited(table, *users):
    return next(user for user in users if user.nick == table.seats[min(table.asked())].name)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("absence", ["rename", "quit", "downtime"])
async def test_a_stranger_who_takes_a_nick_gets_no_card_and_no_move(irc, ngircd, game, absence):
    await irc.start(ngircd)
    *users, table = await seated(irc, game=game)
    player = awaited(table, *users)
    nick, moves = player.nick, table.record.move_count
    if absence == "downtime":
        await irc.stop()
    await (player.rename("elsewhere") if absence == "rename" else player.quit())
    stranger = await irc.user(nick, user="stranger")
    if absence == "downtime":
        await irc.start(ngircd)
    for line in ("!hand", "!play 1", "!pass"):
        assert await stranger.ask(line, "no seat")
    assert not stranger.from_bot(private=True)
    assert irc.host.store.tables.get(table.id).move_count == moves


async def test_a_guest_comes_back_from_another_host_with_their_code(irc, ngircd):
    await irc.start(ngircd)
    red, _, _ = await seated(irc, "time oops")
    code = re.search(r"reclaim (\w+)", await red.hears("reclaim", private=True))[1]
    await red.quit()
    phone = await irc.user("phone")
    await phone.ask(f"RECLAIM {code.upper()}", "TIME", "flamewar")
    assert await phone.ask("!p time", "phone plays TIME")


async def test_the_server_is_asked_who_holds_a_visitors_nick(irc, wire, monkeypatch):
    monkeypatch.setattr(roster, "TRUST_SECONDS", 0.2)
    visitor = await irc.user("red", "#elsewhere")
    await visitor.ask("new usenet", r"1\) ", "flamewar")
    await visitor.sync()
    await visitor.quit()  # unseen, as they share no channel with the bot
    stranger = await irc.user("red", "#elsewhere", user="stranger")
    await asyncio.sleep(0.3)
    (table,) = irc.host.tables.values()
    wire.sent.clear()
    irc.host.tell(table, "A secret.")
    await eventually(lambda: "WHOIS red" in wire.sent)
    await stranger.sync()
    assert len(stranger.from_bot(private=True)) == 1


async def test_a_netsplit_forfeits_nothing(irc, ngircd):
    async with proxied(ngircd) as wire:
        wire.edit = lambda line: re.sub(rb"QUIT :.*\r", b"QUIT :*.net *.split\r", line)
        await irc.start(wire.port, clocks=TablesConfig(3, 3, 0))
        irc.port = ngircd
        red, blue, table = await seated(irc, "time oops")
        await red.quit()
        await asyncio.sleep(4)
        red = await irc.user("red")
        await red.hears("TIME", private=True)
        await red.ask("!p time", "plays TIME")
        assert not any("out of time" in line for line in blue.from_bot(private=False))
        assert creds(table) == [10, 9]
        await irc.stop()


@pytest.mark.parametrize("fault", ["cut", "go_silent"])
async def test_what_is_said_into_a_dead_link_is_said_again(irc, wire, monkeypatch, fault):
    red, blue, _ = await seated(irc, "time oops")
    monkeypatch.setattr(connection, "QUIET_SECONDS", 0.3)
    wire.cut()  # so that the next link keeps the shorter time
    await eventually(lambda: wire.connections == 2 and irc.network._roster.channels)
    await red.ask("!hand", "TIME", private=True)
    wire.go_silent()
    wire.inject(b":red!~red@127.0.0.1 PRIVMSG #games :!p time, pass")
    await eventually(lambda: any("plays" in line for line in wire.sent))
    since = len(blue.heard)
    getattr(wire, fault)()
    assert await eventually(lambda: "red plays TIME" in " ".join(texts(blue, since)))
    assert await eventually(lambda: "Your turn" in " ".join(texts(blue, since)))


def texts(user, since):
    return [heard.text.replace("\x02", "") for heard in user.heard[since:]]


async def test_it_takes_its_own_nick_back(irc, ngircd, monkeypatch):
    monkeypatch.setattr(channels, "RETRY_SECONDS", 0.1)
    squatter = await irc.user("flamewar", port=ngircd)
    await irc.start(ngircd)
    await squatter.rename("red")
    assert await squatter.finds_bot()


async def test_a_moderated_channel_holds_the_game_until_the_bot_has_voice(irc, ngircd, caplog):
    op = await irc.user("op", port=ngircd)
    await irc.start(ngircd)
    red, _, _ = await seated(irc, "time oops")
    await op.request("MODE #games +m", "MODE")
    red.say("p time", "flamewar")
    await eventually(lambda: "give the bot voice" in caplog.text)
    op.send("MODE #games +v flamewar")
    assert await op.hears("red plays TIME")


async def test_two_moves_at_once_count_once(irc, ngircd):
    await irc.start(ngircd)
    red, _, table = await seated(irc, "time time")
    red.send("PRIVMSG #games :!pass", "PRIVMSG #games :!pass")
    await red.hears("Not yet", private=True)
    assert table.game.engine.turn(table.state) == 6


async def test_a_player_at_two_tables_is_told_which_is_which(irc, ngircd):
    await irc.start(ngircd, channels=["#games", "#more"])
    red, blue = [await irc.user(nick, "#games", "#more") for nick in ("red", "blue")]
    games = rig(irc, await irc.deal(red, blue), "time")
    more = rig(irc, await irc.deal(red, blue, channel="#more"), "time")
    red.say("!hand")
    for name in ("games", "more"):
        await red.hears(rf"^\[#{name}\].*TIME", private=True)
    await red.ask("p time", "At which table", "flamewar")
    await red.ask("p #more time", "plays TIME", "flamewar", private=False)
    assert (creds(games), creds(more)) == ([10, 10], [10, 9])


async def test_quick_players_do_not_keep_the_channel_from_hearing(irc, ngircd):
    await irc.start(ngircd, burst=3, lines_per_second=30)
    red, blue, watcher = [await irc.user(nick) for nick in ("red", "blue", "watcher")]
    red.autoplay = blue.autoplay = True
    table = await irc.deal(red, blue, game="wiki")
    await watcher.hears("Dealt")
    assert table.record.move_count < 6


async def test_a_table_speaks_before_those_who_repeat_rules(irc, ngircd):
    await irc.start(ngircd, burst=5, lines_per_second=5)
    red, blue, _ = await seated(irc, "time oops")
    pest, since = await irc.user("pest"), len(blue.heard)
    await pest.say_and_wait(*["!rules usenet", "!rules wiki", "!rules bizarre"] * 30, to="#games")
    waiting = irc.network._outbox._replies._answers.values()
    assert sum(each.lines for answers in waiting for each in answers) <= 2 * replies.MOST_LINES_EACH
    await red.ask("!p time, pass", "plays TIME")
    assert irc.network._outbox._replies
    assert len(blue.from_bot(private=False, since=since)) < replies.MOST_LINES_EACH


@pytest.mark.parametrize("command", [c.name for c in CATALOGUE if c.moderators_only])
async def test_a_moderators_command_is_refused_to_others(pair, command):
    red, _ = pair
    assert await red.ask(f"!{command} blue", "Only a moderator")


async def test_a_relays_echo_is_no_command(irc, ngircd):
    await irc.start(ngircd, ignore=["Relay"])
    relay, red = await irc.user("relay"), await irc.user("red")
    await relay.say_and_wait("!new", to="#games")
    await red.say_and_wait("<blue> !new", to="#games")
    assert await red.ask("!table", "There is no table here")


async def test_version_is_answered_but_not_without_end(pair):
    red, _ = pair
    red.send(*["PRIVMSG flamewar :\x01VERSION\x01"] * 20)
    await red.sync()
    answers = [
        heard.text for heard in red.heard if (heard.nick, heard.verb) == ("flamewar", "NOTICE")
    ]
    assert 1 <= len(answers) <= 3
    assert re.fullmatch("\x01VERSION flamewar [\\d.]+\x01", answers[0])


async def test_a_leaderboard_does_not_highlight_those_on_it(irc, pair):
    red, blue = pair
    await irc.deal(red, blue)
    await blue.ask("!leave", "Game over")
    standings = await red.ask("!top", r"1\. ")
    assert "b\u200blue" in standings and "blue" not in standings and "#games" in standings
    assert "blue" not in await red.ask("!stats blue", "Lately")


async def test_generated_lines_cause_no_traceback_and_no_second_command(irc, wire, monkeypatch):
    monkeypatch.setattr(channels, "RETRY_SECONDS", 0.1)  # some of them say that it cannot speak
    red, *_ = await seated(irc, "time oops")
    rng = random.Random(0)
    sources = ["", ":srv ", ":x!y@z ", ":X!y@z ", ":x ", ":! ", "@account=a;bot :y!y@z ", "@ ", ":"]
    verbs = """PRIVMSG PRIVMSG PRIVMSG NOTICE JOIN PART KICK QUIT NICK MODE ACCOUNT CHGHOST CAP PONG
        TAGMSG 001 311 318 324 330 352 354 376 401 404 433 477 716 999 x""".split()  # noqa: SIM905
    words = ["#games", "#games", "#other", "x", "y", "*", "+o", "-v+b", ":", ":!help", ":!card"]
    words += [word for word in NASTY if "\n" not in word] + [":\x01PING", "\udce9"]
    for _ in range(60):
        lines = [
            rng.choice(sources)
            + " ".join([rng.choice(verbs), *rng.choices(words, k=rng.randrange(7))])
            for _ in range(500)
        ]
        wire.inject(
            *(line.replace("\ud800", "").encode(errors="surrogateescape") for line in lines)
        )
        await red.sync()
    assert wire.connections == 1
    harmless = "CAP|NICK|USER|JOIN|WHO|WHOIS|MODE|PING|PONG|PRIVMSG|NOTICE"
    assert [line for line in wire.sent if not re.fullmatch(f"({harmless}) [^\r\0]*", line)] == []
    assert await red.ask("!p time", "plays TIME")


@pytest.mark.parametrize("going", ["QUIT :bye", "PART #games"])
async def test_whoever_goes_loses_their_place_in_a_lobby(irc, pair, going):
    red, blue = pair
    green = await irc.user("green")
    await red.ask("!new usenet", "opens")
    for user in (blue, green):
        await user.ask("!join", f"{user.nick} sits down")
    red.send(going)
    await blue.hears("red has gone. At the table: blue, green.")
    assert await blue.ask("!stop", "blue calls it off")


async def test_whoever_went_while_the_bot_was_down_is_not_dealt_in(irc, ngircd, pair):
    red, blue = pair
    await red.ask("!new usenet", "opens")
    await blue.ask("!join", "sits down")
    await irc.stop()
    await blue.quit()
    await irc.start(ngircd)
    assert await red.ask("!start", "blue has gone")
    assert await red.hears("Eliza is a computer")


async def test_a_game_goes_on_in_private_while_the_bot_is_shut_out(irc, ngircd, monkeypatch):
    monkeypatch.setattr(channels, "RETRY_SECONDS", 0.3)
    op = await irc.user("op", port=ngircd)
    await irc.start(ngircd)
    red, blue, table = await seated(irc, "time oops", "again")
    await op.request("MODE #games +b flamewar!*@*", "MODE")
    await op.request("KICK #games flamewar :out", "KICK")
    await blue.hears("I cannot speak in #games", private=True)
    assert await red.ask("p time, pass", "red plays TIME", "flamewar")
    assert await blue.hears("red plays TIME", private=True)
    assert await blue.hears("AGAIN", private=True)
    op.send("MODE #games -b flamewar!*@*")
    assert await op.hears("red plays TIME")
    since = len(red.heard)
    await blue.ask("!p again", "blue plays TIME AGAIN")
    await red.sync()
    assert not any("plays" in line for line in red.from_bot(private=True, since=since))
    assert "again" not in table.state.hands[1]


async def test_a_stranger_gets_no_hand_while_the_bot_is_shut_out(irc, ngircd):
    op = await irc.user("op", port=ngircd)
    await irc.start(ngircd)
    red, blue, _ = await seated(irc, "time oops", "again")
    await op.request("KICK #games flamewar :out", "KICK")
    await blue.hears("I cannot speak in #games", private=True)
    await blue.rename("elsewhere")
    stranger = await irc.user("blue", user="stranger")
    await asyncio.sleep(roster.TRUST_SECONDS + 0.1)
    await red.ask("pass", "blue to play", "flamewar")
    await stranger.sync()
    assert len(stranger.from_bot(private=True)) == 1


async def test_a_bouncers_old_private_lines_are_no_commands(irc, wire):
    red, _, table = await seated(irc, "time oops")
    old = b":red!~red@127.0.0.1 PRIVMSG flamewar :leave\r\n"
    wire.edit = lambda line: line + old if b" 376 " in line else line
    wire.cut()
    await eventually(lambda: wire.connections == 2 and irc.network._roster.channels)
    assert await red.ask("!p time", "plays TIME")
    assert table.playing


async def test_a_guests_things_follow_a_rename_and_need_more_than_the_nick(irc, pair):
    red, blue = pair
    await red.ask("deck save plan rough", "plan", "flamewar")
    rig(irc, await irc.deal(red, blue), "time")
    await red.rename("crimson")
    await blue.ask("!leave", "1st crimson 1053")
    assert await blue.ask("!stats crimson", "1053")
    stranger = await irc.user("red", user="stranger")
    assert "plan" not in await stranger.ask("deck", "picked no deck", "flamewar")
    assert await stranger.ask("forget me", "nothing stored", "flamewar")
    assert await red.ask("forget me", "Forgotten", "flamewar")
    on_disk = b"".join(path.read_bytes() for path in irc.path.parent.iterdir())
    assert not re.search(rb"crimson|~red|plan\b", on_disk)


async def test_a_new_nick_brings_no_more_tables(irc, pair):
    red, blue = pair
    for number in range(3):
        await red.say_and_wait(*["!new pace=slow"] * 50, to="#games")
        await red.quit()
        red = await irc.user(f"red{number}", user="red")
    assert await red.ask("!new pace=slow", "You are at 5 tables")
    assert len(irc.host.tables) == 5
    assert await blue.ask("!new usenet", "blue opens")
