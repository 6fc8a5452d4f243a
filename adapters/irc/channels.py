"""Keeps the bot in its channels, able to speak there, and under its own nick."""

import asyncio
import logging
from collections.abc import Callable

from irc.client import Event

from adapters.irc import modes
from adapters.irc.connection import Connection, cut_to_fit
from adapters.irc.credentials import Credentials
from adapters.irc.messages import Recipient
from adapters.irc.muting import Muting, lists_query
from adapters.irc.outbox import Outbox
from adapters.irc.roster import Roster
from adapters.irc.wire import is_error, refusal_reason
from bot.config import IrcConfig
from bot.delivery.interface import Delivery
from bot.limits import Allowance
from games.api.text import clean

log = logging.getLogger(__name__)

RETRY_SECONDS = 30.0
_FORWARDED_RETRIES = 10  # times as long, since each try is a JOIN and a PART in another channel
_INVITES_A_MINUTE = 2  # for each channel; a try costs as much as several lines of play
_NICK_REFUSALS = ("433", "435", "437", "438", "447")  # taken, banned, held, too soon, forbidden
_NO_COLOUR = "c"


class Channels:
    """Handles what the server says of the bot's channels and nick, for one connection.

    Servers and bouncers may replay a channel's old lines to whoever joins it. They do so at once,
    so a MODE goes with each JOIN, and all that is said before its answer is old. The channel is
    opened for play when WHO has said who is there.
    """

    def __init__(
        self,
        delivery: Delivery,
        config: IrcConfig,
        credentials: Credentials,
        connection: Connection,
        roster: Roster,
        outbox: Outbox,
    ) -> None:
        self._delivery, self._config, self._connection = delivery, config, connection
        self._credentials, self._roster, self._outbox = credentials, roster, outbox
        self._invites = Allowance(_INVITES_A_MINUTE, 60, asyncio.get_running_loop().time)
        self._muting: dict[str, Muting] = {}
        self._retries: dict[str, asyncio.TimerHandle] = {}  # by channel or nick
        self._joining: set[str] = set()  # until we are let in or refused,
        self._replaying: set[str] = set()  # then until the answer to MODE,
        self._listing: set[str] = set()  # and until the answer to WHO
        self._silenced: set[str] = set()  # since we last tried to speak
        self._troubles: dict[str, str] = {}  # as last logged

    def open(self) -> None:
        for channel in {self._roster.fold(name): name for name in self._config.channels}.values():
            self._join(channel)
        self._regain_nick()

    def close(self) -> None:
        for timer in self._retries.values():
            timer.cancel()

    def handle(self, event: Event) -> None:
        from_me = self.is_me(event.source.nick)
        match event.type, event.target, event.arguments:
            case "join", channel, _ if from_me and self.wanted(channel):
                self._joined(channel)
            case "channelmodeis", _, [channel, *words] if self.wanted(channel):
                self._replaying.discard(self._roster.fold(channel))
                self._note_modes(channel, words)
                self._open(channel)
            case "endofwho", _, [channel, *_] if self._roster.fold(channel) in self._listing:
                self._replaying.discard(self._roster.fold(channel))
                self._listing.remove(self._roster.fold(channel))
                self._check_muting(channel)
                self._open(channel)
            case "mode", channel, words if self.wanted(channel):
                self._note_modes(channel, words)
            case "banlist" | "728", _, [channel, *_] if self._roster.fold(channel) in self._muting:
                self._muting[self._roster.fold(channel)].note_listed(event)
                self._check_muting(channel)
            case "cap", _, ["ACK", names] if "account-notify" in names.split():
                for channel in self._roster.channels | self._silenced:
                    self._ask_who(channel)  # they were all taken for guests
            case "invite", nick, [channel, *_] if self.is_me(nick) and self.wanted(channel):
                self._invited(channel)
            case "470", _, [channel, overflow, _] if self.wanted(channel):
                self._forwarded(channel, overflow)
            case "part", channel, _ if from_me:
                self._put_out(channel)
            case "kick", channel, [kicked, *_] if self.is_me(kicked):
                self._put_out(channel)
            # A collision leaves us with a number. A nick that services took away is not fought for.
            case "nick", nick, _ if self.is_me(nick) and nick[:1].isdecimal():
                self._regain_nick()
            case _, _, [channel, *_] if is_error(event) and self.wanted(channel):
                self.refused(channel, self._credentials.hide(refusal_reason(event)))
            case kind, _, _ if kind.code in _NICK_REFUSALS:
                self._regain_nick()

    def is_me(self, nick: str) -> bool:
        return self._roster.fold(nick) == self._roster.fold(self._connection.nick)

    def wanted(self, channel: str) -> bool:
        return self._roster.fold(channel) in map(self._roster.fold, self._config.channels)

    def is_replaying(self, channel: str) -> bool:
        return self._roster.fold(channel) in self._replaying

    def _join(self, channel: str) -> None:
        self._joining.add(self._roster.fold(channel))
        self._outbox.command(self._credentials.join_line(channel), f"MODE {channel}")

    def _joined(self, channel: str) -> None:
        key = self._roster.fold(channel)
        self._joining.discard(key)
        self._silenced.discard(key)
        self._replaying.add(key)
        self._listing.add(key)
        self._muting[key] = Muting(self._connection)
        self._cancel_retry(channel)
        self._ask_who(channel)

    def _ask_who(self, channel: str) -> None:
        fields = " %cuhnfa" if "WHOX" in self._connection.features else ""
        self._outbox.command(f"WHO {channel}{fields}")

    def _invited(self, channel: str) -> None:
        key = self._roster.fold(channel)
        outside = not self._roster.is_in(channel, self._connection.nick)
        if outside and key not in self._joining and not self._invites.spend(key):
            self._join(channel)

    def _forwarded(self, channel: str, overflow: str) -> None:
        if not self.wanted(overflow):
            self._outbox.command(f"PART {overflow}")
        self._joining.discard(self._roster.fold(channel))
        trouble = f"cannot join {channel} (forwarded to {clean(overflow)}); invite the bot"
        self._hold(channel, trouble)
        self._later(channel, self._join, _FORWARDED_RETRIES)

    def _open(self, channel: str) -> None:
        """Open a channel for play, once its members are known and nothing has been refused."""
        key = self._roster.fold(channel)
        ready = key not in self._silenced | self._listing
        if ready and self._roster.is_in(channel, self._connection.nick):
            log.info(
                "%s: playing in %s as %s", self._config.host, channel, clean(self._connection.nick)
            )
            self._troubles.pop(key, None)
            self._roster.channels.add(key)
            self._roster.shut.discard(key)
            for table in self._delivery.tables_heard_in(key):
                self._outbox.wake(table)

    def _note_modes(self, channel: str, words: list[str]) -> None:
        key, colourless = self._roster.fold(channel), self._roster.colourless
        if muting := self._muting.get(key):
            was_possible = muting.possible
            muting.note_modes(words)
            if muting.possible and not was_possible:
                self._outbox.command(*lists_query(channel))
            self._check_muting(channel)
        for adding, mode, parameter in modes.changes(self._connection.features, words):
            if mode == _NO_COLOUR:
                (colourless.add if adding else colourless.discard)(key)
            if not adding or self.is_me(parameter):  # a ban lifted, or voice given
                self._try_speaking(channel)

    def _is_muted(self, channel: str) -> bool:
        key, me = self._roster.fold(channel), self._roster.get(self._connection.nick)
        if not me or key not in me.channels or key not in self._muting or key in self._listing:
            return False
        voiced = bool(me.channels[key])
        return not voiced and self._muting[key].mutes(f"{me.nick}!{me.userhost}", self._roster.fold)

    def _check_muting(self, channel: str) -> None:
        if self._is_muted(channel):
            self.refused(channel, "with +z, only its operators would hear")

    def _put_out(self, channel: str) -> None:
        if self.wanted(channel):
            self._hold(channel, f"put out of {channel}; will rejoin")
            self._later(channel, self._join)
        self._roster.forget_channel(channel, self._delivery.tables_of)

    def refused(self, channel: str, reason: str) -> None:
        if self._roster.is_in(channel, self._connection.nick):
            self._silenced.add(self._roster.fold(channel))
            self._hold(channel, f"cannot speak in {channel} ({reason}); give the bot voice")
            self._later(channel, self._try_speaking)
        elif (key := self._roster.fold(channel)) in self._joining:
            self._joining.remove(key)
            self._hold(channel, f"cannot join {channel} ({reason}); will keep trying")
            self._later(channel, self._join)

    def _try_speaking(self, channel: str) -> None:
        if (key := self._roster.fold(channel)) in self._silenced and not self._is_muted(channel):
            self._silenced.remove(key)
            self._outbox.command(f"PRIVMSG {channel} :I can speak here again.")
            self._outbox.command(f"MODE {channel}")

    def _hold(self, channel: str, trouble: str) -> None:
        """Shut a channel. Its tables go on in private until it is opened again."""
        key = self._roster.fold(channel)
        if self._troubles.get(key) != trouble:
            self._troubles[key] = trouble
            log.warning("%s: %s", self._config.host, trouble)
        if key in self._roster.shut:
            return
        self._roster.shut.add(key)
        self._roster.channels.discard(key)
        self._outbox.doubt(Recipient(key))
        for table in self._delivery.tables_heard_in(key):
            self._delivery.interrupt(table)
            self._outbox.wake(table)

    def _regain_nick(self) -> None:
        nick = cut_to_fit(self._config.nick, self._connection.features)
        if not self.is_me(nick) and not self.is_me(self._config.nick):
            self._later(nick, lambda nick: self._outbox.command(f"NICK {nick}"))

    def _later(self, name: str, retry: Callable[[str], None], periods: int = 1) -> None:
        self._cancel_retry(name)
        timer = asyncio.get_running_loop().call_later(periods * RETRY_SECONDS, retry, name)
        self._retries[self._roster.fold(name)] = timer

    def _cancel_retry(self, name: str) -> None:
        if timer := self._retries.pop(self._roster.fold(name), None):
            timer.cancel()
