"""What `flamewar doctor` says of one IRC network, inside the test's own process."""

from adapters.cli.doctor import irc_checks
from adapters.irc.credentials import read_credentials
from bot.config import IrcConfig
from tests.support.irc_bot import UNTHROTTLED
from tests.support.servers import HOST


async def doctor(port, scheme="irc", **settings):
    block = IrcConfig(f"{scheme}://{HOST}:{port}", **UNTHROTTLED, **settings)
    results = await irc_checks.examine(block, read_credentials(block))
    return "\n".join(f"{level} {text}" for level, text in results)
