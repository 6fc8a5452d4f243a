"""How fast each kind of server lets a client send."""

from typing import NamedTuple

from adapters.irc.connection import Connection
from bot.config import IrcConfig

# For saying how many tables a budget holds: a brisk player's move, and what it takes to tell.
_MOVE_SECONDS, _LINES_A_MOVE, _BYTES_A_LINE = 8, 1.4, 250


class Budget(NamedTuple):
    """A token bucket for the whole connection."""

    name: str
    burst: int
    per_second: float
    bytes_a_token: int = 0  # a line costs one more for each so many, if its length matters
    protocol_cost: float = 1  # of a line that nobody reads, such as a PING
    message_cost: int = 1

    def cost(self, line: str) -> float:
        verb = line.partition(" ")[0]
        if verb not in ("PRIVMSG", "NOTICE", "CPRIVMSG", "CNOTICE"):
            return self.protocol_cost * (2 if verb in ("JOIN", "WHOIS") else 1)
        length = len(line.encode()) // self.bytes_a_token if self.bytes_a_token else 0
        return self.message_cost + length

    @property
    def lines_a_second(self) -> float:
        """How many lines of the usual length it allows in a second."""
        return self.per_second / self.cost("PRIVMSG ".ljust(_BYTES_A_LINE))

    @property
    def tables(self) -> float:
        """How many tables it can keep in brisk play at once."""
        return self.lines_a_second * _MOVE_SECONDS / _LINES_A_MOVE


STRICTEST = Budget("an unknown server", 5, 0.5, bytes_a_token=180)
# Libera.Chat's policy is a message in two seconds. Beneath that, Solanum takes two lines a second.
_SOLANUM = Budget("Solanum", 5, 0.5, protocol_cost=0.25)
_ERGO = Budget("Ergo", 5, 2)
# By a word in the server's version. Where it would delay or drop us, a tenth is left unspent.
_BY_SOFTWARE = {
    "solanum": _SOLANUM,
    "hybrid": Budget("ircd-hybrid", 5, 1.8),
    "inspircd": Budget("InspIRCd", 7, 0.9),
    "ngircd": Budget("ngIRCd", 5, 2.7),
    "unreal": Budget("UnrealIRCd", 9, 0.9, bytes_a_token=90),
    "u2.": Budget("ircu", 9, 0.95, bytes_a_token=120, protocol_cost=2, message_cost=2),
}
_UNREAL_LOGGED_IN = Budget("UnrealIRCd, logged in", 9, 1.2, bytes_a_token=180)
_ZNC_PER_SECOND = 0.5  # it queues whatever comes faster, and prompts would go stale there


def budget_for(connection: Connection, config: IrcConfig) -> Budget:
    """Choose a budget by what the server says it is. The config has the last word."""
    software = connection.software.lower()
    budget = next((each for word, each in _BY_SOFTWARE.items() if word in software), STRICTEST)
    if "SAFERATE" in connection.features:
        budget = _ERGO
    elif "unreal" in software and connection.logged_in:
        budget = _UNREAL_LOGGED_IN
    if any(name.startswith("znc.in/") for name in connection.offered):
        per_second = min(budget.per_second, _ZNC_PER_SECOND)
        budget = budget._replace(name=f"{budget.name}, behind ZNC", burst=5, per_second=per_second)
    if config.burst or config.lines_per_second:
        budget = STRICTEST if budget.bytes_a_token else budget  # whose tokens are nearest to lines
        burst, per_second = (
            config.burst or budget.burst,
            config.lines_per_second or budget.per_second,
        )
        return budget._replace(name="the config", burst=burst, per_second=per_second)
    return budget
