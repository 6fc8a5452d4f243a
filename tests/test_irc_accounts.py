"""Services accounts and SASL, on a real InspIRCd with Atheme."""

import pytest

from bot import reports
from bot.config import ConfigError
from tests.support.rigged import rig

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
    rows = [(row["player"], row["guest"]) for row in reports.standings(irc.host.store)]
    assert rows == [("red", False), ("blue", True)]
