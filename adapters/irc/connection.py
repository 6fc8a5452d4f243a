"""One connection to a server, from the socket to being logged in, and keeping it alive."""

import asyncio
import random
import re
import ssl
from collections.abc import Callable, Mapping
from typing import Any

from irc.client import Event
from irc.connection import AioFactory

from adapters.irc.credentials import Credentials
from adapters.irc.login import Login
from adapters.irc.wire import Reactor
from bot.config import ConfigError, IrcConfig
from games.api.text import clean

QUIET_SECONDS = 15.0  # then we PING; twice as long again, and the server is taken for dead
_PARTING_SECONDS = 3
_CONNECT_SECONDS = 60
_QUIET_SPELLS = 3
_QUIET_SPELLS_REGISTERING = 8  # a server says nothing while it looks up our address
_WANTED = {
    "account-notify",
    "account-tag",
    "chghost",
    "extended-join",
    "message-tags",
    "multi-prefix",
}
_BAD_PASSWORD = re.compile("bad password|access denied", re.IGNORECASE)  # where there is no 464


class SilenceError(ConnectionError):
    """The connection was dead for some time before we knew."""


class Connection:
    """Passes every event to `handle`, after dealing with what concerns the connection itself.

    The end of the server's greeting is the signal to join channels, so it is passed on only when
    the login has had its chance.
    """

    def __init__(
        self, config: IrcConfig, credentials: Credentials, handle: Callable[[Event], None]
    ) -> None:
        self.capabilities: set[str] = set()
        self.features: dict[str, str] = {}  # from numeric 005
        self.software = ""  # from numeric 004
        self.offered: set[str] = set()  # capabilities, whether we want them or not
        self.nick = config.nick
        self.registered = False
        self.parting = False  # QUIT is sent, so no later line would be heard
        self.parted_cleanly = False  # the server has answered our QUIT, so it has had every line
        self._config, self._credentials, self._handle = config, credentials, handle
        self._login = Login(config, credentials.password, self.write)
        self._requested: set[str] = set()  # one that was refused would spoil a later request
        self._greeted = False
        self._quiet_spells = 0
        self._reason = "the server closed the connection"
        loop = asyncio.get_running_loop()
        self._closed: asyncio.Future[None] = loop.create_future()
        reactor = Reactor(on_connect=lambda *_: self._introduce(), loop=loop)
        reactor.add_global_handler("all_events", self._on_event)
        self._socket = reactor.server()

    @property
    def logged_in(self) -> bool:
        return self._login.succeeded

    def write(self, line: str) -> None:
        self._socket.send_raw(line)

    async def run(self) -> None:
        """Connect and serve. Raises `OSError` if lost, and `ConfigError` if no retry can help."""
        config = self._config
        tls = self._credentials.tls or config.tls or None  # True checks the certificate too
        async with asyncio.timeout(_CONNECT_SECONDS):
            await self._socket.connect(
                config.host,
                config.port,
                config.nick,
                username="flamewar",
                ircname=config.realname or f"flamewar, a game bot: {config.prefix}help",
                connect_factory=AioFactory(ssl=tls),
            )
        try:
            await self._keep_alive()
        except asyncio.CancelledError:
            self.write("QUIT :Games are saved. Back soon.")
            self.parting = True
            await asyncio.wait([self._closed], timeout=_PARTING_SECONDS)
            raise
        finally:
            self._login.close()
            self._socket.transport.abort()

    def _introduce(self) -> None:
        self.write("CAP LS 302")
        if password := self._credentials.server_password:
            self.write(f"PASS :{password}")

    async def _keep_alive(self) -> None:
        while not (await asyncio.wait([self._closed], timeout=QUIET_SECONDS))[0]:
            patience = _QUIET_SPELLS if self.registered else _QUIET_SPELLS_REGISTERING
            if self._quiet_spells == patience:
                raise SilenceError("the server has gone silent")
            if self._quiet_spells == 1 and self.registered:
                self.write("PING :flamewar")
            self._quiet_spells += 1
        self._closed.result()
        raise ConnectionError(self._reason)

    def _on_event(self, connection: Any, event: Event) -> None:
        self._quiet_spells = 0
        if not self.registered:
            self._register(event)
        try:
            self._login.handle(event)
        except ConfigError as error:
            self._close(error)
        match event.type, event.target, event.arguments:
            case "nick", nick, _ if nick and event.source.nick == self.nick:
                self.nick = nick
            case "myinfo", _, [_, software, *_]:
                self.software = software
            case "featurelist", _, [*features, _]:
                self._note_features(features)
            case "cap", _, words:
                self._negotiate(words)
            case "error", reason, _:
                self._reason, self.parted_cleanly = self._credentials.hide(reason), self.parting
            case "disconnect", _, _:
                self._close(None)
            case "endofmotd" | "nomotd", _, _ if not self._greeted and not self._closed.done():
                self._greeted = True
                self._login.after_greeting(self.nick, lambda: self._pass_on(event))
                return
        self._pass_on(event)

    def _pass_on(self, event: Event) -> None:
        if not self._closed.done():
            self._handle(event)

    def _negotiate(self, words: list[str]) -> None:
        match words:
            case ["LS", *more, offered] if not self.registered:
                self._note_offered(offered)
                if not more:
                    sasl = {"sasl"} if self._login.wants_sasl else set()
                    if not self._request(_WANTED | sasl):
                        self.write("CAP END")
            case ["NEW", offered]:  # a bouncer offers more once it knows which network we want
                self._note_offered(offered)
                if self.registered:
                    self._request(_WANTED)
            case ["ACK" | "NAK" as verdict, names]:
                self.capabilities |= set(names.split()) if verdict == "ACK" else set()
                if self.registered:
                    return
                if "sasl" in self.capabilities:
                    self._login.begin_sasl()
                else:
                    self.write("CAP END")
            case ["DEL", names] if not self.parting:  # ZNC takes them back as we leave
                self.offered -= set(names.split())
                self._requested -= set(names.split())
                if self.capabilities & _WANTED & set(names.split()):
                    # What we know of people's accounts could now go stale unseen.
                    self._close(ConnectionError(f"the server has withdrawn {names}"))

    def _note_offered(self, offered: str) -> None:
        for name, _, value in (each.partition("=") for each in offered.split()):
            self.offered.add(name)
            if name == "sasl":
                self._login.note_mechanisms(value)

    def _request(self, wanted: set[str]) -> bool:
        """Ask for the wanted capabilities that are on offer. False if none is new."""
        if names := (self.offered & wanted) - self._requested:
            self._requested |= names
            self.write(f"CAP REQ :{' '.join(sorted(names))}")
        return bool(names)

    def _register(self, event: Event) -> None:
        match event.type, event.target, event.arguments:
            case "passwdmismatch", _, _:
                self._close(ConfigError(self._password_trouble()))
            case "error", reason, _ if _BAD_PASSWORD.search(reason):
                self._close(ConfigError(self._password_trouble()))
            case "nicknameinuse" | "nickcollision" | "unavailresource", _, _:
                # Nine characters at most, so that no server cuts it back to the one that is taken.
                self.nick = f"{self._config.nick[:7]}{random.randrange(10, 100)}"
                self.write(f"NICK {self.nick}")
            case "erroneusnickname", _, _:
                refusal = f"the server refuses the nick {self.nick}; it may be too long or reserved"
                self._close(ConfigError(refusal))
            case "welcome", nick, _:
                self.nick, self.registered = nick, True
                self._request(_WANTED)  # whatever was offered while we were registering

    def _password_trouble(self) -> str:
        if self._credentials.server_password:
            return "the server denies access; check the password that server_password_env names"
        return "the server denies access; if it has a password, set server_password_env"

    def _note_features(self, features: list[str]) -> None:
        for name, _, value in (feature.partition("=") for feature in features):
            if name.startswith("-"):
                self.features.pop(name[1:], None)
            else:
                self.features[name] = value

    def _close(self, error: Exception | None) -> None:
        if self._closed.done():
            return
        if error:
            self._closed.set_exception(error)
        else:
            self._closed.set_result(None)


def cut_to_fit(nick: str, features: Mapping[str, str]) -> str:
    """What the server makes of a nick that is too long for it."""
    longest = features.get("NICKLEN", "")
    return nick[: int(longest)] if re.fullmatch("[1-9][0-9]?", longest) else nick


def is_hopeless(error: Exception) -> bool:
    return isinstance(error, ConfigError | ssl.SSLCertVerificationError)


def explain(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its TLS certificate cannot be trusted ({error.verify_message})"
    if isinstance(error, ssl.SSLError):
        return "TLS failed; for a port without it, the URL begins with irc://"
    return clean(str(error)) or "no answer"
