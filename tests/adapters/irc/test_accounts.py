"""Services accounts and SASL, on a real InspIRCd with Atheme."""

import re

import pytest

from bot.config import ConfigError
from bot.history import export
from tests.support.irc_proxy import proxied
from tests.support.irc_user import eventually
from tests.support.process import flamewar
from tests.support.rigged import creds, rig

PASSWORD = "testpass1"
GENTLE = {"burst": 5, "lines_per_second": 1}  # this server disconnects a flood


async def register(irc, port, nick):
    user = await irc.user(nick, port=port)
    await user.request(f"PRIVMSG NickServ :REGISTER {PASSWORD} {nick}@example.com", "900")
    return user


async def test_the_bot_logs_in_by_sasl_and_says_so_if_it_cannot(irc, inspircd):
    owner = await register(irc, inspircd, "gamebot")
    running = await irc.start(inspircd, account="gamebot", password="wrong", wait=False)
    with pytest.raises(ConfigError, match="refused the password of the account gamebot"):
        await running
    await irc.stop()
    await irc.start(inspircd, account="gamebot", password=PASSWORD)
    assert await owner.request("WHOIS flamewar", "330")


async def test_an_account_holds_its_seat_and_rating_under_any_nick(irc, inspircd):
    red = await register(irc, inspircd, "red")
    await irc.start(inspircd, **GENTLE)
    blue = await irc.user("blue")
    rig(irc, await irc.deal(red, blue), "time oops")
    await red.request("QUIT :moving", "ERROR")
    impostor = await irc.user("red")  # the same nick, user and host, but not logged in
    assert "no seat" in await impostor.ask("!hand", "red:")
    laptop = await irc.user("laptop", password=("red", PASSWORD))
    assert await laptop.ask("!p time", "plays TIME")
    await blue.ask("!leave", "Game over")
    assert not impostor.from_bot(private=True)
    rows = [(row["player"], row["guest"]) for row in export.standings(irc.host.store)]
    assert rows == [("red", False), ("blue", True)]


async def test_logging_in_takes_the_seat_along_and_logging_out_leaves_it(irc, inspircd):
    await irc.start(inspircd, **GENTLE)
    red, blue = await irc.user("red"), await irc.user("blue")
    table = rig(irc, await irc.deal(red, blue), "time oops")
    await red.request(f"PRIVMSG NickServ :REGISTER {PASSWORD} red@example.com", "900")
    await eventually(lambda: table.seats[0].address == "account/red")
    await red.request("PRIVMSG NickServ :LOGOUT", "901")
    assert "log in" in await red.ask("!p time", "no seat")
    await red.request(f"PRIVMSG NickServ :IDENTIFY {PASSWORD}", "900")
    assert await red.ask("!p time", "plays TIME")


@pytest.mark.parametrize("absence", ["rename", "downtime"])
async def test_a_stranger_under_an_accounts_nick_gets_nothing(irc, inspircd, absence):
    red = await register(irc, inspircd, "red")
    await irc.start(inspircd, **GENTLE)
    rig(irc, await irc.deal(red, await irc.user("blue")), "time oops")
    if absence == "downtime":
        await irc.stop()
    await red.rename("crimson")
    stranger = await irc.user("red", user="stranger")
    if absence == "downtime":
        await irc.start(inspircd, **GENTLE)
    assert await stranger.ask("!p time", "no seat")
    assert await red.ask("!hand", "TIME", private=True)
    assert not stranger.from_bot(private=True)
    assert creds(*irc.host.tables.values()) == [10, 10]


@pytest.mark.parametrize(
    ("mode", "advice", "remedy"),
    [("+g", "/accept flamewar", "ACCEPT flamewar"), ("+R", "Set mode -R", "MODE red -R")],
)
async def test_a_player_who_refuses_messages_is_told_what_to_do(
    irc, inspircd, mode, advice, remedy
):
    await irc.start(inspircd, **GENTLE)
    red, blue = await irc.user("red"), await irc.user("blue")
    await red.request(f"MODE red {mode}", "MODE")
    table = await irc.deal(red, blue)
    await blue.hears(f"red: I cannot write to you.*{advice}")
    red.send(remedy)
    view = table.view([seat.name for seat in table.seats].index("red"))
    name = table.game.ui.hand(view)[0].caption.split()[0]
    assert await red.ask("!hand", re.escape(name), private=True)
    assert not any("1) " in line for line in blue.from_bot(private=False))


async def test_it_sets_the_bot_mode_and_obeys_no_other_bot(irc, inspircd):
    await irc.start(inspircd, **GENTLE)
    relay, red = await irc.user("relay"), await irc.user("red")
    assert await red.request("WHOIS flamewar", "335")
    await relay.request("MODE relay +B", "MODE")
    relay.say("!new")
    await red.expect("PRIVMSG")
    assert await red.ask("!table", "There is no table here")


async def test_lines_that_the_server_replays_are_no_commands(irc, inspircd):
    red = await irc.user("red", port=inspircd)
    await red.request("MODE #games +H 20:1d", "MODE")
    await irc.start(inspircd, name="testnet", **GENTLE)
    blue = await irc.user("blue")
    await irc.deal(red, blue)
    await blue.ask("!leave", "Game over")
    rig(irc, await irc.deal(red, blue), "time oops", "time oops")
    await red.ask("!pass", "blue to play")
    await blue.ask("!pass", "red to play")
    await irc.stop()
    before = flamewar("export", cwd=irc.path.parent).stdout
    async with proxied(inspircd) as wire:
        replayed = []
        wire.edit = lambda line: replayed.append(line) or line
        await irc.start(wire.port, name="testnet", **GENTLE)
        assert {b"!leave", b"!pass"} <= {line.split(b" :")[-1].strip() for line in replayed}
        assert flamewar("export", cwd=irc.path.parent).stdout == before
        assert await red.ask("!p time", "plays TIME")
        await irc.stop()


async def test_an_operator_bans_by_nick_account_or_mask_and_the_bot_ignores_them(
    irc, lenient_inspircd
):
    op = await irc.user("op", port=lenient_inspircd)
    troll = await register(irc, lenient_inspircd, "troll")
    await irc.start(lenient_inspircd)
    await troll.rename("elf")
    for words in ("Elf", "account:TROLL", "*!troll@*"):
        await op.ask(f"!ban {words}", "is banned")
        since = len(op.heard)
        await troll.say_and_wait("!rules", "!new", to="#games")
        await op.ask(f"!unban {words}", "may play here again")
        assert len(op.from_bot(private=False, since=since)) == 1
    assert len(troll.from_bot(private=True)) == 1
    await troll.ask("!card time", "TIME")
